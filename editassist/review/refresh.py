"""Keeps each suggestion's stored state equal to what `standing.py` derives.

A change to one article refreshes it in the same transaction. A change that can touch any number of articles
lists them as outdated instead: readers catch up on what they show, and a worker on the rest.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import timedelta
from itertools import groupby

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from editassist.review import policy
from editassist.review.models import AppliedPolicy, Article, Decision, Outdated, Pair, Snapshot, Suggestion
from editassist.review.ranking import Weights
from editassist.review.standing import Circumstances, Standing, standings
from editassist.review.vocabulary import tier_of
from editassist.storage import dump
from pipeline.jsonlines import BadInput
from pipeline.policy import Policies

AT_ONCE = 200  # articles in one transaction, which holds up other writers for a tenth of a second
WHILE_WAITING = 2000  # articles that an editor's own request refreshes before it leaves the rest to a worker
KEEP_RETIRED = timedelta(days=30)

State = Suggestion.State

_published: list[object] = []  # the version of the policy file that this process last applied


def lock(*article_ids: int) -> None:
    """Articles are locked in one order, and before any mapping, so that nothing deadlocks."""
    list(Article.objects.filter(pk__in=article_ids).order_by("pk").select_for_update().values_list("pk"))


def refresh(*article_ids: int) -> None:
    """The caller holds the articles' locks."""
    rows = list(
        Suggestion.objects.filter(article__in=article_ids).select_related("mapping").order_by("article", "pk")
    )
    if not rows:
        return
    circumstances, weights = _circumstances(rows), Weights({row.target_lang for row in rows})
    for article_id, of_article in groupby(rows, lambda row: row.article_id):
        for row, standing in standings(list(of_article), circumstances[article_id]):
            _store(row, standing, weights)


def _circumstances(rows: list[Suggestion]) -> dict[int, Circumstances]:
    article_ids = {row.article_id for row in rows}
    languages: dict[int, list[list[str]]] = defaultdict(list)
    holdings = Article.batches.through.objects.filter(article__in=article_ids)
    for article_id, source_langs in holdings.values_list("article", "batch__source_langs"):
        languages[article_id].append(source_langs)
    decisions: dict[int, list[Decision]] = defaultdict(list)
    article_of = {row.pk: row.article_id for row in rows}
    for decision in Decision.objects.standing().filter(suggestion__article__in=article_ids):
        decisions[article_of[decision.suggestion_id]].append(decision)
    sources = _sources(article_ids)
    policies = policy.applied()
    return {
        snapshot.pk: Circumstances(
            snapshot,
            policies[snapshot.article.lang],
            languages[snapshot.pk],
            decisions[snapshot.pk],
            sources[snapshot.pk],
        )
        for snapshot in Snapshot.objects.slim().filter(pk__in=article_ids)
    }


def _sources(article_ids: Collection[int]) -> dict[int, dict[str, Snapshot]]:
    """By article, then by language: the sources that are articles in their own right."""
    pairs = Pair.objects.filter(article__in=article_ids).values_list(
        "article", "realm", "source_lang", "source_title"
    )
    known = Snapshot.objects.by_title({title for *_, title in pairs})
    sources: dict[int, dict[str, Snapshot]] = defaultdict(dict)
    for article_id, realm, lang, title in pairs:
        if snapshot := known[realm].get((lang, title)):
            sources[article_id][lang] = snapshot
    return sources


def _store(row: Suggestion, standing: Standing, weights: Weights) -> None:
    proposal = standing.proposal
    derived = {
        "state": standing.state,
        "cause": standing.cause,
        "retired": (row.retired or timezone.now()) if standing.state == State.RETIRED else None,
        "tier": tier_of(proposal),
        "score": proposal.score,
        "rank": proposal.score * weights.of(row),
        "proposal_json": row.proposal_json if proposal == row.proposal else dump(proposal),
    }
    if changes := {name: value for name, value in derived.items() if getattr(row, name) != value}:
        Suggestion.objects.filter(pk=row.pk).update(**changes)


def outdate(article_ids: Iterable[int]) -> None:
    Outdated.objects.bulk_create([Outdated(article_id=pk) for pk in set(article_ids)], batch_size=5000)


def catch_up(most: int = AT_ONCE, showing: int | None = None) -> bool:
    """Call this before reading states, outside any transaction. Says whether nothing is left outdated.

    It refreshes about `most` articles, and the one that the caller is `showing` in any case.
    """
    _apply_policy()
    for _ in range(max(1, most // AT_ONCE)):
        if not _refresh_outdated(Outdated.objects.order_by("pk")):
            return True
    if showing:
        catch_up_on([showing])
    return False


def catch_up_on(article_ids: Collection[int]) -> bool:
    """For what is about to be shown, however much else waits. Says whether any was outdated."""
    return _refresh_outdated(Outdated.objects.filter(article_id__in=article_ids))


def _refresh_outdated(outdated: QuerySet[Outdated]) -> bool:
    if not (listed := dict(outdated.values_list("pk", "article_id")[:AT_ONCE])):
        return False
    with transaction.atomic():
        lock(*listed.values())
        Outdated.objects.filter(pk__in=listed).delete()
        refresh(*listed.values())
    return True


def prune() -> None:
    """Forgets what has long been retired. Until then, a card in an open tab can say why it is gone."""
    old = Suggestion.objects.filter(
        state=State.RETIRED, retired__lt=timezone.now() - KEEP_RETIRED, decisions=None
    )
    while listed := dict(old.values_list("pk", "article")[:AT_ONCE]):
        with transaction.atomic():
            lock(*listed.values())
            old.filter(pk__in=listed).delete()
            Snapshot.objects.filter(pk__in=listed.values()).update(
                signatures={}
            )  # so that a rescan finds them anew


def _apply_policy() -> None:
    with suppress(BadInput):  # the review page and Save say what is wrong with the file
        in_file, version = policy.from_file(), policy.file_version()
        # Only once for each version, or two machines with different files would undo each other for ever.
        if in_file.overrides != policy.applied().overrides and _published != [version]:
            _switch_to(in_file)
        _published[:] = [version]


@transaction.atomic
def _switch_to(new: Policies) -> None:
    old = policy.applied()
    AppliedPolicy.objects.update_or_create(pk=1, defaults={"overrides": new.overrides})
    languages = Article.objects.values_list("lang", flat=True).distinct()
    changed = [lang for lang in languages if old[lang] != new[lang]]
    outdate(Article.objects.filter(lang__in=changed).values_list("pk", flat=True))
