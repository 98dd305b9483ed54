"""Whether two values say the same, whatever their form."""

from pipeline.values.base import Ambiguous, Relation, Value, equal_or_unknown, readings_of
from pipeline.values.types import TYPE_OF


def compare(source: Value, target: Value) -> Relation:
    if isinstance(source, Ambiguous) or isinstance(target, Ambiguous):
        relations = (compare(one, other) for one in readings_of(source) for other in readings_of(target))
        return equal_or_unknown(Relation.EQUAL in relations)
    return TYPE_OF[type(source)].compare(source, target) if type(source) is type(target) else Relation.UNKNOWN
