"""The text of the listed date templates."""

import re

from pipeline import data
from pipeline.marks import GREGORIAN, unmark
from pipeline.read.value_arguments import Arguments, argument_names

# Kinds whose arguments start with one date, in the order that they name.
DATE_ORDERS = {"ymd", "dmy", "ymd_place", "ymd_living", "dmy_living", "ymdymd", "dmydmy", "dmy_julian"}
DATE_KINDS = DATE_ORDERS | {"ymd_aged", "two_years", "two_dates", "day_year_julian"}

_FURTHER_ARGUMENTS = {
    "ymd": re.compile(r"\d\d?|Z|[+-]\d\d?(?::?\d\d)?"),  # the time of day
    "ymd_aged": re.compile(r"\d{1,3}"),
    "dmy_julian": re.compile(r"\d\d?(?:\.\d\d?(?:\.\d{4})?)?"),
}


def expand_date(kind: str, arguments: Arguments) -> str | None:
    switches = argument_names("age", arguments.lang) + argument_names("switches", arguments.lang)
    arguments.take_if(lambda argument: argument.lower() in switches)
    for switch in switches:
        arguments.take_named(switch)
    has_whole_dates = any(re.search(r"\D \d{3}", argument) for argument in arguments.positional[:1])
    if kind == "two_dates" or (kind == "dmydmy" and has_whole_dates):
        return arguments.take(2)[0] if arguments.positional else None
    if kind == "day_year_julian":
        return " ".join(arguments.take(3)[:2])
    if kind == "two_years":
        years = arguments.take(2)
        arguments.take_if(re.compile(r"\d\d?").fullmatch)  # the month, which only corrects the age
        return max(years, key=int) + GREGORIAN if years and all(map(_is_number, years)) else None
    if kind in ("ymdymd", "dmydmy"):
        return _death(kind, arguments)
    arguments.take_if(lambda argument: _is_topic(argument, arguments.lang))
    named = [arguments.take_named(*argument_names(part, arguments.lang)) for part in ("year", "month", "day")]
    date = _date("ymd", named) if named[0] else _date(kind, arguments.take(3))
    if kind == "ymd_place":
        arguments.remarks += filter(None, arguments.take(1))
    elif kind in _FURTHER_ARGUMENTS:
        arguments.take_if(_FURTHER_ARGUMENTS[kind].fullmatch)
    return date if named[0] or not any(named) else None


def _is_topic(argument: str, lang: str) -> bool:
    """The "au cinéma" of {{date|2 mai 1999|au cinéma}} only steers the year's link."""
    first, _, rest = argument.partition(" ")
    topics = data.entries(data.wiki(lang)["value_words"]["topic"])
    return first in topics and rest.replace(" ", "").isalpha()


def _is_number(argument: str) -> bool:
    return argument.isdecimal() and len(argument) <= 4


def _numbers(order: str, arguments: list[str]) -> list[int] | None:
    """Year, month and day, as far as they are given; a zero is a blank."""
    if not all(_is_number(argument) for argument in arguments if argument):
        return None
    given = [argument for argument in arguments if argument]
    # A name can mean one order on one wiki and the other on the next, so the year's place decides.
    is_year_last = given and (len(given[-1]) > 2 or (len(given[0]) <= 2 and order.startswith("dmy")))
    parts = [int(argument or 0) for argument in arguments]
    while parts and not parts[-1]:
        parts.pop()
    if is_year_last:
        parts.reverse()
    return parts[: parts.index(0)] if 0 in parts else parts


def _date(order: str, arguments: list[str]) -> str | None:
    parts = _numbers(order, [unmark(argument) for argument in arguments])
    if parts is None:
        return " ".join(filter(None, arguments))
    return "-".join(f"{part:02}" for part in parts) + GREGORIAN if parts else None


def starts_with_birth(arguments: list[str], order: str = "ymd") -> bool:
    """Wikis order the two dates of a death template differently."""
    first, second = (_numbers(order, part) or [] for part in (arguments[:3], arguments[3:6]))
    is_vaguer = len(first) < len(second)  # in one year, the date without its day is the birth's
    return bool(first) and (first < second[: len(first)] or (is_vaguer and first == second[: len(first)]))


def _death(kind: str, arguments: Arguments) -> str | None:
    both = arguments.take(6)
    if starts_with_birth(both, kind):
        return _date(kind, both[3:])
    years = [int(argument) for argument in both if _is_number(argument) and len(argument) > 2]
    has_birth = len(years) == 2 and years[0] >= years[1]
    return _date(kind, both[:3]) if has_birth or not any(both[3:]) else None
