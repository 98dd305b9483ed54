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
    batches: Sequence[Sequence[str]]  # the source languages of each batch that holds the article
    decisions: Sequence[Decision]  # those that stand
    sources: Mapping[str, Snapshot]  # by language, where the source is an article in its own right


class Standing(NamedTuple):
    state: Suggestion.State
    cause: str
    proposal: proposals.Suggestion  # with the findings that the policy and marks give it now


def standings(rows: Sequence[Suggestion], now: Circumstances) -> Iterator[tuple[Suggestion, Standing]]:
    by_id = {row.pk: row for row in rows}
    hindrances = {
        made.suggestion_id: _hindrance(made, by_id[made.suggestion_id], now) for made in now.decisions
    }
    # An acceptance that can no longer be saved keeps nothing else back.
    binding = [decision for decision in now.decisions if not hindrances[decision.suggestion_id]]
    decided_values = {by_id[decision.suggestion_id].fingerprint for decision in binding}
    accepted = [decision.proposal for decision in binding if decision.awaits_saving]
    contenders = []
    for row in rows:
        proposal = under_rulings(row.proposal, now.policy, row.mapping.verdict)
        if row.pk in hindrances:
            yield row, Standing(State.DECIDED, hindrances[row.pk], proposal)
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
    best = {row.pk for languages in now.batches for row in _best_for_each_field(contenders, languages)}
    for row, proposal in contenders:
        state, cause = (State.OPEN, "") if row.pk in best else (State.WITHHELD, Cause.OUTRANKED)
        yield row, Standing(state, cause, proposal)


def fits(proposal: proposals.Suggestion, page: Page) -> bool:
    """Whether the page's fields still hold what the suggestion would replace."""
    try:
        build_patch(page, [proposal])
    except (FieldChanged, Unreadable):
        return False
    except CannotPatch:  # a fault of the suggestion itself, which its card shows
        pass
    return True


def _hindrance(decision: Decision, row: Suggestion, now: Circumstances) -> str:
    """What would stop an acceptance from being saved."""
    if not decision.accepted or decision.edit_id:
        return ""
    accepted, snapshot = decision.proposal, now.snapshot
    if snapshot.obstacle:
        return snapshot.obstacle
    is_as_scanned = row.text_key == snapshot.text_key and accepted.changes == row.proposal.changes
    if not is_as_scanned and not fits(accepted, snapshot.page):
        return Cause.FIELD_CHANGED
    return Cause.RULED_OUT if under_rulings(accepted, now.policy, row.mapping.verdict).blocked else ""


def _why_retired(row: Suggestion, now: Circumstances) -> str:
    if now.snapshot.obstacle:
        return now.snapshot.obstacle
    if not row.found:
        return Cause.NOT_FOUND
    if not any(row.source_lang in languages for languages in now.batches):
        return Cause.NO_BATCH
    if row.text_key != now.snapshot.text_key and not fits(row.proposal, now.snapshot.page):
        return Cause.FIELD_CHANGED
    source = now.sources.get(row.source_lang)
    return Cause.SOURCE_CHANGED if source and _has_dropped(source, row.proposal.origin) else ""


def _has_dropped(source: Snapshot, origin: proposals.Origin) -> bool:
    compared = origin.revision or 0
    if source.obstacle == Cause.GONE:
        return source.revision >= compared
    return source.revision > compared and not still_states(source.page, origin)


def _best_for_each_field(
    contenders: Sequence[tuple[Suggestion, proposals.Suggestion]], languages: Sequence[str]
) -> Iterator[Suggestion]:
    """Among one batch's languages, so that nobody else's scan empties a batch.

    Every language that offers the best value counts, so that each language's filter finds it.
    """
    best: list[proposals.Suggestion] = []
    for row, proposal in sorted(contenders, key=lambda contender: merit(contender[1]), reverse=True):
        rivals = (other for other in best if are_rivals(proposal, other))
        if row.source_lang in languages and all(_is_same_offer(proposal, rival) for rival in rivals):
            best.append(proposal)
            yield row


def _is_same_offer(one: proposals.Suggestion, other: proposals.Suggestion) -> bool:
    return (one.fingerprint, one.conflict) == (other.fingerprint, other.conflict)
