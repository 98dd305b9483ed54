"""One request limiter for every process and wiki, kept in the database."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager

from editassist.workers.models import RequestSlot
from pipeline.message import say
from pipeline.wiki.errors import RetryLater

SLOW_REQUEST, PAUSE_AFTER_SLOW = 1.0, 5.0  # seconds, from Wikimedia's robot policy
# Seconds to wait for a slot. It is long because a scan that gives up must repeat its step's requests.
LONGEST_SLEEP = 50.0
_HOLD = 60.0  # after this long, a slot's holder is taken for dead
_POLL = 0.05


class SharedLimiter:
    """Each slot allows one request at a time, then pauses so that all slots together keep to the rate."""

    def __init__(self, per_minute: int, at_once: int) -> None:
        self.at_once = at_once
        self.interval = 60 * at_once / per_minute

    @contextmanager
    def turn(self) -> Iterator[None]:
        slot, start = self._take()
        try:
            yield
        finally:
            end = time.time()
            rest = PAUSE_AFTER_SLOW if end - start > SLOW_REQUEST else 0
            free_at = max(start + self.interval, end + rest)
            RequestSlot.objects.filter(pk=slot, free_at=start + _HOLD).update(free_at=free_at)

    def back_off(self, seconds: float) -> None:
        until = time.time() + seconds
        RequestSlot.objects.filter(paused_until__lt=until).update(paused_until=until)

    def _take(self) -> tuple[int, float]:
        deadline = time.time() + LONGEST_SLEEP
        while True:
            slots = self._slots()
            now = time.time()
            if (pause := max(slot.paused_until for slot in slots) - now) > 0:
                raise RetryLater(say("The wiki asked us to wait before sending more requests."), pause)
            slot = min(slots, key=lambda slot: slot.free_at)
            free = RequestSlot.objects.filter(pk=slot.pk, free_at__lte=now)
            if slot.free_at <= now and free.update(free_at=now + _HOLD):
                return slot.pk, now
            if now > deadline:
                raise RetryLater(say("Other requests to the wiki are ahead of this one."))
            # Chance decides among those who wait, so that a large batch cannot shut out an editor.
            time.sleep(random.uniform(0, _POLL))

    def _slots(self) -> list[RequestSlot]:
        slots = RequestSlot.objects.filter(pk__range=(1, self.at_once))
        if len(slots) < self.at_once:
            missing = [RequestSlot(pk=number + 1) for number in range(self.at_once)]
            RequestSlot.objects.bulk_create(missing, ignore_conflicts=True)
            slots = slots.all()
        return list(slots)
