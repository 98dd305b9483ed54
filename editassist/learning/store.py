"""The specimen store in the database. Every write is one statement, so workers hold no lock for long."""

import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from django.db import connection
from django.db.models import Exists, OuterRef, QuerySet

from editassist.learning.models import Learned, Note, Specimen
from editassist.storage import digest, pack, unpack
from pipeline.learn.corpora import Corpora, HeldCorpora
from pipeline.learn.kept import MAX_AGE_SECONDS, MAX_PER_TEMPLATE, Family, Kept, Place, latest_first
from pipeline.wiki.client import chunks

KEYS_AT_ONCE = 900  # below what any database allows in one statement
ROWS_AT_ONCE = 100

Row = TypeVar("Row", bound=Learned)


@dataclass(frozen=True)
class Scope:
    """Those who learn together: all scans of a realm's live wikis, or one batch that came from a dump."""

    realm: str
    dump_id: int | None = None

    def key(self, *parts: object) -> str:
        return digest(self.realm, self.dump_id, *parts)

    def row(self, model: type[Row], name: object, **columns: object) -> Row:
        return model(key=self.key(name), realm=self.realm, dump_id=self.dump_id, **columns)


def corpora_of(scope: Scope) -> Corpora:
    """For one scan, with the corpora that this process has built for earlier ones."""
    return Corpora(StoredSpecimens(scope), _held_in_this_process(scope))


@lru_cache(maxsize=3)
def _held_in_this_process(scope: Scope) -> HeldCorpora:
    return {}


class StoredNotes:
    """For one scan, which reads each note only once."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self._read: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        if key not in self._read:
            notes = Note.objects.filter(key=self.scope.key(key)).exclude(expires__lt=time.time())
            self._read[key] = next(iter(notes.values_list("text", flat=True)), None)
        return self._read[key]

    def set(self, key: str, value: str, timeout: int) -> None:
        expires = None if self.scope.dump_id else time.time() + timeout  # a dump is sampled only once
        _upsert([self.scope.row(Note, key, text=value, expires=expires)], "text", "expires")
        self._read[key] = value


class StoredSpecimens:
    """See `pipeline.learn.kept.SpecimenStore`."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.notes = scope, StoredNotes(scope)

    def find(self, places: Collection[Place]) -> list[Kept]:
        return _read(_ids(Specimen.objects.all(), "key", map(self.scope.key, places)))

    def about(
        self,
        subjects: Collection[str],
        most: int,
        within: Family | None = None,
        without: Collection[Family] = (),
    ) -> list[Kept]:
        rows = Specimen.objects.exclude(template__in=self._templates(*without))
        if within:
            rows = rows.filter(template__in=self._templates(within))
        return _read(_ids(rows, "subject", map(self.scope.key, subjects))[:most])

    def of(self, family: Family, most: int, beside: Family | None = None) -> list[Kept]:
        return _read(list(self._rows(family, beside).order_by("-seen").values_list("pk", flat=True)[:most]))

    def count(self, family: Family, beside: Family | None = None, since: float = 0.0) -> int:
        return self._rows(family, beside).filter(seen__gte=since).count()

    def put(self, kept: Collection[Kept]) -> None:
        key = self.scope.key
        rows = [
            self.scope.row(
                Specimen,
                one.place,
                template=key(one.template),
                subject=key(one.subject),
                seen=one.seen,
                kept=pack(one),
            )
            for one in kept
        ]
        _upsert(rows, "template", "subject", "seen", "kept")
        for template in {row.template for row in rows}:
            held = Specimen.objects.filter(template=template).values_list("pk", flat=True)
            aged = held.filter(seen__lt=time.time() - MAX_AGE_SECONDS)
            _delete(Specimen, [*held.order_by("-seen")[MAX_PER_TEMPLATE:], *aged])

    def forget(self, places: Collection[Place]) -> None:
        _delete(Specimen, _ids(Specimen.objects.all(), "key", map(self.scope.key, places)))

    def _templates(self, *families: Family) -> list[str]:
        return [self.scope.key(member) for family in families for member in family.members]

    def _rows(self, family: Family, beside: Family | None) -> QuerySet[Specimen]:
        rows = Specimen.objects.filter(template__in=self._templates(family))
        if beside:
            others = Specimen.objects.filter(
                subject=OuterRef("subject"), template__in=self._templates(beside)
            )
            rows = rows.filter(Exists(others))
        return rows


def drop_expired_notes() -> None:
    expired = Note.objects.filter(expires__lt=time.time())
    _delete(Note, list(expired.values_list("pk", flat=True)[:KEYS_AT_ONCE]))


def _ids(rows: QuerySet[Specimen], column: str, keys: Iterable[str]) -> list[int]:
    """Of the rows that have one of these keys, those that were seen last first."""
    parts = (rows.filter(**{f"{column}__in": some}) for some in chunks(list(set(keys)), KEYS_AT_ONCE))
    found = [row for part in parts for row in part.values_list("seen", "pk")]
    return [pk for _, pk in sorted(found, reverse=True)]


def _read(ids: Sequence[int]) -> list[Kept]:
    parts = (Specimen.objects.filter(pk__in=some) for some in chunks(ids, KEYS_AT_ONCE))
    return latest_first(unpack(data, Kept) for part in parts for data in part.values_list("kept", flat=True))


def _delete(model: type[Learned], ids: Sequence[int]) -> None:
    for some in chunks(ids, KEYS_AT_ONCE):
        model._default_manager.filter(pk__in=some).delete()


def _upsert(rows: Sequence[Row], *columns: str) -> None:
    """In the order of their keys, so that two workers lock rows in one order."""
    named = ["key"] if connection.features.supports_update_conflicts_with_target else None
    for some in chunks(sorted(rows, key=lambda row: row.key), ROWS_AT_ONCE):
        type(some[0])._default_manager.bulk_create(
            some, update_conflicts=True, update_fields=columns, unique_fields=named
        )
