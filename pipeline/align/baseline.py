"""The paper's multilingual baselines: mutual best match on "key: value"."""

from collections.abc import Sequence

import numpy as np

from pipeline.align.encoding import Encode
from pipeline.align.matches import Match, Memory
from pipeline.infobox import Infobox
from pipeline.message import say

MAX_CHARACTERS = 4000  # past what any of these models reads
LEAST_SIMILARITY = 0.5


class BaselineAligner:
    """A match's score is a cosine, not a calibrated probability."""

    def __init__(self, encode: Encode, least: float = LEAST_SIMILARITY) -> None:
        self.encode, self.least = encode, least

    def align(
        self, pairs: Sequence[tuple[Infobox, Infobox]], memory: Memory | None = None
    ) -> list[list[Match]]:
        grids = similarities([(row_texts(a), row_texts(b)) for a, b in pairs], self.encode)
        evidence = (say("Each row is the other's closest in meaning."),)
        return [
            [
                Match(a, b, min(float(grid[a, b]), 1.0), evidence)
                for a, b in np.argwhere(mutual_best(grid) & (grid > self.least)).tolist()
            ]
            for grid in grids
        ]


def row_texts(box: Infobox) -> list[str]:
    return [f"{row.label}: {row.value}" for row in box.rows]


def similarities(pairs: Sequence[tuple[Sequence[str], Sequence[str]]], encode: Encode) -> list[np.ndarray]:
    """One matrix of cosines for each pair of lists, from a single call to the encoder."""
    texts = list(dict.fromkeys(text for pair in pairs for side in pair for text in side))
    vectors = encode([text[:MAX_CHARACTERS] for text in texts])
    index = {text: place for place, text in enumerate(texts)}
    return [vectors[[index[text] for text in a]] @ vectors[[index[text] for text in b]].T for a, b in pairs]


def best_either_way(grid: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Masks of each row's best cell and of each column's."""
    if not grid.size:
        return np.zeros(grid.shape, bool), np.zeros(grid.shape, bool)
    height, width = grid.shape
    return grid.argmax(1)[:, None] == np.arange(width), grid.argmax(0) == np.arange(height)[:, None]


def mutual_best(grid: np.ndarray) -> np.ndarray:
    return np.logical_and(*best_either_way(grid))
