"""R3 to R8: given two matched rows that differ, is the source's the better? Each says why, if so."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from pipeline import data
from pipeline.facts import Fact
from pipeline.message import Message, say
from pipeline.side import Side
from pipeline.suggestion import Rule
from pipeline.values.base import Relation
from pipeline.values.measures import in_units_of
from pipeline.values.types import Items, Quantity
from pipeline.values.types.items import missing_items


@dataclass(frozen=True, slots=True)
class Mismatch:
    source: Fact
    target: Fact
    relation: Relation
    source_side: Side
    target_side: Side


def time(mismatch: Mismatch) -> Message | None:
    new, old = mismatch.source.as_of, mismatch.target.as_of
    if new and old and new.after(old):
        return say("The source's value is from %(new)s and this one from %(old)s.", new=new, old=old)
    return None


def trend(mismatch: Mismatch) -> Message | None:
    usual, actual = _directions(mismatch.source, mismatch.target)
    if usual == actual == 1:
        return say("This figure usually rises with time, and the source's is higher.")
    if usual == actual == -1:
        return say("This figure usually falls with time, and the source's is lower.")
    return None


def goes_against_trend(source: Fact, target: Fact) -> bool:
    usual, actual = _directions(source, target)
    return usual * actual < 0


def _directions(source: Fact, target: Fact) -> tuple[int, int]:
    """How the figure usually moves, and how the source's value would move it: 1 is up, and 0 unknown."""
    new, old, attribute = source.value, target.value, target.attribute
    if not (attribute and isinstance(new, Quantity) and isinstance(old, Quantity)):
        return 0, 0
    converted, trends = in_units_of(new, old), data.load("rules")["trends"]
    usual = (attribute.name in trends["rising"]) - (attribute.name in trends["falling"])
    return usual, int(converted[0].compare(old.amount)) if converted else 0


def append(mismatch: Mismatch) -> Message | None:
    new, old = mismatch.source.value, mismatch.target.value
    if not (isinstance(new, Items) and isinstance(old, Items)):
        return None
    if mismatch.relation == Relation.MORE:
        more = len(missing_items(new, old))
        return say("The source lists everything that is here, and %(more)s more.", more=more)
    if mismatch.relation == Relation.UNKNOWN and len(new.items) > len(old.items) > 0:
        return say(
            "The source lists %(new)s items and this row %(old)s.", new=len(new.items), old=len(old.items)
        )
    return None


def resource(mismatch: Mismatch) -> Message | None:
    if _resources(mismatch.source.lang) > _resources(mismatch.target.lang):
        return say("The values differ, and the source is the larger Wikipedia.")
    return None


def _resources(lang: str) -> int:
    levels = data.load("rules")["resources"]
    return 2 if lang in levels["high"] else 1 if lang in levels["medium"] else 0


def row_count(mismatch: Mismatch) -> Message | None:
    new, old = len(mismatch.source_side.filled), len(mismatch.target_side.filled)
    limits = data.load("rules")["row_count"]
    if new >= max(old * limits["ratio"], old + limits["margin"]):
        return say(
            "The values differ, and the source's infobox has %(new)s rows to this one's %(old)s.",
            new=new,
            old=old,
        )
    return None


def rare_keys(mismatch: Mismatch) -> Message | None:
    if _rare_rows(mismatch.source_side) > _rare_rows(mismatch.target_side):
        return say("The values differ, and the source's infobox has more of the rows that editors add late.")
    return None


@lru_cache(maxsize=4)
def _rare_rows(side: Side) -> int:
    rare = data.load("rules")["rare_keys"]["attributes"]
    filled = (fact.meanings for fact in side.filled)
    return sum(any(name in rare for sense in senses for name in sense.all_names()) for senses in filled)


IN_PRIORITY_ORDER: dict[Rule, Callable[[Mismatch], Message | None]] = {
    Rule.TIME: time,
    Rule.TREND: trend,
    Rule.APPEND: append,
    Rule.RESOURCE: resource,
    Rule.ROW_COUNT: row_count,
    Rule.RARE_KEYS: rare_keys,
}
