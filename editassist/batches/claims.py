"""Work is held by a conditional update that expires. A living worker keeps renewing what it holds."""

import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db.models import Q, QuerySet
from django.utils import timezone

from editassist import config
from editassist.batches.models import Article, Batch

Row = TypeVar("Row", Article, Batch)

LONGEST_HOLD = 1800  # seconds; a step that hangs for longer is given to another worker

_held: dict[str, tuple[type[Article] | type[Batch], float]] = {}


def unclaimed(rows: QuerySet[Row]) -> QuerySet[Row]:
    return rows.filter(Q(claimed_until=None) | Q(claimed_until__lt=timezone.now()))


@contextmanager
def claim(rows: QuerySet[Row], ids: Sequence[int], **changes: Any) -> Iterator[QuerySet[Row]]:
    """Yields a query for those of `ids` that are ours. Updating through it does nothing once they are not."""
    token = uuid.uuid4().hex
    ours = rows.model._default_manager.filter(claim=token)
    _held[token] = rows.model, time.monotonic()
    try:
        unclaimed(rows).filter(pk__in=ids).update(claim=token, claimed_until=expiry(), **changes)
        yield ours
    finally:
        del _held[token]
        ours.update(**RELEASED)


RELEASED: dict[str, Any] = {"claim": "", "claimed_until": None}


def renew() -> None:
    for token, (model, since) in list(_held.items()):
        if time.monotonic() - since < LONGEST_HOLD:
            model.objects.filter(claim=token).update(claimed_until=expiry())


def expiry() -> datetime:
    return timezone.now() + timedelta(seconds=config.claim_seconds())
