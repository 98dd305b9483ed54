"""How far a batch has come."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count
from django.utils import timezone

from editassist import row_counts
from editassist.batches.models import COMPARED, Batch, Line
from editassist.review import counts
from editassist.review.models import Article
from editassist.scanning.departures import key_of
from pipeline.suggestion import RowCounts

_RECENT = timedelta(minutes=2)


@dataclass(frozen=True, slots=True)
class Progress:
    total: int  # so far, while a listing is still being read
    done: int
    results: dict[str, int]
    suggestions: int  # open now, the conflicts among them
    conflicts: int
    per_minute: float | None  # articles, lately
    seconds_left: int | None
    rows: RowCounts | None  # of the articles done; None while none has counts
    articles_not_counted: int  # compared by a version that did not count rows

    @property
    def to_review(self) -> int:
        return self.suggestions - self.conflicts


def progress(batch: Batch) -> Progress:
    groups = batch.lines.values("stage", "result").annotate(
        lines=Count("id"), counted=Count("rows_agree"), **row_counts.sums()
    )
    done = {group["result"]: group for group in groups if group["stage"] == Line.Stage.DONE}
    results = {result: done[result]["lines"] for result in Line.Result.values if result in done}
    rows = list(filter(None, map(row_counts.from_sums, done.values())))
    total, still_open = sum(group["lines"] for group in groups), counts.in_batch(batch)
    rate = _per_minute(batch) if batch.state == Batch.State.RUNNING else None
    left = total - sum(results.values())
    return Progress(
        total=total,
        done=total - left,
        results=results,
        suggestions=still_open.total,
        conflicts=still_open.conflicts,
        per_minute=rate,
        seconds_left=round(60 * left / rate) if rate and not batch.growing else None,
        rows=RowCounts.sum_of(rows) if rows else None,
        articles_not_counted=sum(
            group["lines"] - group["counted"] for result, group in done.items() if result in COMPARED
        ),
    )


def articles_of(batch: Batch, lines: Iterable[Line]) -> dict[int, int]:
    """By line, the id of the article that it has brought into the batch."""
    keys = {
        line.pk: key_of(batch, line.page_id, line.title) for line in lines if line.page_id or batch.offline
    }
    ids = dict(Article.objects.filter(key__in=keys.values()).values_list("key", "pk"))
    return {pk: ids[key] for pk, key in keys.items() if key in ids}


def open_counts(batch: Batch, lines: Iterable[Line]) -> dict[int, counts.Open]:
    """By line. Those with nothing open are left out."""
    articles = articles_of(batch, lines)
    by_article = counts.by_article(batch, list(articles.values()))
    return {pk: by_article[article] for pk, article in articles.items() if article in by_article}


def _per_minute(batch: Batch) -> float | None:
    now = timezone.now()
    since = max(batch.started, now - _RECENT)
    count = batch.lines.filter(finished__gt=since).count()
    return round(60 * count / (now - since).total_seconds(), 1) if count else None
