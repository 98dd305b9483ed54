"""The aligner that workers use: a fitted model, corrected by what scans and editors have shown."""

from collections.abc import Sequence

import numpy as np

from pipeline.align.choosing import choose
from pipeline.align.evidence import explain
from pipeline.align.matches import MAX_ROWS, Match, Memory
from pipeline.align.memory import Recollection, informed
from pipeline.align.model import Model
from pipeline.align.profile import filled_rows
from pipeline.align.text import plain_label
from pipeline.infobox import Infobox


class DefaultAligner:
    def __init__(self, model: Model) -> None:
        self.model = model

    def align(
        self, pairs: Sequence[tuple[Infobox, Infobox]], memory: Memory | None = None
    ) -> list[list[Match]]:
        """Matches in the order of their rows. Rows past MAX_ROWS stay unmatched."""
        clipped = [(_clipped(a), _clipped(b)) for a, b in pairs]
        grids = iter(self.model.probabilities([(a, b) for a, b in clipped if a.rows and b.rows]))
        recollection = Recollection(memory or {})
        return [
            self._matches(a, b, next(grids), recollection) if a.rows and b.rows else [] for a, b in clipped
        ]

    def label_vectors(self, texts: Sequence[str]) -> np.ndarray:
        """One unit vector a label. Labels of one meaning, in whichever language, lie close together."""
        return self.model.space.fitted([plain_label(text) for text in texts])

    def _matches(self, a: Infobox, b: Infobox, grid: np.ndarray, recollection: Recollection) -> list[Match]:
        known = dict(recollection.about(a, b))
        for cell, experience in known.items():
            grid[cell] = informed(float(grid[cell]), experience)
        of_a, of_b = (self.label_vectors([row.label for row in box.rows]) for box in (a, b))
        chosen = choose(grid, (filled_rows(a), filled_rows(b)), (of_a, of_b))
        for cell, experience in known.items():
            chosen[cell] |= bool(experience.verdict)
        return [
            Match(
                i, j, float(grid[i, j]), explain(a.rows[i], b.rows[j], of_a[i] @ of_b[j], known.get((i, j)))
            )
            for i, j in np.argwhere(chosen).tolist()
        ]


def _clipped(box: Infobox) -> Infobox:
    return box if len(box.rows) <= MAX_ROWS else Infobox(box.lang, box.rows[:MAX_ROWS], box.template)
