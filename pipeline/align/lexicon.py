"""How often labels, and pairs of labels, were linked in the training data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from zlib import crc32

import numpy as np

from pipeline.align.space import CONCEPTS

_ALONE = 2**31 - 1  # stands in for the partner's name where a label is counted by itself
_LAST = np.iinfo(np.int64).max  # ends every lexicon, so that a search always lands on an entry


def names_of(labels: Sequence[str], concepts: np.ndarray) -> np.ndarray:
    """Two numbers a label: one for its exact text, and one that it shares with labels of like meaning."""
    exact = [CONCEPTS + crc32(label.encode(errors="replace")) % (_ALONE - CONCEPTS) for label in labels]
    return np.array([exact, concepts], np.int64)


@dataclass(frozen=True)
class Lexicon:
    codes: np.ndarray = field(default_factory=lambda: np.array([_LAST]))  # sorted
    counts: np.ndarray = field(default_factory=lambda: np.zeros((1, 2), np.int16))  # times seen, times linked

    @classmethod
    def count(cls, pairs: Iterable[tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]]) -> "Lexicon":
        """From each pair's two arrays of names, its gold grid, and a mask of the cells worth counting."""
        codes, linked = [np.array([_LAST])], [np.zeros(1)]
        for a, b, gold, counted in pairs:
            codes += [_codes(a[:, :, None], b[:, None, :])[:, counted], _codes(a, _ALONE), _codes(b, _ALONE)]
            linked += [np.tile(each, 2) for each in (gold[counted], gold.max(1), gold.max(0))]
        distinct, index = np.unique(np.concatenate(codes, axis=None), return_inverse=True)
        counts = np.column_stack([np.bincount(index), np.bincount(index, np.concatenate(linked))])
        return cls(distinct, counts.clip(max=2**15 - 1).astype(np.int16))

    def without_exact_labels(self) -> "Lexicon":
        kept = (self.codes >> 32 < CONCEPTS) | (self.codes == _LAST)
        return Lexicon(self.codes[kept], self.counts[kept])

    def alone(self, names: np.ndarray) -> np.ndarray:
        return self._measures(_codes(names, _ALONE))

    def together(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        return self._measures(_codes(a[:, :, None], b[:, None, :]))

    def _measures(self, codes: np.ndarray) -> np.ndarray:
        places = self.codes.searchsorted(codes)
        seen, linked = np.moveaxis(self.counts[places], -1, 0) * (self.codes[places] == codes)
        return np.concatenate([np.log1p(seen) / 2, (2.0 * linked - seen) / (seen + 1.0)])


def _codes(one: np.ndarray, other: np.ndarray | int) -> np.ndarray:
    return np.minimum(one, other) << 32 | np.maximum(one, other)
