"""Checks on the references that an editor gives or writes."""

from collections.abc import Iterator

from pipeline.checks.candidate import Candidate
from pipeline.citations.reading import read_citation
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.read.references import Ref, all_refs, definitions, find_refs, page_refs
from pipeline.suggestion import Change
from pipeline.write.citations import citation_from_editor

_NO_SOURCE = say("A wiki is not a source. Nor is any other site that anyone can edit.")


@check("bad-reference", Severity.BLOCKS, Moment.SAVE)
def unusable_reference(candidate: Candidate) -> Iterator[Message]:
    if given := candidate.writing.unusable_reference:
        yield (
            _NO_SOURCE
            if citation_from_editor(given)
            else say("The reference must be a URL, a DOI or a valid ISBN.")
        )


@check("bad-reference", Severity.BLOCKS, Moment.ALWAYS)
def written_references(candidate: Candidate) -> Iterator[Message]:
    page = candidate.article.page
    added = (added_text(change, page.lang) for change in candidate.writing.changes)
    for ref in (ref for text in added for ref in all_refs(text, page.lang)):
        defined = definitions(page.wikitext, page.lang).get(ref.key)
        citation = read_citation(ref.body, page.lang, is_vouched_for=True)
        clashes = ref.body and defined and defined.body != ref.body
        if citation and citation.cites_a_wiki:
            yield _NO_SOURCE
        elif not ref.body and not defined:
            yield say("The article has no reference named “%(name)s”.", name=ref.name)
        elif clashes and defined and not _is_replaced(defined, candidate):
            yield say("Another reference is named “%(name)s” already.", name=ref.name)


def added_text(change: Change, lang: str = "") -> str:
    """A change's text without the references that it already had."""
    text, old = change.new, change.old or ""
    for ref in find_refs(old, lang):
        text = text.replace(old[ref.start : ref.end], "", 1)
    return text


def _is_replaced(defined: Ref, candidate: Candidate) -> bool:
    page = candidate.article.page
    uses = sum(ref.key == defined.key for ref in page_refs(page.wikitext, page.lang))
    return uses == 1 and any(defined.body in (change.old or "") for change in candidate.writing.changes)
