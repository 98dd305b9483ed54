"""The text of the templates that a wiki's data lists under [value_templates]."""

import re
from collections.abc import Callable
from functools import lru_cache

from pipeline import data
from pipeline.marks import EXACT_POINT, mark_explained, mark_link, mark_raised, unmark
from pipeline.read.date_templates import DATE_KINDS, expand_date
from pipeline.read.value_arguments import Arguments, argument_names

DECORATION = {"flags", "decoration", "rising", "falling"}
SILENT = DECORATION | {"notes", "short_references", "dead_links", "doubts"}

_MACHINE_NUMBER = re.compile(r"[-−]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?")
_CODE_OR_SIZE = re.compile(r"(?:[a-z]{2,3}(?:-[A-Za-z]+)*|[A-Z-]{3,6}|[\d.]+(?:%|em|px))?")
_POWER = re.compile(r"-?\d")
_RUPEE_SCALES = {"": "", "k": "thousand", "l": "lakh", "m": "million", "c": "crore", "b": "billion"}
_RUPEE_SCALES |= {"t": "trillion", "lc": "lakh crore"}


@lru_cache(maxsize=512)
def _listed(lang: str) -> dict[str, tuple[str, str]]:
    """By name: the template's kind, and the text that it stands for if it has one."""
    codes = (*data.lenders(lang), lang)
    listed: dict[str, tuple[str, str]] = {}
    for lists in (data.load("common"), *map(data.own, codes)):
        for kind, names in lists.get("value_templates", {}).items():
            for text, group in names.items() if isinstance(names, dict) else [("", names)]:
                listed |= dict.fromkeys(data.entries(group), (kind, text))
        for names in lists.get("footnotes", {}).get("templates", {}).values():
            listed |= dict.fromkeys(data.entries(names), ("notes", ""))
    return listed


def _key(name: str) -> str:
    return " ".join(name.replace("_", " ").replace("İ", "i").lower().split())


@lru_cache(maxsize=50_000)
def kind_of(name: str, lang: str) -> str:
    """Whole names only: {{BDCL}} is not {{BD}}. Empty for a template that we do not know."""
    return "in_language" if _key(name).startswith("lang-") else _listed(lang).get(_key(name), ("",))[0]


def adds_age(argument: str, lang: str) -> bool:
    """The "edad" of {{fecha|3|5|1971|edad}}, or the name in "âge=oui"."""
    return _key(argument) in argument_names("age", lang)


def expand(name: str, arguments: Arguments) -> str | None:
    """Marked text, or None where only the wiki could tell. Takes the arguments that it accounts for."""
    kind, fixed_text = _listed(arguments.lang).get(_key(name), ("in_language", ""))
    if kind == "literal":
        if fixed_text == " ":
            arguments.take_if(str.isdecimal)  # how many spaces
        return None if any(arguments.positional) else fixed_text
    if kind == "money":
        amount = arguments.take_first()
        arguments.take_if(re.compile(r"(?:1[89]|20)\d\d").fullmatch)  # its year, for inflation
        return f"{fixed_text} {_exact(amount)}"
    if kind in DATE_KINDS:
        return expand_date(kind, arguments)
    needs_none = kind in ("circa", "height", "currency")
    return _EXPANSIONS[kind](arguments) if needs_none or any(arguments.positional) else None


def _exact(number: str) -> str:
    """Any other spelling, such as the French 3743,31, is left to the wiki's own signs."""
    if re.fullmatch(r"\d+,\d{3}", number) or not _MACHINE_NUMBER.fullmatch(number):
        return number
    return number.replace(",", "").replace(".", EXACT_POINT)


def _last(arguments: Arguments) -> str:
    """Language codes and sizes come before the text."""
    while any(arguments.positional[1:]) and _CODE_OR_SIZE.fullmatch(arguments.positional[0]):
        arguments.take(1)
    return arguments.take_first()


def _explained(arguments: Arguments) -> str:
    label = arguments.take_first()
    return mark_explained(arguments.take_first(), label)


def _foreign_link(arguments: Arguments) -> str:
    title, *_other_wikis = arguments.take()
    return mark_explained(title, arguments.take_named("lt", "label") or title)


def _flagged(arguments: Arguments) -> str:
    country, *_flag_variant = arguments.take(2)
    return mark_link(country, arguments.take_named("name") or country)


def _number(arguments: Arguments) -> str:
    """As in {{unité|12.5|km|2}}. A second figure is an uncertainty or a range, and stays unread."""
    amount, unit = arguments.take_first(), ""
    arguments.take_if(lambda argument: argument == "")
    while arguments.positional and not _MACHINE_NUMBER.match(arguments.positional[0]):
        unit += f" {arguments.take_first()}"
        if arguments.positional and _POWER.fullmatch(arguments.positional[0]):
            unit += arguments.take_first()
    unit = unit or arguments.take_named("u", "ul")
    return f"{_exact(amount)} {unit}".strip()


def _conversion(arguments: Arguments) -> str | None:
    terms: list[str] = []
    # {{convert|5|ft|11|in}} continues its input; in {{convert|5|km|0}} the 0 is a precision.
    while len(arguments.positional) > 1 and re.match(r"[-−]?[\d.]", arguments.positional[0]):
        amount, unit = arguments.take(2)
        if not unit[:1].isalpha() or unit in ("to", "and", "by", "x", "or"):
            return None
        terms.append(f"{_exact(amount)} {unit}")
    if arguments.positional and not re.match(r"[-−]?\d", arguments.positional[0]):
        arguments.take(1)  # the units to convert to
    arguments.take_if(_POWER.fullmatch)
    if arguments.take_named("disp") == "x":
        arguments.take(2)  # the text round the converted figure
    return " ".join(terms) or None


def _height(arguments: Arguments) -> str | None:
    units = {
        "m": ("m", "meter", "metre", "meters"),
        "cm": ("cm",),
        "ft": ("ft", "feet"),
        "in": ("in", "inches"),
    }
    amounts = {unit: arguments.take_named(*names) for unit, names in units.items()}
    return " ".join(f"{_exact(amount)} {unit}" for unit, amount in amounts.items() if amount) or None


def _currency(arguments: Arguments) -> str:
    amount = arguments.take_named("amount") or arguments.take_first()
    return f"{arguments.take_named('code') or arguments.take_first() or 'USD'} {_exact(amount)}"


def _rupees(arguments: Arguments) -> str | None:
    amount, scale = arguments.take_first(), _RUPEE_SCALES.get(arguments.take_first().lower())
    arguments.take_if(_POWER.fullmatch)  # the precision of the figure in dollars
    return None if scale is None else f"INR {_exact(amount)} {scale}"


def _url(arguments: Arguments) -> str:
    url = unmark(arguments.take_first())
    return mark_link(url if "//" in url else f"//{url}", arguments.take_first() or url)


def _coordinates(arguments: Arguments) -> str | None:
    settings = arguments.take_if(lambda argument: ":" in argument)
    given = "|".join(arguments.take()).strip("|")
    if re.search("globe:(?!earth)", "".join(settings), re.I):
        return None
    if signed := re.fullmatch(r"(-?)([\d.]+)\|(-?)([\d.]+)", given):
        return f"{signed[2]}°{'NS'[bool(signed[1])]} {signed[4]}°{'EW'[bool(signed[3])]}"
    angle = r"([\d.]+(?:\|[\d.]+){0,2})\|+"
    if not (found := re.fullmatch(rf"{angle}([NS])\|{angle}([EW])", given)):
        return None
    halves = (found.group(1, 2), found.group(3, 4))
    return " ".join("".join(map(str.__add__, parts.split("|"), "°′″")) + side for parts, side in halves)


def _as_of(arguments: Arguments) -> str | None:
    return (date := expand_date("ymd", arguments)) and f"({date})"


_EXPANSIONS: dict[str, Callable[[Arguments], str | None]] = {
    "wrappers": Arguments.take_first,
    "first_argument": Arguments.take_first,
    "in_language": Arguments.take_first,
    "last_argument": _last,
    "explained": _explained,
    "foreign_link": _foreign_link,
    "raised": lambda arguments: mark_raised(arguments.take_first()),
    "circa": lambda arguments: f"c. {arguments.take_first()}",
    "lists": lambda arguments: "\n".join(["", *arguments.take(), ""]),
    "flagged": _flagged,
    "number": _number,
    "conversion": _conversion,
    "height": _height,
    "currency": _currency,
    "rupees": _rupees,
    "url": _url,
    "coordinates": _coordinates,
    "as_of": _as_of,
}
