"""A row's text → a typed value, with its date and without its asides."""

import datetime
import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

import regex

from pipeline.infobox import LINE_BREAK
from pipeline.marks import FILE_NAME, LINK, OTHER_ERA, is_page, is_shared_sign, page_links, unmark
from pipeline.values.dates import TOKEN, read_date, read_period
from pipeline.values.locales import Language, common_words, language, normalise, word_key
from pipeline.values.numbers import NumberHints, read_quantity
from pipeline.values.types import (
    Ambiguous,
    Coordinates,
    Date,
    File,
    Identifier,
    Item,
    Items,
    Quantity,
    Reading,
    Url,
    Value,
)

MAX_TYPED_CHARACTERS = 400  # anything longer is text
FIGURES = {"count", "length", "area", "mass", "time", "density", "number", "money"}
EARLIEST_AS_OF = 1800  # smaller years are more likely of another calendar

_MINUS_TRIANGLES = {"ja": "△▲", "ko": "△"}  # in their accounts
_ORNAMENT = regex.compile(r"[▲▼△▽↗↘↑↓⬆⬇▬]|\[(?:\d+|\.\.\.|…)\]")
_LONG_AGO = regex.compile(r"(?<=\d{4}\D{0,9}(?:\d\d?\D{1,3}){0,2})[;,] ?\d{1,3} ?(?:years ago|年前|वर्ष पहले)")
_SQUARED = regex.compile(r"(?<=\p{L}) \| (?=[23](?: \||$| ?\)))")
_TRAILING_DATE = regex.compile(r"(?<=\d.*)(?: (?:en|in|im Jahre?|[–-])|,) ((?:\p{L}+\.? )?\d{4})$")
_ASIDE = regex.compile(r"\(([^()]*)\)")
_URL = regex.compile(
    r"(?:(?:https?:)?//)?(?:[\p{L}\d][\p{L}\d-]*\.)+\p{L}{2,}(?::\d+)?(?:[/?#][^\s<>\[\]{}|\"]*)?", regex.I
)
_SET_OFF_ASIDE = regex.compile(r"(?<![^ ])\(([^()]*)\)")
_YEAR_SPAN = regex.compile(r"(?<!\d)(\d\d)(\d\d)[/–-](\d\d)?(\d\d)(?![\d/–-])")
_BEFORE_PLACE = regex.compile(r"(?<=\d)[,;]? (?:in|at|à|en|в|i|te) (?=\P{Ll})")
_ANGLE = r"(\d{1,3}(?:[.,]\d+)?) ?°(?: ?(\d\d?(?:[.,]\d+)?) ?[′'])?(?: ?(\d\d?(?:[.,]\d+)?) ?(?:′′|\"))? ?"
_COORDINATES = regex.compile(rf"{_ANGLE}(N|S|nord|sud)\b[ ,|]*{_ANGLE}(E|W|est|ouest)\b")
_CODE = regex.compile(r"\+?[A-Z\d][A-Za-z\d]*(?:[ .:/–-][A-Z\d]+)*|\.[a-z]{2,}")
_PLAINLY_A_CODE = regex.compile(
    r"[A-Z]+[-:\d]*\d[A-Z\d.-]*|[A-Z]{2}-[A-Z]{1,3}|"
    r"0\d[\d-]*|\+\d[\d -]*|\.[a-z]{2,3}|\d+(?::\d\d)+|\d+(?:-[\dX]+){2,}"
)
_RANK = regex.compile(r"\D{0,2}\d+\.?(?:st|nd|rd|th|e|o|:e|-?[йяе]|位|名|위)(?: в мире)?|\d+\.")
_AND = rf"(?<={LINK.pattern},?) (?:and|&|und|et|y|e|en|och|og|ve|i|и|та|ug) (?={LINK.pattern})"
_SEPARATOR = regex.compile(rf"{LINK.pattern}(*SKIP)(*FAIL)|\([^()]*\)(*SKIP)(*FAIL)| \| |[,;،、，·•]|{_AND}")


@dataclass(frozen=True, slots=True)
class Hints:
    kind: str = ""  # the attribute's kind, if it is known
    in_wikitext: bool = False
    decimals_nearby: frozenset[str] = frozenset()


@lru_cache(maxsize=50_000)
def read_value(marked: str, lang: str, hints: Hints = Hints()) -> Reading:
    if len(marked) <= MAX_TYPED_CHARACTERS:
        if address := _address(marked, language(lang), hints):
            return address
        if hints.kind not in ("entity", "entities", "text") and (
            typed := _typed(marked, language(lang), hints)
        ):
            return typed
    return _items(marked, language(lang))


def read_as_of(text: str, lang: str) -> Date | None:
    return _as_of(normalise(unmark(text)).strip("() "), language(lang))


@lru_cache(maxsize=20_000)
def year_in(label: str, lang: str) -> Date | None:
    """The date in a label such as "Population (2020)" or "2020 census"."""
    label = normalise(label)
    years = regex.findall(r"(?<![\d:]|\d-)(?:19|20)\d\d(?![\d-])", label)
    if len(years) != 1:
        return None
    asides = (read_as_of(aside, lang) for aside in _ASIDE.findall(label))
    return next(filter(None, asides), None) or read_as_of(years[0], lang)


def _address(marked: str, tongue: Language, hints: Hints) -> Reading | None:
    remarks = []
    if hints.kind == "url":
        remarks = [
            it for it in map(unmark, _SET_OFF_ASIDE.findall(marked)) if not _names_language(it, tongue)
        ]
        marked = _SET_OFF_ASIDE.sub("", marked).strip(" |")
    link = LINK.fullmatch(marked)
    target = link[1] if link else marked
    if FILE_NAME.fullmatch(target):
        return Reading(File(target.replace("_", " ")))
    if link and is_page(target):
        return None
    # "Amazon.com" may be a name.
    is_meant = hints.kind == "url" or target.lower().startswith(("http", "//", "www."))
    is_url = is_meant and _URL.fullmatch(target)
    return Reading(Url(target.removeprefix("//")), remark=", ".join(remarks)) if is_url else None


def _names_language(aside: str, tongue: Language) -> bool:
    """As in "(en)", "(англ.)" and "(in English)"."""
    words = [word_key(word) for word in TOKEN.findall(aside)]
    return all(len(it) <= 2 or any(name.startswith(it) for name in tongue.names_of_languages) for it in words)


def _with_currencies_named(marked: str, tongue: Language) -> str:
    """[[Egyptian pound|£]] is no British pound."""

    def named(link: "re.Match[str]") -> str:
        if not is_shared_sign(link[2]):
            return link[2]
        currency = tongue.currencies.get(word_key(link[1]))
        return f" {currency} " if currency else "¤"

    return LINK.sub(named, marked)


def _typed(marked: str, tongue: Language, hints: Hints) -> Reading | None:
    if any(sign in marked for sign in _MINUS_TRIANGLES.get(tongue.code, "")):
        return None
    if any(OTHER_ERA.search(title) for title in page_links(marked)):
        return None
    text = _SQUARED.sub("", normalise(_ORNAMENT.sub("", _with_currencies_named(marked, tongue))))
    text = regex.sub(r"\(\(([^()]*)\)\)", r"(\1)", text)
    if place := _COORDINATES.match(unmark(text)):
        return Reading(_coordinates(place))
    asides = [aside.replace("|", " ").strip() for aside in _ASIDE.findall(text)]
    # Lines run together, as in "266 | m", but two numbers stay two.
    core = regex.sub(r"(?<!\d[ |]*)\||\|(?![ |]*\d)", " ", _ASIDE.sub(" ", text))
    core = " ".join(_LONG_AGO.sub("", core).split()).strip(",; ")
    # Beside other words a number is shown as it is written, so it is in the wiki's own signs.
    hints = replace(hints, in_wikitext=False) if asides else hints
    value = _core(core, tongue, hints)
    if value is None and (dated := _TRAILING_DATE.search(core)) and hints.kind in FIGURES:
        value = _core(core[: dated.start()], tongue, hints)
        asides.append(dated[1])
    if value is None:
        return None
    is_figure = isinstance(value, Quantity | Ambiguous)
    dates = [_as_of(aside, tongue) if is_figure else None for aside in asides]
    remarks = [
        it
        for it, date in zip(asides, dates, strict=True)
        if _year_ending(it) != it or not (date or _is_idle(it, value, tongue))
    ]
    # "Q3 2024" and "2024, worldwide" date the figure, and stay a remark.
    dates += [year_in(_year_ending(remark), tongue.code) for remark in remarks if is_figure]
    return Reading(value, next(filter(None, dates), None), unmark(", ".join(remarks)))


def _core(text: str, tongue: Language, hints: Hints) -> Value | None:
    if hints.kind == "identifier":
        code = regex.sub(r"^ISBN ", "", unmark(text))
        return (
            Identifier(code) if _CODE.fullmatch(code) and word_key(code) not in common_words("none") else None
        )
    if hints.kind not in FIGURES and (when := _when(text, tongue, hints)):
        return when
    if hints.kind in ("date", "period"):
        return None
    if (
        hints.kind in ("", "time")
        and _PLAINLY_A_CODE.fullmatch(text)
        and not read_quantity(text, tongue, NumberHints())
    ):
        return Identifier(text)
    return read_quantity(
        text, tongue, NumberHints(hints.kind == "count", hints.in_wikitext, hints.decimals_nearby)
    )


def _when(text: str, tongue: Language, hints: Hints) -> Value | None:
    date, period = read_date(text, tongue), read_period(text, tongue)
    if date and period:  # 2007-08
        return period if hints.kind == "period" else date if text[-2:] <= text[2:4] else None
    if isinstance(date, Date) and date.month is None:
        if tongue.lists("other_calendar"):
            return None
        if not hints.kind and text.isdecimal():
            return None  # only the row's meaning can tell a year from a count
    return date or period


def _year_ending(text: str) -> str:
    """The financial year 2022/23 ends in 2023."""
    return _YEAR_SPAN.sub(lambda it: it[1] + it[4] if int(it[4]) == int(it[2]) + 1 > 12 else it[0], text)


def _as_of(text: str, tongue: Language) -> Date | None:
    date = read_date(_year_ending(text), tongue, common_words("as_of_words"))
    if isinstance(date, Ambiguous) and isinstance(first := date.readings[0], Date):
        date = Date(first.year)
    is_past = isinstance(date, Date) and EARLIEST_AS_OF <= date.year <= datetime.date.today().year
    return date if is_past and isinstance(date, Date) else None


def _is_idle(aside: str, value: Value, tongue: Language) -> bool:
    """An age, a rank or the same figure in other units says nothing more."""
    if not aside or _RANK.fullmatch(aside):
        return True
    if isinstance(value, Date):
        return any(word_key(word) in common_words("age_words") for word in TOKEN.findall(aside))
    found = read_quantity(aside, tongue, NumberHints())
    other = found.readings[0] if isinstance(found, Ambiguous) else found
    return isinstance(value, Quantity) and isinstance(other, Quantity) and bool(value.unit and other.unit)


def _coordinates(match: regex.Match[str]) -> Coordinates:
    def angle(first: int) -> tuple[Decimal, ...]:
        return tuple(
            Decimal(part.replace(",", ".")) for part in match.group(first, first + 1, first + 2) if part
        )

    return Coordinates(angle(1), match[4] in ("N", "nord"), angle(5), match[8] in ("E", "est"))


def _items(marked: str, tongue: Language) -> Reading:
    as_of = None
    if (aside := regex.search(r"\(([^()]*)\)$", marked)) and (
        as_of := _as_of(normalise(unmark(aside[1])), tongue)
    ):
        marked = marked[: aside.start()]
    marked = LINK.sub(lambda link: link[0] if is_page(link[1]) else link[2], marked)
    pieces, position = [], 0
    for separator in _SEPARATOR.finditer(marked):
        pieces.append(marked[position : separator.start()])
        position = separator.end()
    items = (_item(piece.strip(" |*")) for piece in [*pieces, marked[position:]])
    return Reading(Items(tuple(item for item in items if item.text)), as_of)


def _item(marked: str) -> Item:
    link = LINK.fullmatch(marked)
    links = page_links(marked)
    beside = bool(links) and any(map(str.isalpha, _ASIDE.sub("", LINK.sub("", marked))))
    return Item(unmark(marked), link[1] if link else "", links, may_be_several=beside or len(links) > 1)


def parts_of(marked: str, lang: str, kind: str, named: bool = True) -> list[Reading]:
    """The lines of a row such as "Born" that hold a value of one kind. If `named`, a name may head it."""
    lines = _BEFORE_PLACE.sub(LINE_BREAK, marked).split(LINE_BREAK)
    bare_lines = [_ASIDE.sub("", normalise(unmark(line))).strip() for line in lines]
    # A date may run over lines, so every line with a digit has to be a part of it.
    dated = [index for index, line in enumerate(bare_lines) if regex.search(r"\d", line)]
    first, end = (dated[0], dated[-1] + 1) if dated else (0, 0)
    if kind == "date":
        # Above the date stands a name, or else a word such as "Baptised"; below it, perhaps a remark.
        first -= bool(first and regex.fullmatch(r"\S+|.*:|\p{Ll}.*", bare_lines[first - 1]))
        end += bare_lines[end : end + 1] == [""]
        reading = read_value(LINE_BREAK.join(lines[first:end]), lang, Hints("date"))
        above = [] if named else bare_lines[:first]
        remarks = [reading.remark, *above, *(line for line in bare_lines[end:] if line[:1].islower())]
        remark = ", ".join(filter(None, remarks))
        return [replace(reading, remark=remark)] if isinstance(reading.value, Date) else []
    places = [line for line in lines[end:] if page_links(line) and not any(map(str.isdigit, unmark(line)))]
    return [read_value(", ".join(places), lang, Hints(kind))] if places else []


def as_year(reading: Reading) -> Reading:
    """A bare 1998 is read as a count until it meets a date."""
    value = reading.value
    if (
        isinstance(value, Quantity)
        and value == Quantity(value.amount)
        and value.amount % 1 == 0
        and 1000 <= value.amount <= 2100
    ):
        return replace(reading, value=Date(int(value.amount)))
    return reading
