"""Many template calls expanded to wikitext in one request.

Each call stands in {{#tag:nowiki}}, so the wiki prints its wikitext in place of rendering it: an unclosed tag
cannot swallow the next call, and each call's categories can be seen. Unlike `expandtemplates`, a parse also
names the pages that it used and warns of the limits that it hit.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from pipeline.wiki.client import Wiki, chunks
from pipeline.wiki.errors import ApiError

MAX_CALL_CHARACTERS = 2000
PER_REQUEST = 80  # calls; Wikimedia asks for requests of under a second
MAX_HALVINGS = 3  # of a request that the wiki cut short, to save the calls that are not to blame

_PLAIN_TAG = re.compile(r"</?(?:br|small|big|span|su[bp]|abbr|div|font|[biusp]|[ou]l|li|hr|wbr|bdi)\b", re.I)
# What the preprocessor could take for the start of a comment, a tag, a heading or a language variant.
_OPENS_SOMETHING = re.compile(
    r"<[!/a-z]|^=|-\{(?!\{)|\{\{\{|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]", re.I | re.M
)
_BRACKET = re.compile(r"\{\{|\}\}|\[\[|\]\]")
_STYLE = re.compile(r"<style\b[^<>]*+>[^<]*+</style>|<link\b[^<>]*+>")
_FOOTNOTE = re.compile(r'<sup\b[^<>]*class="reference"[^<>]*+>.{0,500}?</sup>', re.S)


@dataclass(slots=True)
class Expansions:
    texts: dict[str, str] = field(default_factory=dict)  # by call; one that did not come back whole is absent
    used: set[str] = field(default_factory=set)  # full titles of every template, redirect and module


def stays_inside(call: str) -> bool:
    """Whether the wiki will take the text as one call, and so as no part of its neighbours."""
    if len(call) > MAX_CALL_CHARACTERS or _OPENS_SOMETHING.search(_PLAIN_TAG.sub(" ", call)):
        return False
    opened: list[str] = []
    for bracket in _BRACKET.finditer(call):
        if bracket[0] in ("{{", "[["):
            opened.append("}}" if bracket[0] == "{{" else "]]")
        elif not opened or opened.pop() != bracket[0]:
            return False
        elif not opened:
            return call.startswith("{{") and bracket.end() == len(call)
    return False


def expand(wiki: Wiki, calls: Sequence[str], title: str) -> Expansions:
    """As on the page `title`."""
    expansions = Expansions()
    for chunk in chunks(list(filter(stays_inside, dict.fromkeys(calls))), PER_REQUEST):
        _expand(wiki, chunk, title, expansions, MAX_HALVINGS)
    return expansions


def _expand(wiki: Wiki, calls: Sequence[str], title: str, into: Expansions, halvings: int) -> None:
    fence = hashlib.sha256("".join(calls).encode()).hexdigest()[:12]  # which no call can hold
    text = "".join(f"{fence}({{{{#tag:nowiki|{call}}}}}){fence}\n\n" for call in calls)
    try:
        rendering = wiki.parse(text, title)
    except ApiError:
        return
    printed = re.findall(rf"{fence}\((.*?)\){fence}", rendering.html, re.S)
    if len(printed) == len(calls) and not rendering.warnings:
        into.used.update(rendering.templates)
        for call, html in zip(calls, printed, strict=True):
            if (wikitext := _as_wikitext(html)) is not None:
                into.texts[call] = wikitext
    elif halvings and len(calls) > 1:
        for half in chunks(calls, (len(calls) + 1) // 2):
            _expand(wiki, half, title, into, halvings - 1)


def _as_wikitext(html: str) -> str | None:
    """Extension tags alone come as HTML. Any but styles and footnotes, such as a map, cannot be read."""
    text = _FOOTNOTE.sub("&lt;ref /&gt;", _STYLE.sub("", html))
    if "<" in text:
        return None
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&#160;", "\xa0").replace("&amp;", "&")
