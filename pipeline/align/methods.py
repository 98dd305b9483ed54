"""Aligners by name. Importing this loads no model; `load_aligner` does."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, overload

from pipeline.align.hub import LABSE, MPNET
from pipeline.align.matches import Aligner

if TYPE_CHECKING:
    from pipeline.align.default import DefaultAligner
    from pipeline.align.infosync.aligner import InfosyncAligner

SHIPPED_MODEL = Path(__file__).parent / "weights"


def model_folder() -> Path:
    return Path(os.environ.get("EDITASSIST_ALIGNER_MODEL", "").strip() or SHIPPED_MODEL).expanduser()


@overload
def load_aligner(method: Literal["default"] = ..., folder: Path | None = ...) -> "DefaultAligner": ...
@overload
def load_aligner(method: Literal["infosync"], folder: Path | None = ...) -> "InfosyncAligner": ...
@overload
def load_aligner(method: str, folder: Path | None = ...) -> Aligner: ...
def load_aligner(method: str = "default", folder: Path | None = None) -> Aligner:
    """Any method but `default`, `infosync` and `labse` is the name of a sentence-transformers model."""
    return _load(method, folder or model_folder())


@cache
def _load(method: str, folder: Path) -> Aligner:
    # Each method imports only what it needs: sentence-transformers alone takes seconds.
    if method == "default":
        from pipeline.align.default import DefaultAligner
        from pipeline.align.model import Model

        return DefaultAligner(Model.load(folder))

    from pipeline.align.baseline import BaselineAligner
    from pipeline.align.infosync.aligner import InfosyncAligner, Settings
    from pipeline.align.sentences import sentence_encoder

    if method == "infosync":
        return InfosyncAligner(Settings.load(folder), sentence_encoder(MPNET))
    return BaselineAligner(sentence_encoder(LABSE if method == "labse" else method))
