"""When someone holds an office, as the words beside their name say."""

import datetime
import re
from dataclasses import dataclass

from pipeline.marks import unmark
from pipeline.values.base import Date, Hints
from pipeline.values.dates import read_as_of
from pipeline.values.locales import language, normalise
from pipeline.values.read import read_value
from pipeline.values.types import Period

MAX_TERM_CHARACTERS = 50
# Beside words that we do not know, an earlier year may as well be that of a birth.
EARLIEST_UNEXPLAINED_YEAR = 1995

YEAR = re.compile(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)")
_YEARS = re.compile(r"(\d{4}) ?[-–—~〜] ?(\d{4})?\D*")


@dataclass(frozen=True, slots=True)
class Term:
    """Of two people in one office, the one with the later `first` is the later."""

    first: Date  # the earliest time at which they are known to have held it
    is_start: bool = False  # they took office then
    end: Date | None = None  # perhaps still to come

    @property
    def is_over(self) -> bool:
        return self.end is not None and self.end.year < datetime.date.today().year


def read_term(marked: str, lang: str) -> Term | None:
    """From a text that gives a time and little else, such as "since 2019", "2014–2020" or "2011"."""
    text = normalise(unmark(marked)).strip("() ")
    years = YEAR.findall(text) if len(text) <= MAX_TERM_CHARACTERS else []
    if not 1 <= len(years) <= 2 or int(years[0]) > datetime.date.today().year:
        return None
    if isinstance(period := read_value(text, lang, Hints("period")).value, Period):
        return Term(period.start, True, period.end)
    if date := read_as_of(text, lang):
        return Term(date)
    if language(lang).may_be_other_calendar(int(years[0]), 0):
        return None
    if span := _YEARS.fullmatch(text):
        return Term(Date(int(span[1])), True, Date(int(span[2])) if span[2] else None)
    is_lone_year = len(years) == 1 and int(years[0]) >= EARLIEST_UNEXPLAINED_YEAR
    return Term(Date(int(years[0]))) if is_lone_year else None
