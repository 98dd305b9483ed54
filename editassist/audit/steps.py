"""An audit's work, a step at a time. Only the worker that still holds a step's claim stores its result."""

import logging
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from editassist import claims
from editassist.audit.models import MAX_ARTICLES, Audit, Suspect, first_titles
from editassist.review.models import Snapshot
from editassist.scanning.comparing import load_models
from editassist.storage import pack, unpack
from editassist.wikis import wikis
from pipeline.namespaces import Namespace
from pipeline.page import Page
from pipeline.read.markup import normal_title
from pipeline.tablemodel import audit as auditing
from pipeline.tablemodel.loading import load_spotter
from pipeline.wiki.client import PER_REQUEST
from pipeline.wiki.errors import RetryLater, WikiError
from pipeline.wiki.listings import Cursor, Kind, Listing, wiki_step
from pipeline.wiki.templates import title_of

MAX_ATTEMPTS = 8

logger = logging.getLogger(__name__)

State = Audit.State
Changes = dict[str, Any]


def due(state: str) -> QuerySet[Audit]:
    waited = Audit.objects.filter(state=state, not_before__lte=timezone.now())
    return claims.unclaimed(waited).order_by("not_before")


def take_step(audits: QuerySet[Audit]) -> bool:
    """Does one step of the first of the audits, and says whether there was one."""
    if not (first := list(audits.values_list("pk", flat=True)[:1])):
        return False
    with claims.claim(audits, first, attempts=F("attempts") + 1) as ours:
        if audit := ours.first():
            _store(ours, audit, _outcome(_read if audit.state == State.READING else _judge, audit))
    return True


@transaction.atomic
def _store(ours: QuerySet[Audit], audit: Audit, changes: Changes) -> None:
    suspects = [Suspect(audit=audit, **suspect._asdict()) for suspect in changes.pop("suspects", ())]
    if ours.update(**{"not_before": timezone.now(), **changes}):
        Suspect.objects.bulk_create(suspects, 200)


def _outcome(step: Callable[[Audit], Changes], audit: Audit) -> Changes:
    if audit.attempts > MAX_ATTEMPTS:
        return _failed(audit.problem or "The worker stopped each time it tried this audit.")
    try:
        return {"attempts": 0, "problem": "", **step(audit)}
    except RetryLater as error:
        wait = timedelta(seconds=max(error.seconds, 2 ** (audit.attempts - 1)))
        return {"problem": str(error), "not_before": timezone.now() + wait}
    except Exception as error:  # whatever the cause, the editor is told and other audits go on
        if not isinstance(error, WikiError):
            logger.exception("Audit %s failed", audit.pk)
        return _failed(str(error))


def _failed(problem: str) -> Changes:
    return {"state": State.FAILED, "problem": problem, "boxes": None}


def _read(audit: Audit) -> Changes:
    if audit.titles is None:
        return {**first_titles(_articles_with_template(audit)), "templates": _names_of_template(audit)}
    titles = audit.titles[audit.read :][:PER_REQUEST]
    boxes = unpack(audit.boxes, list[auditing.ArticleBox]) if audit.read else []
    found = (box for page in _pages(audit, titles) for box in auditing.read_boxes(page))
    boxes += (box for box in found if audit.templates is None or box.template in audit.templates)
    read = audit.read + len(titles)
    state = State.READING if read < len(audit.titles) else State.JUDGING
    return {"boxes": pack(boxes), "read": read, "state": state}


def _articles_with_template(audit: Audit) -> list[str]:
    """Stops listing once there are more than an audit takes."""
    titles: list[str] = []
    cursor: Cursor | None = Cursor()
    while cursor and len(titles) <= MAX_ARTICLES:
        step = wiki_step(wikis()[audit.lang], Listing(Kind.TEMPLATE, audit.name), cursor)
        titles, cursor = titles + [entry.title for entry in step.entries], step.cursor
    return titles


def _names_of_template(audit: Audit) -> list[str]:
    """Articles may call it through a redirect. The editor may have given it with or without its namespace."""
    found = wikis()[audit.lang].query_pages(
        [audit.name, title_of(audit.name)], prop="redirects", rdlimit="max"
    )
    pages = (page for page in found.values() if page and page["ns"] == Namespace.TEMPLATE)
    titles = (entry["title"] for page in pages for entry in (page, *page.get("redirects", ())))
    return sorted({normal_title(audit.name), *(title.partition(":")[2] for title in titles)})


def _pages(audit: Audit, titles: list[str]) -> Iterator[Page]:
    """A batch that came from files is audited as it was compared, with no request to a wiki."""
    if audit.offline:
        stored = Snapshot.objects.filter(
            article__realm=audit.realm, article__lang=audit.lang, article__title__in=titles
        )
        # MariaDB's usual collation also finds "Pao" for "Pão".
        return (snapshot.page for snapshot in stored.only("packed_page") if snapshot.page.title in titles)
    return filter(None, wikis()[audit.lang].pages(titles, languages=()).values())


def _judge(audit: Audit) -> Changes:
    spotter = load_spotter(load_models()["aligner"])
    assert spotter
    report = auditing.audit(unpack(audit.boxes, list[auditing.ArticleBox]), spotter)
    return {"state": State.DONE, "boxes": None, **report._asdict()}
