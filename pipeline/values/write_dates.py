"""Writing dates as a parameter's other values are written, else as the language does."""

from __future__ import annotations

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING

import regex
from babel.dates import format_date, format_skeleton

from pipeline.findings import Severity, writer_check
from pipeline.message import say
from pipeline.read import value_templates
from pipeline.read.call import Call
from pipeline.read.date_templates import DATE_KINDS, DATE_ORDERS, starts_with_birth
from pipeline.read.shown import shown
from pipeline.read.value_parts import shows_running_age
from pipeline.values.base import Date, Hints
from pipeline.values.dates import month_of
from pipeline.values.learned_words import date_tokens, english_of, in_english
from pipeline.values.locales import MONTHS, normalise, word_key
from pipeline.values.writing import Written, in_digits_of, sole_call, with_arguments, without_asides

if TYPE_CHECKING:
    from pipeline.values.style import Slot

OTHER_CALENDAR = writer_check("other-calendar", Severity.LEAVES_OUT)
NO_DATE_STYLE = writer_check("no-date-style", Severity.LEAVES_OUT)
DATE_STYLE = writer_check("date-style", Severity.WARNS)

ENOUGH_YEARS = 8  # examples that are bare years, to say that a parameter takes nothing finer

_DATES = Hints("date")
_DAY_AND_YEAR = re.compile(
    r"(?<!\d)\d\d?\W{0,2}[^\W\d]\D{1,20}\d{4}|\d{4}\D{1,12}[^\W\d]\W{1,2}\d\d?(?!\d)|\d[./]\d\d?[./]\d"
)
_ORDINAL = re.compile(r"\d(?:st|nd|rd|th|er|º)\b|1er")


def wants_year(slot: Slot) -> bool:
    dates = [read.value for _, read in slot.readings(slot.examples, _DATES) if isinstance(read.value, Date)]
    # A date whose month we cannot read is a full one too.
    texts = (shown(without_asides(example), slot.lang).text for example in slot.examples)
    has_full = any(date.month for date in dates) or any(map(_DAY_AND_YEAR.search, texts))
    return not has_full and (slot.takes_year or len(dates) >= ENOUGH_YEARS)


def write_date(date: Date, slot: Slot) -> Written:
    if date.month is None and _may_mean_another_year(date.year, slot):
        raise OTHER_CALENDAR.refusal(say("This parameter may count years in another calendar."))
    written = _in_style(date, slot)
    first_day = slot.language.settings.get("first_day")
    return replace(written, wikitext=re.sub(r"^(\[\[)?1(?= )", rf"\g<1>{first_day or 1}", written.wikitext))


def _may_mean_another_year(year: int, slot: Slot) -> bool:
    if not (slot.language.settings.get("other_calendar") or slot.language.may_be_other_calendar(year, 0)):
        return False
    texts = " ".join(shown(example, slot.lang).text for example in slot.examples)
    years = [int(digits) for digits in re.findall(r"\d{4}", texts)]
    return not years or not all(1500 <= other <= datetime.date.today().year for other in years)


def _in_style(date: Date, slot: Slot) -> Written:
    own = _like(date, slot.examples, slot, templates=True)
    first = next(_like(date, slot.examples[: slot.has_own], slot, templates=True), None)
    nearby = _like(date, slot.neighbours, slot, templates=False)
    commonest = (text for found in (own, nearby) for text, _ in Counter(found).most_common(1))
    if text := first or next(commonest, None):
        # {{Use dmy dates}} outranks what other articles do.
        is_overruled = slot.month_first is not None and date.day and re.fullmatch(r"[\w ,]+", text)
        return Written(_by_locale(date, slot) if is_overruled else text)
    if date.month is None:
        example = shown(slot.examples[0], slot.lang).text if slot.examples else slot.language.zero
        return Written(in_digits_of(example, str(date.year)) + _year_sign(slot, example))
    if slot.language.settings.get("date_confirmed"):
        return Written(_by_locale(date, slot))
    if usual := Counter(_like(date, slot.usual_dates, slot, templates=False)).most_common(1):
        return Written(usual[0][0])
    doubt = DATE_STYLE.finding(say("No other date shows how this wiki writes dates here."))
    return Written(_by_locale(date, slot), (doubt,))


def _year_sign(slot: Slot, example: str) -> str:
    sign = re.match(r"y([年년])", slot.language.date_pattern)
    return sign[1] if sign and (slot.hints.kind or sign[1] in example) else ""


def _by_locale(date: Date, slot: Slot) -> str:
    locale = slot.language.locale
    if locale is None:
        raise NO_DATE_STYLE.refusal(say("Nothing shows how this wiki writes dates."))
    day = datetime.date(date.year, date.month or 1, date.day or 1)
    if date.day is None:
        text = format_skeleton("yMMMM", day, locale=locale).removesuffix("г.").removesuffix("р.").strip()
    else:
        text = format_date(
            day, "MMMM d, y" if slot.month_first else slot.language.date_pattern, locale=locale
        )
    return in_digits_of(slot.language.zero, text)


def _like(date: Date, texts: tuple[str, ...], slot: Slot, templates: bool) -> Iterator[str]:
    """The date in the manner of each example that is as precise as it is."""
    for example, reading in slot.readings(texts, _DATES):
        old = reading.value
        if not isinstance(old, Date) or len(old.parts) != len(date.parts) or reading.remainder:
            continue
        call = sole_call(example)
        kind = value_templates.kind_of(call.template, slot.lang) if call else ""
        if call and kind in DATE_ORDERS:
            if templates and (arguments := _arguments(date, old, kind, call.positional, slot)):
                yield _with_switches(example, call, arguments, slot)
        elif (
            kind not in DATE_KINDS
            and not reading.remark
            and "<br" not in without_asides(example)
            and (templates or "{{" not in example)
            and not shows_running_age(example, slot.lang)
            and (text := _substitute(without_asides(example), old, date, slot))
        ):
            yield text


def _with_switches(example: str, call: Call, arguments: list[str], slot: Slot) -> str:
    """Of an example's other arguments only its order of day and month carries over, and a fitting age."""
    ages = [
        name
        for name in (*call.positional, *call.fields)
        if slot.alive and value_templates.adds_age(name, slot.lang)
    ]
    arguments = arguments + [age for age in ages if age in call.positional]
    if slot.month_first is None or slot.lang != "en":
        return with_arguments(example, call, arguments, keep=("df", "mf", *ages))
    return with_arguments(example, call, arguments if slot.month_first else [*arguments, "df=y"])


def _arguments(date: Date, was: Date, kind: str, old: list[str], slot: Slot) -> list[str] | None:
    if (kind.endswith("_living") and not slot.alive) or not old:
        return None
    if not all(map(str.isdecimal, old[: len(was.parts)])):  # {{date|3|mai|1971}}, {{date|3 mai 1971}}
        own = takewhile(lambda part: re.search(r"\d", part) or _is_month(part, slot), old[:3])
        text = _substitute("|".join(own), was, date, slot)
        return text.split("|") if text else None
    parts = [str(part) for part in date.parts]
    if kind == "ymdymd":
        if not slot.born or not slot.born.day or not date.day:
            return None
        born = [str(part) for part in slot.born.parts]
        return born + parts if starts_with_birth(old) else parts + born
    return parts if len(old[0]) > 2 else parts[::-1]


def _substitute(example: str, old: Date, new: Date, slot: Slot) -> str | None:
    """Swaps the example's year, month and day for the new ones wherever they stand, in links too."""
    tokens = date_tokens(slot.language)
    is_numeric = old.month is not None and not any(
        _is_month(token, slot) for token in tokens.findall(example)
    )
    if (is_numeric and old.month == old.day) or _ORDINAL.search(example):
        return None  # nothing shows which is which, or the ending would not fit
    padded = is_numeric and not re.search(r"[年년]|(?<!\d)\d(?!\d)", normalise(example))
    numbers = {old.year: str(new.year), old.day: f"{new.day or 0:0{1 + padded}}"}
    if is_numeric:
        numbers[old.month] = f"{new.month:0{1 + padded}}"
    failed = False

    def swap(token: regex.Match[str]) -> str:
        nonlocal failed
        if token[0].isdecimal():
            swapped = numbers.get(int(token[0]))
            swapped = swapped and in_digits_of(token[0], swapped)
        elif old.month and new.month and _is_month(token[0], slot):
            swapped = _month_like(token[0], new.month, bool(new.day), slot)
        else:
            return token[0]
        failed |= swapped is None
        return swapped or ""

    # A piped link would lead to a page about the old year's films or music.
    if re.search(r"\[\[[^\]]*\|", example):
        return None
    text = tokens.sub(swap, example)
    return None if failed else text


def _is_month(token: str, slot: Slot) -> bool:
    return bool(month_of(word_key(in_english(token, slot.hints.habits.words, slot.language)), slot.language))


def _month_like(old_name: str, month: int, with_day: bool, slot: Slot) -> str | None:
    """The month in the old one's case and form. An abbreviated example gives none."""
    forms = slot.language.month_names
    # The Catalan "de gener" and "d’agost" cannot be swapped word for word.
    if with_day and " " not in old_name and any(" " in name for names in forms[-1:] for name in names):
        return None
    in_locale = (
        names[month - 1]
        for names in (reversed(forms) if with_day else forms)
        if word_key(old_name) in map(word_key, names)
    )
    name = next(in_locale, "") or _learned_month(old_name, month, slot)
    return name and (name[0].upper() + name[1:] if old_name[0].isupper() else name[0].lower() + name[1:])


def _learned_month(old_name: str, month: int, slot: Slot) -> str | None:
    """As the wiki's other dates spell it, or in English if that is what they all do."""
    months = [(spelling, english) for spelling, english in slot.hints.habits.words if english]
    if word_key(old_name) not in english_of(tuple(months)):
        return None
    if len(months) > 1 and all(spelling.lower() == english for spelling, english in months):
        return MONTHS[month - 1]
    return next((spelling for spelling, english in months if english == MONTHS[month - 1]), None)
