"""A stored suggestion put through the checks again: when an editor changes it, and before it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import quote_plus

from pipeline.checks.candidate import Candidate
from pipeline.checks.cited import added_text
from pipeline.checks.prose import PROSE_AGREES, prose_notes
from pipeline.checks.rulings import is_free_text, under_rulings
from pipeline.checks.suggesting import origin_of, proposed_text
from pipeline.checks.witnesses import heard_again
from pipeline.findings import Moment, outlasting, rerun
from pipeline.infobox import Field, Infobox, Role, Row
from pipeline.page import Page
from pipeline.people import needs_reference
from pipeline.policy import Policy
from pipeline.read.locate import field_values, trace
from pipeline.read.markup_safety import markup_fault
from pipeline.read.reread import as_text, reread, with_fields
from pipeline.rules import Difference
from pipeline.schema import Schema
from pipeline.side import Side
from pipeline.suggestion import Change, EditType, Origin, Reference, Suggestion
from pipeline.write.changes import with_reference
from pipeline.write.citations import citation_from_editor, uses_template
from pipeline.write.references import citations_in, place_citation
from pipeline.write.writer import Writing

_SEARCHES = {
    "DuckDuckGo": "https://duckduckgo.com/?q={}",
    "Google": "https://www.google.com/search?q={}",
    "Google Books": "https://www.google.com/search?tbm=bks&q={}",
    "Google Scholar": "https://scholar.google.com/scholar?q={}",
}


@dataclass(frozen=True, slots=True)
class Context:
    page: Page  # the target, perhaps at a later revision than the boxes were read from
    target: Infobox  # the box that the suggestion is for
    source: Infobox | None
    policy: Policy
    verdict: bool | None = None


def recheck(context: Context, suggestion: Suggestion) -> Suggestion:
    """The suggestion with the findings that it has on the page as it is now."""
    return _checked(suggestion, _candidate(context, suggestion))


def revise(
    context: Context, suggestion: Suggestion, values: Mapping[str, str] | None = None, reference: str = ""
) -> Suggestion:
    """`values` has new wikitext for the suggestion's parameters; `reference` is a URL, DOI or ISBN."""
    before, lang = _candidate(context, suggestion), context.page.lang
    typed = {name: text.replace("\r\n", "\n").strip() for name, text in (values or {}).items()}
    changes = tuple(
        replace(change, new=typed.get(change.parameter, change.new)) for change in suggestion.changes
    )
    worded = {field.name for field in before.target.row.fields if field.role != Role.REFERENCE}
    reworded = {
        new.parameter
        for old, new in zip(suggestion.changes, changes, strict=True)
        if new.parameter in worded and _text(new, lang) != _text(old, lang)
    }
    value_parameter = changes[0].parameter
    writing = replace(before.writing, changes=changes, unusable_reference="")
    if value_parameter in reworded:
        writing = replace(writing, translated=False)
    if reworded:
        writing = replace(writing, text=_text(changes[0], lang))
    if reference.strip():
        writing = _citing(writing, reference, before)
    writing = replace(writing, reference=_reference_in(writing, context.page))
    lasting = outlasting(Moment.WRITE | Moment.EDIT, suggestion.findings)
    findings = tuple(
        finding
        for finding in outlasting(Moment.RENDER, suggestion.findings)
        if finding in lasting or (finding.parameter or value_parameter) not in reworded
    )
    after = replace(before, writing=writing, findings=findings, reworded=bool(reworded))
    return _checked(replace(suggestion, rendered=False), heard_again(before, after) if reworded else after)


def search_links(page: Page, suggestion: Suggestion) -> list[tuple[str, str]]:
    """Searches for an outside source, for the editor to open."""
    query = f'"{page.title}" {suggestion.label} {suggestion.proposed or suggestion.origin.value}'[:300]
    return [(name, url.format(quote_plus(f"{query} -site:wikipedia.org"))) for name, url in _SEARCHES.items()]


def _checked(suggestion: Suggestion, candidate: Candidate) -> Suggestion:
    article, writing = candidate.article, candidate.writing
    moments = Moment.EDIT | Moment.SAVE if candidate.reworded else Moment.SAVE
    checked = replace(
        suggestion,
        proposed=proposed_text(candidate) if candidate.reworded else suggestion.proposed,
        changes=writing.changes,
        conflict=candidate.is_conflict,
        reference=writing.reference,
        unusable_reference=writing.unusable_reference,
        needs_reference=needs_reference(
            article, candidate.source_side, candidate.written.value, suggestion.needs_reference
        ),
        translated=writing.translated,
        free_text=writing.free_text,
        witnesses=candidate.witnesses,
        notes=(*prose_notes(candidate), *(note for note in suggestion.notes if note != PROSE_AGREES)),
        findings=rerun(moments, candidate, candidate.findings),
    )
    return under_rulings(checked, candidate.policy, candidate.verdict)


def _candidate(context: Context, suggestion: Suggestion) -> Candidate:
    article, row = _article(context, suggestion)
    source_side, source_row = _source(context.source, suggestion.origin)
    source, target = source_side.facts[source_row], article.facts[row]
    difference = Difference(
        suggestion.rule, suggestion.reason, source.beside(target), target.beside(source), suggestion.match
    )
    writing = Writing(
        suggestion.changes,
        suggestion.proposed,
        suggestion.reference,
        suggestion.reference_parameter,
        suggestion.translated,
        is_free_text(suggestion),
        suggestion.unusable_reference,
        box=suggestion.box,
    )
    return Candidate(
        difference,
        suggestion.origin,
        article,
        source_side,
        context.policy,
        context.verdict,
        writing,
        suggestion.findings,
        witnesses=suggestion.witnesses,
    )


def _article(context: Context, suggestion: Suggestion) -> tuple[Side, int]:
    """The target and the suggestion's row, which is sought by name: a rescan may have renumbered it.

    The fields that the suggestion sets hold what they held when it was made, which a patch insists on.
    """
    box = reread(replace(context.target, mark=suggestion.box), context.page)
    rows, parameter = list(box.rows), suggestion.changes[0].parameter
    index = next((index for index, row in enumerate(rows) if row.parameter == parameter), len(rows))
    if index == len(rows):
        rows.append(Row(suggestion.label, "", parameter=parameter, fields=(Field(parameter),)))
    old = {change.parameter: change.old or "" for change in suggestion.changes}
    fields = (replace(field, wikitext=old.get(field.name, field.wikitext)) for field in rows[index].fields)
    rows[index] = with_fields(rows[index], tuple(fields), box.lang)
    call = trace(context.page, suggestion.box)
    return Side(context.page, replace(box, rows=tuple(rows)), Schema(), call), index


def _source(box: Infobox | None, origin: Origin) -> tuple[Side, int]:
    """The source and the origin's row. If the stored box no longer has that row, its text stands in."""
    page = Page(origin.lang, origin.title, "", revision=origin.revision)
    if box:
        side = Side(page, box, Schema(), None)
        for fact in side.facts:
            if fact.row.label == origin.label and origin_of(fact, side).wikitext == origin.wikitext:
                return side, fact.index
    return Side(page, Infobox(origin.lang, (Row(origin.label, origin.value),)), Schema(), None), 0


def _text(change: Change, lang: str) -> str:
    return change.new[:200] if markup_fault(change.new, change.old or "") else as_text(change.new, lang)


def _citing(writing: Writing, given: str, candidate: Candidate) -> Writing:
    """The editor's reference takes the place of a carried one."""
    page, citation = candidate.article.page, citation_from_editor(given)
    if citation is None or citation.cites_a_wiki:
        return replace(writing, unusable_reference=given)
    replaced = [change.old or "" for change in writing.changes]
    reference = place_citation(citation, page, replaced, uses_template(page))
    carried = writing.reference.wikitext if writing.reference else ""
    changes = [replace(change, new=change.new.replace(carried, "", 1)) for change in writing.changes]
    holder = None
    if name := writing.reference_parameter:
        old, value = field_values(page, writing.box).get(name), changes[0]
        holder = Change(name, old, old or "", value.parameter if value.old is not None else value.after)
    cited = with_reference(changes, holder, reference.wikitext, candidate.edit_type == EditType.APPEND)
    return replace(writing, changes=cited, reference=reference)


def _reference_in(writing: Writing, page: Page) -> Reference | None:
    """The reference that the wikitext really holds, since the editor may have removed or written one."""
    if (known := writing.reference) and any(known.wikitext in change.new for change in writing.changes):
        return known
    for text in (added_text(change, page.lang) for change in writing.changes):
        for ref, citation in citations_in(text, page):
            return Reference(text[ref.start : ref.end], citation.url, citation.title)
    return None
