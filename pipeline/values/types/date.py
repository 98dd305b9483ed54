"""Dates. Their grammar is in `values.dates`, and their styles are in `values.write_dates`."""

import datetime
import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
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
)
from pipeline.values.dates import date_words, read_date
from pipeline.values.locales import Language, normalise, word_key
from pipeline.values.text import ASIDE, holds_only, plain
from pipeline.values.write_dates import wants_year, write_date
from pipeline.values.writing import Written, read_back

if TYPE_CHECKING:
    from pipeline.values.style import Slot

FIRST_GREGORIAN_YEAR = 1583
FIRST_SOLAR_YEAR = 1873  # in Japan

_NEVER_TIMES = FIGURES | WORDS | {"identifier"}
_YEAR = regex.compile(r"\d{3}")
_REIGN_THEN_YEAR = regex.compile(r"((\D+)(?:\d+|元)年) ?\((\d{4})年\)")
_DAY_AT_END = regex.compile(r"\b\d\d?\.? ?$")
_TRAILING_WORDS = regex.compile(r"(?<=\d{4}.*)[;,] ?([^;,\d]*\d{1,3}\D+)$")


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    def parse(text: str) -> Value | None:
        is_bare = not hints.kind and text.isdecimal()  # only the row's meaning can tell a year from a count
        is_season = re.fullmatch(r"\d{4}-\d\d", text) and text[-2:] > text[2:4] and hints.kind != "date"
        return None if is_bare or is_season else read_date(text, language)

    return read_time(marked, language, hints, parse)


def read_time(
    marked: str, language: Language, hints: Hints, parse: Callable[[str], Value | None]
) -> Reading | None:
    """A date or a period, with what its links and brackets say."""
    if hints.kind in _NEVER_TIMES or not _YEAR.search(marked):
        return None
    written = plain(marked, language, _link_meaning)
    # A rendered page breaks a date into lines, as in "7 | March | 1984".
    text = _with_gregorian_year_first(written.text.replace("|", " "), language)
    core = " ".join(ASIDE.sub(" ", text).split()).strip(",; ")
    if (tail := _TRAILING_WORDS.search(core)) and holds_only(tail[1], language.words("ago")):
        core = core[: tail.start()]
    if (value := parse(core)) is None:
        return None
    reading = Reading(value).noting(written.remainders)
    for found in ASIDE.finditer(text):
        aside = unmark(found[1]).strip()
        after_day = bool(_DAY_AT_END.search(text[: found.start()]) and text[found.end() :].strip())
        if word_key(aside) in language.names_of_countries or word_key(aside) in language.words(
            "date_remarks"
        ):
            reading = reading.noting(remarks=[aside])
        elif isinstance(value, Date) and (gregorian := _new_style(value, aside, after_day, language)):
            reading = replace(reading, value=gregorian)
        elif not _is_idle(aside, value, language):
            reading = reading.noting([aside])
    return reading


def _with_gregorian_year_first(text: str, language: Language) -> str:
    """昭和26年(1951年) is 1951年(昭和26年). Before 1873 the month and the day are lunar."""
    found = _REIGN_THEN_YEAR.match(text)
    if not found or found[2] not in language.words("reigns") or int(found[3]) < FIRST_SOLAR_YEAR:
        return text
    return f"{found[3]}年({found[1]}){text[found.end() :]}"


def _new_style(julian: Date, aside: str, after_day: bool, language: Language) -> Date | None:
    """The Gregorian date, where the brackets give just that, as in "5 (17) ноября 1880"."""
    words = date_words(aside, language)
    if not (julian.month and julian.day and julian.year >= FIRST_GREGORIAN_YEAR and words):
        return None
    century = (julian.year - (julian.month < 3)) // 100
    day = datetime.date(julian.year, julian.month, julian.day) + datetime.timedelta(
        century - century // 4 - 2
    )
    numbers = set(map(int, words.numbers))
    is_that_day = (
        day.day in numbers
        and numbers <= {day.day, day.year}
        and (words.months or {julian.month}) == {day.month}
    )
    return Date(day.year, day.month, day.day) if is_that_day and (words.months or after_day) else None


def _is_idle(aside: str, value: Value, language: Language) -> bool:
    """An age, the era, the same date in figures, or its year of a reign."""
    if regex.fullmatch(r"\D*\d{1,3}(?:[–/-]\d{1,3})?\D*", aside) and holds_only(
        aside, language.words("age") | language.words("ago")
    ):
        return True
    if word_key(aside) in language.words("common_era"):
        return True
    reign = regex.fullmatch(r"(\D+)(?:\d+|元)年", aside)
    return (
        not aside
        or bool(reign and reign[1] in language.words("reigns"))
        or read_date(aside, language) == value
    )


@lru_cache(maxsize=20_000)
def _link_meaning(title: str, label: str, language: Language) -> str | None:
    """[[1999 in film|1999]] is the year that it shows; [[331 BC|331]] and [[1850s|1850]] are not."""
    topics = "|".join(map(regex.escape, language.spellings("topic")))
    title = regex.sub(rf"(?<=\d\d\d\D{{0,5}})(?: (?:{topics}) |(?<=年)(?:{topics})).+", "", title)
    said = date_words(normalise(unmark(label)), language)
    # A month's article may need its brackets: [[Mars (mois)|mars]].
    named = date_words(
        title if said and said.numbers else ASIDE.sub("", title), language, language.words("year_titles")
    )
    if not said or not named or not said.months <= named.months or named.is_own_era > said.is_own_era:
        return None
    # A period's end may be shortened: [[1922|22]].
    numbers = {int(digits) for number in named.numbers for digits in (number, number[-2:])}
    return label if numbers.issuperset(map(int, said.numbers)) else None


def compare(source: Date, target: Date) -> Relation:
    return equal_or_different(source.agrees(target))


def write(date: Date, slot: "Slot") -> Written:
    date = Date(date.year) if wants_year(slot) else date
    return read_back(write_date(date, slot), slot, "date", None if date.month is None else date)


TYPE = ValueType(Date, TIMES, read, compare, write)
