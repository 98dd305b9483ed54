"""Starting, stopping and restarting batches. Each operation says whether it applied."""

from collections.abc import Iterable, Sequence

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from editassist import claims
from editassist.batches import upkeep
from editassist.batches.listing import add_entries
from editassist.batches.models import Batch, Line
from editassist.celery import COMPARE, FETCH, wake
from editassist.realms import current_realm
from pipeline.wiki.listings import Cursor, Listing
from pipeline.wiki.titles import Entry

QUICK_CHECK = 5  # a list of this many articles or fewer goes ahead of larger batches

State = Batch.State


@transaction.atomic
def start_batch(
    owner: User | None,
    target_lang: str,
    source_langs: Sequence[str],
    titles: Iterable[str | Entry] = (),
    name: str = "",
    urgent: bool = False,
    listing: Listing | None = None,
    repeat_days: int | None = None,
) -> Batch:
    """A plain title is one on the target wiki."""
    entries = [Entry(target_lang, title) if isinstance(title, str) else title for title in titles]
    batch = Batch.objects.create(
        owner=owner,
        name=(name or _default_name(entries, listing, target_lang))[:200],
        realm=current_realm(),
        target_lang=target_lang,
        source_langs=list(source_langs),
        urgent=urgent or (not listing and len(entries) <= QUICK_CHECK),
        listing=msgspec.to_builtins(listing),
        cursor=msgspec.to_builtins(Cursor()) if listing else None,
        repeat_days=repeat_days,
    )
    add_entries(batch, entries)
    wake(FETCH)
    return batch


def pause(batch: Batch) -> bool:
    """Pause a batch. Articles that a worker holds are still finished."""
    return bool(Batch.objects.filter(pk=batch.pk, state=State.RUNNING).update(state=State.PAUSED))


def resume(batch: Batch) -> bool:
    """Resume a batch, or end its wait for a wiki."""
    return _run(batch, State.PAUSED, State.RUNNING)


@transaction.atomic
def cancel(batch: Batch) -> bool:
    """Cancel a batch. Suggestions found so far stay, and so do the results of an earlier scan."""
    unfinished = Batch.objects.filter(pk=batch.pk, state__in=[State.RUNNING, State.PAUSED])
    if not unfinished.update(state=State.CANCELLED, finished=timezone.now(), problem="", cursor=None):
        return False
    stopped = {"listed": True, "pages": None, "library_id": None, **claims.RELEASED}
    batch.unfinished_lines().exclude(result="").update(stage=Line.Stage.DONE, **stopped)
    batch.unfinished_lines().update(stage=Line.Stage.FETCH, **stopped)
    batch.libraries.all().delete()
    return True


@transaction.atomic
def retry(batch: Batch) -> bool:
    """Put a batch's failed articles back in the queue. A paused batch stays paused."""
    failed = batch.lines.filter(stage=Line.Stage.DONE, result=Line.Result.FAILED)
    is_paused = Batch.objects.filter(pk=batch.pk, state=State.PAUSED).exists()
    if not (failed.exists() and (is_paused or _run(batch, State.RUNNING, State.DONE))):
        return False
    failed.update(stage=Line.Stage.COMPARE if batch.offline else Line.Stage.FETCH, attempts=0)
    return True


def rescan(batch: Batch) -> bool:
    """Scan a finished batch again. Articles that have not changed are skipped."""
    if started := upkeep.start_again(batch):
        wake(FETCH)
    return started


def _run(batch: Batch, *from_states: str) -> bool:
    if changed := Batch.objects.filter(pk=batch.pk, state__in=from_states).update(**upkeep.running()):
        wake(FETCH)
        wake(COMPARE)
    return bool(changed)


def _default_name(entries: Sequence[Entry], listing: Listing | None, lang: str) -> str:
    if listing:
        return f"{listing.kind.replace('_', ' ').capitalize()}: {listing.value or lang}"
    if len(entries) > 1:
        return f"{entries[0].title[:150]} and {len(entries) - 1:,} more"
    return entries[0].title if entries else "Empty batch"
