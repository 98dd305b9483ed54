"""Converting between units."""

from decimal import Decimal
from functools import cache
from typing import Any

# By Pint's name. A unit's spellings are under [units] in the data.
CLDR_NAMES = {
    **{
        unit: f"length-{unit}"
        for unit in ("meter", "kilometer", "centimeter", "millimeter", "foot", "inch", "mile")
    },
    **{f"{unit}**2": f"area-square-{unit}" for unit in ("kilometer", "meter", "mile", "foot")},
    **{unit: f"area-{unit}" for unit in ("hectare", "acre")},
    **{unit: f"mass-{unit}" for unit in ("kilogram", "gram", "pound", "tonne")},
    **{unit: f"duration-{unit}" for unit in ("minute", "hour")},
    "percent": "concentr-percent",
    "kelvin": "temperature-kelvin",
    "kilometer/hour": "speed-kilometer-per-hour",
}
# What wikis other than the English ones write instead.
METRIC = {
    "inch": "meter",
    "foot": "meter",
    "mile": "kilometer",
    "mile**2": "kilometer**2",
    "foot**2": "meter**2",
    "acre": "hectare",
    "decihectare": "hectare",
    "pound": "kilogram",
}


@cache
def _registry() -> Any:
    import pint  # a quarter of a second that most runs never need

    return pint.UnitRegistry()


@cache
def factor(source: str, target: str) -> Decimal | None:
    """None where the two measure different things."""
    if source == target:
        return Decimal(1)
    if not source or not target or not _registry().Unit(source).is_compatible_with(target):
        return None
    return Decimal(f"{_registry().Quantity(1.0, source).to(target).magnitude:.12g}")


def convert(amount: Decimal, source: str, target: str) -> Decimal | None:
    return None if (ratio := factor(source, target)) is None else amount * ratio


def step(amount: Decimal) -> Decimal:
    """How finely a figure is given. Trailing zeros are rounding, but the first two digits always hold."""
    written = int(amount.as_tuple().exponent)
    if written < 0 or not amount:
        return Decimal(1).scaleb(written)
    significant = int(amount.normalize().as_tuple().exponent)
    return Decimal(1).scaleb(max(written, min(significant, amount.adjusted() - 1)))


def convert_rounded(amount: Decimal, source: str, target: str) -> Decimal | None:
    """A converted figure claims about the precision that the original had."""
    if source == target:
        return amount
    ratio = factor(source, target)
    if ratio is None:
        return None
    fineness = (step(amount) * ratio).adjusted()
    return (amount * ratio).quantize(Decimal(1).scaleb(min(fineness, 0)))
