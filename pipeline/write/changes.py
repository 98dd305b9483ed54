"""The fields that one fact sets: its value, its date and its reference move together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rapidfuzz.distance import Prefix

from pipeline.facts import Fact
from pipeline.findings import Finding, Severity, writer_check
from pipeline.infobox import Field, Role
from pipeline.message import say
from pipeline.read.markup import comments
from pipeline.read.references import find_refs
from pipeline.read.roles import dates_whole_box
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare, in_frame_of, notes, without_sources
from pipeline.side import Side
from pipeline.suggestion import Change
from pipeline.values.base import Hints
from pipeline.values.dates import EARLIEST_AS_OF, read_as_of
from pipeline.values.style import Slot
from pipeline.values.types import Date
from pipeline.values.write_dates import OTHER_CALENDAR, write_date
from pipeline.values.writing import in_digits_of
from pipeline.write.slots import ENOUGH_EXAMPLES, slot_for

DATED_LABEL = writer_check("dated-label", Severity.LEAVES_OUT)
DATE_STYLE = writer_check("date-style", Severity.WARNS)
DATE_LOST = writer_check("date-lost", Severity.WARNS)

_YEAR_IN_BRACKETS = re.compile(
    r"(?P<before>(?:\s|&nbsp;|<br ?/?>|<small>|\{\{small\|)*[(（])"
    r"(?P<year>\d{4})(?P<after>[年년]?[)）](?:</small>|\}\})?)$"
)


@dataclass
class FieldEdits:
    """Collects the new wikitext of a row's fields."""

    target: Fact
    side: Side
    texts: dict[Field, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    reference_parameter: str = ""

    @property
    def value_field(self) -> Field:
        return self.target.row.fields[0]

    def replace_value(self, wikitext: str, as_of: Date | None, slot: Slot) -> None:
        """Flags, arrows, notes and comments stay; the old date and references go with the old value."""
        dated = self.target.row.field(Role.AS_OF)
        if dated and self._moves(dated, as_of):
            self._set_date(dated, as_of)
        is_inline = self.target.reading.as_of or dated not in self.texts
        is_wanted = self.target.as_of or not self.target.attribute or self.target.attribute.changes
        if wikitext and as_of and is_inline and is_wanted:
            wikitext += self._year_in_brackets(as_of, wikitext, slot)
        self.texts = {self.value_field: _in_place_of(self.value_field, wikitext, slot.lang), **self.texts}
        sourced = self.target.row.field(Role.REFERENCE)
        # With no old value, the footnotes there are those of the row's neighbours.
        for helper in self.target.row.fields if self.target.row.value else ():
            if (
                helper.role == Role.REFERENCE
                and without_sources(helper.wikitext, slot.lang) != helper.wikitext
            ):
                self.texts[helper] = without_sources(helper.wikitext, slot.lang)
        if sourced:
            self.reference_parameter = sourced.name
        elif dated and dated in self.texts and find_refs(dated.wikitext):
            self.reference_parameter = dated.name

    def extend_value(self, wikitext: str) -> None:
        self.texts[self.value_field] = wikitext

    def changes(self) -> tuple[Change, ...]:
        return tuple(change_of(field, text, self.side) for field, text in self.texts.items())

    def _moves(self, dated: Field, as_of: Date | None) -> bool:
        """Not if it dates other rows than this one, as a year that differs from the row's own shows."""
        held, inline = self.target.date_in(dated), self.target.reading.as_of
        if inline:
            return bool(held and held.agrees(inline))
        if self.target.row.value or not held or (as_of and not held.after(as_of)):
            return True
        if as_of and dates_whole_box(dated.name, self.target.lang):
            return False
        raise DATED_LABEL.refusal(say("The box dates this row %(date)s, and the source does not.", date=held))

    def _set_date(self, dated: Field, as_of: Date | None) -> None:
        if as_of is None:
            if shown(dated.wikitext, self.target.lang, dated.renderings).text:
                self.texts[dated] = _in_place_of(dated, "", self.target.lang)
            return
        slot = slot_for(dated, self.side, Hints("date", habits=self.side.schema.habits_of(dated.name)))
        examples = [
            read_as_of(shown(bare(example, slot.lang), slot.lang).marked, slot.lang)
            for example in slot.examples
        ]
        precision = next((len(date.parts) for date in examples if date), 1)
        findings = []
        if len(examples) >= ENOUGH_EXAMPLES and not as_of.day and all(date and date.day for date in examples):
            findings.append(
                DATE_STYLE.finding(say("Other articles give a whole date here; the source does not."))
            )
        # With a year alone, a template that calculates or links with the date still works.
        written = write_date(
            Date(*as_of.parts[:precision]), replace(slot, hints=Hints(habits=slot.hints.habits))
        )
        self.texts[dated] = _in_place_of(dated, written.wikitext, slot.lang)
        self.findings += [replace(found, parameter=dated.name) for found in written.findings or findings]

    def _year_in_brackets(self, as_of: Date, wikitext: str, slot: Slot) -> str:
        if any(year for year in (self.target.row.label, self.target.row.header) if str(as_of.year) in year):
            return ""
        if slot.language.may_be_other_calendar(as_of.year, EARLIEST_AS_OF):
            raise OTHER_CALENDAR.refusal(say("The figure's year would be read as one of another calendar."))
        dated_examples = filter(
            None, (_YEAR_IN_BRACKETS.search(bare(example, slot.lang)) for example in slot.examples)
        )
        if example := next(dated_examples, None):
            closing = (
                example["after"] if "small" in example["before"] else example["after"].removesuffix("}}")
            )
            return example["before"] + in_digits_of(example["year"], str(as_of.year)) + closing
        is_raw = (
            any(re.fullmatch(r"\d{5,}", bare(example, slot.lang)) for example in slot.examples[:1])
            and not slot.rendered
        )
        if slot.wants_bare or slot.unit or slot.currency or is_raw:
            lost = say("The parameter has no place for the figure's year, %(year)s.", year=as_of.year)
            self.findings.append(DATE_LOST.finding(lost))
            return ""
        return slot.language.settings.get("year_in_brackets", " ({})").format(
            in_digits_of(wikitext, str(as_of.year))
        )


def _in_place_of(old: Field, wikitext: str, lang: str) -> str:
    kept = "".join([*notes(old.wikitext, lang), *comments(old.wikitext)])
    return (wikitext and in_frame_of(old.wikitext, wikitext, lang)) + kept


def change_of(field: Field, wikitext: str, side: Side) -> Change:
    if field.in_page:
        return Change(field.name, field.wikitext, wikitext)
    order = list(side.schema.parameters)
    present = {side.schema.canonical(name): name for name in (side.call.fields if side.call else ())}
    earlier = reversed(order[: order.index(field.name)])
    return Change(
        field.name, None, wikitext, next((present[name] for name in earlier if name in present), "")
    )


def with_reference(
    changes: Sequence[Change], holder: Change | None, reference: str, is_append: bool
) -> tuple[Change, ...]:
    """`holder` is the unchanged state of the parameter for references, if the row has one."""
    if holder and holder.parameter not in {change.parameter for change in changes}:
        changes = [*changes, holder]
    name = holder.parameter if holder else changes[0].parameter

    def cited(change: Change) -> Change:
        position = (is_append and _end_of_addition(change.old or "", change.new)) or _end_of_value(change.new)
        return replace(change, new=change.new[:position] + reference + change.new[position:])

    return tuple(cited(change) if change.parameter == name else change for change in changes)


def _end_of_addition(old: str, new: str) -> int | None:
    """None where an editor has changed the old text too."""
    start = 0 if new.endswith(old) else Prefix.similarity(old, new)
    addition = new[start : start + len(new) - len(old)]
    is_insertion = old[:start] + addition + old[start:] == new
    return start + len(addition.rstrip().removesuffix("<br />")) if is_insertion else None


def _end_of_value(wikitext: str) -> int:
    end = len(wikitext)
    for comment in reversed(comments(wikitext)):
        if wikitext[:end].rstrip().endswith(comment):
            end = len(wikitext[:end].rstrip()) - len(comment)
    head = wikitext[:end].rstrip()
    # In a list template's last item, the reference belongs inside the braces.
    closing = re.search(r"\n\s*\}\}$", head)
    return closing.start() if closing else len(head)
