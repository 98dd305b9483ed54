"""Labelled pairs remade to look like wikitext: empty parameters, outdated figures, tiny boxes, any order."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pipeline.align.text import plain_label
from pipeline.infobox import Infobox, Row
from pipeline.training.evaluate.pairs import Table

UNUSED_ROWS = (5, 15, 30, 60, 120)
_LATER_DIGIT = re.compile(r"(?<=[\d,.])(?<!\b[12])\d")


@dataclass(frozen=True)
class Example:
    a: Infobox
    b: Infobox
    gold: np.ndarray  # NaN where it is not known
    entity: str
    category: str


def blanked(box: Infobox, share: float = 1.0, rng: random.Random | None = None) -> Infobox:
    rows = (replace(row, value="") if not rng or rng.random() < share else row for row in box.rows)
    return replace(box, rows=tuple(rows))


class Templates:
    """Every label of a language and category, with its values by entity, as a stand-in for a template."""

    def __init__(self, tables: Iterable[Table]) -> None:
        self.values: dict[tuple[str, str], dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
        for table in tables:
            for label, value in table.rows:
                self.values[table.lang, table.category][label][table.entity] = value

    def among_unused(self, example: Example, rng: random.Random, emptied: float, samples: float) -> Example:
        """Empties a share of box b's rows, and adds the template's other parameters, empty too."""
        known = self.values[example.b.lang, example.category]
        used = {plain_label(row.label) for row in example.b.rows}
        unused = [label for label in known if plain_label(label) not in used]
        unused.sort(key=lambda label: rng.expovariate(len(known[label])))  # common ones tend to come first
        added = [Row(label, "") for label in unused[: rng.choice(UNUSED_ROWS)]]

        def with_samples(row: Row) -> Row:
            if row.value or rng.random() >= samples:
                return row
            others = [value for entity, value in known.get(row.label, {}).items() if entity != example.entity]
            return replace(row, samples=tuple(rng.sample(others, min(len(others), 3))))

        rows = tuple(map(with_samples, (*blanked(example.b, emptied, rng).rows, *added)))
        # A label that some table has beside a row's partner means something else. Any other may be a synonym.
        beside = [
            [not known[row.label].keys().isdisjoint(known.get(own.label, ())) for row in added]
            for own in example.b.rows
        ]
        of_added = np.where(example.gold @ np.array(beside, float) > 0, 0, np.nan)
        whole = replace(example, b=replace(example.b, rows=rows), gold=np.hstack([example.gold, of_added]))
        order = list(range(len(example.b.rows)))
        for index in range(len(order), len(rows)):
            order.insert(rng.randint(0, len(order)), index)
        if rng.random() < 0.5:
            order.sort(key=lambda index: not rows[index].value and 1 + rng.random())
        return _select(whole, range(len(example.a.rows)), order)


def variants(example: Example, templates: Templates, rng: random.Random) -> list[Example]:
    both_ways = [example, replace(example, a=example.b, b=example.a, gold=example.gold.T)]
    return [_disturbed(each, rng) for each in both_ways] + [
        templates.among_unused(each, rng, rng.choice([0.3, 0.6, 1]), rng.choice([0, 0.9, 0.9]))
        for each in both_ways
    ]


def _disturbed(example: Example, rng: random.Random) -> Example:
    if rng.random() < 0.3:
        example = _shrunk(example, rng)
    elif rng.random() < 0.4:  # rows lose their partners, and must not settle for the next best
        height, width = example.gold.shape
        example = _select(example, range(height), sorted(rng.sample(range(width), (2 * width + 2) // 3)))
    if rng.random() < 0.5:
        example = _select(example, *(rng.sample(range(size), size) for size in example.gold.shape))
    if rng.random() < 0.5:
        example = replace(example, b=_outdated(example.b, rng))
    return replace(example, b=blanked(example.b, rng.choice([0, 0, 0.4, 1, 1]), rng))


def _outdated(box: Infobox, rng: random.Random) -> Infobox:
    def changed(value: str) -> str:
        return _LATER_DIGIT.sub(lambda _: str(rng.randrange(10)), value) if rng.random() < 0.5 else value

    return replace(box, rows=tuple(replace(row, value=changed(row.value)) for row in box.rows))


def _shrunk(example: Example, rng: random.Random) -> Example:
    matched = np.argwhere(example.gold).tolist()
    kept = rng.sample(matched, min(len(matched), rng.randint(1, 3)))
    a, b = (
        sorted({match[side] for match in kept} | {rng.randrange(size) for _ in range(rng.randint(1, 2))})
        for side, size in enumerate(example.gold.shape)
    )
    return _select(example, a, b)


def _select(example: Example, in_a: Sequence[int], in_b: Sequence[int]) -> Example:
    a, b = (
        replace(box, rows=tuple(box.rows[index] for index in kept))
        for box, kept in ((example.a, in_a), (example.b, in_b))
    )
    return replace(example, a=a, b=b, gold=example.gold[np.ix_(in_a, in_b)])
