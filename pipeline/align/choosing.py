"""From a grid of probabilities to links."""

import numpy as np

from pipeline.align.confidence import LINK_PROBABILITY

SYNONYMS = 0.7  # a cosine; opposites such as birth date and death date lie below it


def choose(
    grid: np.ndarray, filled: tuple[np.ndarray, np.ndarray], labels: tuple[np.ndarray, np.ndarray]
) -> np.ndarray:
    """The likely cells, less those that would state a fact twice by filling an empty row.

    `filled` and `labels` hold each box's mask of rows with a value, and its label vectors.
    """
    likely = grid >= LINK_PROBABILITY
    stated = likely & np.outer(*filled)
    offered = likely & ~stated.any(1, keepdims=True) & ~stated.any(0)
    offered &= ~_behind_a_synonym(grid * offered * ~filled[1], labels[1])
    offered &= ~_behind_a_synonym(grid.T * offered.T * ~filled[0], labels[0]).T
    return stated | offered


def _behind_a_synonym(grid: np.ndarray, labels: np.ndarray) -> np.ndarray:
    beaten = np.zeros(grid.shape, bool)
    for row in np.flatnonzero((grid > 0).sum(1) > 1):
        ranked = np.argsort(-grid[row], kind="stable")[: np.count_nonzero(grid[row])]
        beaten[row, ranked] = np.tril(labels[ranked] @ labels[ranked].T >= SYNONYMS, -1).any(1)
    return beaten
