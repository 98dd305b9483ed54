"""Each task does one step of whichever batch's turn it is, so any message may be lost or repeated."""

import threading
from collections.abc import Callable

from editassist.batches import scheduling, upkeep
from editassist.celery import app, every, wake
from editassist.scanning import comparing, fetching
from editassist.workers import heartbeat


class OneAtATime:
    """In one process a step runs while one more waits. Further messages would only tie up threads."""

    def __init__(self, step: Callable[[], bool]) -> None:
        self._step = step
        self._admitted = threading.Semaphore(2)
        self._running = threading.Lock()

    def __call__(self) -> bool:
        if not self._admitted.acquire(blocking=False):
            return False
        try:
            with self._running:
                return not heartbeat.stopping.is_set() and self._step()
        finally:
            self._admitted.release()


_fetch_step, _compare_step = OneAtATime(fetching.fetch_some), OneAtATime(comparing.compare_some)


@app.task
def fetch() -> None:
    if _fetch_step():
        wake(compare)
        wake(fetch)


@app.task
def compare() -> None:
    if _compare_step():
        wake(fetch)
        # Twice, so that idle workers join in.
        wake(compare)
        wake(compare)


@every(heartbeat.beat_seconds())
def sweep() -> None:
    upkeep.tidy()
    if scheduling.due().exists():
        wake(fetch)
        wake(compare)
