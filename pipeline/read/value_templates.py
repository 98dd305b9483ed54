"""The text of the templates listed in templates.toml."""

import re
from collections.abc import Mapping
from functools import cache

from pipeline import data
from pipeline.marks import EXACT_POINT, OTHER_ERA, mark_link, unmark

DECORATION = {"decoration", "rising", "falling"}
SILENT = DECORATION | {"notes", "short_references", "dead_links", "doubts"}
DATE_ORDERS = {"ymd", "dmy", "ymd_living", "dmy_living", "ymdymd"}

_MACHINE_NUMBER = re.compile(r"[-−]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?")
_CONVERSIONS = {"convert", "cvt", "conversion", "converteer", "dönüştürme"}


@cache
def _kinds() -> dict[str, str]:
    lists = data.load("templates")
    kinds = {name: table for table in ("literal", "money") for name in lists[table]}
    for kind, names in (lists | lists["dates"]).items():
        if isinstance(names, str):
            kinds |= dict.fromkeys(data.entries(names), kind)
    return kinds


def _key(name: str) -> str:
    return " ".join(name.replace("_", " ").lower().split())


def kind_of(name: str) -> str:
    """Whole names only: {{BDCL}} is not {{BD}}. Empty for a template that we do not know."""
    return "last_argument" if _key(name).startswith("lang-") else _kinds().get(_key(name), "")


def adds_age(argument: str) -> bool:
    """The "edad" of {{fecha|3|5|1971|edad}}, or the name in "âge=oui"."""
    return _key(argument) in data.entries(data.load("templates")["arguments"]["age"])


def expand(name: str, positional: list[str], named: Mapping[str, str]) -> str | None:
    """Marked text, or None where only the wiki could tell."""
    kind, lists = kind_of(name), data.load("templates")
    if kind == "literal":
        return lists["literal"][_key(name)]
    if kind == "height":
        units = [unit for unit in ("m", "cm", "ft", "in") if named.get(unit)]
        return " ".join(f"{_exact(named[unit])} {unit}" for unit in units) or None
    if not (filled := [argument for argument in positional if argument]):
        return None
    match kind:
        case "first_argument" | "wrappers":
            return filled[0]
        case "last_argument":
            return filled[-1]
        case "lists":
            return "\n".join(["", *filled, ""])
        case "flagged":
            return mark_link(filled[0], filled[0])
        case "number":
            # {{unité|100|à=200}} and {{val|1.2|e=6}} say more than their first argument.
            says_more = any(value and not key.isdecimal() for key, value in named.items())
            return None if says_more and _key(name) not in _CONVERSIONS else _number(_key(name), filled)
        case "money":
            return f"{lists['money'][_key(name)]} {filled[0]}"
        case "url":
            url = unmark(filled[0])
            return mark_link(url if "//" in url else f"//{url}", filled[-1])
        case "coordinates":
            is_elsewhere = any(re.search("globe:(?!earth)", it, re.I) for it in filled)
            return None if is_elsewhere else _coordinates([it for it in filled if ":" not in it])
        case "isbn":
            return filled[0]
        case "as_of":
            return f"({_date('ymd', positional)})"
    lists_more = kind == "ymd" and any(re.fullmatch(r"\d{4}", it) for it in positional[3:])
    is_one_date = kind in DATE_ORDERS and not lists_more and not OTHER_ERA.search(" ".join(filled))
    return _date(kind, positional) if is_one_date else None


def _exact(number: str) -> str:
    """Any other spelling, such as the French 3743,31, is left to the wiki's own signs."""
    if re.fullmatch(r"\d+,\d{3}", number) or not _MACHINE_NUMBER.fullmatch(number):
        return number
    return number.replace(",", "").replace(".", EXACT_POINT)


def _number(name: str, arguments: list[str]) -> str | None:
    amount, *rest = arguments
    if name not in _CONVERSIONS:
        return " ".join([_exact(amount), "".join(rest)])
    if not rest or not rest[0][0].isalpha() or rest[0] in {"to", "and", "by", "x", "or"}:
        return None
    # {{convert|5|ft|11|in}} continues its input; in {{convert|5|km|0}} the 0 is a precision.
    is_compound = len(rest) > 2 and not rest[1][0].isalpha() and rest[2].isalpha()
    if is_compound and not _MACHINE_NUMBER.fullmatch(rest[1]):
        return None
    return " ".join([_exact(amount), rest[0], *([_exact(rest[1]), rest[2]] if is_compound else [])])


def _coordinates(arguments: list[str]) -> str | None:
    if len(arguments) == 2:
        signed = zip(arguments, ("NS", "EW"), strict=True)
        return " ".join(f"{it.lstrip('-')}°{sides[it.startswith('-')]}" for it, sides in signed)
    if len(arguments) not in (4, 6, 8):
        return None
    halves = arguments[: len(arguments) // 2], arguments[len(arguments) // 2 :]
    return " ".join("".join(map(str.__add__, half[:-1], "°′″")) + half[-1] for half in halves)


def starts_with_birth(arguments: list[str]) -> bool:
    """Wikis order the two dates of a death template differently."""
    years = arguments[0:4:3]
    return len(years) == 2 and all(map(str.isdecimal, years)) and int(years[0]) < int(years[1])


def _date(order: str, arguments: list[str]) -> str:
    is_second = order == "ymdymd" and starts_with_birth(arguments)
    parts = [unmark(it) for it in (arguments[3:6] if is_second else arguments[:3]) if it]
    if not all(part.isdecimal() for part in parts):
        return " ".join(parts)
    # A name can mean one order on one wiki and the other on the next, so the year's place decides.
    if parts and (len(parts[-1]) > 2 or (len(parts[0]) <= 2 and order.startswith("dmy"))):
        parts.reverse()
    return "-".join(part.zfill(2) for part in parts)
