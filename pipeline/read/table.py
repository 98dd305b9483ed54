"""A hand-made wikitext table of labels and values."""

import re
from itertools import pairwise

from pipeline.marks import unmark
from pipeline.read.call import Argument, Call, make_field
from pipeline.read.markup import blank_out, template_spans
from pipeline.read.shown import shown

_TABLE_EDGE = re.compile(r"^[ :]*(\{\||\|\})", re.M)
_CELL_OR_ROW = re.compile(r"^ *(?:\|-.*|\|\+|\|\}|[|!])|\|\||!!", re.M)
_LINK = re.compile(r"\[\[[^\[\]]*\]\]")


def table_spans(outline: str) -> list[tuple[int, int]]:
    """The outermost tables of a page whose templates are blanked out."""
    spans, depth, start = [], 0, 0
    for edge in _TABLE_EDGE.finditer(outline):
        if edge[1] == "{|":
            start = start if depth else edge.start(1)
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                spans.append((start, edge.end()))
    return spans


def read_table(text: str, masked: str, start: int, end: int, lang: str) -> Call:
    """Each row of two cells is a field named after its first."""
    table = masked[start:end]
    outline = _LINK.sub(lambda link: " " * len(link[0]), blank_out(table, template_spans(table)))
    outline = blank_out(outline, [(a + 2, b + 2) for a, b in table_spans(outline[2:-2])])
    rows: list[list[tuple[int, int]]] = [[]]
    marks = list(_CELL_OR_ROW.finditer(outline))
    for mark, following in pairwise(marks):
        if mark[0].lstrip().startswith(("|-", "|+")):
            rows.append([])
            continue
        attributes_end = outline.find("|", mark.end(), following.start())
        rows[-1].append((start + max(mark.end(), attributes_end + 1), start + following.start()))
    arguments: dict[str, Argument] = {}
    for (label_start, label_end), (value_start, value_end) in (row for row in rows if len(row) == 2):
        cell = unmark(shown(text[label_start:label_end], lang).marked)
        label = " ".join(cell.replace("|", " ").split()).rstrip(": ")
        if label and label not in arguments:
            field = make_field(label, text, masked, value_start, value_end)
            arguments[label] = Argument(field, label_start, value_start, value_end, named=True)
    return Call("", start, end, tuple(arguments.values()))
