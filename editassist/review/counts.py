"""How much is open. A value that several languages offer is one card, and counts once.

Empty boxes, which the editor would have to translate, are not counted.
"""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, QuerySet

from editassist.batches.models import Batch
from editassist.review import refresh
from editassist.review.models import Suggestion
from editassist.review.vocabulary import WITH_VALUES


class Open(NamedTuple):
    """One figure for each of the two queues."""

    to_review: int = 0
    conflicts: int = 0

    @property
    def total(self) -> int:
        return self.to_review + self.conflicts


def cards(suggestions: QuerySet[Suggestion]) -> int:
    return suggestions.values("article", "fingerprint").distinct().count()


def in_batch(batch: Batch) -> Open:
    refresh.catch_up()
    # With one source language no value comes twice, and plain counting is quicker.
    count = cards if len(batch.source_langs) > 1 else QuerySet.count
    return Open(*(count(_open_in(batch, is_conflict)) for is_conflict in (False, True)))


def by_article(batch: Batch, article_ids: Collection[int]) -> dict[int, Open]:
    refresh.catch_up()
    to_review, conflicts = (
        Counter(
            dict(
                _open_in(batch, is_conflict)
                .filter(article__in=article_ids)
                .values_list("article")
                .annotate(Count("fingerprint", distinct=True))
            )
        )
        for is_conflict in (False, True)
    )
    return {pk: Open(to_review[pk], conflicts[pk]) for pk in to_review | conflicts}


def _open_in(batch: Batch, is_conflict: bool) -> QuerySet[Suggestion]:
    return Suggestion.objects.filter(
        state=Suggestion.State.OPEN,
        conflict__in=[is_conflict],  # a list, because SQLite uses no index for a bare boolean
        tier__in=WITH_VALUES,
        article__in=Batch.reviewed_articles.through.objects.filter(batch=batch).values("article"),
        source_lang__in=batch.source_langs,
    )
