"""Rendered HTML, from either of MediaWiki's parsers, → Infobox."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qs, unquote, urlsplit

import lxml.html
from lxml.html import HtmlElement

from pipeline.infobox import LINE_BREAK, Infobox, Row
from pipeline.marks import ANY_MARK, mark_link, page_links, unmark
from pipeline.read.markup import Unreadable, normal_title
from pipeline.read.shown import join_lines, superscript

MAX_HTML_CHARACTERS = 20_000_000
MIN_ROWS = 2  # of a table that no class marks as an infobox

_BOX_CLASS = re.compile(r"infobox|infocaseta|infotaula|taxobox|sinottico|geobox|toccolours|vcard", re.I)
_OTHER_BOX_CLASS = re.compile(r"navbox|[amt]mbox|metadata|sidebar|sortable")
_UNSEEN_CLASS = {"reference", "mw-ref", "noprint", "flagicon", "sortkey", "geo-nondefault", "geo-multi-punct",
                 "mw-editsection", "references", "wikidata-linkback"}  # fmt: skip
_HIDDEN = re.compile(r"display\s*:\s*none")
_BLOCKS = {"br", "p", "div", "li", "tr", "td", "th", "dd", "dt", "hr", "caption"}
_LINK_PATH = re.compile(r"(?:^\./|/wiki/|/index\.php/)([^#]+)$")
_UNSEEN_CHARACTERS = re.compile("[\u200b\u200e\u200f\ufeff\xad]")


def parse_html(html: str) -> HtmlElement:
    if len(html) > MAX_HTML_CHARACTERS:
        raise Unreadable(f"The rendered page is longer than {MAX_HTML_CHARACTERS:,} characters.")
    return lxml.html.document_fromstring(f"<html><body><div>{html}</div></body></html>")


def read_html(html: str, lang: str) -> Infobox | None:
    box = find_box(parse_html(html))
    return None if box is None else Infobox(lang, tuple(rows_of(box)))


def find_box(root: HtmlElement, min_rows: int = MIN_ROWS) -> HtmlElement | None:
    for element in root.iter("table", "div"):
        if _BOX_CLASS.search(element.get("class", "")):
            return element
    tables = (table for table in root.iter("table") if not _OTHER_BOX_CLASS.search(table.get("class", "")))
    first = next(tables, None)
    return first if first is not None and len(list(rows_of(first))) >= min_rows else None


def rows_of(box: HtmlElement) -> Iterator[Row]:
    header = ""
    for cells in _lines(box):
        texts = [text for cell in cells if (text := marked_text(cell))]
        first = " ".join(unmark(texts[0]).replace(LINE_BREAK, " ").split()).strip(":：•·-– ") if texts else ""
        if len(cells) == 1 or len(texts) == 1:
            if texts and _is_heading(cells[0], len(cells)):
                header = first
        elif texts:
            if not first and len(texts) > 2:  # a bullet in a cell of its own
                texts.pop(0)
                first = unmark(texts[0]).strip(":： ")
            marked = LINE_BREAK.join(texts[1:])
            value = unmark(marked)
            if first and value.strip("| "):
                yield Row(first, value, header, page_links(marked), marked=marked if marked != value else "")


def _is_heading(cell: HtmlElement, cells_in_row: int) -> bool:
    return cell.tag in ("th", "caption") or (cells_in_row == 1 and cell.find("b") is not None)


def _lines(element: HtmlElement) -> Iterator[list[HtmlElement]]:
    """Each row's cells, going into tables that only serve the layout."""
    for child in element:
        if not isinstance(child.tag, str) or _is_unseen(child):
            continue
        cells = [cell for cell in child if cell.tag in ("th", "td")]
        if child.tag == "caption":
            yield [child]
        elif child.tag == "tr" and (len(cells) > 1 or child.find(".//table") is None):
            yield cells
        else:
            yield from _lines(child)


def _is_unseen(element: HtmlElement) -> bool:
    return (
        element.tag in ("style", "script")
        or not _UNSEEN_CLASS.isdisjoint(element.get("class", "").split())
        or bool(_HIDDEN.search(element.get("style", "")) and element.tag == "span")
    )


def marked_text(element: HtmlElement) -> str:
    return join_lines(_UNSEEN_CHARACTERS.sub("", _text(element)))


def _text(element: HtmlElement) -> str:
    if not isinstance(element.tag, str) or _is_unseen(element):
        return ""
    pieces = [_literal(element.text)]
    for child in element:
        pieces += [_text(child), _literal(child.tail)]
    text = "".join(pieces)
    if element.tag == "a" and text.strip() and (target := _link_target(element)):
        return mark_link(target, text)
    if element.tag == "sup":
        return superscript(text)
    return f"\n{text}\n" if element.tag in _BLOCKS else text


def _literal(text: str | None) -> str:
    return ANY_MARK.sub("", text).replace("\n", " ") if text else ""


def _link_target(anchor: HtmlElement) -> str:
    href = anchor.get("href", "")
    if "external" in anchor.get("class", "").split():
        return href
    if href.startswith(("http", "//", "#")):
        return ""
    path = _LINK_PATH.search(href.partition("?")[0])
    title = unquote(path[1]) if path else parse_qs(urlsplit(href).query).get("title", [""])[0]
    return normal_title(title)
