"""Quantities, and when two are the same."""

from dataclasses import dataclass
from decimal import Decimal

from pipeline.values.base import Relation, Value, equal_or_different, equal_or_unknown
from pipeline.values.units import convert, step

SAME_MEASUREMENT = Decimal("0.001")  # two surveys of one area differ by this much
CLOSE_CONVERSION = Decimal("0.01")
ROUNDED_CONVERSION = Decimal("0.02")
COARSE_CONVERSION = Decimal("0.1")  # "2 m (7 ft)"


@dataclass(frozen=True, slots=True)
class Quantity(Value):
    """`amount`'s exponent is the last digit written: 2.40 million is Decimal("240E4")."""

    amount: Decimal
    unit: str = ""  # Pint's name
    currency: str = ""  # an ISO code, or "$" for an unnamed dollar
    scale: int = 0  # the power of ten that a word stood for
    grouped: bool = False
    approximate: bool = False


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
    amount, precision = (
        convert(size, source.unit, target.unit) for size in (source.amount, fineness(source))
    )
    return None if amount is None or precision is None else (amount, precision)


def compare_quantities(source: Quantity, target: Quantity) -> Relation:
    converted = in_units_of(source, target)
    if converted is None:
        # Equal digits with the unit left to the template.
        is_bare = any(not side.unit and not side.currency for side in (source, target))
        return equal_or_unknown(source.amount == target.amount and is_bare)
    amount, precision = converted
    if source.unit and abs(amount - target.amount) <= abs(amount) * SAME_MEASUREMENT:
        return Relation.EQUAL
    gap, steps = abs(amount - target.amount), (precision, fineness(target))
    # The coarser figure may have been cut off rather than rounded.
    is_cut = steps[0] != steps[1] and min(steps) * 5 < max(steps) and gap < max(steps)
    return equal_or_different(gap <= max(steps) / 2 or (is_cut and max(steps) * 20 < abs(amount)))


def is_in_other_units(one: Quantity, other: Quantity) -> bool:
    """Whether the two are one figure, converted and rounded."""
    converted = in_units_of(one, other) if one.unit and (one.unit != other.unit or one == other) else None
    if converted is None:
        return False
    gap, size = abs(converted[0] - other.amount), abs(other.amount)
    # In "1 hour, 58 minutes" the second figure is the rest of the first.
    if one.amount >= 1 and other.amount < converted[0] / one.amount:
        return gap <= size * CLOSE_CONVERSION
    is_rounded = gap <= size * COARSE_CONVERSION and compare_quantities(one, other) == Relation.EQUAL
    return is_rounded or gap <= size * ROUNDED_CONVERSION
