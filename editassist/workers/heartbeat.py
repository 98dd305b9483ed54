"""Each worker's heartbeat, and which workers are alive."""

import logging
import os
import socket
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import DatabaseError, close_old_connections
from django.utils import timezone

from editassist import claims, config
from editassist.celery import MODEL, NETWORK
from editassist.workers.models import Worker

logger = logging.getLogger(__name__)

_seconds: dict[str, float] = defaultdict(float)
_about = {"device": ""}
stopping = threading.Event()  # set when the worker is told to stop, so that it starts no further step


@dataclass(frozen=True, slots=True)
class WorkerStatus:
    name: str
    queues: list[str]
    device: str
    seen: datetime


@dataclass(frozen=True, slots=True)
class Status:
    workers: list[WorkerStatus]
    unserved_queues: list[str]

    @property
    def loading_models(self) -> bool:
        return MODEL not in self.unserved_queues and not any(worker.device for worker in self.workers)


def status() -> Status:
    alive = Worker.objects.filter(seen__gt=timezone.now() - timedelta(seconds=4 * beat_seconds() + 5))
    workers = [
        WorkerStatus(worker.name, worker.queues.split(), worker.device, worker.seen)
        for worker in alive.order_by("name")
    ]
    served = {queue for worker in workers for queue in worker.queues}
    return Status(workers, [queue for queue in (NETWORK, MODEL) if queue not in served])


def beat_seconds() -> float:
    return min(5, config.claim_seconds() / 4)


@contextmanager
def timed(stage: str) -> Iterator[None]:
    start = time.perf_counter()
    try:
        yield
    finally:
        _seconds[stage] += time.perf_counter() - start


def note_device(device: str) -> None:
    _about["device"] = device


@contextmanager
def heartbeat(queues: Sequence[str]) -> Iterator[None]:
    """While entered, this process shows as a worker and keeps its claims."""
    name = f"{socket.gethostname()}:{os.getpid()}"
    ended = threading.Event()

    def keep_beating() -> None:
        while not ended.wait(beat_seconds()):
            _beat(name, queues)

    _beat(name, queues)
    thread = threading.Thread(target=keep_beating, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        close_old_connections()
        Worker.objects.filter(name=name).delete()


def _beat(name: str, queues: Sequence[str]) -> None:
    close_old_connections()
    state = {"queues": " ".join(queues), "seen": timezone.now(), "seconds": dict(_seconds), **_about}
    try:
        claims.renew()
        Worker.objects.update_or_create(name=name, defaults=state)
    except DatabaseError as error:
        logger.warning("A heartbeat was missed: %s", error)
