"""What an editor should know of a value that was read through what its wiki showed for a template."""

from collections.abc import Iterator

from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Role
from pipeline.message import Message, say

QUOTED_CHARACTERS = 80


@check("from-data", Severity.WARNS, Moment.SCAN)
def from_data(candidate: Candidate) -> Iterator[Message]:
    fields = (field for field in candidate.source.row.fields if field.role != Role.REFERENCE)
    if calls := [one.call for field in fields for one in field.renderings if one.from_data]:
        yield say(
            "The source's value is what %(call)s shows now. It may come from Wikidata or a data page.",
            call=calls[0][:QUOTED_CHARACTERS],
        )


@check("template-dropped", Severity.WARNS, Moment.ALWAYS)
def template_dropped(candidate: Candidate) -> Iterator[Message]:
    written = {change.parameter: change.new.replace("'", "") for change in candidate.writing.changes}
    for field in candidate.target.row.fields:
        for rendering in field.renderings if field.name in written and field.role != Role.REFERENCE else ():
            if rendering.adds and rendering.call.replace("'", "") not in written[field.name]:
                yield say(
                    "The change removes %(call)s, which shows more than the value.",
                    call=rendering.call[:QUOTED_CHARACTERS],
                )
