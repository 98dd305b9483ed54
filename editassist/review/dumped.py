"""A dump can be weeks old, so its suggestions meet the live page before an editor sees them."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from editassist.review.live import live_pages
from editassist.review.models import Article, Snapshot, Suggestion
from editassist.storage import pack
from pipeline.page import Page
from pipeline.policy import opts_out
from pipeline.read.markup import Unreadable
from pipeline.wiki.client import PER_REQUEST
from pipeline.write.patch import CannotPatch, FieldChanged, build_patch


def check(article: Article, upcoming: Iterable[int] = ()) -> None:
    """Retires what no longer applies. Upcoming articles share the request. Raises WikiError."""
    others = Snapshot.objects.filter(article__in=upcoming, article__lang=article.lang, from_dump=True)
    snapshots = [article.snapshot, *others.exclude(pk=article.pk)[: PER_REQUEST - 1]]
    for snapshot, page in zip(
        snapshots, live_pages(article.lang, [it.page for it in snapshots]), strict=True
    ):
        _bring_up_to_date(snapshot, page)
    article.refresh_from_db()


@transaction.atomic
def _bring_up_to_date(snapshot: Snapshot, page: Page | None) -> None:
    # A rescan during the request has made it needless.
    same = Snapshot.objects.filter(pk=snapshot.pk, taken=snapshot.taken)
    if same.update(from_dump=False, taken=timezone.now(), packed_page=pack(page or snapshot.page)):
        offered = Suggestion.objects.filter(article=snapshot.pk).exclude(state=Suggestion.State.DECIDED)
        is_open_to_us = page and not page.protected and not opts_out(page.wikitext)
        outdated = [it.pk for it in offered if not (page and is_open_to_us and _applies(it, page))]
        offered.filter(pk__in=outdated).update(state=Suggestion.State.RETIRED)


def _applies(suggestion: Suggestion, page: Page) -> bool:
    try:
        build_patch(page, [suggestion.proposal])
    except (FieldChanged, Unreadable):
        return False
    except CannotPatch:  # a fault of the suggestion itself, which its card shows
        pass
    return True
