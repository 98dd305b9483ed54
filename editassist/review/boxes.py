"""An article's infoboxes, laid out for comparing."""

from collections import defaultdict
from typing import NamedTuple

from pipeline.infobox import Infobox, Row
from pipeline.suggestion import Comparison


class BoxRow(NamedTuple):
    number: int
    row: Row
    linked: str  # the numbers of the target's rows that state the same, with spaces between
    suggested: bool


def target_rows(comparison: Comparison, suggested: set[int]) -> list[BoxRow]:
    """The filled rows, and the empty ones that a suggestion would fill."""
    rows = comparison.target.rows if comparison.target else ()
    linked = {link.b for links in comparison.matches.values() for link in links}
    return [
        BoxRow(number, row, str(number) if number in linked else "", number in suggested)
        for number, row in enumerate(rows)
        if row.value or number in suggested
    ]


def source_rows(comparison: Comparison, box: Infobox, suggested: set[tuple[str, int]]) -> list[BoxRow]:
    partners = defaultdict(list)
    for link in comparison.matches.get(box.lang, ()):
        partners[link.a].append(str(link.b))
    return [
        BoxRow(number, row, " ".join(partners[number]), (box.lang, number) in suggested)
        for number, row in enumerate(box.rows)
        if row.value
    ]


def across(comparison: Comparison) -> list[list[list[Row]]]:
    """A line for each of the target's rows, with each language's rows for it, the target's first."""
    rows = comparison.target.rows if comparison.target else ()
    lines: list[list[list[Row]]] = [[[row], *([] for _ in comparison.sources)] for row in rows]
    for column, box in enumerate(comparison.sources.values(), start=1):
        for source in source_rows(comparison, box, set()):
            for number in source.linked.split():
                lines[int(number)][column].append(source.row)
    return [line for line in lines if any(row.value for cell in line for row in cell)]


def unlinked(comparison: Comparison) -> list[list[Row]]:
    """For each source, the rows that have no place in the target."""
    return [
        [it.row for it in source_rows(comparison, box, set()) if not it.linked]
        for box in comparison.sources.values()
    ]
