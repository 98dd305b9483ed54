"""Whether two values say the same, whatever their form."""

import re
from contextlib import suppress
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from urllib.parse import unquote

from anyascii import anyascii
from rapidfuzz import fuzz

from pipeline.values.types import (
    Ambiguous,
    Coordinates,
    Date,
    File,
    Identifier,
    Item,
    Items,
    Period,
    Quantity,
    Url,
    Value,
)
from pipeline.values.units import convert, step

MAX_COMPARED_ITEMS = 100
SAME_SPELLING = 85  # of 100, after transliteration
SAME_STEM = 80
SAME_MEASUREMENT = Decimal("0.001")  # two surveys of one area differ by this much
SAME_PLACE_DEGREES = Decimal("0.1")  # wikis pick different points of one town

ARCHIVED = re.compile(r"^(?:https?://)?(?:web\.archive\.org/web|archive\.(?:today|is|ph))/\d+\w*/", re.I)
_SCHEME = re.compile(r"^(?:\w+:(?=//))?(?://)?(?:www\d?\.)?")
_COUNTRY_PREFIX = re.compile(r"^[A-Z]{1,3}-(?=\d{4})")


class Relation(Enum):
    EQUAL = auto()
    MORE = auto()  # the source has all the target's items, and others
    LESS = auto()
    DIFFERENT = auto()
    UNKNOWN = auto()  # free text in two languages, or values of different kinds


def compare(source: Value, target: Value) -> Relation:
    match source, target:
        case Ambiguous(), _:
            return _equal_or_unknown(any(compare(it, target) == Relation.EQUAL for it in source.readings))
        case _, Ambiguous():
            return _equal_or_unknown(any(compare(source, it) == Relation.EQUAL for it in target.readings))
        case Quantity(), Quantity():
            return _quantities(source, target)
        case Date(), Date():
            return _equal_or_different(source.agrees(target))
        case Period(), Period():
            ends = source.end.agrees(target.end) if source.end and target.end else source.end == target.end
            return _equal_or_different(source.start.agrees(target.start) and ends)
        case Url(), Url():
            return _equal_or_different(host(source.address) == host(target.address))
        case Coordinates(), Coordinates():
            gaps = (abs(one - two) for one, two in zip(degrees(source), degrees(target), strict=True))
            return _equal_or_different(max(gaps) <= SAME_PLACE_DEGREES)
        case Identifier(), Identifier():
            return _equal_or_different(_same_code(source.code, target.code))
        case File(), File():
            return _equal_or_unknown(spelling(source.name) == spelling(target.name))
        case Items(), Items():
            return _lists(source, target)
    return Relation.UNKNOWN


def _equal_or_different(equal: bool) -> Relation:
    return Relation.EQUAL if equal else Relation.DIFFERENT


def _equal_or_unknown(equal: bool) -> Relation:
    return Relation.EQUAL if equal else Relation.UNKNOWN


def fineness(quantity: Quantity) -> Decimal:
    """One count in ten ends in a zero without having been rounded."""
    found = step(quantity.amount)
    is_count = not (quantity.unit or quantity.currency or quantity.scale or quantity.approximate)
    return Decimal(1) if is_count and found == 10 else found


def in_units_of(source: Quantity, target: Quantity) -> tuple[Decimal, Decimal] | None:
    """The source's amount and precision in the target's unit; None if they measure different things."""
    currencies = {source.currency, target.currency}
    if len(currencies) > 1 and currencies != {"$", "USD"}:
        return None
    amount, precision = (convert(it, source.unit, target.unit) for it in (source.amount, fineness(source)))
    return None if amount is None or precision is None else (amount, precision)


def _quantities(source: Quantity, target: Quantity) -> Relation:
    converted = in_units_of(source, target)
    if converted is None:
        # Equal digits with the unit left to the template.
        is_bare = any(not it.unit and not it.currency for it in (source, target))
        return _equal_or_unknown(source.amount == target.amount and is_bare)
    amount, precision = converted
    if source.unit and abs(amount - target.amount) <= abs(amount) * SAME_MEASUREMENT:
        return Relation.EQUAL
    gap, steps = abs(amount - target.amount), (precision, fineness(target))
    # The coarser figure may have been cut off rather than rounded.
    is_cut = steps[0] != steps[1] and min(steps) * 5 < max(steps) and gap < max(steps)
    return _equal_or_different(gap <= max(steps) / 2 or (is_cut and max(steps) * 20 < abs(amount)))


def host(address: str) -> str:
    """Wikis link their own language's page of one site, so the host is what counts."""
    return _own_host(ARCHIVED.sub("", address))


def _own_host(address: str) -> str:
    name = re.split(r"[/?#]", _SCHEME.sub("", address.lower()))[0]
    with suppress(UnicodeError):
        return name.encode("idna").decode("idna")
    return name


def page_address(address: str) -> str:
    path = re.sub(r"^[^/?#]*/?", "", address.split("//", 1)[-1])
    return f"{_own_host(address)}/{unquote(path).rstrip('/')}"


def degrees(place: Coordinates) -> tuple[Decimal, Decimal]:
    def signed(parts: tuple[Decimal, ...], positive: bool) -> Decimal:
        return sum((part / 60**index for index, part in enumerate(parts)), Decimal(0)) * (
            1 if positive else -1
        )

    return signed(place.latitude, place.north), signed(place.longitude, place.east)


def _same_code(one: str, other: str) -> bool:
    codes = (re.sub(r"\W", "", _COUNTRY_PREFIX.sub("", code)).upper().lstrip("0") for code in (one, other))
    short, long = sorted(codes, key=len)
    is_same_isbn = len(long) == 13 and long.startswith("978") and long[3:12].lstrip("0") == short[:-1]
    # A dialling code with and without its country's.
    has_prefix = "+" in one + other and long.endswith(short)
    return short == long or is_same_isbn or has_prefix


@lru_cache(maxsize=50_000)
def spelling(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", " ", anyascii(text).lower()).strip()


def names_subject(label: str, title: str) -> bool:
    """Whether a link's label is its title, shortened, inflected, lengthened or as initials."""
    said, named = (spelling(re.sub(r" \(.*", "", it)).split() for it in (label, title))
    if label.isupper() and "".join(said).startswith("".join(word[0] for word in named if len(word) > 3)):
        return True
    few, many = sorted((said, named), key=lambda words: len("".join(words)))
    return all(fuzz.partial_ratio(word, " ".join(many)) >= SAME_STEM for word in few)


def same_item(one: Item, other: Item) -> bool:
    """Links must be in one wiki's titles by now."""
    if not set(one.mentions).isdisjoint(other.mentions):
        return True
    names, others = (
        [spelling(re.sub(r" \(.*", "", it)) for it in (item.text, *item.mentions)] for item in (one, other)
    )
    return any(name and fuzz.token_sort_ratio(name, it) >= SAME_SPELLING for name in names for it in others)


def missing_items(source: Items, target: Items) -> list[Item]:
    return [item for item in source.items if not any(same_item(item, it) for it in target.items)]


def _lists(source: Items, target: Items) -> Relation:
    if not all(0 < len(it.items) <= MAX_COMPARED_ITEMS for it in (source, target)):
        return Relation.UNKNOWN
    more, less = missing_items(source, target), missing_items(target, source)
    if more and any(item.may_be_several for item in target.items):
        return Relation.UNKNOWN
    if more and less:
        # Two unmatched texts may be translations of each other; two links are known to differ.
        return Relation.DIFFERENT if all(item.links_here for item in more + less) else Relation.UNKNOWN
    return Relation.MORE if more else Relation.LESS if less else Relation.EQUAL
