"""Whether two values say the same, whatever their form."""

from pipeline.values.base import Ambiguous, Relation, Value, equal_or_unknown, readings_of
from pipeline.values.measures import fineness, in_units_of
from pipeline.values.text import spelling
from pipeline.values.types import TYPE_OF
from pipeline.values.types.items import missing_items, names_subject
from pipeline.values.types.url import ARCHIVED, host, page_address

__all__ = [
    "ARCHIVED",
    "Relation",
    "compare",
    "fineness",
    "host",
    "in_units_of",
    "missing_items",
    "names_subject",
    "page_address",
    "spelling",
]


def compare(source: Value, target: Value) -> Relation:
    if isinstance(source, Ambiguous) or isinstance(target, Ambiguous):
        relations = (compare(one, other) for one in readings_of(source) for other in readings_of(target))
        return equal_or_unknown(Relation.EQUAL in relations)
    return TYPE_OF[type(source)].compare(source, target) if type(source) is type(target) else Relation.UNKNOWN
