"""What is worked out once for a box, however many boxes it is compared with."""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import regex

from pipeline.align.labse import Labse
from pipeline.align.lexicon import names_of
from pipeline.align.space import LabelVectors, Space, unit
from pipeline.align.text import (
    MAX_VALUE_CHARACTERS,
    consonants,
    latin_words,
    numbers,
    pattern,
    plain_label,
    trigrams,
)
from pipeline.infobox import LINE_BREAK, Infobox, Row

MAX_TOKENS = 24
MAX_BOX_TOKENS = 6000
MAX_TARGETS = 50
MAX_SAMPLES = 3
MAX_SAMPLE_CHARACTERS = 60

_YEAR = regex.compile(r"1\d{3}|20\d\d")
_LETTER = regex.compile(r"\p{L}")
_ADDRESS = regex.compile(r"www\.|https?:|\w\.[a-z]{2,3}\b")
_PUNCTUATION = regex.compile(r"[\p{P}\p{Cf}|]+")


class Bags:
    """One set of items a row, indexed so that all overlaps with another box come from one product."""

    def __init__(self, bags: Sequence[Iterable[Hashable]]) -> None:
        self.columns: dict[Hashable, int] = {}
        held = [[self.columns.setdefault(item, len(self.columns)) for item in bag] for bag in bags]
        self.holds = np.zeros((len(bags), len(self.columns)), bool)
        for row, columns in enumerate(held):
            self.holds[row, columns] = True
        self.sizes = self.holds.sum(1, dtype=np.float32)

    def holding(self, items: Iterable[Hashable]) -> np.ndarray:
        return self.holds[:, [self.columns[item] for item in items]].astype(np.float32)


@dataclass(frozen=True)
class Tokens:
    """The distinct tokens of several texts, end to end. A text without any has one zero vector."""

    vectors: np.ndarray
    starts: np.ndarray
    counts: np.ndarray
    wholes: np.ndarray  # one unit vector a text

    @classmethod
    def of(cls, texts: Sequence[str], encoder: Labse) -> "Tokens":
        most = min(MAX_TOKENS, max(MAX_BOX_TOKENS // len(texts), 1))
        bare = [_PUNCTUATION.sub(" ", text[:MAX_VALUE_CHARACTERS]) for text in texts]
        kept = [list(dict.fromkeys(ids))[:most] or [0] for ids in encoder.tokens(bare)]
        ids, counts = np.concatenate(kept), np.array([len(each) for each in kept])
        vectors, starts = unit(encoder.vocabulary[ids]), counts.cumsum() - counts
        vectors[ids == 0] = 0
        membership = np.repeat(np.eye(len(texts), dtype=np.float32), counts, axis=1)
        return cls(vectors, starts, counts.astype(np.float32), unit(membership @ vectors))


@dataclass(frozen=True)
class Profile:
    filled: np.ndarray
    label_vectors: LabelVectors
    names: np.ndarray  # what the lexicon calls each label; see lexicon.names_of
    value_vectors: np.ndarray
    tokens: Tokens  # the labels, then the values
    label_trigrams: Bags
    value_bags: list[Bags]  # numbers, their leading digits, spelling, sound and pattern
    targets: Bags
    quantities: np.ndarray  # the logarithm of each value's first and largest number, else NaN
    shapes: np.ndarray  # each row's place in the box, what it has, and the look of its value


def profile_box(box: Infobox, space: Space) -> Profile:
    """The box must have a row."""
    labels = [plain_label(row.label) for row in box.rows]
    held = [_values(row) for row in box.rows]
    values = [" ; ".join(each) for each in held]
    words, figures = [latin_words(value) for value in values], [numbers(value) for value in values]
    filled, order = filled_rows(box), np.arange(len(values))
    label_vectors, tokens = space.labels(labels), Tokens.of(labels + values, space.encoder)
    shapes = [[_shape(value) for value in each or [""]] for each in held]
    return Profile(
        filled=filled,
        label_vectors=label_vectors,
        names=names_of(labels, label_vectors.concepts),
        value_vectors=space.values(tokens.wholes[len(labels) :]) * np.array([[bool(each)] for each in held]),
        tokens=tokens,
        label_trigrams=Bags([trigrams(f" {' '.join(latin_words(label))} ") for label in labels]),
        value_bags=[
            Bags(figures),
            Bags([[figure[:3] for figure in each if len(figure) > 2] for each in figures]),
            Bags([trigrams(f" {' '.join(each)} ") for each in words]),
            Bags([trigrams(consonants(each)) for each in words]),
            Bags([pattern(value) for value in values]),
        ],
        targets=Bags([row.links[:MAX_TARGETS] for row in box.rows]),
        quantities=np.array([_quantities(each) for each in figures], np.float32),
        shapes=np.column_stack(
            [
                (order + 0.5) / len(order),
                order == 0,
                filled,
                list(map(bool, labels)),
                [np.mean(each, axis=0) if len(each) > 1 else each[0] for each in shapes],
            ]
        ),
    )


def filled_rows(box: Infobox) -> np.ndarray:
    return np.array([bool(row.value.strip()) for row in box.rows])


def _values(row: Row) -> list[str]:
    """An empty row is known by what its parameter holds in other articles."""
    if value := row.value.strip():
        return [value[:MAX_VALUE_CHARACTERS]]
    return [sample[:MAX_SAMPLE_CHARACTERS] for sample in row.samples[:MAX_SAMPLES] if sample]


def _quantities(figures: list[str]) -> tuple[float, float]:
    sizes = [math.log1p(int(figure[:15])) for figure in figures]
    return (sizes[0], max(sizes)) if sizes else (math.nan, math.nan)


def _shape(value: str) -> list[float]:
    figures = numbers(value)
    return [
        bool(value),
        math.log1p(len(value)) / 3,
        math.log1p(value.count(LINE_BREAK)),
        math.log1p(len(figures)),
        len(_LETTER.findall(value)) / (len(value) + 1),
        any(map(_YEAR.fullmatch, figures)),
        bool(_ADDRESS.search(value)),
        "°" in value,
        "%" in value,
    ]
