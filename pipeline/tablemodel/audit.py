"""The suspect values among some articles of one wiki."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pipeline.page import Page
from pipeline.read.embedding import taken_apart
from pipeline.read.find import find_infoboxes
from pipeline.read.markup import Unreadable
from pipeline.read.wikitext import read_infobox
from pipeline.schema import Schema
from pipeline.tablemodel.columns import MAX_CHARACTERS, MAX_COLUMNS, Question, questions_about
from pipeline.wiki.client import chunks

if TYPE_CHECKING:
    from pipeline.tablemodel.spotter import Spotter

COMMON = 3  # a value that this many articles have in one parameter is never reported
AT_ONCE = 500  # values judged in one call, so that a scan soon gets its turn at the spotter


class ArticleBox(NamedTuple):
    title: str
    template: str
    values: dict[str, str]  # by parameter
    place: int = 0  # among the page's boxes

    @property
    def subject(self) -> str:
        return self.title.partition(" (")[0]


class Suspect(NamedTuple):
    title: str
    template: str
    parameter: str
    value: str
    typical: list[str]
    score: float  # above zero; the higher, the odder


class Report(NamedTuple):
    judged: int  # values whose parameters have enough examples
    suspects: list[Suspect]  # the oddest first


def read_boxes(page: Page) -> list[ArticleBox]:
    """An embedded box is a box of its own template."""
    try:
        calls = [box for call in find_infoboxes(page.wikitext, page.lang) for box in taken_apart(call)]
        read = [read_infobox(call, page.lang, Schema(), with_unused=False) for call in calls]
    except Unreadable:
        return []
    boxes = []
    for place, box in enumerate(read):
        values = {row.key: row.value[:MAX_CHARACTERS] for row in box.rows[:MAX_COLUMNS] if not row.computed}
        if box.template and values:
            boxes.append(ArticleBox(page.title, box.template, values, place))
    return boxes


def audit(boxes: Iterable[ArticleBox], spotter: "Spotter") -> Report:
    """Each value is judged against the same parameter in other articles of the same template."""
    templates = defaultdict(list)
    for box in {(box.title, box.place): box for box in boxes}.values():
        templates[box.template].append(box)
    judged = 0
    suspects: list[Suspect] = []
    for same in templates.values():
        questions = questions_about([box.values for box in same], range(len(same)), random.Random(0))
        asked = [(same[index], question) for index, question in questions if question.column.is_known]
        judged += len(asked)
        suspects += _suspects(asked, spotter)
    return Report(judged, sorted(suspects, key=lambda suspect: -suspect.score))


def _suspects(asked: Sequence[tuple[ArticleBox, Question]], spotter: "Spotter") -> Iterator[Suspect]:
    counts = Counter((question.column.label, question.value) for _, question in asked)
    doubtful = [
        (box, question)
        for box, question in asked
        # The article's own name is never odd: it serves as a caption, or as the text of a link.
        if counts[question.column.label, question.value] < COMMON
        and question.value.casefold() != box.subject.casefold()
    ]
    for chunk in chunks(doubtful, AT_ONCE):
        for (box, (value, column, _)), score in zip(
            chunk, spotter.scores([question for _, question in chunk]), strict=True
        ):
            if score > 0:
                yield Suspect(
                    box.title, box.template, column.label, value, column.typical, round(float(score), 2)
                )
