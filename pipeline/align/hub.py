"""Model files from the Hugging Face Hub. Once they are on disk, the network is not touched."""

from collections.abc import Sequence
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

LABSE = "sentence-transformers/LaBSE"
MPNET = "sentence-transformers/all-mpnet-base-v2"


class ModelError(RuntimeError):
    """A model that cannot be loaded. The message says what to do."""


def unavailable(model: str, error: Exception) -> ModelError:
    cause = str(error).strip().partition("\n")[0]
    return ModelError(
        f"The model {model} is not on this computer and could not be downloaded from huggingface.co. "
        f"Check its name and the connection, then try again. ({cause})"
    )


def unreadable(path: Path, error: Exception) -> ModelError:
    return ModelError(
        f"{path} cannot be read as part of an aligner ({error}). EDITASSIST_ALIGNER_MODEL, if set, "
        "must name a folder written by `train-aligner`."
    )


def model_files(model: str, names: Sequence[str]) -> list[Path]:
    return [Path(cached_file(model, name) or _download(model, name)) for name in names]


def cached_file(model: str, name: str) -> str | None:
    try:
        path = try_to_load_from_cache(model, name)
    except ValueError:  # not a name that the hub could hold
        return None
    return path if isinstance(path, str) else None


def _download(model: str, name: str) -> str:
    try:
        return hf_hub_download(model, name)
    except Exception as error:  # the hub passes on whatever its HTTP client raises
        raise unavailable(model, error) from error
