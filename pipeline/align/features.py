"""How alike each row of one box is to each row of another, measured in many ways."""

from dataclasses import dataclass

import numpy as np

from pipeline.align.profile import Bags, Profile


@dataclass(frozen=True)
class Features:
    """Arrays of rows of a × rows of b × measures. Swapping the boxes swaps `forward` and `backward`."""

    mutual: np.ndarray
    forward: np.ndarray
    backward: np.ndarray


Measures = tuple[list[np.ndarray], list[np.ndarray], list[np.ndarray]]


def compare(a: Profile, b: Profile, vocabulary: np.ndarray) -> Features:
    labels = a.label_vectors @ b.label_vectors.T
    same_targets = _overlap_measures(a.targets, b.targets)
    label_tokens, value_tokens, crossed_tokens = _token_measures(a, b, vocabulary)
    figures, leading_digits, spelling, sound = map(_overlap_measures, a.value_bags, b.value_bags)
    # Values that link to the same articles are read as if they were spelled alike.
    spelling, sound, value_tokens = (
        _at_least(each, same_targets) for each in (spelling, sound, value_tokens)
    )
    overall = labels + value_tokens[0][0] + (figures[0][0] + spelling[0][0] + sound[0][0]) / 2
    contested = [overall, labels, *(each[0][0] for each in (label_tokens, value_tokens, spelling, sound))]
    return _stacked(
        _margins([*contested, figures[0][1]]),
        ([labels, np.outer(a.filled, b.filled)], [], []),
        _row_measures(a, b),
        _overlap_measures(a.label_trigrams, b.label_trigrams),
        _quantity_measures(a, b),
        *(label_tokens, value_tokens, crossed_tokens, figures, leading_digits, spelling, sound),
    )


def contenders(features: Features) -> np.ndarray:
    """The cells that come near the best for either row, overall or by label. Others are all but never links."""
    overall, labels = np.maximum(features.forward[..., :2], features.backward[..., :2]).transpose(2, 0, 1)
    return (overall > -0.3) | (labels > -0.1)


def _stacked(*groups: Measures) -> Features:
    return Features(
        *(
            np.array([measure for group in part for measure in group], np.float32).transpose(1, 2, 0)
            for part in zip(*groups, strict=True)
        )
    )


def _at_least(measures: Measures, floor: Measures) -> Measures:
    mutual, forward, backward = (
        [np.maximum(*both) for both in zip(own, least, strict=True)]
        for own, least in zip(measures, floor, strict=True)
    )
    return mutual, forward, backward


def _margins(measures: list[np.ndarray]) -> Measures:
    """How far each cell is ahead of, or behind, its best rival for each of its rows."""
    stacked = np.array(measures)
    return [], list(_lead(stacked)), list(_lead(stacked.transpose(0, 2, 1)).transpose(0, 2, 1))


def _lead(scores: np.ndarray) -> np.ndarray:
    ranked = np.sort(scores)
    best = ranked[..., -1:]
    second = ranked[..., -2:-1] if scores.shape[-1] > 1 else 0
    return scores - np.where(scores < best, best, second)


def _row_measures(a: Profile, b: Profile) -> Measures:
    of_a, of_b = np.broadcast_arrays(a.shapes.T[:, :, None], b.shapes.T[:, None, :])
    return [np.abs(of_a[0] - of_b[0])], list(of_a), list(of_b)


def _overlap_measures(a: Bags, b: Bags) -> Measures:
    items = a.columns.keys() & b.columns.keys()
    in_a, in_b = a.holding(items), b.holding(items)
    shared = in_a @ in_b.T
    # An item that only these two rows hold says more than one that is all over both boxes.
    telling = (in_a / in_a.sum(0)) @ (in_b / in_b.sum(0)).T
    size_a, size_b = np.maximum(a.sizes, 1)[:, None], np.maximum(b.sizes, 1)
    return [2 * shared / (size_a + size_b), np.log1p(telling)], [shared / size_a], [shared / size_b]


def _quantity_measures(a: Profile, b: Profile) -> Measures:
    """An outdated figure differs from the new one, but seldom by much."""
    gap = np.abs(a.quantities.T[:, :, None] - b.quantities.T[:, None, :])
    return [*np.nan_to_num(np.exp(-gap)), *np.nan_to_num(np.exp(-20 * gap))], [], []


def _token_measures(a: Profile, b: Profile, vocabulary: np.ndarray) -> tuple[Measures, Measures, Measures]:
    """Labels and values against labels and values: as wholes, by best token, and token by token."""
    vectors_a, vectors_b = unit(vocabulary[a.tokens.ids]), unit(vocabulary[b.tokens.ids])
    similar = vectors_a @ vectors_b.T
    best_in_b = np.maximum.reduceat(similar, b.tokens.starts, axis=1)
    best_in_a = np.maximum.reduceat(similar, a.tokens.starts, axis=0)
    wholes = (
        unit(np.add.reduceat(vectors_a, a.tokens.starts))
        @ unit(np.add.reduceat(vectors_b, b.tokens.starts)).T
    )
    best = np.maximum.reduceat(best_in_b, a.tokens.starts)
    a_covered = np.add.reduceat(best_in_b, a.tokens.starts) / a.tokens.counts[:, None]
    b_covered = np.add.reduceat(best_in_a, b.tokens.starts, axis=1) / b.tokens.counts
    a_worst = np.minimum.reduceat(best_in_b, a.tokens.starts)
    b_worst = np.minimum.reduceat(best_in_a, b.tokens.starts, axis=1)

    present = np.outer(a.tokens.ids[a.tokens.starts] > 0, b.tokens.ids[b.tokens.starts] > 0)
    stacked = np.stack([wholes, best, a_covered, a_worst, b_covered, b_worst]) * present
    (labels, label_value), (value_label, values) = stacked.reshape(6, 2, len(a.labels), 2, -1).transpose(
        1, 3, 0, 2, 4
    )
    return (
        ([*labels[:2]], [*labels[2:4]], [*labels[4:]]),
        ([*values[:2]], [values[2]], [values[4]]),
        ([], [*label_value[:3]], [*value_label[[0, 1, 4]]]),
    )


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.sqrt(np.einsum("ij,ij->i", vectors, vectors)), 1e-9)[:, None]
