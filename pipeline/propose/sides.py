"""An article as a scan holds it."""

import datetime
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from pipeline import glossary
from pipeline.facts import Fact, facts_of
from pipeline.infobox import Infobox, Row
from pipeline.marks import LINK, is_page, mark_link, page_links
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.markup import mask
from pipeline.schema.model import Schema
from pipeline.values.read import parts_of
from pipeline.values.types import Date

LONGEST_LIFE = 115  # years; the English Wikipedia presumes anyone younger to be alive

_YEAR = re.compile(r"(?<!\d)\d{3,4}(?!\d)")


@dataclass(frozen=True)
class Side:
    page: Page
    box: Infobox
    schema: Schema
    call: Call | None  # None for a box read from the rendered page

    @cached_property
    def facts(self) -> list[Fact]:
        return facts_of(self.box)

    @cached_property
    def prose(self) -> str:
        """What follows the infobox, without references and comments."""
        return mask(self.page.wikitext[self.call.end if self.call else 0 :])

    @cached_property
    def born(self) -> Date | None:
        for fact in self._stating("birth_date"):
            for reading in parts_of(fact.row.marked or fact.row.value, self.page.lang, "date"):
                return reading.value if isinstance(reading.value, Date) else None
        return None

    @cached_property
    def is_person(self) -> bool:
        is_named_so = any(
            (word,) in glossary.phrases("templates", "person") for word in glossary.words(self.box.template)
        )
        return is_named_so or any(it.personal for fact in self.facts for it in fact.meanings)

    @cached_property
    def may_be_alive(self) -> bool:
        """For a person. Only this article's own word counts: a death in the source is what is in question."""
        births = [int(year) for fact in self._stating("birth_date") for year in _YEAR.findall(fact.row.value)]
        is_too_old = bool(births) and max(births) < datetime.date.today().year - LONGEST_LIFE
        return not self._stating("death_date") and not is_too_old

    def _stating(self, attribute: str) -> list[Fact]:
        wanted = glossary.attributes()[attribute]
        return [it for it in self.facts if it.row.value and it.attribute and it.attribute.is_or_holds(wanted)]

    def relinked(self, new_title: Callable[[str], str]) -> "Side":
        """The same article with other link targets."""

        def relink(row: Row) -> Row:
            marked = LINK.sub(
                lambda it: mark_link(new_title(it[1]), it[2]) if is_page(it[1]) else it[0], row.marked
            )
            return replace(row, marked=marked, links=page_links(marked))

        rows = tuple(relink(row) if row.links else row for row in self.box.rows)
        return self if rows == self.box.rows else replace(self, box=replace(self.box, rows=rows))
