"""How like a value is to its column's examples, and to those of the template's other columns."""

from collections.abc import Sequence

import numpy as np
import regex

from pipeline.align.space import unit
from pipeline.tablemodel.cells import MAGNITUDES, SHAPE_WIDTH
from pipeline.tablemodel.columns import MAX_CHARACTERS, Column

SPELLING_WIDTH = 256
VIEWS, MEASURES = 5, 9
LIKENESS_WIDTH = VIEWS * MEASURES + SHAPE_WIDTH - len(MAGNITUDES) + 2

_DIGIT, _CAPITALISED, _WORD = (
    regex.compile(r"\d"),
    regex.compile(r"\p{Lu}[\pL\pM]*"),
    regex.compile(r"(?!A)[\pL\pM]+"),
)
_MIXERS = np.array([0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D], np.uint32)


def spellings(texts: Sequence[str]) -> np.ndarray:
    """Hashed trigrams of each text without its digits' values, then of its pattern of words and signs."""
    spelt = [_DIGIT.sub("0", text[:MAX_CHARACTERS]) for text in texts]
    patterns = [_WORD.sub("a", _CAPITALISED.sub("A", text)) for text in spelt]
    return np.hstack([_trigrams([text.casefold() for text in spelt]), _trigrams(patterns)])


def _trigrams(texts: Sequence[str]) -> np.ndarray:
    """The texts are hashed end to end, and the trigrams that span two of them dropped."""
    framed = [f"^{text}$$" for text in texts]
    codes = np.frombuffer("".join(framed).encode("utf-32-le", "surrogatepass"), "<u4")
    owners = np.arange(len(texts)).repeat(list(map(len, framed)))
    mixed = codes[:-2] * _MIXERS[0] ^ codes[1:-1] * _MIXERS[1] ^ codes[2:] * _MIXERS[2]
    within = owners[:-2] == owners[2:]
    vectors = np.zeros((len(texts), SPELLING_WIDTH), np.float32)
    vectors[owners[2:][within], (mixed[within] * _MIXERS[0] >> 16) % SPELLING_WIDTH] = 1
    return vectors


def likeness(
    values: np.ndarray, places: Sequence[int], examples: np.ndarray, template: Sequence[Column]
) -> np.ndarray:
    """(values, LIKENESS_WIDTH). Vectors are a cell's, then its spellings; `examples` has the template's.

    `places` gives each value's column.
    """
    sizes = np.array([len(column.examples) for column in template])
    starts, rows = np.cumsum(sizes) - sizes, np.arange(len(values))
    views = [(unit(one), unit(other)) for one, other in zip(_views(values), _views(examples), strict=True)]
    cosines = np.stack([one @ other.T for one, other in views])
    nearest = np.maximum.reduceat(cosines, starts, axis=2)
    mean = np.add.reduceat(cosines, starts, axis=2) / sizes
    spread = {
        place: _spread(
            np.stack([(own := view[starts[place] :][: sizes[place]]) @ own.T for _, view in views])
        )
        for place in set(places)
    }
    measures = [*np.stack([spread[place] for place in places], axis=-1)]
    for by_column in nearest, mean:
        own = by_column[:, rows, places]
        by_column[:, rows, places] = 0
        measures += [own, by_column.max(2), (by_column > own[..., None]).mean(2)]
    shapes = values[:, -2 * SPELLING_WIDTH - SHAPE_WIDTH + len(MAGNITUDES) : -2 * SPELLING_WIDTH]
    counts = np.log([sizes[places], np.full(len(values), len(template))]).T
    return np.hstack([np.concatenate(measures).T, shapes, counts]).astype(np.float32)


def _views(vectors: np.ndarray) -> list[np.ndarray]:
    """Meaning, magnitude, shape, spelling and pattern."""
    ends = -2 * SPELLING_WIDTH - SHAPE_WIDTH, -2 * SPELLING_WIDTH - SHAPE_WIDTH + len(MAGNITUDES)
    return np.split(vectors, [*ends, -2 * SPELLING_WIDTH, -SPELLING_WIDTH], axis=1)


def _spread(cosines: np.ndarray) -> np.ndarray:
    """(views, n, n) among a column's examples → (3, views): how alike they are to one another."""
    others = cosines * (1 - np.eye(count := cosines.shape[1], dtype=np.float32))
    nearest = others.max(2)
    return np.stack([nearest.mean(1), nearest.min(1), others.sum((1, 2)) / max(count * (count - 1), 1)])
