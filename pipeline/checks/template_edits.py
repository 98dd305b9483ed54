"""Whether a box's template has been edited since a scan learned what its parameters mean."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.findings import Moment, Severity, check, rerun
from pipeline.message import Message, say
from pipeline.read.call import EMBEDDED
from pipeline.suggestion import Suggestion
from pipeline.wiki import templates
from pipeline.wiki.client import Wiki

TEMPLATE_CHANGED = say(
    "The template has been edited since the scan, so this parameter may mean something else. "
    "Compare the article again."
)


@dataclass(frozen=True, slots=True)
class TemplateEdits:
    suggestion: Suggestion
    sources: Sequence[str]  # of the pages that the template uses and that have been edited since the scan


@check("template-changed", Severity.BLOCKS, Moment.TEMPLATE)
def template_changed(edits: TemplateEdits) -> Iterator[Message]:
    """Most edits are of shared modules, which do not name the parameter and leave its meaning alone."""
    names = (change.parameter.rpartition(EMBEDDED)[2] for change in edits.suggestion.changes)
    named = re.compile(
        rf"(?<!\w)(?:{'|'.join(re.escape(name.rstrip('0123456789') or name) for name in names)})(?![^\W\d])"
    )
    if any(map(named.search, edits.sources)):
        yield TEMPLATE_CHANGED


def under_template_edits(wiki: Wiki, suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """One request, and a second if anything was edited. Raises WikiError."""
    now = templates.revisions(wiki, {title for one in suggestions for title in one.template_revisions})
    pages = templates.pages_as_they_are(wiki, {title for one in suggestions for title in _edited(one, now)})

    def judged(suggestion: Suggestion) -> Suggestion:
        sources = [page.wikitext for title in _edited(suggestion, now) if (page := pages[title])]
        findings = rerun(Moment.TEMPLATE, TemplateEdits(suggestion, sources), suggestion.findings)
        return replace(suggestion, findings=findings) if sources else suggestion

    return list(map(judged, suggestions))


def is_overtaken(suggestion: Suggestion) -> bool:
    return any(finding.message == TEMPLATE_CHANGED for finding in suggestion.findings)


def _edited(suggestion: Suggestion, now: Mapping[str, int]) -> list[str]:
    return [title for title, revision in suggestion.template_revisions.items() if now[title] != revision]
