"""What a row held before: whether the source has had its value for long, and has it still."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Field, Row
from pipeline.learn.library import Library
from pipeline.learn.linking import counterpart
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infoboxes
from pipeline.read.locate import field_values, trace
from pipeline.read.markup import Unreadable
from pipeline.read.reread import with_fields
from pipeline.read.shown import shown
from pipeline.rules.holders import Holder, as_holder
from pipeline.rules.recency import Version
from pipeline.side import Side
from pipeline.suggestion import Origin
from pipeline.values.text import ASIDE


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


def past_of(library: Library, candidates: Sequence[Candidate]) -> dict[tuple[Page, Fact], list[Version]]:
    """The earlier versions of both rows of each candidate, with their links in the target wiki's terms."""
    rows: dict[tuple[str, str], list[tuple[Side, Fact]]] = defaultdict(list)
    for one in candidates:
        if one.article.is_own_box and one.source_side.is_own_box:
            for side, fact in ((one.source_side, one.source), (one.article, one.target)):
                rows[fact.lang, one.target.lang].append((side, fact))
    pasts: dict[tuple[Page, Fact], list[Version]] = {}
    for (lang, target_lang), own in rows.items():
        histories = library.histories(lang, {side.page for side, _ in own})
        earlier = [
            (side.page, fact, then)
            for side, fact in own
            for page in histories.get(side.page, ())
            for then in _side_then(side, fact, page)
        ]
        titles = {title for *_, then in earlier for title in then.box.rows[0].links}
        articles = library.articles(lang, titles, target_lang) if titles and lang != target_lang else None
        pasts |= {(side.page, fact): _as_version(side.page, fact) for side, fact in own}
        for page, fact, then in earlier:
            linked = then if articles is None else then.relinked(partial(counterpart, articles=articles))
            pasts[page, fact] += _as_version(then.page, _read_like(fact, linked))
    return pasts


def _side_then(side: Side, fact: Fact, page: Page) -> Iterator[Side]:
    """The earlier page with a box of that row alone. Nothing if the row then had another title."""
    with suppress(Unreadable):
        call = trace(page, side.box.which)
        if not call or not fact.row.fields:
            return
        fields = (
            replace(call.fields.get(now.name, Field(now.name)), role=now.role) for now in fact.row.fields
        )
        blank = Row(fact.row.label, "", parameter=fact.row.parameter, unit=fact.row.unit, fields=(Field(""),))
        row = with_fields(blank, tuple(fields), fact.lang)
        if ASIDE.sub("", row.label) == ASIDE.sub("", fact.row.label):
            yield replace(side, page=page, box=replace(side.box, rows=(row,)), call=call)


def _read_like(now: Fact, then: Side) -> Fact:
    fact = Fact(now.lang, now.index, then.box.rows[0], now.meanings, now.decimals_nearby)
    return (as_holder(fact, then) if isinstance(now, Holder) else None) or fact


def _as_version(page: Page, fact: Fact) -> list[Version]:
    return [Version(page.timestamp, fact)] if page.timestamp else []


def still_states(page: Page, origin: Origin) -> bool:
    """Whether a later revision of the source has the row's fields as they were."""
    calls = [trace(page, origin.box)] if origin.box else find_infoboxes(page.wikitext, page.lang)
    return not origin.wikitext or any(_has_fields(call, origin.wikitext) for call in calls if call)


def _has_fields(call: Call, lines: str) -> bool:
    unmatched = f"\n{lines}\n"
    for name, field in call.fields.items():
        unmatched = unmatched.replace(f"\n| {name} = {field.wikitext}\n", "\n")
    return not unmatched.strip()
