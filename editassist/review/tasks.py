import logging
import time

from django.core.cache import cache
from django.utils import timezone

from editassist import claims
from editassist.celery import every
from editassist.realms import current_realm
from editassist.review import ranking, refresh, sending
from editassist.review.models import PENDING, Article, Edit, Skip
from pipeline.wiki.errors import WikiError

RERANK_SECONDS = 15 * 60
REFRESH_SECONDS = 5

logger = logging.getLogger(__name__)


@every(60)
def tend_queue() -> None:
    # Every worker sends this task, and one of them is enough.
    if cache.add("review:tended", True, RERANK_SECONDS):
        ranking.rerank()
        Skip.objects.filter(until__lt=timezone.now()).delete()
        claims.unclaimed(Article.objects.filter(claimed_until__isnull=False)).update(**claims.RELEASED)
        refresh.prune()


@every(REFRESH_SECONDS)
def refresh_outdated() -> None:
    """Ends before its next turn, so that a long backlog ties up one thread only."""
    deadline = time.monotonic() + REFRESH_SECONDS - 1
    while not refresh.catch_up() and time.monotonic() < deadline:
        time.sleep(0.05)  # lets waiting editors have SQLite's write lock


@every(60)
def settle_edits() -> None:
    """For editors who did not come back after a lost reply."""
    in_doubt = Edit.objects.filter(state__in=PENDING).values("article")
    for article in Article.objects.filter(pk__in=in_doubt, realm=current_realm()):
        try:
            sending.settle(article)
        except WikiError as error:
            logger.warning("An edit of %s is still in doubt: %s", article, error)
