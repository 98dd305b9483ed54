from django.core.cache import cache

from editassist.celery import every
from editassist.outcomes.follow_up import check_due

PAUSE_SECONDS = 10 * 60


@every(60)
def follow_up() -> None:
    # Every worker sends this task, and one of them is enough.
    if cache.add("outcomes:followed-up", True, PAUSE_SECONDS):
        check_due()
