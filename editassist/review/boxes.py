"""An article's infoboxes, laid out for comparing. Rows are numbered through all of a page's boxes."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pipeline.infobox import BoxMark, Infobox, Row
from pipeline.suggestion import BoxPair, Comparison, Suggestion


class BoxRow(NamedTuple):
    number: int
    row: Row
    matched: str  # the numbers of the target's rows that state the same, with spaces between
    suggested: bool
    heading: str = ""  # on a box's first row, where the page has several boxes


class Line(NamedTuple):
    cells: list[list[Row]]  # each language's rows, the target's first
    heading: str


def _targets(comparison: Comparison) -> list[Infobox]:
    boxes = (comparison.target, *(pair.target for pair in comparison.further))
    return list({box.which: box for box in boxes if box}.values())


def _pairs(comparison: Comparison, lang: str) -> list[BoxPair]:
    if lang not in comparison.sources:
        return []
    target, matches = comparison.target or Infobox("", ()), comparison.matches.get(lang, ())
    further = (pair for pair in comparison.further if pair.source.lang == lang)
    return [BoxPair(target, comparison.sources[lang], matches), *further]


def _numbered(boxes: Sequence[Infobox]) -> Iterator[tuple[int, Infobox]]:
    """Each box with the number of its first row."""
    first = 0
    for box in boxes:
        yield first, box
        first += len(box.rows)


def _place_of(
    boxes: Sequence[Infobox], mark: BoxMark | None, is_wanted: Callable[[Row], bool], likely: int
) -> int:
    """The number of a suggestion's row in a box that may have been read again; -1 if it is not there."""
    for first, box in _numbered(boxes):
        is_meant = mark is None or box.which.is_same(mark)
        if is_meant and (places := [index for index, row in enumerate(box.rows) if is_wanted(row)]):
            return first + (likely if likely in places else places[0])
    return -1


def rows_of(proposal: Suggestion, comparison: Comparison) -> tuple[int, int]:
    """Where a suggestion's source row and target row are."""
    origin, parameter = proposal.origin, proposal.changes[0].parameter
    sources = [pair.source for pair in _pairs(comparison, origin.lang)]
    return (
        _place_of(sources, origin.box, lambda row: row.label == origin.label, origin.row),
        _place_of(_targets(comparison), proposal.mark, lambda row: row.key == parameter, proposal.row),
    )


def target_rows(comparison: Comparison, suggested: set[int]) -> list[BoxRow]:
    """The filled rows, and the empty ones that a suggestion would fill."""
    matched = {
        number
        for lang in comparison.sources
        for found in _partners(comparison, lang).values()
        for number in found
    }

    def shown(number: int, row: Row) -> BoxRow | None:
        line = BoxRow(number, row, str(number) if number in matched else "", number in suggested)
        return line if row.value or line.suggested else None

    return _laid_out(_targets(comparison), shown, has_headings=bool(comparison.further))


def source_rows(comparison: Comparison, box: Infobox, suggested: set[tuple[str, int]]) -> list[BoxRow]:
    """Of all the compared boxes in the language of `box`."""
    partners = _partners(comparison, box.lang)

    def shown(number: int, row: Row) -> BoxRow | None:
        matched = " ".join(map(str, partners[number]))
        return BoxRow(number, row, matched, (box.lang, number) in suggested) if row.value else None

    boxes = [pair.source for pair in _pairs(comparison, box.lang)]
    return _laid_out(boxes, shown, has_headings=bool(comparison.further))


def _partners(comparison: Comparison, lang: str) -> dict[int, list[int]]:
    """For each of a source's rows, the target's rows that it matches."""
    pairs, partners = _pairs(comparison, lang), defaultdict(list)
    target_firsts = {box.which: first for first, box in _numbered(_targets(comparison))}
    for (first, _), pair in zip(_numbered([pair.source for pair in pairs]), pairs, strict=True):
        for match in pair.matches:
            partners[first + match.a].append(target_firsts[pair.target.which] + match.b)
    return partners


def _laid_out(
    boxes: Sequence[Infobox], shown: Callable[[int, Row], BoxRow | None], has_headings: bool
) -> list[BoxRow]:
    lines = []
    for first, box in _numbered(boxes):
        own = [line for number, row in enumerate(box.rows, first) if (line := shown(number, row))]
        if own and has_headings:
            own[0] = own[0]._replace(heading=box.which.title)
        lines += own
    return lines


def across(comparison: Comparison) -> list[Line]:
    """A line for each of the target's rows that any language fills."""
    cells: dict[int, list[list[Row]]] = defaultdict(lambda: [[] for _ in comparison.sources])
    for column, box in enumerate(comparison.sources.values()):
        for source in source_rows(comparison, box, set()):
            for number in source.matched.split():
                cells[int(number)][column].append(source.row)
    return [Line([[own.row], *cells[own.number]], own.heading) for own in target_rows(comparison, set(cells))]


def unmatched(comparison: Comparison) -> list[list[Row]]:
    """For each source, the rows that have no place in the target."""
    return [
        [source.row for source in source_rows(comparison, box, set()) if not source.matched]
        for box in comparison.sources.values()
    ]
