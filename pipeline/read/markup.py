"""Where things are in a page, as MediaWiki's preprocessor sees them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

MAX_PAGE_CHARACTERS = 2_200_000  # MediaWiki's own limit is 2 MiB
MAX_NESTING = 40  # of templates, and of links

_OPAQUE_TAGS = (
    "ref|references|nowiki|pre|math|chem|ce|gallery|imagemap|mapframe|maplink|score|source|"
    "syntaxhighlight|templatedata|templatestyles|timeline|hiero|poem|graph"
)
_OPENING = re.compile(rf"<!--|<({_OPAQUE_TAGS})(?=[\s/>])[^<>]*>", re.I | re.A)
_CLOSING = {tag: re.compile(rf"</{tag}\s*>", re.I) for tag in _OPAQUE_TAGS.split("|")} | {
    "!--": re.compile("-->")
}
# Without groups, which would make the search several times as slow.
_BRACES = re.compile(r"\{\{|\}\}")
_BRACKETS = re.compile(r"\[\[|\]\]")


class Unreadable(ValueError):
    """Input past a stated limit."""


class Island(NamedTuple):
    """A comment or an extension tag: pipes and braces inside it mean nothing to a template."""

    tag: str  # lower case; "!--" for a comment
    start: int
    end: int
    body_start: int
    body_end: int


def islands(text: str) -> Iterator[Island]:
    position = 0
    never_closed = set()  # looking for a missing end tag once keeps the scan linear
    while opening := _OPENING.search(text, position):
        start, position = opening.span()
        tag = (opening[1] or "!--").lower()
        if opening[0].endswith("/>"):
            yield Island(tag, start, position, position, position)
        elif tag not in never_closed:
            if closing := _CLOSING[tag].search(text, position):
                yield Island(tag, start, closing.end(), position, closing.start())
                position = closing.end()
            elif tag == "!--":
                yield Island(tag, start, len(text), position, len(text))
                return
            else:
                never_closed.add(tag)


def mask(text: str) -> str:
    """The text at its full length, with comments as spaces and extension tags as letters."""
    if "<" not in text:
        return text
    pieces, position = [], 0
    for island in islands(text):
        filler = " " if island.tag == "!--" else "x"
        pieces += [text[position : island.start], filler * (island.end - island.start)]
        position = island.end
    return "".join([*pieces, text[position:]])


def without(text: str, *tags: str, gap: str = "") -> str:
    """The text with `gap` in place of each of these islands."""
    if "<" not in text:
        return text
    pieces, position = [], 0
    for island in islands(text):
        if island.tag in tags:
            pieces.append(text[position : island.start])
            position = island.end
    return gap.join([*pieces, text[position:]])


def comments(text: str) -> list[str]:
    found = islands(text) if "<!--" in text else ()
    return [text[island.start : island.end] for island in found if island.tag == "!--"]


def template_spans(masked: str, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
    """The outermost template calls. Braces that are never closed are text, as on a wiki."""
    return _outermost(_BRACES.finditer(masked, start, len(masked) if end is None else end), "Templates")


def link_spans(masked: str) -> list[tuple[int, int]]:
    return _outermost(_BRACKETS.finditer(masked), "Links")


def _outermost(brackets: Iterator[re.Match[str]], what: str) -> list[tuple[int, int]]:
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for bracket in brackets:
        if bracket[0] in ("{{", "[["):
            opened.append(bracket.start())
            if len(opened) > MAX_NESTING:
                raise Unreadable(f"{what} are nested more than {MAX_NESTING} deep.")
        elif opened:
            first = opened.pop()
            while spans and spans[-1][0] > first:
                spans.pop()
            spans.append((first, bracket.end()))
    return spans


def blank_out(masked: str, spans: list[tuple[int, int]]) -> str:
    pieces, position = [], 0
    for start, end in spans:
        lines = masked[start:end].split("\n")
        pieces += [masked[position:start], "\n".join([" " * len(line) for line in lines])]
        position = end
    return "".join([*pieces, masked[position:]])


@lru_cache(maxsize=50_000)
def normal_title(title: str) -> str:
    title = " ".join(title.replace("_", " ").replace("\u200e", "").replace("\u200f", "").split())
    first = title[:1].upper()
    # Georgian has capitals in Unicode, but its wiki does not use them.
    return title if len(first) != 1 or "\u1c90" <= first <= "\u1cbf" else first + title[1:]
