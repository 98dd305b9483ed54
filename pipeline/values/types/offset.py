"""A time zone's offset from UTC."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipeline.marks import unmark
from pipeline.message import say
from pipeline.values.base import Hints, Reading, Relation, Value, ValueType, equal_or_different
from pipeline.values.locales import Language
from pipeline.values.writing import NO_EXAMPLE, Written, read_back

if TYPE_CHECKING:
    from pipeline.values.style import Slot

_OFFSET = re.compile(r"(?P<sign>[-+−–±]) ?(?P<hours>0?\d|1[0-4])(?::(?P<minutes>00|30|45))?(?!\d)")
WHOLE_OFFSET = re.compile(rf"(?P<aside>\()?(?:(?:UTC|GMT) ?)?{_OFFSET.pattern}(?(aside)\))")


@dataclass(frozen=True, slots=True)
class Offset(Value):
    minutes: int


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    found = WHOLE_OFFSET.fullmatch(unmark(marked)) if hints.kind == "offset" else None
    minutes = 60 * int(found["hours"]) + int(found["minutes"] or 0) if found else 0
    if not found or (found["sign"] == "±" and minutes):
        return None
    return Reading(Offset(minutes if found["sign"] == "+" else -minutes))


def compare(source: Offset, target: Offset) -> Relation:
    return equal_or_different(source == target)


def write(offset: Offset, slot: "Slot") -> Written:
    """One template adds "UTC", another wants it written, and a third wants the zone's name."""
    readings = list(slot.readings(slot.examples, Hints("offset")))
    forms: Counter[str] = Counter()
    for text, reading in readings:
        if isinstance(reading.value, Offset):
            forms[_like(text, offset)] += slot.articles_with([text])
    if not forms or 3 * forms.total() < slot.articles_with(text for text, _ in readings):
        raise NO_EXAMPLE.refusal(say("No other article shows that this parameter takes an offset alone."))
    return read_back(Written(forms.most_common(1)[0][0]), slot, "offset", offset)


def _like(example: str, offset: Offset) -> str:
    """In a link's title too."""
    hours, minutes = divmod(abs(offset.minutes), 60)

    def swap(old: re.Match[str]) -> str:
        sign = "+" if offset.minutes >= 0 else old["sign"] if old["sign"] in "−–" else "-"
        width = 2 if re.fullmatch(r"0\d", old["hours"]) else 1
        return f"{sign}{hours:0{width}}" + (f":{minutes:02}" if minutes or old["minutes"] == "00" else "")

    return _OFFSET.sub(swap, example)


TYPE = ValueType(Offset, frozenset({"offset"}), read, compare, write)
