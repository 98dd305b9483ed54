"""A row together with what it means: its attribute, its typed value and its date."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from pipeline.glossary import Attribute
from pipeline.infobox import Field, Infobox, Role, Row
from pipeline.meaning import HitKind, Meaning, meaning_of, unit_in_name
from pipeline.read.roles import dates_whole_box
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare, without_sources
from pipeline.values.base import FIGURES, Hints
from pipeline.values.dates import read_as_of, year_in
from pipeline.values.locales import language, normalise
from pipeline.values.numbers import decimal_signs, read_suffix
from pipeline.values.read import as_year, parts_of, read_value
from pipeline.values.types import Ambiguous, Date, Items, Quantity, Reading, Value
from pipeline.values.types.items import with_known_words

_LENT_KINDS = ("identifier", "offset", "date")  # whose values may otherwise be read as a name or a count


@dataclass(frozen=True)
class Fact:
    lang: str
    index: int
    row: Row
    meanings: tuple[Attribute, ...]
    decimals_nearby: frozenset[str]
    box_date: Field | None = None  # dates every figure that has no date of its own
    part: Reading | None = None  # set when this is one part of a composite row
    lent_kind: str = ""  # that of the row that it is matched with, where nothing else gives one

    @cached_property
    def meaning(self) -> Meaning:
        """What the row's own names say: its attribute and its qualifiers."""
        return meaning_of(self.row, self.lang)

    @property
    def attribute(self) -> Attribute | None:
        return self.meanings[0] if len(self.meanings) == 1 else None

    @property
    def kind(self) -> str:
        kinds = {attribute.kind for attribute in self.meanings}
        return kinds.pop() if len(kinds) == 1 else "" if kinds else self.row.habits.kind or self.lent_kind

    @property
    def hints(self) -> Hints:
        kind = "" if self.attribute and self.attribute.parts else self.kind
        return Hints(kind, bool(self.row.fields), self.decimals_nearby, self.row.habits)

    @cached_property
    def stated_unit(self) -> Quantity | None:
        """One of what a bare number counts: as it is named, or else as other wikis' figures show."""
        habits = self.row.habits
        learned = Quantity(Decimal(1), habits.unit, habits.currency, habits.scale)
        return self.named_unit or (learned if habits.unit or habits.currency else None)

    @cached_property
    def named_unit(self) -> Quantity | None:
        """One of what a bare number counts, if the parameter's name or the template says so."""
        one = Quantity(Decimal(1))
        in_label = re.findall(r"\(([^()]+)\)$", normalise(self.row.label))
        for text in filter(None, (normalise(self.row.unit), *in_label)):
            if (stated := read_suffix(text, language(self.lang), one)) not in (None, one):
                return stated
        unit = unit_in_name(self.row.parameter, (*self.meanings, *self.meaning.name.mentioned), self.lang)
        return replace(one, unit=unit) if unit else None

    @cached_property
    def usual_unit(self) -> str:
        return self.attribute.unit if self.attribute else ""

    @cached_property
    def reading(self) -> Reading:
        if self.part or self.row.computed:
            return self.part or Reading(Items(()))
        return read_value(self.row.marked or self.row.value, self.lang, self.hints)

    @cached_property
    def value(self) -> Value:
        """The value, with the unit that the page leaves to the template."""
        value = self.reading.value
        if self.row.known_as and isinstance(value, Items):
            return with_known_words(value, dict(self.row.known_as))
        if isinstance(value, Ambiguous):
            return Ambiguous(
                tuple(self._with_unit(one) if isinstance(one, Quantity) else one for one in value.readings)
            )
        return self._with_unit(value) if isinstance(value, Quantity) else value

    def _with_unit(self, quantity: Quantity) -> Quantity:
        if quantity.unit or quantity.currency:
            return quantity
        stated = self.stated_unit or Quantity(Decimal(1), self.usual_unit)
        amount, scale = quantity.amount.scaleb(stated.scale), quantity.scale + stated.scale
        return replace(quantity, amount=amount, unit=stated.unit, currency=stated.currency, scale=scale)

    @property
    def unit_is_assumed(self) -> bool:
        bare = self.reading.value
        return isinstance(bare, Quantity) and not bare.unit and not self.stated_unit and bool(self.usual_unit)

    @cached_property
    def as_of(self) -> Date | None:
        if self.reading.as_of:
            return self.reading.as_of
        if field := self.row.field(Role.AS_OF):
            return self.date_in(field)
        notes = (
            bare(without_sources(field.wikitext, self.lang), self.lang)
            for field in self.row.fields
            if field.role == Role.REFERENCE
        )
        years = (year_in(text, self.lang) for text in (self.row.label, self.row.header, *notes))
        is_covered = (
            self.box_date and self.kind in FIGURES and any(meaning.changes for meaning in self.meanings)
        )
        return next(
            filter(None, years), self.date_in(self.box_date) if self.box_date and is_covered else None
        )

    @cached_property
    def remainder(self) -> str:
        """What the row says beyond its value and its date, where that has no known meaning."""
        field = self.row.field(Role.AS_OF)
        written = shown(field.wikitext, self.lang, field.renderings).text if field and not self.as_of else ""
        # A date that cannot be read may be of another calendar, and so later or earlier than it looks.
        if re.search(r"\d", written):
            return self.reading.remainder or written
        dates = [(other, self.date_in(other)) for other in self.row.fields if other.role == Role.AS_OF]
        if rival := next(
            (other for other, date in dates[1:] if date and not (dates[0][1] and date.agrees(dates[0][1]))),
            None,
        ):
            return shown(rival.wikitext, self.lang).text  # two fields date it differently
        value, stated = self.reading.value, self.stated_unit
        if self.row.field(Role.UNIT) and not self.named_unit:
            return self.row.unit
        # In "Revenue (millions) = $240" nothing shows whether the label's scale still applies.
        is_unscaled = isinstance(value, Quantity) and (value.unit or value.currency) and not value.scale
        return self.reading.remainder or (self.row.label if is_unscaled and stated and stated.scale else "")

    def date_in(self, field: Field) -> Date | None:
        written = shown(field.wikitext, self.lang, field.renderings)
        if written.computed:
            return None
        return read_as_of(written.marked, self.lang) or year_in(written.text, self.lang)

    def beside(self, other: "Fact") -> "Fact":
        """This fact, read in the light of the row that it is matched with."""
        shared = tuple(attribute for attribute in self.meanings if attribute in other.meanings)
        meanings = shared or self.meanings or other.meanings
        fact = self if meanings == self.meanings else replace(self, meanings=meanings)
        if not fact.kind and not meanings and other.kind in _LENT_KINDS:
            fact = replace(fact, lent_kind=other.kind)
        if self.attribute and other.attribute and other.attribute.name in self.attribute.parts:
            parts = parts_of(self.row.marked or self.row.value, self.lang, other.kind)
            part = parts[0] if len(parts) == 1 and not self.row.computed else Reading(Items(()))
            return replace(self, meanings=other.meanings, part=part)
        if fact.kind == "date" and isinstance(fact.value, Items) and not fact.row.computed:
            dates = parts_of(
                fact.row.marked or fact.row.value, fact.lang, "date", named=False, habits=fact.row.habits
            )  # "1998 in Berlin"
            return replace(fact, part=dates[0]) if dates else fact
        if not fact.meanings and isinstance(other.value, Date) and as_year(fact.reading) != fact.reading:
            return replace(fact, part=as_year(fact.reading))
        return fact


def _attributes(row: Row, lang: str) -> tuple[Attribute, ...]:
    """+7 looks like a time zone, but not among +49 and +380."""
    meaning = meaning_of(row, lang)
    return () if meaning.kind == HitKind.SHAPE and row.habits.kind == "identifier" else meaning.attributes


def facts_of(box: Infobox) -> list[Fact]:
    decimals = decimal_signs(normalise(row.marked or row.value) for row in box.rows)
    dates = (row.field(Role.AS_OF) for row in box.rows)
    box_date = next((field for field in dates if field and dates_whole_box(field.name, box.lang)), None)
    return [
        Fact(box.lang, at, row, _attributes(row, box.lang), decimals, box_date)
        for at, row in enumerate(box.rows)
    ]
