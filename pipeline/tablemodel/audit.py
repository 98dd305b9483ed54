"""The suspect values among some articles of one wiki."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pipeline.page import Page
from pipeline.read.find import find_infobox
from pipeline.read.markup import Unreadable
from pipeline.read.wikitext import read_infobox
from pipeline.schema import Schema
from pipeline.tablemodel.columns import MAX_CHARACTERS, MAX_COLUMNS, Question, questions_about
from pipeline.wiki.client import chunks

if TYPE_CHECKING:
    from pipeline.tablemodel.spotter import Spotter

COMMON = 3  # articles; a value that so many have in one parameter is a habit, however odd
AT_ONCE = 500  # values; a scan that needs the spotter waits no longer than these take


class ArticleBox(NamedTuple):
    title: str
    template: str
    values: dict[str, str]  # by parameter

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


def read_box(page: Page) -> ArticleBox | None:
    try:
        call = find_infobox(page.wikitext)
        rows = read_infobox(call, page.lang, Schema(), with_unused=False).rows if call else ()
    except Unreadable:
        return None
    values = {row.key: row.value[:MAX_CHARACTERS] for row in rows[:MAX_COLUMNS] if not row.computed}
    return ArticleBox(page.title, call.template, values) if call and call.template and values else None


def audit(boxes: Iterable[ArticleBox], spotter: "Spotter") -> Report:
    """Each value is judged against the same parameter in other articles of the same template."""
    templates = defaultdict(list)
    for box in {it.title: it for it in boxes}.values():
        templates[box.template].append(box)
    judged = 0
    suspects: list[Suspect] = []
    for same in templates.values():
        questions = questions_about([it.values for it in same], range(len(same)), random.Random(0))
        asked = [(same[index], it) for index, it in questions if it.column.is_known]
        judged += len(asked)
        suspects += _suspects(asked, spotter)
    return Report(judged, sorted(suspects, key=lambda it: -it.score))


def _suspects(asked: Sequence[tuple[ArticleBox, Question]], spotter: "Spotter") -> Iterator[Suspect]:
    counts = Counter((it.column.label, it.value) for _, it in asked)
    doubtful = [
        (box, it)
        for box, it in asked
        # An article's own name stands in many places: as a caption, or as the text of a link.
        if counts[it.column.label, it.value] < COMMON and it.value.casefold() != box.subject.casefold()
    ]
    for chunk in chunks(doubtful, AT_ONCE):
        for (box, (value, column, _)), score in zip(
            chunk, spotter.scores([it for _, it in chunk]), strict=True
        ):
            if score > 0:
                yield Suspect(
                    box.title, box.template, column.label, value, column.typical, round(float(score), 2)
                )
