"""A table as a file. Text stays text in a spreadsheet and on a wiki."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import msgspec

from editassist.review.summaries import literal

Records = Iterable[dict[str, object]]

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_AT_ONCE = 1000


def _pieces(records: Records) -> Iterator[tuple[int, list[dict[str, object]]]]:
    """Numbered, and written one after another, so that a file of any length needs little memory."""
    rest = iter(records)
    return enumerate(iter(lambda: list(islice(rest, _AT_ONCE)), []))


def as_csv(records: Records) -> Iterator[str]:
    yield "\ufeff"  # Excel reads a file as UTF-8 only if it starts with a byte order mark
    for number, piece in _pieces(records):
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        if number == 0:
            writer.writerow(piece[0])
        writer.writerows(map(_inert, record.values()) for record in piece)
        yield text.getvalue()


def _inert(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value


def as_json(records: Records) -> Iterator[str]:
    yield "["
    for number, piece in _pieces(records):
        yield ("," if number else "") + ",".join(
            f"\n{msgspec.json.encode(record).decode()}" for record in piece
        )
    yield "\n]\n"


def as_wikitable(records: Records) -> Iterator[str]:
    yield '{| class="wikitable sortable"\n'
    for number, piece in _pieces(records):
        if number == 0:
            yield f"! {' !! '.join(piece[0])}\n"
        yield "".join(f"|-\n| {' || '.join(map(_wiki_cell, record.values()))}\n" for record in piece)
    yield "|}\n"


def _wiki_cell(value: object) -> str:
    if isinstance(value, str):
        return literal(value)
    return "" if value is None else str(value)


class Format(NamedTuple):
    write: Callable[[Records], Iterator[str]]
    content_type: str


FORMATS = {
    "csv": Format(as_csv, "text/csv; charset=utf-8"),
    "json": Format(as_json, "application/json"),
    "wiki": Format(as_wikitable, "text/plain; charset=utf-8"),
}
