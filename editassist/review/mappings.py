"""What is remembered about pairs of template rows, for the aligner and for editors to correct."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Q

from editassist.realms import Realm
from editassist.review import refresh
from editassist.review.models import Mapping, Mark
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
    keys = {pair: _key(realm, pair) for pair in pairs}
    wanted = Mapping.objects.filter(key__in=keys.values())
    known = set(wanted.values_list("key", flat=True))
    new = {key: pair for pair, key in keys.items() if key not in known}
    Mapping.objects.bulk_create(
        [_unsaved(realm, key, new[key]) for key in sorted(new)], ignore_conflicts=True
    )
    locked = Mapping.objects.filter(pk__in=list(wanted.values_list("pk", flat=True))).select_for_update()
    stored = {mapping.key: mapping for mapping in locked.order_by("pk")}
    return {pair: stored[key] for pair, key in keys.items()}


def _key(realm: str, pair: RowPair) -> str:
    return digest(realm, row_pair(*pair))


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
    """Replaces one pair of articles' observations, so that a rescan counts nothing twice."""
    change = Counter(set(new))
    change.subtract(set(old))
    by_change = defaultdict(list)
    for pair in {pair for (pair, _), difference in change.items() if difference}:
        by_change[change[pair, True], change[pair, False]].append(known[pair].pk)
    for (agreed, differed), pks in by_change.items():
        Mapping.objects.filter(pk__in=pks).update(
            agreed=F("agreed") + agreed, differed=F("differed") + differed
        )


def verdict_on(realm: str, pair: RowPair) -> bool | None:
    return Mapping.objects.filter(key=_key(realm, pair)).values_list("verdict", flat=True).first()


def verdicts_for(realm: str, lang: str) -> list[tuple[int, bool | None]]:
    """Every mark in force that bears on one wiki."""
    marked = Mapping.objects.filter(pk__in=Mark.objects.values("mapping"), realm=realm).exclude(verdict=None)
    return list(marked.filter(Q(a_lang=lang) | Q(b_lang=lang)).order_by("pk").values_list("pk", "verdict"))


def count_acceptance(realm: str, pair: RowPair, change: int) -> None:
    Mapping.objects.filter(key=_key(realm, pair)).update(accepted=F("accepted") + change)


def correct(mapping_id: int, verdict: bool | None, editor: User) -> None:
    """Sets or clears an editor's word on a pair of rows."""
    with changing_marks(mapping_id):
        Mark.objects.create(mapping_id=mapping_id, verdict=verdict, editor=editor)
    refresh.catch_up(refresh.WHILE_WAITING)


@contextmanager
def changing_marks(mapping_id: int) -> Iterator[None]:
    """Afterwards the mapping has its latest mark's verdict, and its articles are outdated."""
    with transaction.atomic():
        mapping = Mapping.objects.select_for_update().get(pk=mapping_id)
        yield
        marks = mapping.marks.order_by("pk").values_list("verdict", "editor")
        verdict, editor_id = marks.last() or (None, None)
        Mapping.objects.filter(pk=mapping_id).update(
            verdict=verdict, verdict_by=None if verdict is None else editor_id
        )
        if verdict != mapping.verdict:
            refresh.outdate(mapping.suggestion_set.values_list("article", flat=True))
