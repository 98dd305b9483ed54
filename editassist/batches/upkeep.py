"""What the sweep does, so that nothing depends on a message or a process having survived."""

import sqlite3
from contextlib import closing, suppress
from datetime import timedelta

import msgspec
from django.db import transaction
from django.utils import timezone

from editassist import claims, config
from editassist.batches import scheduling
from editassist.batches.models import Batch, Line
from editassist.learning.store import drop_expired_notes
from editassist.workers.models import Worker
from pipeline.wiki.listings import Cursor


def tidy() -> None:
    now = timezone.now()
    Batch.objects.filter(importing=True, claimed_until__lt=now).update(
        importing=False, note="Reading the files stopped before their end, so some articles are missing."
    )
    for batch in Batch.objects.filter(state=Batch.State.RUNNING):
        scheduling.finish_if_done(batch)
    for batch in Batch.objects.filter(state=Batch.State.DONE, repeat_days__isnull=False):
        if batch.next_run and batch.next_run <= now:
            start_again(batch)
    Worker.objects.filter(seen__lt=now - timedelta(days=1)).delete()
    drop_expired_notes()
    _empty_sqlite_broker()


@transaction.atomic
def start_again(batch: Batch) -> bool:
    """Lines keep their results, which stand where nothing has changed or the scan is cancelled."""
    ended = Batch.objects.filter(pk=batch.pk, offline=False, finished=batch.finished, finished__isnull=False)
    cursor = msgspec.to_builtins(Cursor()) if batch.listing else None
    if not ended.update(**running(), cursor=cursor, **claims.RELEASED):
        return False
    batch.lines.update(
        stage=Line.Stage.FETCH, listed=not batch.listing, attempts=0, pages=None, **claims.RELEASED
    )
    return True


def running() -> dict[str, object]:
    fresh = {"problem": "", "setbacks": 0, "not_before": None, "finished": None}
    return {"state": Batch.State.RUNNING, "started": timezone.now(), **fresh}


def _empty_sqlite_broker() -> None:
    """Kombu only hides the messages that it has delivered."""
    if config.broker_url().startswith("sqla+sqlite"):
        with (
            closing(sqlite3.connect(config.SQLITE_BROKER)) as broker,
            suppress(sqlite3.OperationalError),
            broker,
        ):
            broker.execute("DELETE FROM kombu_message WHERE NOT visible")
