"""Labelled pairs remade to look like wikitext: unfilled parameters, outdated values, tiny boxes, any order."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pipeline.infobox import Infobox


@dataclass(frozen=True)
class Example:
    a: Infobox
    b: Infobox
    gold: np.ndarray
    entity: str
    weight: float = 1.0


def blanked(box: Infobox, share: float = 1.0, rng: random.Random | None = None) -> Infobox:
    rows = (replace(row, value="") if not rng or rng.random() < share else row for row in box.rows)
    return replace(box, rows=tuple(rows))


def variant(example: Example, rng: random.Random) -> Example:
    if rng.random() < 0.5:
        example = replace(example, a=example.b, b=example.a, gold=example.gold.T)
    if rng.random() < 0.3:
        example = _shrunk(example, rng)
    if rng.random() < 0.5:
        example = _select(example, *(rng.sample(range(size), size) for size in example.gold.shape))
    return replace(example, b=blanked(example.b, rng.choice([0, 0.3, 0.7, 1, 1]), rng))


def _shrunk(example: Example, rng: random.Random) -> Example:
    linked = np.argwhere(example.gold).tolist()
    kept = rng.sample(linked, min(len(linked), rng.randint(1, 3)))
    a, b = (
        sorted({link[side] for link in kept} | {rng.randrange(size) for _ in range(rng.randint(1, 2))})
        for side, size in enumerate(example.gold.shape)
    )
    return _select(example, a, b)


def _select(example: Example, in_a: Sequence[int], in_b: Sequence[int]) -> Example:
    a, b = (
        replace(box, rows=tuple(box.rows[index] for index in kept))
        for box, kept in ((example.a, in_a), (example.b, in_b))
    )
    return replace(example, a=a, b=b, gold=example.gold[np.ix_(in_a, in_b)])
