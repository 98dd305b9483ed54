"""A row's vectors and measures. They are cached, since a template's empty rows recur in every article."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import regex

from pipeline.align.space import Space
from pipeline.align.text import (
    MAX_VALUE_CHARACTERS,
    consonants,
    latin_words,
    numbers,
    pattern,
    plain_label,
    trigrams,
)
from pipeline.align.tokens import Tokens, token_ids
from pipeline.infobox import LINE_BREAK, Row

MAX_SAMPLES = 3
MAX_SAMPLE_CHARACTERS = 60
FADING = 0.2

_YEAR = regex.compile(r"1\d{3}|20\d\d")
_LETTER = regex.compile(r"\p{L}")
_ADDRESS = regex.compile(r"www\.|https?:|\w\.[a-z]{2,3}\b")


class RowText(NamedTuple):
    label: str
    values: tuple[str, ...]

    @classmethod
    def of(cls, row: Row) -> "RowText":
        """For an empty row, the values are samples of what its parameter holds in other articles."""
        if value := row.value.strip():
            return cls(plain_label(row.label), (value[:MAX_VALUE_CHARACTERS],))
        samples = (sample[:MAX_SAMPLE_CHARACTERS] for sample in row.samples[:MAX_SAMPLES] if sample)
        return cls(plain_label(row.label), tuple(samples))

    @property
    def value(self) -> str:
        return " ; ".join(self.values)


class RowProfile(NamedTuple):
    label: str
    label_ids: np.ndarray
    value_ids: np.ndarray
    label_mean: np.ndarray  # of the token vectors
    value_mean: np.ndarray
    value_vector: np.ndarray
    row_vector: np.ndarray
    # The label's spelling, then the value's numbers, leading digits, spelling, sound and pattern.
    bags: list[np.ndarray]
    quantities: tuple[float, float]  # the logarithm of the first and of the largest number, else NaN
    look: np.ndarray


def profile_rows(texts: Sequence[RowText], space: Space) -> Iterator[RowProfile]:
    labels, values = [text.label for text in texts], [text.value for text in texts]
    label_ids, value_ids = token_ids(labels, space.encoder), token_ids(values, space.encoder)
    value_tokens = Tokens.of(value_ids, space.encoder)
    value_means = value_tokens.means()
    vectors = (
        Tokens.of(label_ids, space.encoder).means(),
        value_means,
        space.values(value_means) * np.array([[bool(value)] for value in values]),
        space.rows(row_states(space.labels(labels).general, value_tokens)),
    )
    for index, (label, value) in enumerate(zip(labels, values, strict=True)):
        words, figures = latin_words(value), numbers(value)
        bags = (
            trigrams(f" {' '.join(latin_words(label))} "),
            figures,
            (figure[:3] for figure in figures if len(figure) > 2),
            trigrams(f" {' '.join(words)} "),
            trigrams(consonants(words)),
            pattern(value),
        )
        looks = [_look(each) for each in texts[index].values or [""]]
        # A view would keep its whole batch alive after its neighbours have left the cache.
        label_mean, value_mean, value_vector, row_vector = (each[index].copy() for each in vectors)
        yield RowProfile(
            label,
            label_ids[index],
            value_ids[index],
            label_mean,
            value_mean,
            value_vector,
            row_vector,
            list(map(bag_of, bags)),
            _quantities(figures),
            np.array(looks).sum(0) / len(looks),
        )


def row_states(label_vectors: np.ndarray, values: Tokens) -> np.ndarray:
    """What the row head reads. As in a sentence encoder, a long value outweighs its label."""
    share = (values.counts / (values.counts + 2)).astype(np.float32)[:, None]
    return np.hstack([values.means(FADING) * share, label_vectors * (1 - 0.7 * share)])


def bag_of(items: Iterable[str]) -> np.ndarray:
    """The items' hashes. They differ between processes, so they must not be stored."""
    return np.fromiter(map(hash, items), np.int64)


def _quantities(figures: list[str]) -> tuple[float, float]:
    sizes = [math.log1p(int(figure[:15])) for figure in figures]
    return (sizes[0], max(sizes)) if sizes else (math.nan, math.nan)


def _look(value: str) -> list[float]:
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
