"""Batches whose pages come from XML files: dumps, exports and the sample."""

from collections.abc import Iterable, Iterator
from itertools import islice

from django.contrib.auth.models import User
from django.db import transaction

from editassist import claims
from editassist.batches import listing, scheduling
from editassist.batches.models import Batch, Library, Line
from editassist.celery import COMPARE, wake
from editassist.learning.store import Scope, StoredSpecimens
from editassist.storage import pack
from pipeline.learn.dumped import study_dump
from pipeline.page import Page
from pipeline.wiki.dumps import DumpIndex
from pipeline.wiki.titles import Entry


def new_offline_batch(owner: User | None, name: str, realm: str, target: str, sources: list[str]) -> Batch:
    return Batch.objects.create(
        owner=owner,
        name=name[:200],
        realm=realm,
        target_lang=target,
        source_langs=sources,
        offline=True,
        importing=True,
    )


def import_subjects(batch: Batch, index: DumpIndex) -> Iterator[int]:
    """Queues the index's subjects, yielding how many each step added. Workers can start on them at once."""
    subjects = index.subjects(batch.target_lang, batch.source_langs)
    row = Batch.objects.filter(pk=batch.pk)
    while (chunk := list(islice(subjects, scheduling.COMPARED_AT_ONCE))) and row.exclude(
        state=Batch.State.CANCELLED
    ).exists():
        study_dump(index, StoredSpecimens(Scope(batch.realm, batch.pk)), chunk)
        _add(batch, chunk, index.library(page for pages in chunk for page in pages))
        row.update(claimed_until=claims.expiry())  # the sweep takes silence for an import that died
        yield len(chunk)
    row.update(importing=False, note="", **claims.RELEASED)
    scheduling.finish_if_done(batch)
    wake(COMPARE)


@transaction.atomic
def _add(batch: Batch, subjects: list[list[Page]], library: Iterable[Page]) -> None:
    stored = Library.objects.create(batch=batch, pages=pack(list(library)))
    Line.objects.bulk_create(
        Line(
            batch=batch,
            title=pages[0].title,
            page_id=pages[0].page_id,
            pages=pack(pages),
            stage=Line.Stage.COMPARE,
            library_id=stored.pk,
            **listing.entry_columns(Entry(pages[0].lang, pages[0].title)),
        )
        for pages in subjects
    )
