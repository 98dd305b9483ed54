"""The grammar of dates. The whole text must be the date: nothing is guessed or filled in."""

import datetime
import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

import regex

from pipeline.marks import GREGORIAN, SEAM, unmark
from pipeline.values.base import Ambiguous, Date, readings_of
from pipeline.values.locales import Language, language, normalise, word_key
from pipeline.values.text import ASIDE, TOKEN, joined_phrases, mentions

MAX_DATE_CHARACTERS = 70
EARLIEST_AS_OF = 1800  # smaller years are more likely of another calendar
SHORTEST_STEM, LONGEST_ENDING = 4, 3  # letters of a month's name

_ALLOWED = regex.compile(r"[\p{L}\p{M}\d\s.,،/:'’׳॰၊\u200c\u200d-]+")
_NEGATIVE = regex.compile(r"(?<![\p{L}\p{M}\d.] ?)-\d|\p{L} -\d")
_NUMERIC = regex.compile(r"(\d+)([./-]) ?(\d+)\2 ?(\d+)\.?")
_ROMAN_MONTHS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_ROMAN_MONTH = regex.compile(rf"(?<=^\d\d?)[. ]+({'|'.join(_ROMAN_MONTHS)})[. ]+(?=\d{{4}})")
_RANGE = regex.compile(r"\d ?[-/] ?\d")
_YEAR_SPAN = regex.compile(r"(?<!\d)(\d\d)(\d\d)[/–-](\d\d)?(\d\d)(?![\d/–-])")
_IDLE_MARKS = regex.compile(rf"{GREGORIAN}|{SEAM}+(?=\.)")
_CALENDAR_SIGNS = "年月日년월일"


@dataclass
class DateWords:
    """What the words of a date say."""

    numbers: list[str] = field(default_factory=list)
    months: set[int] = field(default_factory=set)  # Arabic gives a month by two names
    # For each word such as the 月 of 5月, the places of the numbers that it may call a month.
    month_signs: list[set[int]] = field(default_factory=list)
    is_common_era: bool = False
    is_own_era: bool = False


@lru_cache(maxsize=20_000)
def month_of(key: str, language: Language, may_be_inflected: bool = True) -> int | None:
    """Many languages change a month's ending beside a day, as in "oktobrī" and "urriaren"."""
    if key in language.date_fillers:
        return None
    if key in language.months or not may_be_inflected:
        return language.months.get(key)
    names = ((word_key(name), number) for form in language.month_names for number, name in enumerate(form, 1))
    alike = {
        number
        for name, number in names
        if key.startswith(name[: max(SHORTEST_STEM, len(name) - 2)])
        and len(key) <= len(name) + LONGEST_ENDING
    }
    return alike.pop() if len(alike) == 1 else None


def date_words(text: str, language: Language, also_skip: frozenset[str] = frozenset()) -> DateWords | None:
    """None if a word has no place in a date."""
    eras, found, previous = language.words("common_era"), DateWords(), ""
    keys = [word_key(token) for token in TOKEN.findall(text)]
    has_day = any(key.isdecimal() and len(key) <= 2 for key in keys)
    for key in joined_phrases(keys, _phrases(language, also_skip).__contains__):
        is_day = previous.isdecimal() and len(previous) <= 2
        if key.isdecimal():
            found.numbers.append(key)
        elif is_day and key in language.words("ordinals"):
            pass
        elif month := month_of(key, language, may_be_inflected=has_day):
            found.months.add(month)
        elif key in eras:
            found.is_common_era = True
        elif key in language.words("own_era"):
            found.is_own_era = True
        elif key in language.date_fillers or key in also_skip or _is_sign_with(key, also_skip):
            last = len(found.numbers) - 1
            if key[0] in "月월" or key in language.words("month"):
                follows = key[0] in "月월" or language.date_pattern.startswith("y")
                found.month_signs.append({last} if follows else {last, last + 1})
        else:
            return None
        previous = key
    return found


@lru_cache(maxsize=2_048)
def _phrases(language: Language, also_skip: frozenset[str]) -> frozenset[str]:
    return also_skip.union(language.months, language.words("common_era"), language.words("own_era"))


def _is_sign_with(key: str, skipped: frozenset[str]) -> bool:
    return key[0] in _CALENDAR_SIGNS and (len(key) == 1 or key[1:] in skipped)


def read_date(
    text: str, language: Language, also_skip: frozenset[str] = frozenset(), earliest: int = 0
) -> Date | Ambiguous | None:
    """`earliest` helps to tell the calendar: a Thai census of "2010" cannot be of the Buddhist era."""
    is_gregorian = GREGORIAN in text
    text = _IDLE_MARKS.sub("", text).replace(SEAM, " ").strip()
    text = _ROMAN_MONTH.sub(lambda month: f".{_ROMAN_MONTHS.index(month[1]) + 1}.", text)
    if len(text) > MAX_DATE_CHARACTERS or not _ALLOWED.fullmatch(text) or _NEGATIVE.search(text):
        return None
    words = date_words(text, language, also_skip)
    if words and words.is_own_era:
        return _from_own_era(words, language)
    found = _from_words(words, text, language) if words else None
    if not words or not isinstance(date := found and readings_of(found)[0], Date):
        return None
    is_gregorian |= words.is_common_era or bool(words.months and not language.settings.get("shared_months"))
    return found if is_gregorian or not language.may_be_other_calendar(date.year, earliest) else None


def _from_own_era(words: DateWords, language: Language) -> Date | None:
    """The Thai year has the Gregorian months, but began in April until 1941."""
    offset = language.settings["calendar_offset"]
    numbers = [str(int(number) + offset) if len(number) == 4 else number for number in words.numbers]
    is_plain = numbers != words.numbers and not words.is_common_era
    date = _from_words(replace(words, numbers=numbers), "", language) if is_plain else None
    if not isinstance(date, Date):
        return None
    return date if date.year >= 1941 or (date.year >= 1889 and (date.month or 0) >= 4) else None


def _from_words(words: DateWords, text: str, language: Language) -> Date | Ambiguous | None:
    numbers = words.numbers
    if words.months:
        years, days = ([number for number in numbers if (len(number) > 2) == long] for long in (True, False))
        # In "May 1984, 3" the year parts the day from its month.
        is_apart = days and numbers[0] in years and regex.search(r"\p{L}.*\d{4}\W*\d", text)
        is_one = len(words.months) == len(years) == 1 and len(days) <= 1 and not is_apart
        return _date(years[0], *words.months, *days) if is_one else None
    if not 1 <= len(numbers) <= 3:
        return None
    if len(numbers) == 1 or re.fullmatch(r"\d{4}-\d\d", text):
        return _date(*numbers)
    if words.month_signs:
        is_year_first = len(numbers[0]) == 4 or (text[0].isdigit() and len(numbers[0]) == 3)
        month = 1 if is_year_first else len(numbers) - 2
        # 2023年1-6月 is half a year, and no day in January.
        is_one = len(words.month_signs) == 1 and month in words.month_signs[0] and not _RANGE.search(text)
        return _date(*numbers[:: 1 if is_year_first else -1]) if is_one else None
    numeric = _NUMERIC.search(text)
    return _numeric(numeric, language) if numeric else None


def _numeric(match: regex.Match[str], language: Language) -> Date | Ambiguous | None:
    first, separator, second, third = match.groups()
    if len(first) == 4 or (len(first) == 3 and separator == "-"):
        return _date(first, second, third)
    if len(third) != 4:
        return None
    day_first, month_first = _date(third, second, first), _date(third, first, second)
    if separator == "." or language.day_first:
        return day_first
    if day_first and month_first and day_first != month_first:
        return Ambiguous((day_first, month_first))
    return day_first or month_first


def _date(year: str, *rest: str | int) -> Date | None:
    if not (3 <= len(year) <= 4 and 100 <= int(year) <= datetime.date.today().year + 30):
        return None
    parts = [int(part) for part in rest]
    try:
        datetime.date(int(year), *[*parts, 1, 1][:2])
    except (ValueError, OverflowError):
        return None
    return Date(int(year), *parts)


def year_ending(text: str) -> str:
    """The financial year 2022/23 ends in 2023."""
    return _YEAR_SPAN.sub(
        lambda span: span[1] + span[4] if int(span[4]) == int(span[2]) + 1 > 12 else span[0], text
    )


@lru_cache(maxsize=20_000)
def as_of_date(text: str, language: Language) -> Date | None:
    """When a figure held, if the plain text says that and nothing else."""
    found = read_date(year_ending(text), language, language.words("as_of"), EARLIEST_AS_OF)
    if not isinstance(date := found and readings_of(found)[0], Date):
        return None
    is_past = EARLIEST_AS_OF <= date.year <= datetime.date.today().year
    return (date if date is found else Date(date.year)) if is_past else None


def read_as_of(marked: str, lang: str) -> Date | None:
    text = normalise(unmark(marked)).strip("() ")
    return as_of_date(text + GREGORIAN * (GREGORIAN in marked), language(lang))


@lru_cache(maxsize=20_000)
def year_in(label: str, lang: str) -> Date | None:
    """The date in a label such as "Population (2020)" or "2020 census"."""
    label = normalise(label)
    years = regex.findall(r"(?<![\d:]|\d-)(?:19|20)\d\d(?![\d-])", label)
    if len(years) != 1 or mentions(label, "calendars", language(lang)):
        return None
    asides = (read_as_of(aside, lang) for aside in ASIDE.findall(label))
    return next(filter(None, asides), None) or read_as_of(years[0], lang)
