"""How far a batch has come."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Sum
from django.utils import timezone

from editassist.batches.models import Batch, Line

_RECENT = timedelta(minutes=2)


@dataclass(frozen=True, slots=True)
class Progress:
    total: int  # so far, while a listing is still being read
    done: int
    results: dict[str, int]
    suggestions: int
    per_minute: float | None  # articles, lately
    seconds_left: int | None


def progress(batch: Batch) -> Progress:
    groups = batch.lines.values_list("stage", "result").annotate(Count("id"), Sum("suggestions"))
    done = {result: (count, found) for stage, result, count, found in groups if stage == Line.Stage.DONE}
    results = {result: done[result][0] for result in Line.Result.values if result in done}
    total = sum(count for _, _, count, _ in groups)
    rate = _per_minute(batch) if batch.state == Batch.State.RUNNING else None
    left = total - sum(results.values())
    return Progress(
        total=total,
        done=total - left,
        results=results,
        suggestions=sum(found for _, found in done.values()),
        per_minute=rate,
        seconds_left=round(60 * left / rate) if rate and not batch.growing else None,
    )


def _per_minute(batch: Batch) -> float | None:
    now = timezone.now()
    since = max(batch.started, now - _RECENT)
    count = batch.lines.filter(finished__gt=since).count()
    return round(60 * count / (now - since).total_seconds(), 1) if count else None
