"""An article's suggestions as an editor meets them: one for each value, with the decision that stands."""

from collections.abc import Collection
from typing import NamedTuple

from editassist.review.models import Decision, Suggestion
from pipeline import suggestion as proposals
from pipeline.checks import merit

State = Suggestion.State


class Offer(NamedTuple):
    suggestion: Suggestion
    decision: Decision | None

    @property
    def is_open(self) -> bool:
        return self.suggestion.state == State.OPEN

    @property
    def proposal(self) -> proposals.Suggestion:
        return (self.decision or self.suggestion).proposal


def where(**columns: int) -> list[Offer]:
    """In every state, best first. The caller has caught up on their article."""
    rows = list(
        Suggestion.objects.filter(**columns).select_related("article", "mapping").order_by("-score", "pk")
    )
    decided = [row.pk for row in rows if row.state == State.DECIDED]
    standing = Decision.objects.standing().filter(suggestion__in=decided) if decided else ()
    decisions = {decision.suggestion_id: decision for decision in standing}
    return [Offer(row, decisions.get(row.pk)) for row in rows]


def one_for_each_value(offers: list[Offer], preferred: Collection[int] = ()) -> list[Offer]:
    """Every decision, and nothing retired. Of languages with one value, the best of `preferred`."""

    def precedence(offer: Offer) -> tuple[object, ...]:
        row = offer.suggestion
        return offer.is_open, bool(offer.decision), row.pk in preferred, merit(row.proposal), -row.pk

    current = [offer for offer in offers if offer.suggestion.state != State.RETIRED]
    speaking = {offer.suggestion.fingerprint: offer for offer in sorted(current, key=precedence)}
    return [offer for offer in current if offer.decision or speaking[offer.suggestion.fingerprint] is offer]
