"""Writing dates as a parameter's other values are written, else as the language does."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from babel.dates import format_date, format_skeleton

from pipeline.findings import Severity, writer_check
from pipeline.message import say
from pipeline.read import value_templates
from pipeline.read.call import Call
from pipeline.read.shown import shown
from pipeline.read.value_parts import shows_running_age
from pipeline.values.dates import TOKEN
from pipeline.values.locales import normalise, word_key
from pipeline.values.read import Hints
from pipeline.values.style import (
    Slot,
    Written,
    in_digits_of,
    sole_call,
    with_arguments,
    without_asides,
)
from pipeline.values.types import Date, Period

OTHER_CALENDAR = writer_check("other-calendar", Severity.LEAVES_OUT)
NO_DATE_STYLE = writer_check("no-date-style", Severity.LEAVES_OUT)
DATE_STYLE = writer_check("date-style", Severity.WARNS)

ENOUGH_YEARS = 8  # examples that are bare years, to say that a parameter takes nothing finer

_DATES = Hints("date")
_ORDINAL = re.compile(r"\d(?:st|nd|rd|th|er|º)\b|1er")


def wants_year(slot: Slot) -> bool:
    dates = [it.value for _, it in slot.readings(slot.examples, _DATES) if isinstance(it.value, Date)]
    return not any(date.month for date in dates) and (slot.takes_year or len(dates) >= ENOUGH_YEARS)


def write_date(date: Date, slot: Slot) -> Written:
    if date.month is None and slot.language.lists("other_calendar") and not _takes_gregorian_years(slot):
        raise OTHER_CALENDAR.refusal(say("This parameter may count years in another calendar."))
    written = _in_style(date, slot)
    first_day = slot.language.settings["first_day"].get(slot.lang)
    return replace(written, wikitext=re.sub(r"^(\[\[)?1(?= )", rf"\g<1>{first_day or 1}", written.wikitext))


def _takes_gregorian_years(slot: Slot) -> bool:
    years = [int(it) for example in slot.examples for it in re.findall(r"\d{4}", shown(example).text)]
    return bool(years) and all(1500 <= year <= datetime.date.today().year for year in years)


def _in_style(date: Date, slot: Slot) -> Written:
    own = Counter(_like(date, slot.examples, slot, templates=True))
    first = next(_like(date, slot.examples[:1], slot, templates=True), None)
    nearby = Counter(_like(date, slot.neighbours, slot, templates=False))
    if text := first or next((text for found in (own, nearby) for text, _ in found.most_common(1)), None):
        # {{Use dmy dates}} outranks what other articles do.
        is_overruled = slot.month_first is not None and date.day and re.fullmatch(r"[\w ,]+", text)
        return Written(_by_locale(date, slot) if is_overruled else text)
    if date.month is None:
        example = shown(slot.examples[0]).text if slot.examples else slot.language.zero
        return Written(in_digits_of(example, str(date.year)) + _year_sign(slot, example))
    text = _by_locale(date, slot)
    if slot.language.lists("confirmed"):
        return Written(text)
    return Written(text, (DATE_STYLE.finding(say("No other date shows how this wiki writes dates here.")),))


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
        if not isinstance(old, Date) or len(old.parts) != len(date.parts) or reading.remark:
            continue
        call = sole_call(example)
        kind = value_templates.kind_of(call.template) if call else ""
        if call and kind in value_templates.DATE_ORDERS:
            if templates and (arguments := _arguments(date, old, kind, call.positional, slot)):
                yield _with_switches(example, call, arguments, slot)
        elif (
            "<br" not in without_asides(example)
            and (templates or "{{" not in example)
            and not shows_running_age(example)
            and (text := _substitute(without_asides(example), old, date, slot))
        ):
            yield text


def _with_switches(example: str, call: Call, arguments: list[str], slot: Slot) -> str:
    """Of an example's other arguments only its order of day and month carries over, and a fitting age."""
    ages = [it for it in (*call.positional, *call.fields) if slot.alive and value_templates.adds_age(it)]
    arguments = arguments + [it for it in ages if it in call.positional]
    if slot.month_first is None or slot.lang != "en":
        return with_arguments(example, call, arguments, keep=("df", "mf", *ages))
    return with_arguments(example, call, arguments if slot.month_first else [*arguments, "df=y"])


def _arguments(date: Date, was: Date, kind: str, old: list[str], slot: Slot) -> list[str] | None:
    if (kind.endswith("_living") and not slot.alive) or not old:
        return None
    if not all(map(str.isdecimal, old[: len(was.parts)])):  # {{date|3|mai|1971}}, {{date|3 mai 1971}}
        own = takewhile(lambda it: re.search(r"\d", it) or _is_month(it, slot), old[:3])
        text = _substitute("|".join(own), was, date, slot)
        return text.split("|") if text else None
    parts = [str(part) for part in date.parts]
    if kind == "ymdymd":
        if not slot.born or not slot.born.day or not date.day:
            return None
        born = [str(part) for part in slot.born.parts]
        return born + parts if value_templates.starts_with_birth(old) else parts + born
    return parts if len(old[0]) > 2 else parts[::-1]


def _substitute(example: str, old: Date, new: Date, slot: Slot) -> str | None:
    """Swaps the example's year, month and day for the new ones wherever they stand, in links too."""
    is_numeric = old.month is not None and not any(_is_month(token, slot) for token in TOKEN.findall(example))
    if (is_numeric and old.month == old.day) or _ORDINAL.search(example):
        return None  # nothing shows which is which, or the ending would not fit
    padded = is_numeric and not re.search(r"[年년]|(?<!\d)\d(?!\d)", normalise(example))
    numbers = {old.year: str(new.year), old.day: f"{new.day or 0:0{1 + padded}}"}
    if is_numeric:
        numbers[old.month] = f"{new.month:0{1 + padded}}"
    failed = False

    def swap(token: "re.Match[str]") -> str:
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
    text = TOKEN.sub(swap, example)
    return None if failed else text


def _is_month(token: str, slot: Slot) -> bool:
    return word_key(token) in slot.language.months and word_key(token) not in slot.language.date_fillers


def _month_like(old_name: str, month: int, with_day: bool, slot: Slot) -> str | None:
    """The month in the old one's case and form. An abbreviated example gives none."""
    locale = slot.language.locale
    # The Catalan "de gener" and "d’agost" cannot be swapped word for word.
    if locale is None or (with_day and any(" " in it for it in locale.months["format"]["wide"].values())):
        return None
    for context in ("format", "stand-alone") if with_day else ("stand-alone", "format"):
        names = locale.months[context]["wide"]
        if word_key(old_name) in map(word_key, names.values()):
            name = names[month]
            return name[0].upper() + name[1:] if old_name[0].isupper() else name.lower()
    return None


def write_period(period: Period, slot: Slot) -> Written:
    plain = Slot(slot.lang, neighbours=slot.neighbours, month_first=slot.month_first)
    start = write_date(period.start, plain)
    for example, reading in slot.readings(slot.examples, Hints("period")):
        old = reading.value
        is_alike = isinstance(old, Period) and (old.end is None) == (period.end is None)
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
