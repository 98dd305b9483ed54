"""The one way to hold a row: a conditional update that expires. Workers and editors both use it."""

import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db import models
from django.db.models import Q, QuerySet
from django.utils import timezone

from editassist import config

LONGEST_HOLD = 1800  # seconds; a step that hangs for longer is given to another worker
RELEASED: dict[str, Any] = {"claim": "", "claimed_until": None}


class Claimable(models.Model):
    claim = models.CharField(max_length=32, blank=True, db_index=True)  # names the holder
    claimed_until = models.DateTimeField(null=True)

    class Meta:
        abstract = True


Row = TypeVar("Row", bound=Claimable)

_held_by_this_worker: dict[str, tuple[type[Claimable], float]] = {}


def _is_free() -> Q:
    return Q(claimed_until=None) | Q(claimed_until__lte=timezone.now())


def unclaimed(rows: QuerySet[Row]) -> QuerySet[Row]:
    return rows.filter(_is_free())


def take(rows: QuerySet[Row], holder: str, until: datetime, **changes: Any) -> int:
    """Claims the rows that are free or the holder's already, and says how many there were."""
    return rows.filter(_is_free() | Q(claim=holder)).update(claim=holder, claimed_until=until, **changes)


def release(rows: QuerySet[Row], holder: str) -> None:
    rows.filter(claim=holder).update(**RELEASED)


@contextmanager
def claim(rows: QuerySet[Row], ids: Sequence[int], **changes: Any) -> Iterator[QuerySet[Row]]:
    """Holds rows for one step of a worker, whose heartbeat renews the claim.

    Yields a query for those of `ids` that are ours. Updating through it does nothing once they are not.
    """
    token, everything = uuid.uuid4().hex, rows.model._default_manager.all()
    _held_by_this_worker[token] = rows.model, time.monotonic()
    try:
        take(rows.filter(pk__in=ids), token, expiry(), **changes)
        yield everything.filter(claim=token)
    finally:
        del _held_by_this_worker[token]
        release(everything, token)


def renew() -> None:
    for token, (model, since) in list(_held_by_this_worker.items()):
        if time.monotonic() - since < LONGEST_HOLD:
            model._default_manager.filter(claim=token).update(claimed_until=expiry())


def expiry() -> datetime:
    return timezone.now() + timedelta(seconds=config.claim_seconds())
