"""Which of an article's suggestions are open, worked out from what is stored. Nothing here writes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from editassist.review.models import Decision, Snapshot, Suggestion
from editassist.review.vocabulary import Cause
from pipeline import suggestion as proposals
from pipeline.checks import are_rivals, merit, still_states, under_rulings
from pipeline.page import Page
from pipeline.policy import Policy
from pipeline.read.markup import Unreadable
from pipeline.write.patch import CannotPatch, FieldChanged, build_patch

State = Suggestion.State


@dataclass(frozen=True, slots=True)
class Circumstances:
    """All that bears on one article's suggestions."""

    snapshot: Snapshot
    policy: Policy
    languages: set[str]  # that the batches holding the article compare it with
    decisions: Sequence[Decision]  # those that stand
    sources: Mapping[tuple[str, str], Snapshot]  # by language and title, where a source is a target too


class Standing(NamedTuple):
    state: Suggestion.State
    cause: str
    proposal: proposals.Suggestion  # with the findings that the policy and marks give it now


def standings(rows: Sequence[Suggestion], now: Circumstances) -> Iterator[tuple[Suggestion, Standing]]:
    decided = {decision.suggestion_id for decision in now.decisions}
    decided_values = {row.fingerprint for row in rows if row.pk in decided}
    accepted = [decision.proposal for decision in now.decisions if decision.awaits_saving]
    contenders = []
    for row in rows:
        proposal = under_rulings(row.proposal, now.policy, row.mapping.verdict)
        if row.pk in decided:
            yield row, Standing(State.DECIDED, "", proposal)
        elif cause := _why_retired(row, now):
            yield row, Standing(State.RETIRED, cause, proposal)
        elif row.fingerprint in decided_values:
            yield row, Standing(State.WITHHELD, Cause.SAME_DECIDED, proposal)
        elif proposal.withheld:
            yield row, Standing(State.WITHHELD, Cause.RULED_OUT, proposal)
        elif any(are_rivals(proposal, other) for other in accepted):
            yield row, Standing(State.WITHHELD, Cause.OTHER_ACCEPTED, proposal)
        else:
            contenders.append((row, proposal))
    yield from _best_for_each_field(contenders)


def _why_retired(row: Suggestion, now: Circumstances) -> str:
    if now.snapshot.obstacle:
        return now.snapshot.obstacle
    if not row.found:
        return Cause.NOT_FOUND
    if row.source_lang not in now.languages:
        return Cause.NO_BATCH
    if row.text_key != now.snapshot.text_key and not _fits(row.proposal, now.snapshot.page):
        return Cause.FIELD_CHANGED
    origin = row.proposal.origin
    source = now.sources.get((origin.lang, origin.title))
    return Cause.SOURCE_CHANGED if source and _has_dropped(source, origin) else ""


def _fits(proposal: proposals.Suggestion, page: Page) -> bool:
    try:
        build_patch(page, [proposal])
    except (FieldChanged, Unreadable):
        return False
    except CannotPatch:  # a fault of the suggestion itself, which its card shows
        pass
    return True


def _has_dropped(source: Snapshot, origin: proposals.Origin) -> bool:
    compared = origin.revision or 0
    if source.obstacle == Cause.GONE:
        return source.revision >= compared
    return source.revision > compared and not still_states(source.page, origin)


def _best_for_each_field(
    contenders: list[tuple[Suggestion, proposals.Suggestion]],
) -> Iterator[tuple[Suggestion, Standing]]:
    """Every language that offers the best value stays open, so that each language's filter finds it."""
    best: list[proposals.Suggestion] = []
    for row, proposal in sorted(contenders, key=lambda contender: merit(contender[1]), reverse=True):
        rivals = [other for other in best if are_rivals(proposal, other)]
        if any(not _is_same_offer(proposal, rival) for rival in rivals):
            yield row, Standing(State.WITHHELD, Cause.OUTRANKED, proposal)
        else:
            best.append(proposal)
            yield row, Standing(State.OPEN, "", proposal)


def _is_same_offer(one: proposals.Suggestion, other: proposals.Suggestion) -> bool:
    return (one.fingerprint, one.conflict) == (other.fingerprint, other.conflict)
