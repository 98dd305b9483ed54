"""R3 to R8: given two linked rows that differ, is the source's the better? Each says why, or returns None."""

from collections.abc import Callable
from dataclasses import dataclass

from pipeline import data
from pipeline.facts import Fact, meanings_of
from pipeline.infobox import Infobox
from pipeline.message import Message, say
from pipeline.suggestion import Rule
from pipeline.values.compare import Relation, in_units_of, missing_items
from pipeline.values.types import Items, Quantity


@dataclass(frozen=True, slots=True)
class Mismatch:
    source: Fact
    target: Fact
    relation: Relation
    source_box: Infobox
    target_box: Infobox


def time(it: Mismatch) -> Message | None:
    new, old = it.source.as_of, it.target.as_of
    if new and old and new.after(old):
        return say("The source's value is from %(new)s and this one from %(old)s.", new=new, old=old)
    return None


def trend(it: Mismatch) -> Message | None:
    new, old, attribute = it.source.value, it.target.value, it.target.attribute
    if not (attribute and isinstance(new, Quantity) and isinstance(old, Quantity)):
        return None
    converted, trends = in_units_of(new, old), data.load("rules")["trends"]
    if converted and attribute.name in trends["rising"] and converted[0] > old.amount:
        return say("This figure usually rises with time, and the source's is higher.")
    if converted and attribute.name in trends["falling"] and converted[0] < old.amount:
        return say("This figure usually falls with time, and the source's is lower.")
    return None


def append(it: Mismatch) -> Message | None:
    new, old = it.source.value, it.target.value
    if not (isinstance(new, Items) and isinstance(old, Items)):
        return None
    if it.relation == Relation.MORE:
        more = len(missing_items(new, old))
        return say("The source lists everything that is here, and %(more)s more.", more=more)
    if it.relation == Relation.UNKNOWN and len(new.items) > len(old.items) > 0:
        return say(
            "The source lists %(new)s items and this row %(old)s.", new=len(new.items), old=len(old.items)
        )
    return None


def resource(it: Mismatch) -> Message | None:
    if _resources(it.source.lang) > _resources(it.target.lang):
        return say("The values differ, and the source is the larger Wikipedia.")
    return None


def _resources(lang: str) -> int:
    levels = data.load("rules")["resources"]
    return 2 if lang in levels["high"] else 1 if lang in levels["medium"] else 0


def row_count(it: Mismatch) -> Message | None:
    new, old = (sum(bool(row.value) for row in box.rows) for box in (it.source_box, it.target_box))
    limits = data.load("rules")["row_count"]
    if new >= max(old * limits["ratio"], old + limits["margin"]):
        return say(
            "The values differ, and the source's infobox has %(new)s rows to this one's %(old)s.",
            new=new,
            old=old,
        )
    return None


def rare_keys(it: Mismatch) -> Message | None:
    if _rare_rows(it.source_box) > _rare_rows(it.target_box):
        return say("The values differ, and the source's infobox has more of the rows that editors add late.")
    return None


def _rare_rows(box: Infobox) -> int:
    rare = data.load("rules")["rare_keys"]["attributes"]
    return sum(any(it.name in rare for it in meanings_of(row)) for row in box.rows if row.value)


IN_PRIORITY_ORDER: dict[Rule, Callable[[Mismatch], Message | None]] = {
    Rule.TIME: time,
    Rule.TREND: trend,
    Rule.APPEND: append,
    Rule.RESOURCE: resource,
    Rule.ROW_COUNT: row_count,
    Rule.RARE_KEYS: rare_keys,
}
