"""A table as a file. Text stays text in a spreadsheet and on a wiki."""

import csv
import html
import io
import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

Records = Sequence[dict[str, object]]

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def as_csv(records: Records) -> str:
    # Excel reads a file as UTF-8 only if it starts with a byte order mark.
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(records[:1])
    writer.writerows([_inert(value) for value in record.values()] for record in records)
    return text.getvalue()


def _inert(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value


def as_json(records: Records) -> str:
    return json.dumps(records, ensure_ascii=False, indent=2) + "\n"


def as_wikitable(records: Records) -> str:
    header = ["! " + " !! ".join(record) for record in records[:1]]
    rows = ["|-\n| " + " || ".join(map(_wiki_cell, record.values())) for record in records]
    return "\n".join(['{| class="wikitable sortable"', *header, *rows, "|}\n"])


def _wiki_cell(value: object) -> str:
    if isinstance(value, str):
        return f"<nowiki>{html.escape(' '.join(value.split()), quote=False)}</nowiki>"
    return "" if value is None else str(value)


class Format(NamedTuple):
    write: Callable[[Records], str]
    content_type: str


FORMATS = {
    "csv": Format(as_csv, "text/csv; charset=utf-8"),
    "json": Format(as_json, "application/json"),
    "wiki": Format(as_wikitable, "text/plain; charset=utf-8"),
}
