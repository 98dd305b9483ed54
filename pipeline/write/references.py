"""Carrying a source's outside reference into the target."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from pipeline.facts import Fact
from pipeline.infobox import Role
from pipeline.page import Page
from pipeline.read.markup import mask
from pipeline.read.references import Ref, definitions, find_refs, page_refs
from pipeline.read.shown import shown
from pipeline.read.value_parts import notes
from pipeline.suggestion import Reference
from pipeline.values.compare import page_address
from pipeline.write.citations import Citation, read_citation, write_citation

_LINK = re.compile(r"\[\[[^\[\]]*\]\]")


def citations_in(wikitext: str, page: Page) -> Iterator[tuple[Ref, Citation]]:
    """The outside sources that a piece of a page cites, wherever in the page they are defined."""
    for ref in find_refs(wikitext):
        defined = ref if ref.body else definitions(page.wikitext, page.lang).get(ref.key)
        citation = read_citation(defined.body, page.lang) if defined and not ref.group else None
        if citation and not citation.cites_a_wiki:
            yield ref, citation


def citation_of(source: Fact, page: Page, items: Collection[str] = ()) -> Citation | None:
    """The first that names the value's year, else the first. With `items`, one for all those of a list."""
    found = []
    for field in source.row.fields:
        wikitext = field.wikitext
        for note in notes(wikitext):  # its sources are for what the note says
            wikitext = wikitext.replace(note, "")
        if field.role == Role.REFERENCE and not find_refs(wikitext):
            wikitext = f"<ref>{wikitext}</ref>"  # the template adds the tag
        for ref, citation in citations_in(wikitext, page):
            if not items or field.role == Role.REFERENCE or _stands_for(ref, wikitext, items):
                found.append(replace(citation, page=ref.page or citation.page))
    year = str(source.as_of.year) if source.as_of else ""
    return max(found, key=lambda citation: year in citation.title + citation.url, default=None)


def _stands_for(ref: Ref, wikitext: str, items: Collection[str]) -> bool:
    """A reference is for the item before it, or for all if the list has references only at its end."""
    links = list(_LINK.finditer(mask(wikitext)))
    before = [link for link in links if link.end() <= ref.start]
    are_at_end = not links or all(other.start >= links[-1].end() for other in find_refs(wikitext))
    return are_at_end or (bool(before) and {shown(before[-1][0]).text} == set(items))


def place_citation(
    citation: Citation, target: Page, replaced: Iterable[str], with_template: bool
) -> Reference:
    """Reuses the target's own reference to the same page, unless that is the one on the old value."""
    old = {ref.name or ref.body for wikitext in replaced for ref in find_refs(wikitext)}
    address = citation.url and page_address(citation.url)
    for ref in page_refs(target.wikitext, target.lang) if address else ():
        is_candidate = address.partition("/")[0] in ref.body.lower() and not ref.group
        is_new = (ref.name or ref.body) not in old
        if is_candidate and is_new and _place(ref.body, target.lang) == (address, citation.page):
            is_nameable = ref.name and '"' not in ref.name
            wikitext = f'<ref name="{ref.name}" />' if is_nameable else f"<ref>{ref.body}</ref>"
            return Reference(wikitext, citation.url, citation.title)
    # A reference with no name can clash with none.
    body = write_citation(citation, target.lang, with_template)
    return Reference(f"<ref>{body}</ref>", citation.url, citation.title or citation.isbn)


@lru_cache(maxsize=4096)
def _place(body: str, lang: str) -> tuple[str, str] | None:
    citation = read_citation(body, lang)
    return (page_address(citation.url), citation.page) if citation else None
