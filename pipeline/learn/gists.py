"""What a value states, roughly and in terms that are the same in every language.

Learning reads whole wikis and only counts, so it takes this short cut. No gist is ever written or offered.
"""

import re
from enum import IntEnum, StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from pipeline.read.markup import normal_title
from pipeline.values.locales import normalise
from pipeline.values.text import spelling

NEAR = 1.25  # the ratio of two figures that may be one figure at two times
LONGEST_TEXT = 60

_EXTENSION = r"\.(?:svg|png|jpe?g|gif|tiff?|webp|og[gav]|webm|wav|mp3)\b"
_HAS_FILE = re.compile(_EXTENSION, re.I)
_FILE = re.compile(rf"(?<![^\[\]{{}}|:=\n])[^\[\]{{}}|:=\n]+{_EXTENSION}", re.I)
_ICON = re.compile(rf"\[\[[^\[\]|]+{_EXTENSION}[^\[\]]*\]\](?=(?:\s|&nbsp;)*\[*\w)", re.I)
_HOST = re.compile(r"(?://(?:www\d?\.)?|www\d?\.|\{\{\s*url\s*\|\s*)([\w-]+(?:\.[\w-]+)+)", re.I)
_LINK = re.compile(r"\[\[([^\[\]|#]*)[^\[\]|]*(?:\|([^\[\]]*))?\]\]")
_LINE_BREAK = re.compile(r"<\s*/?br[^<>]*>|\n", re.I)
_MARKUP = re.compile(r"<sup>[^<>]*</sup>|<[^<>]*>|'''?|\{\{[^{}|:]*[|:]|\|[^{}|=]*=[^{}|]*|[{}]|(?<=m)[2²]\b")
_SIGN_OF_MARKUP = re.compile(r"[<'{}|\[&]|m[2²]")
_SPACE = re.compile(r"&(?:nbsp|thinsp|#160|#8239);")
_ASIDE = re.compile(r"\([^()]*\)")
_NUMBER = re.compile(r"\d+(?:[.,'’]\d+| \d{3}\b)*")
_DIGITS = re.compile(r"\d+")
_LETTER = re.compile(r"[^\W\d_]")
_DECIMALS = re.compile(r"[.,](?:\d\d?|\d{4,})$|(?<=^0)[.,]\d+$")
_CODE = re.compile(r"\.[a-z]{2,3}|[A-Z]{1,4}(?:-[A-Z\d]{1,4})?|[A-Z]+\d+[A-Z\d]*")
_DEGREES = re.compile(r"° ?\d")
_SIZE = re.compile(r"\d*x?\d+ ?px")


class Kind(StrEnum):
    FILE = auto()
    URL = auto()
    DATE = auto()
    YEAR = auto()
    FIGURE = auto()
    CODE = auto()
    LINK = auto()
    TEXT = auto()
    SIZE = auto()  # of a picture


class Gist(NamedTuple):
    kind: Kind
    keys: tuple[str, ...] = ()  # two values that share one state the same
    link: str = ""  # the title of the article that it names
    amount: float = 0.0
    is_telling: bool = True  # False where values are often equal by chance, as small numbers are
    form: str = ""  # what values of one parameter have in common, as files that start with "Flag" do
    is_negative: bool = False


class Outcome(IntEnum):
    AGREE = auto()
    NEAR = auto()
    DIFFER = auto()
    UNKNOWN = auto()


@lru_cache(maxsize=200_000)
def gist_of(wikitext: str) -> Gist:
    """`wikitext` is without references and comments."""
    if "." in wikitext:
        if host := _HOST.search(wikitext):
            return Gist(Kind.URL, (f"url {host[1].lower()}",))
        if _HAS_FILE.search(wikitext) and (file := _FILE.search(wikitext := _ICON.sub("", wikitext))):
            name = normal_title(file[0]).lower()
            return Gist(Kind.FILE, (f"file {name}",), form=name[:4])
    line, *below = [line for line in _LINE_BREAK.split(wikitext) if line.strip()] or [""]
    # The line above a date names its place or its event.
    if below and not _DIGITS.search(line) and (date := gist_of(below[0])).kind is Kind.DATE:
        return date
    is_plain = not _SIGN_OF_MARKUP.search(line)
    text = normalise(line if is_plain else _MARKUP.sub(" ", _LINK.sub(_label, _SPACE.sub(" ", line))))
    text = (_ASIDE.sub(" ", text).strip() or text).strip(" *")
    if _CODE.fullmatch(text):
        is_domain = text.startswith(".")
        key = text if is_domain else spelling(text)
        return Gist(Kind.CODE, (key,), is_telling=len(text) > 1, form="." if is_domain else "A" * len(text))
    if _SIZE.fullmatch(text):
        return Gist(Kind.SIZE)
    numbers = _DIGITS.findall(text)
    found = (_date(numbers, text) or _figure(text)) if numbers else None
    return found or _words(text, _LINK.search(line))


def _label(link: re.Match[str]) -> str:
    return link[2] or link[1]


def _date(numbers: list[str], text: str) -> Gist | None:
    """By its year and day, since the month's name may be unknown. Either small number may be the day."""
    years = [number for number in numbers[:3] if len(number) == 4 and "1000" <= number <= "2100"]
    if not years or re.search(r"\d[., ]\d{3}\b", text):
        return None
    days = [int(number) for number in numbers[:3] if len(number) <= 2 and 1 <= int(number) <= 31]
    if len(days) == 2 or (days and _LETTER.search(text) and not re.search(r"\d[.,]\d", text)):
        return Gist(Kind.DATE, tuple({f"date {years[0]} {day}": None for day in days}), amount=int(years[0]))
    is_year = years[0] == numbers[0] and _NUMBER.findall(text)[0] == years[0]
    return (
        Gist(Kind.YEAR, (f"figure {years[0].rstrip('0')}", f"number {years[0]}.0"), "", int(years[0]), False)
        if is_year
        else None
    )


def _figure(text: str) -> Gist | None:
    """By its digits, so that 1.23 million is 1,230,000."""
    number = _NUMBER.search(text)
    if (
        not number
        or len(_LETTER.findall(text, 0, number.start())) > 4
        or len(number[0]) > 30
        or _DEGREES.search(text)
    ):
        return None
    decimals = _DECIMALS.search(number[0])
    digits = "".join(_DIGITS.findall(number[0]))
    amount = int(digits) / 10 ** (len(decimals[0]) - 1 if decimals else 0)
    significant = digits.strip("0")
    is_telling = len(significant) > 2
    key = f"figure {significant}" if is_telling else f"number {amount}"
    return Gist(Kind.FIGURE, (key,), "", amount, is_telling, "", text[: number.start()].endswith(("-", "–")))


def _words(text: str, link: re.Match[str] | None) -> Gist:
    title = normal_title(link[1]) if link else ""
    names = {spelling(name): None for name in (text, title) if 0 < len(name) <= LONGEST_TEXT}
    return Gist(Kind.LINK if title else Kind.TEXT, tuple(filter(None, names)), title)


_NUMERIC = {Kind.FIGURE, Kind.YEAR}
_WORDS = {Kind.LINK, Kind.TEXT, Kind.CODE}


@cache
def are_alike(one: Kind, other: Kind) -> bool:
    """Whether one attribute can have values of both kinds."""
    pair = {one, other}
    return len(pair) == 1 or pair <= _NUMERIC or pair <= _WORDS or pair == {Kind.DATE, Kind.YEAR}


def outcome(one: Gist, other: Gist, links_are_known: bool = False) -> Outcome:
    """Words in two languages may be translations, so only links to known subjects can differ."""
    for key in one.keys:
        if key in other.keys:
            return Outcome.AGREE
    if not are_alike(one.kind, other.kind):
        return Outcome.UNKNOWN if Kind.TEXT in (one.kind, other.kind) else Outcome.DIFFER
    if one.kind in _WORDS:
        is_definite = links_are_known or one.kind == other.kind == Kind.CODE
        return Outcome.DIFFER if is_definite else Outcome.UNKNOWN
    smaller, larger = sorted((one.amount, other.amount))
    if Kind.DATE in (one.kind, other.kind):
        return Outcome.NEAR if smaller == larger and one.kind != other.kind else Outcome.DIFFER
    if one.kind == other.kind == Kind.YEAR or not smaller:
        return Outcome.DIFFER
    return Outcome.NEAR if larger <= NEAR * smaller else Outcome.DIFFER
