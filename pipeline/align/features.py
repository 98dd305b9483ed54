"""How alike each row of one box is to each row of another, measured in many ways."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pipeline.align.lexicon import Lexicon
from pipeline.align.profile import Bags, Profile


@dataclass(frozen=True)
class Features:
    """Arrays of rows of a × rows of b × measures. Swapping the boxes swaps `forward` and `backward`."""

    mutual: np.ndarray
    forward: np.ndarray
    backward: np.ndarray


class Measures(NamedTuple):
    """Matrices of rows of a × rows of b, to be stacked into Features."""

    mutual: list[np.ndarray]
    forward: list[np.ndarray]
    backward: list[np.ndarray]

    @property
    def main(self) -> np.ndarray:
        return self.mutual[0]


def compare(a: Profile, b: Profile, lexicon: Lexicon) -> Features:
    labels = a.label_vectors.fitted @ b.label_vectors.fitted.T
    general_labels = a.label_vectors.general @ b.label_vectors.general.T
    rows = a.row_vectors @ b.row_vectors.T
    label_tokens, value_tokens, crossed_tokens = _token_measures(a, b)
    label_spelling, figures, leading_digits, spelling, sound, build = map(_overlap_measures, a.bags, b.bags)

    # Values that link to the same articles are read as if they were spelled alike.
    targets = _overlap_measures(a.targets, b.targets)
    spelling, sound, value_tokens = (_at_least(each, targets) for each in (spelling, sound, value_tokens))
    values = np.maximum(a.value_vectors @ b.value_vectors.T, targets.main)

    both_filled = np.outer(a.filled, b.filled)
    overall = (
        labels + general_labels + values + (value_tokens.main + figures.main + spelling.main) * both_filled
    ) / 2
    contested = (each.main for each in (label_tokens, figures, spelling, sound))
    return _stacked(
        _margins([overall, labels, general_labels, values, rows, *contested]),
        Measures([labels, general_labels, values, rows, both_filled], [], []),
        _lexicon_measures(a, b, lexicon),
        _row_measures(a, b),
        label_spelling,
        _quantity_measures(a, b),
        *(label_tokens, value_tokens, crossed_tokens, figures, leading_digits, spelling, sound, build),
    )


def contenders(features: Features) -> np.ndarray:
    """The cells near the best for either of their rows, overall or by label. Few others are matches."""
    margins = np.maximum(features.forward[..., :2], features.backward[..., :2])
    return (margins > (-0.25, -0.1)).any(2)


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
    return Measures(mutual, forward, backward)


def _margins(measures: list[np.ndarray]) -> Measures:
    """How far each cell is ahead of, or behind, its best rival for each of its rows."""
    stacked = np.array(measures)
    return Measures([], list(_lead(stacked)), list(_lead(stacked.transpose(0, 2, 1)).transpose(0, 2, 1)))


def _lead(scores: np.ndarray) -> np.ndarray:
    ranked = np.sort(scores)
    best = ranked[..., -1:]
    second = ranked[..., -2:-1] if scores.shape[-1] > 1 else 0
    return scores - np.where(scores < best, best, second)


def _row_measures(a: Profile, b: Profile) -> Measures:
    of_a, of_b = np.broadcast_arrays(a.shapes.T[:, :, None], b.shapes.T[:, None, :])
    return Measures([np.abs(of_a[0] - of_b[0])], list(of_a), list(of_b))


def _overlap_measures(a: Bags, b: Bags) -> Measures:
    in_a, in_b = a.in_common(b)
    shared = in_a @ in_b.T
    # An item that only these two rows hold is better evidence than one that many rows hold.
    telling = (in_a / in_a.sum(0)) @ (in_b / in_b.sum(0)).T
    size_a, size_b = np.maximum(a.sizes, 1)[:, None], np.maximum(b.sizes, 1)
    return Measures([2 * shared / (size_a + size_b), np.log1p(telling)], [shared / size_a], [shared / size_b])


def _quantity_measures(a: Profile, b: Profile) -> Measures:
    """How close two rows' numbers are in size, since an outdated figure is usually near the new one."""
    gap = np.abs(a.quantities.T[:, :, None] - b.quantities.T[:, None, :])
    return Measures([*np.nan_to_num(np.exp(-gap)), *np.nan_to_num(np.exp(-20 * gap))], [], [])


def _lexicon_measures(a: Profile, b: Profile, lexicon: Lexicon) -> Measures:
    of_a, of_b = np.broadcast_arrays(lexicon.alone(a.names)[:, :, None], lexicon.alone(b.names)[:, None, :])
    return Measures([*lexicon.together(a.names, b.names)], [*of_a], [*of_b])


def _token_measures(one: Profile, other: Profile) -> tuple[Measures, Measures, Measures]:
    """Label against label, value against value, and one against the other: as wholes and token by token."""
    a, b = one.tokens, other.tokens
    similar = a.vectors @ b.vectors.T
    best_in_b = np.maximum.reduceat(similar[:, b.places], b.starts, axis=1)[a.places]
    best_in_a = np.maximum.reduceat(similar[a.places], a.starts)[:, b.places]
    stacked = np.stack(
        [
            one.token_means @ other.token_means.T,
            np.maximum.reduceat(best_in_b, a.starts),
            np.add.reduceat(best_in_b, a.starts) / a.counts[:, None],
            np.minimum.reduceat(best_in_b, a.starts),
            np.add.reduceat(best_in_a, b.starts, axis=1) / b.counts,
            np.minimum.reduceat(best_in_a, b.starts, axis=1),
        ],
        dtype=np.float32,
    )
    quarters = stacked.reshape(6, 2, len(a.starts) // 2, 2, -1).transpose(1, 3, 0, 2, 4)
    (labels, label_value), (value_label, values) = quarters
    return (
        Measures([*labels[:2]], [*labels[2:4]], [*labels[4:]]),
        Measures([*values[:2]], [values[2]], [values[4]]),
        Measures([], [*label_value[:3]], [*value_label[[0, 1, 4]]]),
    )
