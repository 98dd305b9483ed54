"""An article's infoboxes, laid out for comparing."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from pipeline.infobox import Infobox, Row
from pipeline.suggestion import Comparison, Suggestion


class BoxRow(NamedTuple):
    number: int
    row: Row
    matched: str  # the numbers of the target's rows that state the same, with spaces between
    suggested: bool


def _place_of(box: Infobox | None, is_wanted: Callable[[Row], bool], likely: int) -> int:
    """The index of a suggestion's row in a box that may have been read again since; -1 if it is not there."""
    places = [number for number, row in enumerate(box.rows if box else ()) if is_wanted(row)]
    return likely if likely in places else next(iter(places), -1)


def rows_of(proposal: Suggestion, comparison: Comparison) -> tuple[int, int]:
    """Where a suggestion's source row and target row are."""
    origin, parameter = proposal.origin, proposal.changes[0].parameter
    return (
        _place_of(comparison.sources.get(origin.lang), lambda row: row.label == origin.label, origin.row),
        _place_of(comparison.target, lambda row: row.key == parameter, proposal.row),
    )


def target_rows(comparison: Comparison, suggested: set[int]) -> list[BoxRow]:
    """The filled rows, and the empty ones that a suggestion would fill."""
    rows = comparison.target.rows if comparison.target else ()
    matched = {match.b for matches in comparison.matches.values() for match in matches}
    return [
        BoxRow(number, row, str(number) if number in matched else "", number in suggested)
        for number, row in enumerate(rows)
        if row.value or number in suggested
    ]


def source_rows(comparison: Comparison, box: Infobox, suggested: set[tuple[str, int]]) -> list[BoxRow]:
    partners = defaultdict(list)
    for match in comparison.matches.get(box.lang, ()):
        partners[match.a].append(str(match.b))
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
            for number in source.matched.split():
                lines[int(number)][column].append(source.row)
    return [line for line in lines if any(row.value for cell in line for row in cell)]


def unmatched(comparison: Comparison) -> list[list[Row]]:
    """For each source, the rows that have no place in the target."""
    return [
        [source.row for source in source_rows(comparison, box, set()) if not source.matched]
        for box in comparison.sources.values()
    ]
