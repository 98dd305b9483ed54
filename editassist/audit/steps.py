"""An audit's work, a step at a time. A step is claimed until an expiry, and stored only by its claimant."""

import logging
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from editassist.audit.models import MAX_ARTICLES, Audit, Suspect
from editassist.review.models import Snapshot
from editassist.scanning.comparing import load_models
from editassist.storage import pack, unpack
from editassist.wikis import wikis
from pipeline.page import Page
from pipeline.tablemodel import audit as auditing
from pipeline.tablemodel.loading import load_spotter
from pipeline.wiki.client import PER_REQUEST
from pipeline.wiki.errors import RetryLater, WikiError
from pipeline.wiki.listings import Cursor, Kind, Listing, wiki_step

CLAIM = timedelta(minutes=5)
MAX_ATTEMPTS = 8

logger = logging.getLogger(__name__)

State = Audit.State
Changes = dict[str, Any]


def due(state: str) -> QuerySet[Audit]:
    return Audit.objects.filter(state=state, not_before__lte=timezone.now()).order_by("not_before")


def take_step(audits: QuerySet[Audit]) -> bool:
    """Of the first of them, if there is one."""
    if not (audit := audits.first()):
        return False
    row, until = Audit.objects.filter(pk=audit.pk), timezone.now() + CLAIM
    if row.filter(not_before=audit.not_before).update(not_before=until, attempts=audit.attempts + 1):
        changes = _outcome(_read if audit.state == State.READING else _judge, audit)
        with transaction.atomic():
            suspects = changes.pop("suspects", ())
            if row.filter(not_before=until).update(**{"not_before": timezone.now(), **changes}):
                Suspect.objects.bulk_create((Suspect(audit=audit, **it._asdict()) for it in suspects), 200)
    return True


def _outcome(step: Callable[[Audit], Changes], audit: Audit) -> Changes:
    if audit.attempts >= MAX_ATTEMPTS:
        return _failed(audit.problem or "The worker stopped each time it tried this audit.")
    try:
        return {"attempts": 0, "problem": "", **step(audit)}
    except RetryLater as error:
        wait = timedelta(seconds=max(error.seconds, 2**audit.attempts))
        return {"problem": str(error), "not_before": timezone.now() + wait}
    except Exception as error:  # whatever the cause, the editor is told and other audits go on
        if not isinstance(error, WikiError):
            logger.exception("Audit %s failed", audit.pk)
        return _failed(str(error))


def _failed(problem: str) -> Changes:
    return {"state": State.FAILED, "problem": problem, "boxes": None}


def _read(audit: Audit) -> Changes:
    if audit.titles is None:
        titles = _titles(audit)
        return {"titles": titles[:MAX_ARTICLES], "cut_short": len(titles) > MAX_ARTICLES, "boxes": pack([])}
    titles = audit.titles[audit.read :][:PER_REQUEST]
    boxes = unpack(audit.boxes, list[auditing.ArticleBox])
    boxes += filter(None, map(auditing.read_box, _pages(audit, titles)))
    read = audit.read + len(titles)
    return {"boxes": pack(boxes), "read": read} | (
        {} if read < len(audit.titles) else {"state": State.JUDGING}
    )


def _titles(audit: Audit) -> list[str]:
    """Over MAX_ARTICLES of them if there are that many."""
    if audit.batch:
        found = audit.batch.lines.exclude(title="").order_by("pk").values_list("title", flat=True)
        return list(dict.fromkeys(found[: MAX_ARTICLES + 1]))
    titles: list[str] = []
    cursor: Cursor | None = Cursor()
    while cursor and len(titles) <= MAX_ARTICLES:
        step = wiki_step(wikis()[audit.lang], Listing(Kind.TEMPLATE, audit.name), cursor)
        titles, cursor = titles + [entry.title for entry in step.entries], step.cursor
    return titles


def _pages(audit: Audit, titles: list[str]) -> Iterator[Page]:
    """A batch that came from files is audited as it was compared, with no request to a wiki."""
    if audit.batch and audit.batch.offline:
        stored = Snapshot.objects.filter(article__batches=audit.batch, article__title__in=titles)
        return (snapshot.page for snapshot in stored.only("packed_page"))
    return filter(None, wikis()[audit.lang].pages(titles, languages=()).values())


def _judge(audit: Audit) -> Changes:
    spotter = load_spotter(load_models()["aligner"])
    assert spotter
    report = auditing.audit(unpack(audit.boxes, list[auditing.ArticleBox]), spotter)
    return {"state": State.DONE, "boxes": None, **report._asdict()}
