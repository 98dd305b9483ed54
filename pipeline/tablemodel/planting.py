"""Real values, and values planted in the wrong parameter, for fitting and measuring spotters."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from pipeline.evaluate.pairs import Table
from pipeline.tablemodel.columns import EXAMPLE_ARTICLES, Box, Question, questions_about
from pipeline.tablemodel.sheets import box_of, by_template
from pipeline.values.read import read_value

Kind = Literal["real", "same_type", "other_type"]


class Trial(NamedTuple):
    question: Question
    kind: Kind
    lang: str


@lru_cache(maxsize=100_000)
def type_of(value: str, lang: str) -> str:
    """A date, a quantity, an address, coordinates, text..."""
    return type(read_value(value, lang).value).__name__


def trials(
    tables: Iterable[Table], is_asked: Callable[[str], bool], seed: int, articles: int = EXAMPLE_ARTICLES
) -> list[Trial]:
    """Every value of the entities asked about whose column has enough examples, and plants beside it."""
    chance = random.Random(seed)
    found: list[Trial] = []
    for same in by_template(tables):
        boxes = [box_of(table) for table in same]
        asked = [index for index, table in enumerate(same) if is_asked(table.entity)]
        real = [it for _, it in questions_about(boxes, asked, chance, articles)]
        found += _with_plants(real, boxes, same[0].lang, chance)
    return found


def _with_plants(
    real: Sequence[Question], boxes: Sequence[Box], lang: str, chance: random.Random
) -> Iterator[Trial]:
    """A plant is another column's value from an article of the same group, so it is no example either.

    A value that the column holds in any article would not be wrong there, and is not planted.
    """
    held = {cell for box in boxes for cell in box.items()}
    groups = defaultdict(list)
    for question in real:
        groups[id(question.template)].append((question, type_of(question.value, lang)))
    for group in groups.values():
        for question, own_type in group:
            label = question.column.label
            if not question.column.is_known:
                continue
            yield Trial(question, "real", lang)
            pools: dict[Kind, list[Question]] = defaultdict(list)
            for other, its_type in group:
                if (label, other.value) not in held:
                    pools["same_type" if its_type == own_type else "other_type"].append(other)
            for kind, pool in pools.items():
                plant = chance.choice(pool)
                yield Trial(question._replace(value=plant.value), kind, lang)
