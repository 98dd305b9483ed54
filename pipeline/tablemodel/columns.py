"""What is asked of a spotter: whether a value belongs in a column, given a few other articles' values."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pipeline.learn.gather import MAX_EXAMPLES

Box = Mapping[str, str]  # one article: a parameter's label → its value

FEWEST_EXAMPLES = 5  # different values; with fewer, nothing is called unusual
EXAMPLE_ARTICLES = 25  # about as many as a scan has at hand
GROUPS = 10
MAX_CHARACTERS = 200  # of a cell; the rest is not read
MAX_COLUMNS = 300  # of a template; further parameters are not judged
TYPICAL, TYPICAL_CHARACTERS = 3, 60


class Column(NamedTuple):
    label: str
    examples: tuple[str, ...]  # distinct, the commonest first

    @property
    def is_known(self) -> bool:
        return len(self.examples) >= FEWEST_EXAMPLES

    @property
    def typical(self) -> list[str]:
        """A few to show, passing over long ones where there are others."""
        ordered = sorted(self.examples, key=lambda example: len(example) > TYPICAL_CHARACTERS)[:TYPICAL]
        return [
            example if len(example) <= TYPICAL_CHARACTERS else f"{example[:TYPICAL_CHARACTERS]}…"
            for example in ordered
        ]


class Question(NamedTuple):
    value: str
    column: Column
    template: tuple[Column, ...]  # every column that has examples, this one included

    @property
    def is_open(self) -> bool:
        """Whether the value could be called unusual at all."""
        return bool(self.value) and self.column.is_known and self.value not in self.column.examples


def questions_about(
    boxes: Sequence[Box], asked: Sequence[int], chance: random.Random, articles: int = EXAMPLE_ARTICLES
) -> Iterator[tuple[int, Question]]:
    """One for each value of the `asked` boxes. No box is ever among its own examples."""
    filling = defaultdict(list)
    for index, box in enumerate(boxes):
        for label in box:
            filling[label].append(index)
    for start in range(min(GROUPS, len(asked))):
        group = set(asked[start::GROUPS])
        columns = {}
        for label, indexes in filling.items():
            if others := [index for index in indexes if index not in group]:
                counts = Counter(
                    boxes[other][label] for other in chance.sample(others, min(articles, len(others)))
                )
                columns[label] = Column(label, tuple(value for value, _ in counts.most_common(MAX_EXAMPLES)))
        template = tuple(columns.values())
        for index in sorted(group):
            for label, value in boxes[index].items():
                if label in columns:
                    yield index, Question(value, columns[label], template)
