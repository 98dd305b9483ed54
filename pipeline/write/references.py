"""Carrying a source's outside reference into the target."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from pipeline.citations.citation import Citation
from pipeline.citations.reading import read_citation
from pipeline.facts import Fact
from pipeline.infobox import Role
from pipeline.page import Page
from pipeline.read.markup import blank_out, mask
from pipeline.read.references import Key, Ref, all_refs, definitions, find_refs, page_refs
from pipeline.read.shown import shown
from pipeline.read.value_parts import notes
from pipeline.suggestion import Reference
from pipeline.values.locales import normalise
from pipeline.values.types.url import page_address
from pipeline.write.citations import write_citation

_LINE_END = re.compile(r"\||<br[^<>]*+>|</li>", re.I)
_LINK = re.compile(r"\[\[[^\[\]]*+\]\]")


def citations_in(wikitext: str, page: Page, is_vouched_for: bool = True) -> Iterator[tuple[Ref, Citation]]:
    """The outside sources that a piece of a page cites, wherever in the page they are defined."""
    for ref in find_refs(wikitext, page.lang):
        defined = ref if ref.body else definitions(page.wikitext, page.lang).get(ref.key)
        citation = (
            read_citation(defined.body, page.lang, is_vouched_for) if defined and not ref.group else None
        )
        if citation and not citation.cites_a_wiki:
            yield ref, citation


def citation_of(source: Fact, page: Page, items: Collection[str] = ()) -> Citation | None:
    """The first that names the value's year, else the first. With `items`, one for all those of a list."""
    found = []
    for field in source.row.fields:
        wikitext = field.wikitext
        for note in notes(wikitext, page.lang):  # its sources are for what the note says
            wikitext = wikitext.replace(note, "")
        if source.reading.has_history and source.as_of and field.role != Role.REFERENCE:
            wikitext = _line_of(source.as_of.year, wikitext, page.lang)
        is_for_row = field.role == Role.REFERENCE
        if is_for_row and not find_refs(wikitext, page.lang):
            wikitext = f"<ref>{wikitext}</ref>"  # the template adds the tag
        fitting = _standing_for(items, wikitext, page.lang) if items and not is_for_row else None
        for ref, citation in citations_in(wikitext, page, is_vouched_for=False):
            if fitting is None or ref in fitting:
                found.append(replace(citation, page=ref.page or citation.page))
    year = str(source.as_of.year) if source.as_of else ""
    return max(found, key=lambda citation: year in citation.title + citation.url, default=None)


def _line_of(year: int, wikitext: str, lang: str) -> str:
    """Of a value with figures for several years, the line whose references are for this year's."""
    spans = list(dict.fromkeys((ref.start, ref.end) for ref in find_refs(wikitext, lang)))
    outline = blank_out(mask(wikitext).replace("\n", "|"), spans)
    borders = [0, *(found.end() for found in _LINE_END.finditer(outline)), len(wikitext)]
    lines = [(start, end) for start, end in pairwise(borders) if str(year) in normalise(outline[start:end])]
    return wikitext[slice(*lines[0])] if len(lines) == 1 else ""


def _standing_for(items: Collection[str], wikitext: str, lang: str) -> set[Ref]:
    """A reference is for the item before it, or for all if the list has references only at its end."""
    refs = find_refs(wikitext, lang)
    spans = list(dict.fromkeys((ref.start, ref.end) for ref in refs))
    links = list(_LINK.finditer(blank_out(mask(wikitext), spans)))
    ends = [link.end() for link in links]
    if not links or all(ref.start >= ends[-1] for ref in refs):
        return set(refs)
    places = {place for place, link in enumerate(links, 1) if {shown(link[0], lang).text} == set(items)}
    return {ref for ref in refs if bisect_right(ends, ref.start) in places}


def place_citation(
    citation: Citation, target: Page, replaced: Iterable[str], with_template: bool
) -> Reference:
    """Reuses the target's own reference to the same page, unless that is the one on the old value."""
    lang = target.lang
    old = {_identity(ref) for wikitext in replaced for ref in find_refs(wikitext, lang)}
    for ref in page_refs(target.wikitext, lang) if citation.url else ():
        if _identity(ref) in old or not _cites_same_page(ref, citation, lang):
            continue
        # A name that is defined twice stands for its first definition.
        if definitions(target.wikitext, lang).get(ref.key) == ref and not re.search('["<>]', ref.name):
            return Reference(f'<ref name="{ref.name}" />', citation.url, citation.title)
        if not all_refs(ref.body, lang):
            return Reference(f"<ref>{ref.body}</ref>", citation.url, citation.title)
    # A reference with no name can clash with none.
    body = write_citation(citation, lang, with_template)
    return Reference(f"<ref>{body}</ref>", citation.url, citation.title or citation.isbn)


def _identity(ref: Ref) -> Key | str:
    return ref.key if ref.name else ref.body


def _cites_same_page(ref: Ref, citation: Citation, lang: str) -> bool:
    address = page_address(citation.url)
    is_candidate = not ref.group and address.partition("/")[0] in ref.body.lower()
    cited = read_citation(ref.body, lang) if is_candidate else None
    return cited is not None and (page_address(cited.url), cited.page) == (address, citation.page)
