"""How often labels, and pairs of labels, were matched in the training data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from zlib import crc32

import numpy as np

from pipeline.align.space import CONCEPTS

ALONE = 2**31 - 1  # stands in for the partner's name where a label is counted by itself
LAST = np.iinfo(np.int64).max  # ends every lexicon, so that a search always lands on an entry


def names_of(labels: Sequence[str], concepts: np.ndarray) -> np.ndarray:
    """Two numbers a label: one for its exact text, and one that it shares with labels of like meaning."""
    exact = [CONCEPTS + crc32(label.encode(errors="replace")) % (ALONE - CONCEPTS) for label in labels]
    return np.array([exact, concepts], np.int64)


@dataclass(frozen=True)
class Lexicon:
    codes: np.ndarray = field(default_factory=lambda: np.array([LAST]))  # sorted
    counts: np.ndarray = field(
        default_factory=lambda: np.zeros((1, 2), np.int16)
    )  # times seen, times matched

    def alone(self, names: np.ndarray) -> np.ndarray:
        return self._measures(pair_codes(names, ALONE))

    def together(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        return self._measures(pair_codes(a[:, :, None], b[:, None, :]))

    def _measures(self, codes: np.ndarray) -> np.ndarray:
        places = self.codes.searchsorted(codes)
        seen, matched = np.moveaxis(self.counts[places], -1, 0) * (self.codes[places] == codes)
        return np.concatenate([np.log1p(seen) / 2, (2.0 * matched - seen) / (seen + 1.0)])


def pair_codes(one: np.ndarray, other: np.ndarray | int) -> np.ndarray:
    """One number for each pair of names, whichever comes first."""
    return np.minimum(one, other) << 32 | np.maximum(one, other)
