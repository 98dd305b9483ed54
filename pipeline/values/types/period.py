"""Spans of time, such as the years in which someone was active."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

import regex

from pipeline.marks import GREGORIAN
from pipeline.message import say
from pipeline.values.base import Date, Hints, Reading, Relation, Value, ValueType, equal_or_different
from pipeline.values.dates import MAX_DATE_CHARACTERS, read_date
from pipeline.values.locales import Language, word_key
from pipeline.values.types.date import read_time
from pipeline.values.write_dates import DATE_STYLE, write_date
from pipeline.values.writing import Written

if TYPE_CHECKING:
    from pipeline.values.style import Slot

_DASH = regex.compile(r"\s*[–—~〜]\s*|\s+-\s*|\s*-\s+|(?<=^\d{4}\D{0,2})-(?=\d{4}|\D|$)")


@dataclass(frozen=True, slots=True)
class Period(Value):
    start: Date
    end: Date | None  # None while it lasts


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    return read_time(marked, language, hints, lambda text: _period(text, language))


def _period(text: str, language: Language) -> Period | None:
    first_word, _, rest = text.partition(" ")
    if word_key(first_word) in language.words("since"):
        return Period(start, None) if isinstance(start := read_date(rest, language), Date) else None
    text = re.sub("(?<=[年月日])至今$", "–", text)
    ends = _DASH.split(text) if len(text) <= 2 * MAX_DATE_CHARACTERS else []
    if len(ends) != 2 or not isinstance(start := read_date(ends[0], language), Date):
        return None
    last = ends[1].strip()
    if not last or word_key(last) in language.words("present"):
        return Period(start, None)
    if len(last) == 2 and last.isdecimal() and start.month is None:
        last = f"{start.year // 100}{last}{GREGORIAN}"
    end = read_date(last, language)
    return Period(start, end) if isinstance(end, Date) and not start.after(end) else None


def compare(source: Period, target: Period) -> Relation:
    ends = source.end.agrees(target.end) if source.end and target.end else source.end == target.end
    return equal_or_different(source.start.agrees(target.start) and ends)


def write(period: Period, slot: "Slot") -> Written:
    plain = slot.without_examples()
    start = write_date(period.start, plain)
    for example, reading in slot.readings(slot.examples, Hints("period")):
        old = reading.value
        is_alike = (
            isinstance(old, Period)
            and not (reading.remainder or reading.remark)
            and (old.end is None) == (period.end is None)
        )
        if is_alike and not period.start.month and (years := re.findall(r"\d+", example)):
            new = [period.start.year, *([period.end.year] if period.end and not period.end.month else [])]
            is_untranslated = slot.lang not in ("en", "simple") and re.search(r"\bpresent\b", example)
            if len(years) == len(new) and not re.search(r"\{\{|<", example) and not is_untranslated:
                return Written(re.sub(r"\d+", lambda _: str(new.pop(0)), example))  # noqa: B023
    dash = " – " if period.start.month else "–"
    if period.end:
        return Written(start.wikitext + dash + write_date(period.end, plain).wikitext, start.findings)
    if slot.lang == "en":
        return Written(f"{start.wikitext}{dash}present")
    doubt = say("No other value shows how this wiki writes a period that still lasts.")
    return Written(start.wikitext + dash.rstrip(), (DATE_STYLE.finding(doubt),))


TYPE = ValueType(Period, frozenset({"period"}), read, compare, write)
