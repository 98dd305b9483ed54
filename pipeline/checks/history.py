"""Whether the source has held its value for long, and holds it still."""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.learn.library import Library
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infoboxes
from pipeline.read.locate import field_values, trace
from pipeline.read.shown import shown
from pipeline.suggestion import Origin


@check("recent-source", Severity.WARNS, Moment.SCAN)
def recent_source(candidate: Candidate) -> Iterator[Message]:
    field = candidate.source.row.field()
    if candidate.earlier_source is None or field is None:
        return
    side = candidate.source_side
    earlier = field_values(replace(side.page, wikitext=candidate.earlier_source), side.box.which)
    lang = candidate.source.lang
    if shown(earlier.get(field.name, ""), lang).text != shown(field.wikitext, lang).text:
        days = candidate.policy.recent_days
        yield say(
            "The source has had this value for less than %(days)s days; it may be vandalism.", days=days
        )


def before_recent_edits(library: Library, page: Page, days: int) -> str | None:
    """The page's wikitext `days` ago; None if it has not been edited since."""
    then = datetime.datetime.now(datetime.UTC) - datetime.timedelta(days=days)
    return library.as_of(page, then) if page.timestamp and page.timestamp > then else None


def still_states(page: Page, origin: Origin) -> bool:
    """Whether a later revision of the source has the row's fields as they were."""
    calls = [trace(page, origin.box)] if origin.box else find_infoboxes(page.wikitext, page.lang)
    return not origin.wikitext or any(_has_fields(call, origin.wikitext) for call in calls if call)


def _has_fields(call: Call, lines: str) -> bool:
    unmatched = f"\n{lines}\n"
    for name, field in call.fields.items():
        unmatched = unmatched.replace(f"\n| {name} = {field.wikitext}\n", "\n")
    return not unmatched.strip()
