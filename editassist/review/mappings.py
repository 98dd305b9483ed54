"""What is remembered about pairs of template rows, for the aligner and for editors to correct."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F

from editassist.realms import Realm
from editassist.review.models import Mapping, Suggestion
from editassist.storage import digest
from pipeline.align.matches import Experience, Memory, RowKey, RowPair, row_pair

Observation = tuple[RowPair, bool]


def recall(templates: Iterable[tuple[str, str]], realm: str = Realm.REAL) -> Memory:
    """Everything known about pairs of rows of these (language, template)s."""
    wanted = set(templates)
    names = {name for _, name in wanted}
    memory = {}
    for known in Mapping.objects.filter(realm=realm, a_template__in=names, b_template__in=names):
        a = RowKey(known.a_lang, known.a_template, known.a_key)
        b = RowKey(known.b_lang, known.b_template, known.b_key)
        if a[:2] in wanted and b[:2] in wanted:
            memory[a, b] = Experience(known.agreed, known.differed, known.accepted, known.verdict)
    return memory


def ensure(realm: str, pairs: Iterable[RowPair]) -> dict[RowPair, Mapping]:
    """The pairs' rows, locked. Workers insert and lock in one order, so that two cannot deadlock."""
    keys = {pair: digest(realm, row_pair(*pair)) for pair in pairs}
    wanted = Mapping.objects.filter(key__in=keys.values())
    known = set(wanted.values_list("key", flat=True))
    new = {key: pair for pair, key in keys.items() if key not in known}
    Mapping.objects.bulk_create(
        [_unsaved(realm, key, new[key]) for key in sorted(new)], ignore_conflicts=True
    )
    locked = Mapping.objects.filter(pk__in=list(wanted.values_list("pk", flat=True))).select_for_update()
    stored = {mapping.key: mapping for mapping in locked.order_by("pk")}
    return {pair: stored[key] for pair, key in keys.items()}


def _unsaved(realm: str, key: str, pair: RowPair) -> Mapping:
    a, b = row_pair(*pair)
    return Mapping(
        key=key,
        realm=realm,
        a_lang=a.lang,
        a_template=a.template,
        a_key=a.key,
        b_lang=b.lang,
        b_template=b.template,
        b_key=b.key,
    )


def recount(known: dict[RowPair, Mapping], old: Iterable[Observation], new: Iterable[Observation]) -> None:
    """Replaces one article's observations, so that a rescan counts nothing twice."""
    change = Counter(set(new))
    change.subtract(set(old))
    by_change = defaultdict(list)
    for pair in {pair for (pair, _), difference in change.items() if difference}:
        by_change[change[pair, True], change[pair, False]].append(known[pair].pk)
    for (agreed, differed), pks in by_change.items():
        Mapping.objects.filter(pk__in=pks).update(
            agreed=F("agreed") + agreed, differed=F("differed") + differed
        )


@transaction.atomic
def correct(mapping_id: int, verdict: bool | None, editor: User) -> None:
    """Sets an editor's word on a pair, and takes its suggestions out of the queue or puts them back."""
    Mapping.objects.filter(pk=mapping_id).update(
        verdict=verdict, verdict_by=None if verdict is None else editor
    )
    suggestions = Suggestion.objects.filter(mapping_id=mapping_id)
    if verdict is False:
        suggestions.filter(state=Suggestion.State.OPEN).update(state=Suggestion.State.WITHHELD)
    else:
        suggestions.filter(state=Suggestion.State.WITHHELD).update(state=Suggestion.State.OPEN)
