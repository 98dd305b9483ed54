"""Counts, measures and money. Their grammar is in `numbers`, and their styles are in `write_numbers`."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import TYPE_CHECKING

import regex

from pipeline.marks import unmark
from pipeline.values.base import (
    FIGURES,
    TIMES,
    WORDS,
    Date,
    Hints,
    Reading,
    Relation,
    Value,
    ValueType,
    equal_or_different,
    equal_or_unknown,
    readings_of,
)
from pipeline.values.dates import as_of_date, year_ending, year_in
from pipeline.values.locales import Language, normalise, word_key
from pipeline.values.numbers import (
    NumberHints,
    Quantity,
    fineness,
    in_units_of,
    numbers_in,
    read_quantity,
    read_suffix,
)
from pipeline.values.text import ASIDE, holds_only, mentions, plain
from pipeline.values.write_numbers import write_quantity
from pipeline.values.writing import Written, read_back

if TYPE_CHECKING:
    from pipeline.values.style import Slot

SAME_MEASUREMENT = Decimal("0.001")  # two surveys of one area differ by this much
ROUNDED_CONVERSION = Decimal("0.02")

_PIECE = regex.compile(r"\([^()]*\)|[^()|]+|[()|]")
_CAPTION = regex.compile(r"(\d{4}\D?|[^\d:]+?) ?: ?(?=\D*\d)")
_TRAILING_DATE = regex.compile(r"(?<=\d.*)(?: (?:en|in|im Jahre?|[–-])|,) ((?:\p{L}+\.? )?\d{4})$")
_SHARE_OR_CHANGE = regex.compile(r"[+-]? ?[\d.,]+ ?%")
_RANK = regex.compile(r"\d{1,3}\.|(?:#|No\.? ?)\d{1,3}")
_UNMISTAKABLE_UNITS = ("kilometer", "kilometer**2", "meter**2", "centimeter", "kilogram", "hectare")


@dataclass
class _Statement:
    """One figure of a value, with the lines and brackets that belong to it."""

    text: str = ""
    asides: list[str] = field(default_factory=list)


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    if hints.kind in TIMES | WORDS | {"identifier"}:
        return None
    written = plain(marked, language, _link_meaning)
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
        is_another = numbers_in(piece, language) and numbers_in(last.text, language)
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
    numbers = NumberHints(hints.kind == "count", hints.in_wikitext and not asides, hints.decimals_nearby)
    value = read_quantity(text, language, numbers)
    if (
        value is None
        and hints.kind in FIGURES
        and (dated := _CAPTION.match(text) or _TRAILING_DATE.search(text))
    ):
        value = read_quantity(text.replace(dated[0], ""), language, replace(numbers, in_wikitext=False))
        asides = [*asides, dated[1]]
    if value is None:
        return None
    reading = Reading(value)
    for aside in asides:
        whole = _with_aside(reading, aside, language)
        for part in [] if whole else regex.split(r"[,;] |[،、]|,(?=\D)|(?<=\D),", aside):
            reading = _with_aside(reading, part.strip(), language) or reading.noting([unmark(part).strip()])
        reading = whole or reading
    return reading


def _with_aside(reading: Reading, aside: str, language: Language) -> Reading | None:
    """None where the words in brackets have no known meaning."""
    words = unmark(aside)
    if date := as_of_date(aside, language):
        return _dated(reading.noting(remarks=[words] if year_ending(words) != words else []), date)
    if _is_idle(words, language) or _is_conversion(
        reading.value, read_quantity(aside, language, NumberHints())
    ):
        return reading
    # "Worldwide 2024" dates the figure too.
    date = year_in(year_ending(words), language.code)
    rest = regex.sub(r"\d{4}(?:[/–-]\d+)?年?", "", words) if date else words
    is_remark = word_key(rest) in language.words("remarks")
    return _dated(reading.noting(remarks=[words]), date) if is_remark else None


def _dated(reading: Reading, date: Date | None) -> Reading | None:
    is_second = date and reading.as_of and not date.agrees(reading.as_of)
    return None if is_second else replace(reading, as_of=reading.as_of or date)


def _is_idle(words: str, language: Language) -> bool:
    """A share, a rank, a pointer to a list, or a word such as "total"."""
    is_worded_rank = regex.fullmatch(r"\D*\d{1,3}\D*", words) and holds_only(words, language.words("rank"))
    is_list = words.lower().startswith(language.spellings("list_titles")) and not regex.search(r"\d", words)
    is_figure = _RANK.fullmatch(words) or _SHARE_OR_CHANGE.fullmatch(words)
    return bool(
        not words or is_worded_rank or is_list or is_figure or word_key(words) in language.words("whole")
    )


def _is_conversion(value: Value, other: Value | None) -> bool:
    """The same figure in other units, or a sum in another currency."""
    figures = [
        figure
        for figure in (*readings_of(value), *readings_of(other or value))
        if isinstance(figure, Quantity)
    ]
    count = len(readings_of(value))
    return other is not None and any(
        _is_same_measure(one, two)
        or (
            one.currency
            and two.currency
            and not in_units_of(one, two)
            and "$" not in (one.currency, two.currency)
        )
        for one in figures[:count]
        for two in figures[count:]
    )


def _is_same_measure(one: Quantity, other: Quantity) -> bool:
    converted = in_units_of(one, other) if one.unit and one.unit != other.unit else None
    is_near = converted and abs(converted[0] - other.amount) <= abs(other.amount) * ROUNDED_CONVERSION
    return bool(is_near or (converted and compare(one, other) == Relation.EQUAL))


def _one_of(readings: list[Reading]) -> Reading:
    """Several figures are one value if they are the same in other units, or the same thing in other years."""
    first, *others = readings
    remainders = [reading.remainder for reading in readings]
    figures = [reading.value for reading in readings if isinstance(reading.value, Quantity)]
    if not others or len(figures) < len(readings):
        return first.noting(["…"] * bool(others))
    dates = {reading.as_of for reading in readings} - {None}
    if len(dates) <= 1 and all(_is_same_measure(figures[0], figure) for figure in figures[1:]):
        return replace(first, as_of=next(iter(dates), None)).noting(
            remainders, [reading.remark for reading in others]
        )
    years = {reading.as_of.year: reading for reading in readings if reading.as_of}
    are_alike = all(in_units_of(figure, figures[0]) for figure in figures)
    if len(years) == len(readings) and are_alike and len({reading.remark for reading in readings}) == 1:
        return replace(years[max(years)], has_history=True).noting(remainders)
    return first.noting([*remainders, *(f"{figure.amount:,f}" for figure in figures[1:])])


def _link_meaning(title: str, label: str, language: Language) -> str | None:
    """[[Egyptian pound|£]] is no British pound, and [[Nautical mile|miles]] are no miles."""
    one, words = Quantity(Decimal(1)), normalise(unmark(label)).replace("²", "2")
    named = read_suffix(title, language, one) or read_suffix(ASIDE.sub("", title), language, one)
    said = read_suffix(words, language, one)
    if named and named.currency and not (said and (said.scale or said.unit)):
        is_sign = regex.fullmatch(r"(?:[A-Z]{0,2})\p{Sc}", words) and named.currency.startswith(words[:-1])
        is_word = word_key(words) in language.words("currency_signs") or word_key(words).rstrip(
            "s"
        ) in word_key(title)
        is_less_exact = named.currency == "$" and said and said.currency
        return (
            label
            if is_less_exact
            else f" {named.currency} "
            if is_sign or is_word or (said and said.currency)
            else None
        )
    if said is None:
        # A figure itself may link to a list of what it counts, or to its order of magnitude.
        return label if mentions(title, "list_titles", language) or regex.match(r"1 ?E\+?\d", title) else None
    if named:
        return (
            label
            if (named.unit, named.scale, named.currency) == (said.unit, said.scale, said.currency)
            else None
        )
    is_power = said.scale and regex.sub(r"\D", "", title) in (str(10**said.scale), f"1{said.scale}")
    is_code = said.currency == "EUR" or (len(said.currency) == 3 and words.startswith(said.currency[:2]))
    return label if said == one or said.unit in _UNMISTAKABLE_UNITS or is_power or is_code else None


def compare(source: Quantity, target: Quantity) -> Relation:
    converted = in_units_of(source, target)
    if converted is None:
        # Equal digits with the unit left to the template.
        is_bare = any(not side.unit and not side.currency for side in (source, target))
        return equal_or_unknown(source.amount == target.amount and is_bare)
    amount, precision = converted
    if source.unit and abs(amount - target.amount) <= abs(amount) * SAME_MEASUREMENT:
        return Relation.EQUAL
    gap, steps = abs(amount - target.amount), (precision, fineness(target))
    # The coarser figure may have been cut off rather than rounded.
    is_cut = steps[0] != steps[1] and min(steps) * 5 < max(steps) and gap < max(steps)
    return equal_or_different(gap <= max(steps) / 2 or (is_cut and max(steps) * 20 < abs(amount)))


def write(quantity: Quantity, slot: "Slot") -> Written:
    is_bare = slot.unit or slot.currency or slot.wants_bare
    return read_back(write_quantity(quantity, slot), slot, "number", None if is_bare else quantity)


TYPE = ValueType(Quantity, FIGURES, read, compare, write)
