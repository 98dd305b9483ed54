"""Places on the Earth."""

from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

import regex

from pipeline.marks import unmark
from pipeline.message import say
from pipeline.read import value_templates
from pipeline.read.value_parts import bare
from pipeline.values.base import WORDS, Hints, Reading, Relation, Value, ValueType, equal_or_different
from pipeline.values.locales import Language
from pipeline.values.text import plain
from pipeline.values.writing import NO_EXAMPLE, Written, sole_call, with_arguments

if TYPE_CHECKING:
    from pipeline.values.style import Slot

SAME_PLACE_DEGREES = Decimal("0.1")  # wikis pick different points of one town

_ANGLE = r"(\d{1,3}(?:[.,]\d+)?) ?°(?: ?(\d\d?(?:[.,]\d+)?) ?[′'])?(?: ?(\d\d?(?:[.,]\d+)?) ?(?:′′|\"))? ?"
_PLACE = regex.compile(rf"{_ANGLE}(N|S|nord|sud)\b[ ,|]*{_ANGLE}(E|W|est|ouest)\b")
_FOR_MACHINES = regex.compile(r"-?\d+\.\d+; -?\d+\.\d+")


@dataclass(frozen=True, slots=True)
class Coordinates(Value):
    latitude: tuple[Decimal, ...]  # degrees, then perhaps minutes and seconds
    north: bool
    longitude: tuple[Decimal, ...]
    east: bool

    @property
    def degrees(self) -> tuple[Decimal, Decimal]:
        def signed(parts: tuple[Decimal, ...], positive: bool) -> Decimal:
            size = sum((part / 60**index for index, part in enumerate(parts)), Decimal(0))
            return size if positive else -size

        return signed(self.latitude, self.north), signed(self.longitude, self.east)


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    if hints.kind in WORDS or "°" not in marked:
        return None
    written = plain(marked, language, lambda title, label, language: label)
    if not (first := _PLACE.match(text := unmark(written.text))):
        return None
    place = _place(first)
    if abs(place.degrees[0]) > 90 or abs(place.degrees[1]) > 180:
        return None
    # A rendered page gives one place in several forms.
    rest = _PLACE.sub(lambda other: "" if compare(_place(other), place) == Relation.EQUAL else other[0], text)
    return Reading(place).noting([*written.remainders, _FOR_MACHINES.sub("", rest).strip(" /|")])


def _place(found: regex.Match[str]) -> Coordinates:
    def angle(first: int) -> tuple[Decimal, ...]:
        return tuple(
            Decimal(part.replace(",", ".")) for part in found.group(first, first + 1, first + 2) if part
        )

    return Coordinates(angle(1), found[4] in ("N", "nord"), angle(5), found[8] in ("E", "est"))


def compare(source: Coordinates, target: Coordinates) -> Relation:
    gaps = (abs(one - two) for one, two in zip(source.degrees, target.degrees, strict=True))
    return equal_or_different(max(gaps) <= SAME_PLACE_DEGREES)


def write(place: Coordinates, slot: "Slot") -> Written:
    for example in (bare(example, slot.lang) for example in slot.examples):
        if (call := sole_call(example)) and value_templates.kind_of(
            call.template, slot.lang
        ) == "coordinates":
            parts = [*place.latitude, "SN"[place.north], *place.longitude, "WE"[place.east]]
            return Written(with_arguments(example, call, map(str, parts), keep=("display", "format")))
    raise NO_EXAMPLE.refusal(say("No other article shows how this parameter takes coordinates."))


TYPE = ValueType(Coordinates, frozenset({"coordinates"}), read, compare, write)
