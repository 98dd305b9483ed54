"""Checks on the references that an editor gives or writes."""

from collections.abc import Iterator

from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.read.references import definition, find_refs
from pipeline.suggestion import Change
from pipeline.write.citations import citation_from_editor, read_citation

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
    for ref in (ref for change in candidate.writing.changes for ref in find_refs(added_text(change))):
        defined = definition(ref.name, page.wikitext, page.lang) if ref.name else None
        citation = read_citation(ref.body, page.lang)
        clashes = ref.body and defined and defined.body != ref.body
        if citation and citation.cites_a_wiki:
            yield _NO_SOURCE
        elif not ref.body and not defined:
            yield say("The article has no reference named “%(name)s”.", name=ref.name)
        elif clashes and defined and not _is_replaced(ref.name, defined.body, candidate):
            yield say("Another reference is named “%(name)s” already.", name=ref.name)


def added_text(change: Change) -> str:
    """A change's text without the references that it already had."""
    text, old = change.new, change.old or ""
    for ref in find_refs(old):
        text = text.replace(old[ref.start : ref.end], "", 1)
    return text


def _is_replaced(name: str, body: str, candidate: Candidate) -> bool:
    uses = sum(ref.name == name for ref in find_refs(candidate.article.page.wikitext))
    return uses == 1 and any(body in (change.old or "") for change in candidate.writing.changes)
