"""Counting a Lexicon from gold matches."""

from collections.abc import Iterable

import numpy as np

from pipeline.align.lexicon import ALONE, LAST, Lexicon, pair_codes
from pipeline.align.space import CONCEPTS


def count_lexicon(pairs: Iterable[tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]]) -> Lexicon:
    """Takes each pair's two arrays of names, its gold grid, and a mask of the cells worth counting."""
    codes, matched = [np.array([LAST])], [np.zeros(1)]
    for a, b, gold, counted in pairs:
        together = pair_codes(a[:, :, None], b[:, None, :])[:, counted]
        codes += [together, pair_codes(a, ALONE), pair_codes(b, ALONE)]
        matched += [np.tile(each, 2) for each in (gold[counted], gold.max(1), gold.max(0))]
    distinct, index = np.unique(np.concatenate(codes, axis=None), return_inverse=True)
    counts = np.column_stack([np.bincount(index), np.bincount(index, np.concatenate(matched))])
    return Lexicon(distinct, counts.clip(max=2**15 - 1).astype(np.int16))


def without_exact_labels(lexicon: Lexicon) -> Lexicon:
    """The lexicon as it serves a language that it has never seen."""
    kept = (lexicon.codes >> 32 < CONCEPTS) | (lexicon.codes == LAST)
    return Lexicon(lexicon.codes[kept], lexicon.counts[kept])
