"""A Wikidata item as a specimen, so that two templates can meet through its statements."""

from collections.abc import Iterable

from pipeline.learn.specimens import MAX_VALUE_CHARACTERS, WIKIDATA, Specimen
from pipeline.values.locales import MONTHS
from pipeline.wiki.wikidata import YEAR, Item, Quantity, Statement, Time, Value

ITEM_TEMPLATE = "item"


def item_specimen(item: str, statements: Iterable[Statement]) -> Specimen:
    """Each property has the value that an infobox would most likely show."""
    values: dict[str, str] = {}
    for statement in sorted(statements, key=_standing, reverse=True):
        if statement.rank != "deprecated" and (text := _as_wikitext(statement.value)):
            values.setdefault(statement.property, text[:MAX_VALUE_CHARACTERS])
    return Specimen(WIKIDATA, item, ITEM_TEMPLATE, values)


def _standing(statement: Statement) -> tuple[bool, int]:
    return statement.rank == "preferred", statement.point_in_time.year if statement.point_in_time else 0


def _as_wikitext(value: Value) -> str:
    """In forms that `gist_of` cannot misread."""
    match value:
        case str():
            return value
        case Item():
            return f"[[{value.id}|{ITEM_TEMPLATE}]]"  # a bare id would be taken for a code
        case Quantity(amount):
            # With three decimals, the point would be taken to group thousands.
            return f"{amount:f}" + ("0" if amount.as_tuple().exponent == -3 else "")
        case Time(year, month, day, precision) if precision >= YEAR:
            return f"{day} {MONTHS[month - 1]} {year}" if day and month else str(year)
    return ""
