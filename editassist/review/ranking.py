"""The queue's order: the pipeline's score, weighed by how often editors accept suggestions of that kind."""

from collections.abc import Iterable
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

_DIMENSIONS = ("realm", "target_lang", "source_lang", "rule")


class Weights:
    """The weights for some target wikis."""

    def __init__(self, target_langs: Iterable[str]) -> None:
        stored = Weight.objects.filter(target_lang__in=target_langs).values_list(*_DIMENSIONS, "acceptance")
        self.measured = {row[:-1]: row[-1] for row in stored}

    def of(self, suggestion: Suggestion) -> float:
        default = SAMPLE_WEIGHT if suggestion.realm == Realm.SAMPLE else PRIOR_ACCEPTANCE
        return self.measured.get(tuple(getattr(suggestion, name) for name in _DIMENSIONS), default)


def rerank() -> None:
    in_use = {row[:-1]: row[-1] for row in Weight.objects.values_list(*_DIMENSIONS, "acceptance")}
    counts = (
        Decision.objects.exclude(realm=Realm.SAMPLE)
        .values_list(*_DIMENSIONS)
        .annotate(decided=Count("*"), approved=Count("verdict", filter=~Q(verdict=Verdict.REJECTED)))
    )
    for *values, decided, accepted in list(counts):
        acceptance = (accepted + PRIOR_ACCEPTANCE * PRIOR_DECISIONS) / (decided + PRIOR_DECISIONS)
        if abs(acceptance - in_use.get(tuple(values), PRIOR_ACCEPTANCE)) >= SMALLEST_CHANGE:
            _reweigh(dict(zip(_DIMENSIONS, values, strict=True)), acceptance)


@transaction.atomic
def _reweigh(kind: dict[str, Any], acceptance: float) -> None:
    Weight.objects.update_or_create(defaults={"acceptance": acceptance}, **kind)
    Suggestion.objects.filter(state=Suggestion.State.OPEN, **kind).update(rank=F("score") * acceptance)
