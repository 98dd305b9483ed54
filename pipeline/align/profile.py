"""A box's vectors and measures, computed once however many boxes it is compared with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from pipeline.align.encoding import BatchCache
from pipeline.align.lexicon import names_of
from pipeline.align.rows import RowProfile, RowText, bag_of, profile_rows
from pipeline.align.space import LabelVectors, Space
from pipeline.align.text import plain_label
from pipeline.align.tokens import Tokens
from pipeline.infobox import Infobox

BoxPair = tuple[Infobox, Infobox]

MAX_BOX_TOKENS = 6000
MAX_TARGETS = 50
CACHED_ROWS = 8_000  # about 11 kB each
ROWS_ENCODED_TOGETHER = 25_000  # within the label cache
ROWS_COMPARED_TOGETHER = 1_000


class Bags:
    """One set of items a row, indexed so that all overlaps with another box come from one product."""

    def __init__(self, bags: Sequence[np.ndarray]) -> None:
        self.items, columns = np.unique(np.concatenate(bags), return_inverse=True)
        self.holds = np.zeros((len(bags), len(self.items)), bool)
        self.holds[np.arange(len(bags)).repeat([len(bag) for bag in bags]), columns] = True
        self.sizes = np.count_nonzero(self.holds, axis=1).astype(np.float32)

    def in_common(self, other: "Bags") -> tuple[np.ndarray, np.ndarray]:
        """For each box, which of its rows hold each item that both boxes have."""
        _, own, others = np.intersect1d(self.items, other.items, assume_unique=True, return_indices=True)
        return self.holds[:, own].astype(np.float32), other.holds[:, others].astype(np.float32)


@dataclass(frozen=True)
class Profile:
    """The fields of RowProfile for all of a box's rows, and what depends on the box."""

    filled: np.ndarray
    label_vectors: LabelVectors
    names: np.ndarray  # what the lexicon calls each label; see lexicon.names_of
    value_vectors: np.ndarray
    row_vectors: np.ndarray
    tokens: Tokens  # the labels, then the values
    token_means: np.ndarray
    bags: list[Bags]
    targets: Bags
    quantities: np.ndarray
    shapes: np.ndarray  # each row's place in the box, what it has, and the look of its value


class Profiler:
    def __init__(self, space: Space) -> None:
        self.space = space
        self._rows = BatchCache(partial(profile_rows, space=space), CACHED_ROWS)

    def batches(self, pairs: Sequence[BoxPair]) -> Iterator[list[tuple[Profile, Profile]]]:
        """In batches, because a profile takes about a megabyte. Every box must have a row."""
        for many in _batches(pairs, ROWS_ENCODED_TOGETHER):
            self.space.labels(list({plain_label(row.label) for a, b in many for row in a.rows + b.rows}))
            for few in _batches(many, ROWS_COMPARED_TOGETHER):
                boxes = dict.fromkeys(box for pair in few for box in pair)
                rows = iter(self._rows([RowText.of(row) for box in boxes for row in box.rows]))
                profiles = {box: self._box(box, [next(rows) for _ in box.rows]) for box in boxes}
                yield [(profiles[a], profiles[b]) for a, b in few]

    def _box(self, box: Infobox, rows: list[RowProfile]) -> Profile:
        labels, filled, order = [row.label for row in rows], filled_rows(box), np.arange(len(rows))
        label_vectors = self.space.labels(labels)
        texts = [row.label_ids for row in rows] + [row.value_ids for row in rows]
        return Profile(
            filled=filled,
            label_vectors=label_vectors,
            names=names_of(labels, label_vectors.concepts),
            value_vectors=np.array([row.value_vector for row in rows]),
            row_vectors=np.array([row.row_vector for row in rows]),
            tokens=Tokens.of([ids[: MAX_BOX_TOKENS // len(texts)] for ids in texts], self.space.encoder),
            token_means=np.array([row.label_mean for row in rows] + [row.value_mean for row in rows]),
            bags=[Bags(kind) for kind in zip(*(row.bags for row in rows), strict=True)],
            targets=Bags([bag_of(row.links[:MAX_TARGETS]) for row in box.rows]),
            quantities=np.array([row.quantities for row in rows], np.float32),
            shapes=np.column_stack(
                [
                    (order + 0.5) / len(order),
                    order == 0,
                    filled,
                    list(map(bool, labels)),
                    [row.look for row in rows],
                ]
            ),
        )


def filled_rows(box: Infobox) -> np.ndarray:
    return np.array([bool(row.value.strip()) for row in box.rows])


def _batches(pairs: Sequence[BoxPair], most_rows: int) -> Iterator[Sequence[BoxPair]]:
    start, rows = 0, 0
    for end, (a, b) in enumerate(pairs, 1):
        rows += len(a.rows) + len(b.rows)
        if rows >= most_rows or end == len(pairs):
            yield pairs[start:end]
            start, rows = end, 0
