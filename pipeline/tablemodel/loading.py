"""The process's one spotter. Importing this loads no model; `load_spotter` does."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.tablemodel.cells import Tokens
    from pipeline.tablemodel.spotter import Spotter

SHIPPED_MODEL = Path(__file__).parent / "weights"


def model_folder() -> Path:
    return Path(os.environ.get("EDITASSIST_TABLE_MODEL", "").strip() or SHIPPED_MODEL).expanduser()


def load_spotter(aligner: object) -> "Spotter | None":
    """The spotter shares the default aligner's encoder, so with any other aligner there is none."""
    from pipeline.align.default import DefaultAligner

    return _load(aligner.model.space.encoder, model_folder()) if isinstance(aligner, DefaultAligner) else None


@cache
def _load(tokens: "Tokens", folder: Path) -> "Spotter":
    from pipeline.tablemodel.cells import CellEncoder
    from pipeline.tablemodel.spotter import Spotter

    return Spotter.load(folder, CellEncoder(tokens))
