"""Pages from a MediaWiki XML export or dump, plain or compressed, in flat memory."""

import re
import zlib
from collections.abc import Collection, Iterator
from datetime import datetime
from pathlib import Path
from typing import IO

from lxml import etree
from xopen import xopen

from pipeline.jsonlines import BadInput
from pipeline.page import Page
from pipeline.wiki.languages import database_language, is_code, language_links, wiki_code

MAX_REVISION_CHARACTERS = 10_000_000  # the XML parser has the same limit for one text
_LONGEST_TITLE = 300  # MediaWiki allows 255 bytes after the namespace
_ELEMENT_SIZE = 200  # what an empty element counts for
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_OPEN_TO_MOST = ("", "autoconfirmed")
# A dump's header as a page, with a number and a name on each line, so that it is stored as pages are.
NAMESPACES_TITLE = "Special:Namespaces"
_SPECIAL = -1


def namespaces_in(header: Page) -> dict[int, list[str]]:
    return {
        int(number): [name] for number, name in re.findall(r"^(-?[0-9]{1,6}) (.+)", header.wikitext, re.M)
    }


def read_export(path: Path | str, namespaces: Collection[int] | None = None) -> Iterator[Page]:
    """The last revision of each page, with the language links that its text holds."""
    pages = ((number, page) for number, page in read_with_namespaces(path) if number != _SPECIAL)
    return (page for number, page in pages if namespaces is None or number in namespaces)


def read_with_namespaces(path: Path | str) -> Iterator[tuple[int, Page]]:
    """Each page after its namespace's number. The header comes first, as `NAMESPACES_TITLE`."""
    try:
        with xopen(path, "rb", threads=0) as stream:
            yield from _pages(stream)
    except etree.XMLSyntaxError as error:
        raise BadInput(f"{path} is not a whole MediaWiki XML export: {error.msg}.") from error
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise BadInput(f"{path} cannot be read: {error}") from error


def _pages(stream: IO[bytes]) -> Iterator[tuple[int, Page]]:
    events = etree.iterparse(stream, events=("start", "end"), resolve_entities=False, no_network=True)
    _, root = next(events)
    if etree.QName(root).localname != "mediawiki" or root.getroottree().docinfo.doctype:
        raise ValueError("it is no MediaWiki export. Make one with Special:Export.")
    prefix = root.tag.removesuffix("mediawiki")
    lang = wiki_code(root.get(_XML_LANG, ""))
    held = 0
    for event, element in events:
        if event == "start":
            continue
        name = element.tag.removeprefix(prefix)
        held = 0 if name in ("revision", "page") else held + _ELEMENT_SIZE + len(element.text or "")
        if held > MAX_REVISION_CHARACTERS:
            raise ValueError(f"the page near line {element.sourceline} is larger than any wiki allows.")
        if name == "dbname":
            # xml:lang is the language of the text, which is "en" on simplewiki and "nb" on nowiki.
            lang = database_language((element.text or "").strip()) or lang
        elif name == "namespaces":
            names = (f"{one.get('key')} {one.text.strip()}" for one in element if one.text)
            yield _SPECIAL, Page(lang, NAMESPACES_TITLE, "\n".join(names))
        elif name == "revision":
            _drop_earlier_revision(element)
        elif name == "page":
            if element.find(f"{prefix}revision") is not None:
                yield int(element.findtext(f"{prefix}ns") or 0), _page(element, prefix, lang)
            root.clear()


def _drop_earlier_revision(revision: etree._Element) -> None:
    earlier, page = revision.getprevious(), revision.getparent()
    if earlier is not None and page is not None and earlier.tag == revision.tag:
        page.remove(earlier)


def _page(element: etree._Element, prefix: str, lang: str) -> Page:
    def text(*path: str) -> str:
        return element.findtext("/".join(prefix + name for name in path)) or ""

    def number(*path: str) -> int | None:
        if not 0 <= (value := int(text(*path) or 0)) < 2**63:
            raise ValueError(f"the page on line {element.sourceline} has no valid id.")
        return value or None

    if not is_code(lang):
        raise ValueError("it does not say which wiki it is from (<dbname> or xml:lang).")
    if not 0 < len(title := text("title").strip()) <= _LONGEST_TITLE:
        raise ValueError(f"the page on line {element.sourceline} has no valid title.")
    wikitext, timestamp = text("revision", "text"), text("revision", "timestamp").strip()
    restrictions = dict(rule.partition("=")[::2] for rule in text("restrictions").split(":"))
    return Page(
        lang=lang,
        title=title,
        wikitext=wikitext,
        page_id=number("id"),
        revision=number("revision", "id"),
        timestamp=datetime.strptime(timestamp, "%Y-%m-%dT%H:%M:%S%z") if timestamp else None,
        langlinks=language_links(wikitext),
        protected=restrictions.get("edit", "") not in _OPEN_TO_MOST,
    )
