"""From a grid of probabilities to matches."""

import numpy as np

from pipeline.align.confidence import LINK_PROBABILITY

SYNONYMS = 0.7  # a cosine; opposites such as birth date and death date lie below it
# Probabilities for two filled rows, chosen by cross-validation. Between them, `_worth_matching` decides.
DOUBTFUL, LIKELY = 0.3, 0.45
RECALL_WEIGHT = 0.8
LEAST_BESIDE_A_SYNONYM = 0.2


def choose(
    grid: np.ndarray, filled: tuple[np.ndarray, np.ndarray], labels: tuple[np.ndarray, np.ndarray]
) -> np.ndarray:
    """The likely cells, less those that would state a fact twice by filling an empty row.

    `filled` and `labels` hold each box's mask of rows with a value, and its label vectors.
    """
    likely, both = grid >= LINK_PROBABILITY, np.outer(*filled)
    stated = _worth_matching(grid * both)
    # An empty parameter draws probability away from its filled synonym, which is still the counterpart.
    drawn = _synonyms(likely & ~filled[1], labels[1]) | _synonyms(likely.T & ~filled[0], labels[0]).T
    stated |= drawn & both & (grid >= LEAST_BESIDE_A_SYNONYM)
    taken = stated | (likely & both)
    offered = likely & ~taken.any(1, keepdims=True) & ~taken.any(0)
    offered &= ~_behind_a_synonym(grid * offered * ~filled[1], labels[1])
    offered &= ~_behind_a_synonym(grid.T * offered.T * ~filled[0], labels[0]).T
    return stated | offered


def _worth_matching(grid: np.ndarray) -> np.ndarray:
    """The surest cells, as many as give the best expected precision and recall.

    A doubtful match is worth more to boxes that have few others.
    """
    ranked = np.sort(grid[grid >= DOUBTFUL])[::-1]
    if not ranked.size:
        return np.zeros(grid.shape, bool)
    precision = ranked.cumsum() / np.arange(1, len(ranked) + 1)
    recall = np.cumsum(ranked / (grid.sum() - ranked + 1))
    return grid >= min(ranked[np.argmax(precision + RECALL_WEIGHT * recall)], LIKELY)


def _synonyms(cells: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """In each row, the columns whose label means the same as one of the given cells'."""
    used = cells.any(0)
    return cells[:, used] @ (labels[used] @ labels.T >= SYNONYMS)


def _behind_a_synonym(grid: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """In each row, the cells that lose to a likelier cell whose label means the same."""
    beaten = np.zeros(grid.shape, bool)
    for row in np.flatnonzero((grid > 0).sum(1) > 1):
        ranked = np.argsort(-grid[row], kind="stable")[: np.count_nonzero(grid[row])]
        beaten[row, ranked] = np.tril(labels[ranked] @ labels[ranked].T >= SYNONYMS, -1).any(1)
    return beaten
