"""The five modules. Each sees only the rows that the ones before it left without a match."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pipeline.align.baseline import best_either_way, mutual_best


class Module(StrEnum):
    CORPUS = "corpus"
    KEY = "key-only"
    BOTH_WAYS = "key-value-both-ways"
    ONE_WAY = "key-value-one-way"
    MULTI_KEY = "multi-key"


Thresholds = Mapping[Module, float]
Cell = tuple[int, int]


@dataclass(frozen=True)
class Fork:
    """A row and the two rows whose keys are most like its own, where their merged values fit it better."""

    best: Cell
    second: Cell


@dataclass(frozen=True)
class Similarities:
    voted: np.ndarray  # of the keys' majority translations; -1 where either key is too rare to have one
    keys: np.ndarray
    rows: np.ndarray
    forks: list[Fork]


def run_modules(similar: Similarities, thresholds: Thresholds) -> dict[Cell, tuple[Module, float]]:
    """Each match with the module that found it and its cosine. A module with no threshold is skipped."""
    matched = np.zeros(similar.keys.shape, bool)
    found: dict[Cell, tuple[Module, float]] = {}
    for module, (step, measure) in _STEPS.items():
        if module in thresholds:
            scores = getattr(similar, measure)
            added = step(similar, matched, thresholds[module]) & ~matched
            found |= {(a, b): (module, float(scores[a, b])) for a, b in np.argwhere(added).tolist()}
            matched |= added
    return found


def _still_open(scores: np.ndarray, matched: np.ndarray) -> np.ndarray:
    return np.where(matched.any(1, keepdims=True) | matched.any(0), -1, scores)


def _corpus(similar: Similarities, matched: np.ndarray, threshold: float) -> np.ndarray:
    return similar.voted > threshold


def _key_only(similar: Similarities, matched: np.ndarray, threshold: float) -> np.ndarray:
    scores = _still_open(similar.keys, matched)
    return mutual_best(scores) & (scores > threshold)


def _both_ways(similar: Similarities, matched: np.ndarray, threshold: float) -> np.ndarray:
    scores = _still_open(similar.rows, matched)
    return mutual_best(scores) & (scores > threshold)


def _one_way(similar: Similarities, matched: np.ndarray, threshold: float) -> np.ndarray:
    """An unmatched row takes its closest row, even one that prefers another."""
    of_a, of_b = best_either_way(similar.rows)
    wanted = (of_a & ~matched.any(1, keepdims=True)) | (of_b & ~matched.any(0))
    return wanted & (similar.rows > threshold)


def _multi_key(similar: Similarities, matched: np.ndarray, threshold: float) -> np.ndarray:
    added = np.zeros_like(matched)
    for fork in similar.forks:
        if similar.keys[fork.second] > threshold:
            added[fork.best] = added[fork.second] = True
    return added


_STEPS: dict[Module, tuple[Callable[[Similarities, np.ndarray, float], np.ndarray], str]] = {
    Module.CORPUS: (_corpus, "voted"),
    Module.KEY: (_key_only, "keys"),
    Module.BOTH_WAYS: (_both_ways, "rows"),
    Module.ONE_WAY: (_one_way, "rows"),
    Module.MULTI_KEY: (_multi_key, "keys"),
}
