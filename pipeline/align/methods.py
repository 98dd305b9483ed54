"""Aligners by name. Importing this loads no model; `load_aligner` does."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, overload

from pipeline.align.links import Aligner

if TYPE_CHECKING:
    from pipeline.align.default import DefaultAligner

SHIPPED_MODEL = Path(__file__).parent / "weights"


def model_folder() -> Path:
    return Path(os.environ.get("EDITASSIST_ALIGNER_MODEL", "").strip() or SHIPPED_MODEL).expanduser()


@overload
def load_aligner(method: Literal["default"] = ...) -> "DefaultAligner": ...
@overload
def load_aligner(method: str) -> Aligner: ...
def load_aligner(method: str = "default") -> Aligner:
    return _load(method, model_folder())


@cache
def _load(method: str, folder: Path) -> Aligner:
    from pipeline.align.default import DefaultAligner
    from pipeline.align.model import Model

    return DefaultAligner(Model.load(folder))
