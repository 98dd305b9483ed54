"""Reading dates and periods. The whole text must be the date: nothing is guessed or filled in."""

import datetime

import regex

from pipeline.values.locales import Language, common_words, word_key
from pipeline.values.types import Ambiguous, Date, Period

MAX_DATE_CHARACTERS = 70

TOKEN = regex.compile(r"\d+|[\p{L}\p{M}]+")
_ALLOWED = regex.compile(r"[\p{L}\p{M}\d\s.,،/:'’॰-]+")
_DASH = regex.compile(r"\s*[–—~〜]\s*|\s+-\s*|\s*-\s+|(?<=^\d{4}\D{0,2})-(?=\d{4}|\D|$)")
_NEGATIVE = regex.compile(r"(?<![\p{L}\p{M}\d.] ?)-\d|\p{L} -\d")
_FIRST = regex.compile(r"\b1\.?o\b")  # 1º, once normalised
_ISO = regex.compile(r"(?:1[5-9]|20)\d\d-\d\d-\d\d")
_NUMERIC = regex.compile(r"(\d+)([./-]) ?(\d+)\2 ?(\d+)\.?")


def read_date(
    text: str, language: Language, also_skip: frozenset[str] = frozenset()
) -> Date | Ambiguous | None:
    if len(text) > MAX_DATE_CHARACTERS or not _ALLOWED.fullmatch(text) or _NEGATIVE.search(text):
        return None
    text = _FIRST.sub("1", text)
    numbers, months, marked = [], [], False
    for token in TOKEN.findall(_without_phrases(text, also_skip)):
        key = word_key(token)
        if token.isdecimal():
            numbers.append(token)
        elif key in language.months and key not in language.date_fillers:
            months.append(language.months[key])
        elif key in language.date_fillers or key in also_skip or _is_year_with(key, also_skip):
            marked |= key[0] in "月월" or key == "tháng"
        else:
            return None
    if len(months) == 1:
        return _with_month_name(numbers, months[0])
    if months or not numbers:
        return None
    if len(numbers) == 1:
        return _date(numbers[0])
    if language.lists("other_calendar") and not _ISO.fullmatch(text):
        return None  # only a month's name shows which calendar is meant
    if len(numbers[0]) == 4 and (marked or regex.fullmatch(r"\d{4}-\d\d", text)):
        return _date(*numbers) if len(numbers) <= 3 else None
    if marked and len(numbers) <= 3:
        return _date(*reversed(numbers))
    numeric = _NUMERIC.search(text)
    return _numeric(numeric, language) if numeric and len(numbers) == 3 else None


def _without_phrases(text: str, skipped: frozenset[str]) -> str:
    """Skipped phrases of two words, such as "as of", are keyed without their space."""
    first_two = regex.match(r"\s*(\p{L}+ \p{L}+)\b", text)
    return text[first_two.end() :] if first_two and word_key(first_two[1]) in skipped else text


def _is_year_with(word: str, skipped: frozenset[str]) -> bool:
    return word[0] in "年月日년월일" and word[1:] in skipped


def _with_month_name(numbers: list[str], month: int) -> Date | None:
    years = [number for number in numbers if len(number) > 2]
    days = [number for number in numbers if len(number) <= 2]
    return _date(years[0], month, *days) if len(years) == 1 and len(days) <= 1 else None


def _numeric(match: regex.Match[str], language: Language) -> Date | Ambiguous | None:
    first, separator, second, third = match.groups()
    if len(first) == 4:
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


def read_period(text: str, language: Language) -> Period | None:
    first_word, _, rest = text.partition(" ")
    if word_key(first_word) in common_words("since"):
        return Period(start, None) if isinstance(start := read_date(rest, language), Date) else None
    text = regex.sub("(?<=[年月日])至今$", "–", text)
    ends = _DASH.split(text) if len(text) <= 2 * MAX_DATE_CHARACTERS else []
    if len(ends) != 2 or not isinstance(start := read_date(ends[0], language), Date):
        return None
    last = ends[1].strip()
    if not last or word_key(last) in common_words("present"):
        return Period(start, None)
    if len(last) == 2 and last.isdecimal() and start.month is None:
        last = str(start.year // 100) + last
    end = read_date(last, language)
    return Period(start, end) if isinstance(end, Date) and not start.after(end) else None
