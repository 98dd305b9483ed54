"""What is worked out once for a box, however many boxes it is compared with."""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import regex

from pipeline.align.labse import Labse
from pipeline.align.text import MAX_VALUE_CHARACTERS, consonants, latin_words, numbers, plain_label, trigrams
from pipeline.infobox import LINE_BREAK, Infobox

MAX_TOKENS = 24
MAX_TARGETS = 50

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
    """The token ids of several texts, end to end."""

    ids: np.ndarray
    starts: np.ndarray
    counts: np.ndarray

    @classmethod
    def of(cls, texts: list[list[int]]) -> "Tokens":
        kept = [list(dict.fromkeys(ids))[:MAX_TOKENS] or [0] for ids in texts]
        counts = np.array([len(ids) for ids in kept])
        return cls(np.concatenate(kept), counts.cumsum() - counts, counts.astype(np.float32))


@dataclass(frozen=True)
class Profile:
    labels: list[str]
    filled: np.ndarray
    label_vectors: np.ndarray
    tokens: Tokens  # the labels, then the values
    label_trigrams: Bags
    value_bags: list[Bags]  # numbers, their leading digits, spelling and sound
    targets: Bags
    quantities: np.ndarray  # the logarithm of each value's first and largest number, else NaN
    shapes: np.ndarray  # each row's place in the box, then _shape


def profile_boxes(boxes: Sequence[Infobox], encoder: Labse) -> list[Profile]:
    """Every box must have a row."""
    labels = [[plain_label(row.label) for row in box.rows] for box in boxes]
    vectors = encoder.sentence_vectors([label for box in labels for label in box])
    ends = np.cumsum([len(box) for box in labels])
    return [_profile(*each, encoder) for each in zip(boxes, labels, np.split(vectors, ends), strict=False)]


def _profile(box: Infobox, labels: list[str], vectors: np.ndarray, encoder: Labse) -> Profile:
    values = [row.value[:MAX_VALUE_CHARACTERS] for row in box.rows]
    words = [latin_words(value) for value in values]
    figures = [numbers(value) for value in values]
    order = np.arange(len(labels))
    places = (order + 0.5) / len(labels)
    return Profile(
        labels=labels,
        filled=np.array([bool(value) for value in values]),
        label_vectors=vectors,
        tokens=Tokens.of(encoder.tokens([_PUNCTUATION.sub(" ", text) for text in labels + values])),
        label_trigrams=Bags([trigrams(f" {' '.join(latin_words(label))} ") for label in labels]),
        targets=Bags([row.links[:MAX_TARGETS] for row in box.rows]),
        value_bags=[
            Bags(figures),
            Bags([[figure[:3] for figure in each if len(figure) > 2] for each in figures]),
            Bags([trigrams(f" {' '.join(each)} ") for each in words]),
            Bags([trigrams(consonants(each)) for each in words]),
        ],
        quantities=np.array([_quantities(each) for each in figures], np.float32),
        shapes=np.column_stack(
            [places, order == 0, [_shape(*each) for each in zip(values, labels, figures, strict=True)]]
        ),
    )


def _quantities(figures: list[str]) -> tuple[float, float]:
    sizes = [math.log1p(int(figure[:15])) for figure in figures]
    return (sizes[0], max(sizes)) if sizes else (math.nan, math.nan)


def _shape(value: str, label: str, figures: list[str]) -> list[float]:
    return [
        bool(label),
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
