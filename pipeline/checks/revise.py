"""An editor's own value or reference, put through the same checks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from urllib.parse import quote_plus

from pipeline.checks.written import of_wikitext
from pipeline.findings import Severity
from pipeline.message import say
from pipeline.page import Page
from pipeline.read.markup_safety import markup_fault
from pipeline.read.references import definition, find_refs
from pipeline.read.shown import shown
from pipeline.suggestion import Change, EditType, Finding, Reference, Suggestion
from pipeline.values.read import as_year, read_value
from pipeline.values.types import Items
from pipeline.write.changes import with_reference
from pipeline.write.citations import citation_from_editor, read_citation, uses_template
from pipeline.write.patch import field_values
from pipeline.write.references import citations_in, place_citation

# Findings that the editor's words settle, or that are worked out again here.
_REDONE = {"no-value", "translated", "no-reference", "markup", "bad-reference", "other-kind", "render"}
_ABOUT_OUR_WRITING = {
    "date-style",
    "code-style",
    "date-lost",
    "unit-unconfirmed",
    "qualifier",
    "rough-figure",
}
_NO_SOURCE = say("A wiki is not a source. Nor is any other site that anyone can edit.")
_SEARCHES = {
    "DuckDuckGo": "https://duckduckgo.com/?q={}",
    "Google": "https://www.google.com/search?q={}",
    "Google Books": "https://www.google.com/search?tbm=bks&q={}",
    "Google Scholar": "https://scholar.google.com/scholar?q={}",
}


def revise(
    page: Page, suggestion: Suggestion, values: Mapping[str, str] | None = None, reference: str = ""
) -> Suggestion:
    """`values` has new wikitext for the suggestion's parameters; `reference` is a URL, DOI or ISBN."""
    typed = {name: text.replace("\r\n", "\n").strip() for name, text in (values or {}).items()}
    changes = tuple(replace(it, new=typed.get(it.parameter, it.new)) for it in suggestion.changes)
    is_reworded = _as_text(changes[0].new) != _as_text(suggestion.changes[0].new)
    revised = replace(suggestion, changes=changes, rendered=False)
    findings = []
    if reference.strip():
        citation = citation_from_editor(reference)
        if citation is None:
            findings.append(
                Finding(
                    "bad-reference",
                    say("The reference must be a URL, a DOI or a valid ISBN."),
                    Severity.BLOCKS,
                )
            )
        elif citation.cites_a_wiki:
            findings.append(Finding("bad-reference", _NO_SOURCE, Severity.BLOCKS))
        else:
            old = [it.old or "" for it in changes]
            revised = _citing(revised, page, place_citation(citation, page, old, uses_template(page)))
    if is_reworded:
        revised = replace(revised, proposed=_as_text(changes[0].new), translated=False)
        findings += _of_kind(page, suggestion, revised)
    revised = replace(revised, reference=_reference_in(revised, page))
    dropped = _REDONE | (_ABOUT_OUR_WRITING if is_reworded else set())
    kept = (it for it in suggestion.findings if it.check not in dropped)
    return replace(
        revised, findings=(*of_wikitext(revised), *findings, *_of_references(revised, page), *kept)
    )


def _as_text(wikitext: str) -> str:
    if markup_fault(wikitext):
        return wikitext[:200]
    value = shown(wikitext)
    return value.text or (wikitext[:200] if value.computed or value.marked else "")


def _citing(suggestion: Suggestion, page: Page, reference: Reference) -> Suggestion:
    """The editor's reference takes the place of a carried one."""
    carried = suggestion.reference.wikitext if suggestion.reference else ""
    changes = [replace(it, new=it.new.replace(carried, "", 1)) for it in suggestion.changes]
    holder = None
    if name := suggestion.reference_parameter:
        old = field_values(page).get(name)
        holder = Change(
            name, old, old or "", changes[0].parameter if changes[0].old is not None else changes[0].after
        )
    cited = with_reference(changes, holder, reference.wikitext, suggestion.edit_type == EditType.APPEND)
    return replace(suggestion, changes=cited, reference=reference)


def _new_text(change: Change) -> str:
    """A change's text without the references that it already had."""
    text, old = change.new, change.old or ""
    for ref in find_refs(old):
        text = text.replace(old[ref.start : ref.end], "", 1)
    return text


def _reference_in(suggestion: Suggestion, page: Page) -> Reference | None:
    """The reference that the wikitext really holds, since the editor may have removed or written one."""
    if (known := suggestion.reference) and any(known.wikitext in it.new for it in suggestion.changes):
        return known
    for text in map(_new_text, suggestion.changes):
        for ref, citation in citations_in(text, page):
            return Reference(text[ref.start : ref.end], citation.url, citation.title)
    return None


def _of_references(suggestion: Suggestion, page: Page) -> Iterator[Finding]:
    for ref in (it for change in suggestion.changes for it in find_refs(_new_text(change))):
        defined = definition(ref.name, page.wikitext) if ref.name else None
        citation = read_citation(ref.body, page.lang)
        if citation and citation.cites_a_wiki:
            yield Finding("bad-reference", _NO_SOURCE, Severity.BLOCKS)
        elif not ref.body and not defined:
            yield Finding(
                "bad-reference",
                say("The article has no reference named “%(name)s”.", name=ref.name),
                Severity.BLOCKS,
            )
        elif (
            ref.body
            and defined
            and defined.body != ref.body
            and not _is_replaced(defined.body, suggestion, page, ref.name)
        ):
            yield Finding(
                "bad-reference",
                say("Another reference is named “%(name)s” already.", name=ref.name),
                Severity.BLOCKS,
            )


def _is_replaced(body: str, suggestion: Suggestion, page: Page, name: str) -> bool:
    uses = sum(ref.name == name for ref in find_refs(page.wikitext))
    return uses == 1 and any(body in (change.old or "") for change in suggestion.changes)


def _of_kind(page: Page, original: Suggestion, revised: Suggestion) -> list[Finding]:
    if markup_fault(revised.changes[0].new) or not original.proposed:
        return []
    old, new = (
        as_year(read_value(shown(it.changes[0].new).marked, page.lang)).value for it in (original, revised)
    )
    if isinstance(old, Items) or not isinstance(new, Items):
        return []
    return [Finding("other-kind", say("This no longer reads as a plain date, number or address."))]


def search_links(page: Page, suggestion: Suggestion) -> list[tuple[str, str]]:
    """Searches for an outside source, for the editor to open."""
    query = f'"{page.title}" {suggestion.label} {suggestion.proposed or suggestion.origin.value}'[:300]
    return [(name, url.format(quote_plus(f"{query} -site:wikipedia.org"))) for name, url in _SEARCHES.items()]
