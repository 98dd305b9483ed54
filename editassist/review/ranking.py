"""The queue's order: the pipeline's score, weighed by how often editors accept suggestions of that kind."""

from typing import Any

from django.db import transaction
from django.db.models import Count, F, Q

from editassist.realms import Realm
from editassist.review.models import Decision, Suggestion, Weight
from editassist.review.vocabulary import Verdict

# A kind of suggestion starts as if 15 of 20 had been accepted, so that a few decisions move it little.
PRIOR_ACCEPTANCE = 0.75
PRIOR_DECISIONS = 20
SMALLEST_CHANGE = 0.02  # anything less is not worth rewriting a kind's rows
SAMPLE_WEIGHT = 1e-6  # the sample comes after all real work


class Weights:
    """The weights for one target wiki."""

    def __init__(self, realm: str, target_lang: str) -> None:
        self.default = SAMPLE_WEIGHT if realm == Realm.SAMPLE else PRIOR_ACCEPTANCE
        self.measured = {
            (weight.source_lang, weight.rule): weight.acceptance
            for weight in Weight.objects.filter(realm=realm, target_lang=target_lang)
        }

    def rank(self, suggestion: Suggestion) -> float:
        return suggestion.score * self.measured.get((suggestion.source_lang, suggestion.rule), self.default)


def rerank() -> None:
    dimensions = ("realm", "target_lang", "source_lang", "rule")
    in_use = {row[:-1]: row[-1] for row in Weight.objects.values_list(*dimensions, "acceptance")}
    counts = (
        Decision.objects.exclude(realm=Realm.SAMPLE)
        .values_list(*dimensions)
        .annotate(decided=Count("*"), approved=Count("verdict", filter=~Q(verdict=Verdict.REJECTED)))
    )
    for *values, decided, accepted in list(counts):
        acceptance = (accepted + PRIOR_ACCEPTANCE * PRIOR_DECISIONS) / (decided + PRIOR_DECISIONS)
        if abs(acceptance - in_use.get(tuple(values), PRIOR_ACCEPTANCE)) >= SMALLEST_CHANGE:
            _reweigh(dict(zip(dimensions, values, strict=True)), acceptance)


@transaction.atomic
def _reweigh(kind: dict[str, Any], acceptance: float) -> None:
    Weight.objects.update_or_create(defaults={"acceptance": acceptance}, **kind)
    Suggestion.objects.filter(state=Suggestion.State.OPEN, **kind).update(rank=F("score") * acceptance)
