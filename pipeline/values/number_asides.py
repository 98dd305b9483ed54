"""What the brackets beside a figure say."""

from dataclasses import replace
from itertools import product

import regex

from pipeline.marks import unmark
from pipeline.values.base import Date, Reading, Value, readings_of
from pipeline.values.dates import as_of_date, year_ending, year_in
from pipeline.values.locales import Language, word_key
from pipeline.values.measures import Quantity, in_units_of, is_in_other_units
from pipeline.values.numbers import NumberHints, read_quantity
from pipeline.values.text import holds_only

_BETWEEN_PARTS = regex.compile(r"[;،、]|,(?=\D)|(?<=\D),")
_SHARE_OR_CHANGE = regex.compile(r"[+-]? ?[\d.,]+ ?%")
_STONES = regex.compile(r"\d\d?(?:\.\d)? st(?: \d\d? lb)?")
_PART_OF_INCH = regex.compile(r"[+ ]?[13][/⁄][24](?= in$)")
_RANK = regex.compile(r"\d{1,3}\.|(?:#|No\.? ?)\d{1,3}")


def with_aside(reading: Reading, aside: str, language: Language) -> Reading:
    if whole := _understood(reading, aside, language):
        return whole
    for part in map(str.strip, _BETWEEN_PARTS.split(aside)):
        # "Q3 2024" is a remainder, and still shows that a figure of 2023 is no news.
        dated = _dated(reading, year_in(unmark(part), language.code)) or reading
        reading = _understood(reading, part, language) or dated.noting([unmark(part)])
    return reading


def _understood(reading: Reading, aside: str, language: Language) -> Reading | None:
    """None where the words in brackets have no known meaning."""
    words = unmark(aside)
    if date := as_of_date(aside, language):
        return _dated(reading.noting(remarks=[words] if year_ending(words) != words else []), date)
    if _is_idle(words, language) or _is_conversion(reading.value, aside, language):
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


def _is_conversion(value: Value, aside: str, language: Language) -> bool:
    """The same figure in other units, or a sum in another currency."""
    if isinstance(value, Quantity) and value.unit in ("kilogram", "pound") and _STONES.fullmatch(aside):
        return True
    converted = read_quantity(_PART_OF_INCH.sub("", aside), language, NumberHints())
    return converted is not None and any(
        is_in_other_units(one, other) or (one.currency and other.currency and not in_units_of(one, other))
        for one, other in product(readings_of(value), readings_of(converted))
        if isinstance(one, Quantity) and isinstance(other, Quantity)
    )
