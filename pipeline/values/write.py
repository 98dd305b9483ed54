"""A typed value → wikitext for one place on one wiki."""

from pipeline.findings import Severity, writer_check
from pipeline.message import say
from pipeline.values.style import Slot
from pipeline.values.types import TYPE_OF, Value
from pipeline.values.writing import Written

AMBIGUOUS = writer_check("ambiguous", Severity.LEAVES_OUT)


def write_value(value: Value, slot: Slot) -> Written:
    """Raises Unwritable. Links and free text need the wikis, and are written by `pipeline.write`."""
    value_type = TYPE_OF.get(type(value))
    if value_type is None or value_type.write is None:
        raise AMBIGUOUS.refusal(say("The value can be read in more than one way."))
    return value_type.write(value, slot)
