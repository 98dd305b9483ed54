"""Whose turn it is, and what a batch does when a wiki lets it down."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import OperationalError
from django.db.models import Exists, F, Q, QuerySet
from django.utils import timezone

from editassist import claims, row_counts
from editassist.batches.models import Batch, Line
from editassist.wikis import wikidata, wikis
from pipeline.suggestion import RowCounts
from pipeline.wiki.errors import RetryLater, Unreachable, WikiError

COMPARED_AT_ONCE = 25  # articles: enough to share look-ups, few enough that a quick check hardly waits
SHARED_ATTEMPTS, MAX_ATTEMPTS = 2, 5  # after the first of these, an article is tried by itself
PATIENT_SETBACKS = 3
LONGEST_WAIT = 900  # seconds

logger = logging.getLogger(__name__)


def due() -> QuerySet[Batch]:
    waited = Q(not_before=None) | Q(not_before__lte=timezone.now())
    return Batch.objects.filter(waited, state=Batch.State.RUNNING)


def in_turn(clock: str) -> list[Batch]:
    """Quick checks first, then the editor who was served longest ago, then that editor's batch that was."""
    batches = list(due().defer("cursor"))
    served: dict[int | None, datetime] = {}
    for batch in sorted(batches, key=lambda batch: getattr(batch, clock)):
        served[batch.owner_id] = getattr(batch, clock)
    return sorted(
        batches, key=lambda batch: (not batch.urgent, served[batch.owner_id], getattr(batch, clock))
    )


def take_turn(clock: str, step: Callable[[Batch], bool]) -> bool:
    """Runs `step` on the first batch that has such work, and says whether one had."""
    for batch in in_turn(clock):
        try:
            worked = step(batch)
        except WikiError as error:
            _wiki_failed(batch, error)
            return True
        if worked:
            rows = Batch.objects.filter(pk=batch.pk)
            rows.update(**{clock: timezone.now()})
            if batch.setbacks:
                rows.filter(setbacks=batch.setbacks).update(setbacks=0, problem="", not_before=None)
            finish_if_done(batch)
            return True
    return False


def work_on(batch: Batch, stage: str, most: int, step: Callable[[Batch, QuerySet[Line]], None]) -> bool:
    """Claims some articles at a stage and runs `step` on them.

    An attempt is counted before it starts, so a page that kills the worker is soon alone, and then failed.
    """
    at_stage = Line.objects.filter(batch=batch, stage=stage, listed=True)
    attempts = dict(claims.unclaimed(at_stage).order_by("id").values_list("id", "attempts")[:most])
    if not attempts:
        return False
    alone = [pk for pk, count in attempts.items() if count >= SHARED_ATTEMPTS][:1]
    with claims.claim(at_stage, alone or list(attempts), attempts=F("attempts") + 1) as ours:
        if alone and attempts[alone[0]] >= MAX_ATTEMPTS:
            finish(ours, Line.Result.FAILED, "The worker stopped each time it tried this article.")
        else:
            with _blaming(ours, alone=bool(alone) or len(attempts) == 1), _suspecting_articles(batch):
                step(batch, ours)
    return True


@contextmanager
def _blaming(ours: QuerySet[Line], alone: bool) -> Iterator[None]:
    try:
        yield
    except (WikiError, OperationalError):
        ours.update(attempts=F("attempts") - 1)
        raise
    except Exception as error:
        logger.exception("A step failed")
        if alone:
            finish(ours, Line.Result.FAILED, f"{type(error).__name__}: {error}")


class WikiChoked(Exception):
    """The wikis work, but not for one of these articles."""


@contextmanager
def _suspecting_articles(batch: Batch) -> Iterator[None]:
    """Keeps one page that a wiki cannot serve from holding up its batch for ever."""
    try:
        yield
    except WikiError as error:
        keeps_failing = isinstance(error, Unreachable) and batch.setbacks >= PATIENT_SETBACKS
        if isinstance(error, RetryLater) and not keeps_failing:
            raise
        asked = [wikis()[lang] for lang in (batch.target_lang, *batch.source_langs)]
        for wiki in [*asked, items.wiki] if (items := wikidata()) else asked:
            wiki.call("query", meta="siteinfo", maxlag=None)
        raise WikiChoked(str(error)) from error


def finish(
    lines: QuerySet[Line], result: str, detail: str = "", rows: RowCounts | None = None, **changes: object
) -> int:
    changes |= row_counts.as_columns(rows)
    if result == Line.Result.FAILED:
        changes["signature"] = ""
    else:
        changes |= {"pages": None, "library_id": None}
    done = {"stage": Line.Stage.DONE, "finished": timezone.now(), "attempts": 0, "suggestions": 0}
    return lines.update(**{**done, **claims.RELEASED, **changes}, result=result, detail=detail[:500])


def finish_if_done(batch: Batch) -> None:
    listed = Batch.objects.filter(
        pk=batch.pk, state=Batch.State.RUNNING, importing=False, cursor__isnull=True
    )
    # One statement, so that articles retried meanwhile keep the batch running.
    if listed.exclude(Exists(batch.unfinished_lines())).update(
        state=Batch.State.DONE, finished=timezone.now(), problem=""
    ):
        needed = batch.lines.filter(library_id__isnull=False).values("library_id")
        batch.libraries.exclude(pk__in=needed).delete()


def postpone(batch: Batch, problem: str, seconds: float, growing: bool = True) -> None:
    if growing:
        seconds = max(seconds, min(seconds * 2 ** min(batch.setbacks, 10), LONGEST_WAIT))
    Batch.objects.filter(pk=batch.pk).update(
        problem=problem, setbacks=F("setbacks") + 1, not_before=timezone.now() + timedelta(seconds=seconds)
    )


def _wiki_failed(batch: Batch, error: WikiError) -> None:
    if isinstance(error, RetryLater):
        postpone(batch, str(error), error.seconds, growing=isinstance(error, Unreachable))
    else:
        running = Batch.objects.filter(pk=batch.pk, state=Batch.State.RUNNING)
        running.update(state=Batch.State.PAUSED, problem=str(error))
