"""Counts, measures and money. `numbers` has their grammar, and `write_numbers` their styles."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import regex

from pipeline.values.base import (
    FIGURES,
    TIMES,
    WORDS,
    Hints,
    Reading,
    Value,
    ValueType,
    readings_of,
)
from pipeline.values.dates import as_of_date
from pipeline.values.locales import Language
from pipeline.values.measures import Quantity, compare_quantities, in_units_of, is_in_other_units
from pipeline.values.number_asides import with_aside
from pipeline.values.number_links import link_meaning
from pipeline.values.numbers import NUMBER, NumberHints, numbers_in, read_quantity
from pipeline.values.text import ASIDE, plain
from pipeline.values.write_numbers import write_quantity
from pipeline.values.writing import Written, read_back

if TYPE_CHECKING:
    from pipeline.values.style import Slot

_NEVER_FIGURES = TIMES | WORDS | {"identifier"}
_PIECE = regex.compile(r"\([^()]*\)|[^()|]+|[()|]")
_CAPTION = regex.compile(r"(\d{4}\D?|[^\d:]+?) ?: ?(?=\D*\d)")
_TRAILING_DATE = regex.compile(r"(?<=\d.*)(?: (?:en|in|im Jahre?|[–-])|,) ((?:\p{L}+\.? )?\d{4})$")


@dataclass
class _Statement:
    """One figure of a value, with the lines and brackets that belong to it."""

    text: str = ""
    asides: list[str] = field(default_factory=list)


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    if hints.kind in _NEVER_FIGURES or not NUMBER.search(marked):
        return None
    written = plain(marked, language, link_meaning)
    readings = [
        _read_statement(statement, language, hints)
        for statement in _statements(written.text, language, hints)
    ]
    return _one_of(list(filter(None, readings))).noting(written.remainders) if all(readings) else None


def _statements(text: str, language: Language, hints: Hints) -> list[_Statement]:
    """A figure after a line break or a bracket starts another. Words without one go on with the last."""
    statements = [_Statement()]
    for piece in filter(None, map(str.strip, _PIECE.findall(text))):
        last = statements[-1]
        is_another = last.text and numbers_in(piece, language) and numbers_in(last.text, language)
        if aside := ASIDE.fullmatch(piece):
            last.asides.append(aside[1].replace("|", " ").strip())
        elif piece == "|" and not hints.in_wikitext:
            continue  # a rendered page breaks one value into lines, as in "266 | m"
        elif is_another and not piece.isdecimal() and as_of_date(piece, language):
            last.asides.append(piece)
        elif is_another:
            statements.append(_Statement(piece.lstrip(",; ")))
        else:
            last.text += f" {piece}"
    return statements


def _read_statement(statement: _Statement, language: Language, hints: Hints) -> Reading | None:
    text, asides = statement.text.strip(",;| "), statement.asides
    # Beside other words a number is shown as it is written, so it is in the wiki's own signs.
    numbers = NumberHints(
        hints.kind == "count", hints.in_wikitext and not asides, hints.decimals_nearby, hints.habits
    )
    value = read_quantity(text, language, numbers)
    if (
        value is None
        and hints.kind in FIGURES
        and (dated := _CAPTION.match(text) or _TRAILING_DATE.search(text))
    ):
        value = read_quantity(text.replace(dated[0], ""), language, numbers._replace(in_wikitext=False))
        asides = [*asides, dated[1]]
    if value is None:
        return None
    reading = Reading(value)
    for aside in asides:
        reading = with_aside(reading, aside, language)
    return reading


def _one_of(readings: list[Reading]) -> Reading:
    """Several figures are one value if they are the same in other units, or the same thing in other years."""
    first, *others = readings
    remainders = [reading.remainder for reading in readings]
    figures = [reading.value for reading in readings if isinstance(reading.value, Quantity)]
    if not others or len(figures) < len(readings):  # one has two readings
        return first.noting(_digits(reading.value) for reading in others)
    dates = {reading.as_of for reading in readings} - {None}
    if len(dates) <= 1 and all(is_in_other_units(figures[0], figure) for figure in figures[1:]):
        return replace(first, as_of=next(iter(dates), None)).noting(
            remainders, [reading.remark for reading in others]
        )
    years = {reading.as_of.year: reading for reading in readings if reading.as_of}
    are_alike = all(_is_alike(figure, figures[0]) for figure in figures)
    if len(years) == len(readings) and are_alike and len({reading.remark for reading in readings}) == 1:
        return replace(years[max(years)], has_history=True).noting(remainders)
    return first.noting([*remainders, *map(_digits, figures[1:])])


def _digits(value: Value) -> str:
    return next(f"{figure.amount:,f}" for figure in readings_of(value) if isinstance(figure, Quantity))


def _is_alike(one: Quantity, other: Quantity) -> bool:
    """In "1.2 million (2022), 1.3 (2023)" the second figure lacks its scale."""
    converted = in_units_of(one, other)
    return converted is not None and abs(converted[0].adjusted() - other.amount.adjusted()) < 3


def write(quantity: Quantity, slot: "Slot") -> Written:
    is_bare = slot.unit or slot.currency or slot.wants_bare
    return read_back(write_quantity(quantity, slot), slot, "number", None if is_bare else quantity)


TYPE = ValueType(Quantity, FIGURES, read, compare_quantities, write)
