"""Real values, values planted in the wrong parameter and imitated vandalism, to fit and measure spotters."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from string import ascii_lowercase, digits
from typing import Literal, NamedTuple

from pipeline.tablemodel.columns import EXAMPLE_ARTICLES, Box, Question, questions_about
from pipeline.training.evaluate.pairs import Table
from pipeline.training.tablemodel.sheets import box_of, by_template
from pipeline.values.read import read_value

Kind = Literal["real", "same_type", "other_type", "vandalised"]

_NUMBER = re.compile(r"\d+(?:[,. ]\d{3})*")


class Trial(NamedTuple):
    question: Question
    kind: Kind
    lang: str


@lru_cache(maxsize=100_000)
def type_of(value: str, lang: str) -> str:
    """A date, a quantity, an address, coordinates, text..."""
    return type(read_value(value, lang).value).__name__


def trials(
    tables: Sequence[Table], is_asked: Callable[[str], bool], seed: int, articles: int = EXAMPLE_ARTICLES
) -> list[Trial]:
    """Every value of the entities asked about whose column has enough examples, and false ones beside it."""
    chance = random.Random(seed)
    words: dict[str, list[str]] = defaultdict(list)
    for table in tables:
        words[table.lang] += [
            word for row in table.rows for word in " ".join(row).lower().split() if word.isalpha()
        ]
    found: list[Trial] = []
    for same in by_template(tables):
        boxes, lang = [box_of(table) for table in same], same[0].lang
        asked = [index for index, table in enumerate(same) if is_asked(table.entity)]
        real = [question for _, question in questions_about(boxes, asked, chance, articles)]
        found += _planted(real, boxes, lang, chance)
        for question in (question for question in real if question.column.is_known):
            vandalised = question._replace(value=_vandalised(question.value, words[lang], chance))
            found += [Trial(question, "real", lang), Trial(vandalised, "vandalised", lang)]
    return found


def _planted(
    real: Sequence[Question], boxes: Sequence[Box], lang: str, chance: random.Random
) -> Iterator[Trial]:
    """A plant is another column's value from an article of the same group, which gives no examples.

    A value that the column holds in any article would not be wrong there, and is not planted.
    """
    held = {cell for box in boxes for cell in box.items()}
    groups = defaultdict(list)
    for question in real:
        groups[id(question.template)].append((question, type_of(question.value, lang)))
    for group in groups.values():
        for question, own_type in (typed for typed in group if typed[0].column.is_known):
            pools: dict[Kind, list[str]] = defaultdict(list)
            for other, its_type in group:
                if (question.column.label, other.value) not in held:
                    pools["same_type" if its_type == own_type else "other_type"].append(other.value)
            for kind, pool in pools.items():
                yield Trial(question._replace(value=chance.choice(pool)), kind, lang)


def _vandalised(value: str, words: Sequence[str], chance: random.Random) -> str:
    """Digits added to its number, or in its place some random words or keystrokes."""
    if (number := _NUMBER.search(value)) and chance.random() < 0.5:
        gap = next((character for character in number[0] if not character.isdecimal()), "")
        added = "".join(gap + "".join(chance.choices(digits, k=3)) for _ in range(chance.randint(1, 3)))
        return value[: number.end()] + added + value[number.end() :]
    if words and chance.random() < 0.7:
        return chance.choice([str.lower, str.lower, str.upper])(
            " ".join(chance.choices(words, k=chance.randint(1, 4)))
        )
    return "".join(chance.choices(ascii_lowercase, k=chance.randint(3, 15)))
