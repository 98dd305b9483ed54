"""Rendering many variants of one call in one request."""

from collections.abc import Sequence
from dataclasses import dataclass

from lxml.html import HtmlElement, tostring

from pipeline.infobox import Row
from pipeline.read.html import find_box, parse_html, rows_of

_WRAPPER = "editassist-variant-"
_WRAPPERS = f".//div[starts-with(@id, '{_WRAPPER}')]"
_ERRORS = ".//*[contains(@class, 'error')]"


@dataclass(frozen=True, slots=True)
class Variant:
    rows: tuple[Row, ...]
    html: str
    errors: frozenset[str]
    has_box: bool


def join_variants(wikitexts: Sequence[str]) -> str:
    """Each variant lists its own references, so that footnotes do not run on or collide."""
    return "\n".join(
        f'<div id="{_WRAPPER}{index}">\n{wikitext}\n<references />\n</div>'
        for index, wikitext in enumerate(wikitexts)
    )


def split_variants(html: str, count: int) -> list[Variant | None]:
    """None for a variant that unclosed markup swallowed, or that swallowed another."""
    wrappers = {wrapper.get("id"): wrapper for wrapper in parse_html(html).xpath(_WRAPPERS)}
    return [_variant(wrappers.get(f"{_WRAPPER}{index}")) for index in range(count)]


def _variant(wrapper: HtmlElement | None) -> Variant | None:
    if wrapper is None or wrapper.xpath(_WRAPPERS):
        return None
    box = find_box(wrapper, min_rows=0)
    errors = frozenset(" ".join(error.text_content().split()) for error in wrapper.xpath(_ERRORS))
    if box is None:
        return Variant((), "", errors, has_box=False)
    return Variant(
        tuple(rows_of(box)), tostring(box, encoding="unicode", with_tail=False), errors, has_box=True
    )


def changed_rows(before: Variant, after: Variant) -> tuple[list[Row], list[Row]]:
    """The rows that went, and those that came. A header's change alone changes no row."""
    old, new = ({(row.label, row.value) for row in variant.rows} for variant in (before, after))
    return (
        [row for row in before.rows if (row.label, row.value) not in new],
        [row for row in after.rows if (row.label, row.value) not in old],
    )
