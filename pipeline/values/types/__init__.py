"""The types of value, one module each. To add one, write its module and list it in TYPES."""

from pipeline.values.base import Ambiguous, Date, Reading, Value
from pipeline.values.measures import Quantity
from pipeline.values.types import coordinates, date, file, identifier, items, offset, period, quantity, url
from pipeline.values.types.coordinates import Coordinates
from pipeline.values.types.file import File
from pipeline.values.types.identifier import Identifier
from pipeline.values.types.items import Item, Items
from pipeline.values.types.offset import Offset
from pipeline.values.types.period import Period
from pipeline.values.types.url import Url

__all__ = [
    "TYPES",
    "TYPE_OF",
    "Ambiguous",
    "Coordinates",
    "Date",
    "File",
    "Identifier",
    "Item",
    "Items",
    "Offset",
    "Period",
]
__all__ += ["Quantity", "Reading", "Url", "Value", "suits", "types_for"]

# The first type that can read a text has it, and any text can be read as items.
TYPES = (
    file.TYPE,
    url.TYPE,
    coordinates.TYPE,
    offset.TYPE,
    period.TYPE,
    date.TYPE,
    quantity.TYPE,
    identifier.TYPE,
    items.TYPE,
)
TYPE_OF = {value_type.of: value_type for value_type in TYPES}


def types_for(kind: str) -> tuple[type[Value], ...]:
    """The types that an attribute of this kind takes. Empty if it takes any."""
    return tuple(value_type.of for value_type in TYPES if kind in value_type.kinds)


def suits(value: Value, kind: str) -> bool:
    return isinstance(value, types_for(kind) or Value)
