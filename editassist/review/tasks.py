import logging

from django.core.cache import cache
from django.utils import timezone

from editassist.celery import every
from editassist.realms import current_realm
from editassist.review import ranking, sending
from editassist.review.models import Article, Claim, Edit, Skip
from pipeline.wiki.errors import WikiError

RERANK_SECONDS = 15 * 60

logger = logging.getLogger(__name__)


@every(60)
def tend_queue() -> None:
    # Every worker sends this task, and one of them is enough.
    if cache.add("review:tended", True, RERANK_SECONDS):
        ranking.rerank()
        Skip.objects.filter(until__lt=timezone.now()).delete()
        Claim.objects.filter(until__lt=timezone.now()).delete()


@every(60)
def settle_edits() -> None:
    """For editors who did not come back after a lost reply."""
    in_doubt = Edit.objects.filter(state__in=sending.PENDING).values("article")
    for article in Article.objects.filter(pk__in=in_doubt, realm=current_realm()):
        try:
            sending.settle(article)
        except WikiError as error:
            logger.warning("An edit of %s is still in doubt: %s", article, error)
