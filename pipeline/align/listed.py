"""A model's vectors for the word lists, which every scan would otherwise spend seconds encoding.

The file is only a short cut: a text that it lacks is encoded like any other.
"""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from pipeline.align.hub import unreadable

LISTED_FILE = "listed.safetensors"


def save_listed(folder: Path, labels: Sequence[str], vectors: np.ndarray) -> None:
    metadata = {"labels": msgspec.json.encode(labels).decode()}
    save_file({"vectors": vectors.astype(np.float16)}, folder / LISTED_FILE, metadata)


def load_listed(folder: Path) -> dict[str, np.ndarray]:
    path = folder / LISTED_FILE
    if not path.exists():
        return {}
    try:
        with safe_open(path, "np") as file:
            labels = msgspec.json.decode((file.metadata() or {})["labels"], type=list[str])
            return dict(zip(labels, file.get_tensor("vectors").astype(np.float32), strict=True))
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        raise unreadable(path, error) from error
