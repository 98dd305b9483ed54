"""One infobox of an article, as a scan holds it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from pipeline import glossary
from pipeline.facts import Fact, facts_of
from pipeline.infobox import Infobox, Row
from pipeline.marks import LINK, is_page, page_links, retitled
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.markup import mask
from pipeline.schema import Schema
from pipeline.values.locales import MONTHS
from pipeline.values.read import parts_of
from pipeline.values.types import Date

_MONTH = "|".join(month.title() for month in MONTHS)
_MONTH_FIRST = re.compile(rf"(?:{_MONTH}) \d\d?, \d{{4}}")
_DAY_FIRST = re.compile(rf"\d (?:{_MONTH}) \d{{4}}")


@dataclass(frozen=True, eq=False)
class Side:
    page: Page
    box: Infobox
    schema: Schema
    call: Call | None  # None for a box read from the rendered page
    misleading_links: frozenset[str] = frozenset()  # labels that do not name the article that they lead to
    # Copies share this list, so that what is worked out from a row outlasts a change to another's links.
    latest_facts: list[Fact] = field(default_factory=list, repr=False)

    @property
    def is_own_box(self) -> bool:
        """Whether it is the box that heads the article, and not a further one."""
        return self.box.which.is_first and not (self.call and self.call.heading)

    @cached_property
    def facts(self) -> list[Fact]:
        latest, rows = self.latest_facts, self.box.rows
        if len(latest) == len(rows) and all(map(_reads_alike, latest, rows)):
            pairs = zip(latest, rows, strict=True)
            latest[:] = [fact if fact.row is row else replace(fact, row=row) for fact, row in pairs]
        else:
            latest[:] = facts_of(self.box)
        return latest.copy()

    @cached_property
    def filled(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.row.value]

    @cached_property
    def attributes(self) -> set[glossary.Attribute]:
        """Of its blank rows too."""
        return {meaning for fact in self.facts for meaning in fact.meanings}

    @cached_property
    def prose(self) -> str:
        """What follows the infobox, without references and comments."""
        return mask(self.page.wikitext[self.call.end if self.call else 0 :])

    @cached_property
    def born(self) -> Date | None:
        return self._date("birth_date")

    @cached_property
    def died(self) -> Date | None:
        return self._date("death_date")

    def _date(self, attribute: str) -> Date | None:
        for fact in self.stating(attribute):
            for reading in parts_of(fact.row.marked or fact.row.value, self.page.lang, "date"):
                return reading.value if isinstance(reading.value, Date) else None
        return None

    @cached_property
    def month_first(self) -> bool | None:
        """Whether an English page writes "May 3, 1971", where it says so or plainly shows it."""
        if asked := re.search(r"\{\{\s*use (mdy|dmy) dates", self.page.wikitext, re.I):
            return asked[1].lower() == "mdy"
        if self.page.lang not in ("en", "simple"):
            return None
        text = mask(self.page.wikitext)
        month_first, day_first = (len(shape.findall(text)) for shape in (_MONTH_FIRST, _DAY_FIRST))
        return True if month_first > 2 * day_first else False if day_first > 2 * month_first else None

    def stating(self, attribute: str) -> list[Fact]:
        wanted = glossary.attributes()[attribute]
        return [
            fact
            for fact in self.filled
            if fact.meanings and fact.attribute and fact.attribute.is_or_holds(wanted)
        ]

    def relinked(self, new_title: Callable[[str], str]) -> "Side":
        """The same article with other link targets."""

        def swap(link: re.Match[str]) -> str:
            return retitled(link, new_title(link[1])) if is_page(link[1]) else link[0]

        def relink(row: Row) -> Row:
            marked = LINK.sub(swap, row.marked)
            return row if marked == row.marked else replace(row, marked=marked, links=page_links(marked))

        rows = tuple([relink(row) if row.links else row for row in self.box.rows])
        return self if rows == self.box.rows else replace(self, box=replace(self.box, rows=rows))


def _reads_alike(fact: Fact, row: Row) -> bool:
    old = fact.row
    return old is row or (old.fields is row.fields and (old.label, old.value) == (row.label, row.value))
