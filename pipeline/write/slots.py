"""The place that a value goes to, described for the writers in `pipeline.values`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache

from pipeline import glossary
from pipeline.facts import Fact
from pipeline.findings import Severity, writer_check
from pipeline.infobox import Field
from pipeline.learn.corpus import Corpus
from pipeline.learn.figures import usual_scale_words
from pipeline.learn.months import date_words, usual_dates
from pipeline.message import say
from pipeline.people import may_be_alive
from pipeline.read.markup_safety import markup_fault
from pipeline.read.value_parts import bare
from pipeline.read.wikitext import as_typed
from pipeline.side import Side
from pipeline.values.base import Hints
from pipeline.values.read import as_year
from pipeline.values.style import Slot
from pipeline.values.types import Ambiguous, Date, Items, Period, Quantity, Reading, Value

UNLIKE_EXAMPLES = writer_check("unlike-examples", Severity.LEAVES_OUT)

_LINE_BREAK = re.compile(r"<\s*/?br[^<>]*>", re.I)
_YEARS = {Quantity, Date, Period}
ENOUGH_EXAMPLES = 3  # to say that a parameter never holds some type of value


def slot_for(field: Field, side: Side, hints: Hints) -> Slot:
    parameter = side.schema.get(field.name)
    own = (as_typed(field),) if bare(field.wikitext, side.page.lang) else ()
    return Slot(
        side.page.lang,
        hints,
        examples=(*own, *(_date_lines(parameter.examples) if hints.kind == "date" else parameter.examples)),
        has_own=bool(own),
        neighbours=tuple(
            other.wikitext
            for row in side.box.rows
            for other in row.fields[:1]
            if other.wikitext and other.name != field.name
        ),
        wants_bare=parameter.formats_numbers
        or (parameter.documented_type == "number" and not (own or parameter.examples or parameter.seen)),
        rendered=parameter.seen,
        month_first=side.month_first,
        born=None if any(fact.remainder for fact in side.stating("birth_date")) else side.born,
        takes_year=_is_named_for_year(field.name, side.page.lang),
        uses=dict(zip(parameter.examples, parameter.repeated, strict=False)),
        documented_type=parameter.documented_type,
    )


def _date_lines(examples: tuple[str, ...]) -> Iterator[str]:
    """The line above or below a date, such as a place, is another subject's."""
    for example in examples:
        dated = [line.strip() for line in _LINE_BREAK.split(example) if re.search(r"\d", line)]
        yield dated[0] if len(dated) == 1 and not markup_fault(dated[0]) else example


@lru_cache(maxsize=20_000)
def _is_named_for_year(name: str, lang: str) -> bool:
    """As in `opening_year` and "Gründungsjahr"."""
    years = [phrase[0] for phrase in glossary.listed_words("year", lang)]
    return any(
        word == year or (len(year) > 3 and word.endswith(year))
        for word in glossary.words(name)
        for year in years
    )


def value_slot(target: Fact, side: Side, source: Side) -> tuple[Slot, bool]:
    """The slot, and whether its unit is only the usual one for the attribute."""
    is_birth = any(meaning.name == "birth_date" for meaning in target.meanings)
    alive = is_birth and may_be_alive(side) and may_be_alive(source)
    slot = replace(slot_for(target.row.fields[0], side, target.hints), alive=alive)
    figures = [
        reading.value
        for _, reading in slot.readings(slot.examples)
        if isinstance(reading.value, Quantity | Ambiguous)
    ]
    with_unit = [isinstance(figure, Quantity) and bool(figure.unit or figure.currency) for figure in figures]
    are_bare = 2 * sum(with_unit) < len(figures) and not any(with_unit[: slot.has_own])
    unit, assumed = target.stated_unit if are_bare else target.named_unit, False
    # With nothing else to go by: a box whose other figures have no units leaves them to its template.
    is_likely_bare = target.usual_unit and not figures and not slot.rendered and not _writes_units(side)
    if unit is None and target.usual_unit and (are_bare or is_likely_bare):
        unit, assumed = Quantity(Decimal(1), target.usual_unit), True
    return (
        replace(slot, unit=unit.unit, currency=unit.currency, scale=unit.scale) if unit else slot
    ), assumed


def with_wiki_style(slot: Slot, value: Value, corpus: Corpus) -> Slot:
    """With what the wiki's other parameters show, for where this one's examples give no model."""
    if isinstance(value, Date) and value.day:
        habits = slot.hints.habits._replace(words=corpus.once(date_words, slot.lang))
        return replace(
            slot, hints=slot.hints._replace(habits=habits), usual_dates=corpus.once(usual_dates, slot.lang)
        )
    if isinstance(value, Quantity) and (value.scale or value.currency):
        return replace(slot, scale_words=corpus.once(usual_scale_words, slot.lang))
    return slot


def in_unit_of(figure: Quantity, source: Fact, target: Fact, slot: Slot) -> Quantity:
    """A bare figure stays as it is among bare ones, though only one side's unit could be learned."""
    is_bare = source.reading.value == replace(figure, unit="") and not source.named_unit
    if not is_bare or target.kind or target.named_unit or bool(figure.unit) == bool(slot.unit):
        return figure
    others = [reading.value for _, reading in slot.readings(slot.examples)]
    has_units = any(isinstance(other, Quantity) and (other.unit or other.currency) for other in others)
    return replace(figure, unit=slot.unit) if others and (slot.unit or not has_units) else figure


def _writes_units(side: Side) -> bool:
    return any(isinstance(fact.reading.value, Quantity) and fact.reading.value.unit for fact in side.filled)


def _may_be_year(value: Value) -> bool:
    return isinstance(as_year(Reading(value)).value, Date) and not getattr(value, "month", None)


def require_like_examples(value: Value, target: Fact, slot: Slot) -> None:
    """What a parameter holds elsewhere is better evidence than its name."""
    types = [type(reading.value) for _, reading in slot.readings(slot.examples)]
    alike = {type(value), Ambiguous} | (_YEARS if _may_be_year(value) else set())
    is_typed_elsewhere = not isinstance(value, Items) or Items not in types
    # Where the glossary names the kind, examples that we merely could not read do not speak against it.
    are_unread = bool(slot.hints.kind) and not target.lent_kind and set(types) == {Items}
    if len(types) >= ENOUGH_EXAMPLES and is_typed_elsewhere and alike.isdisjoint(types) and not are_unread:
        raise UNLIKE_EXAMPLES.refusal(say("In other articles this parameter holds another kind of value."))
