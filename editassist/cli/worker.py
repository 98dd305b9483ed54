"""Run a worker alone. Any number can run, on any machine that reaches the database and Redis."""

import ctypes
import logging
import platform
import threading
import warnings
from contextlib import suppress

import click
from celery import beat, signals
from celery.exceptions import SecurityWarning
from kombu.transport import sqlalchemy

from editassist import bootstrap
from editassist.celery import MODEL, NETWORK, app

M_ARENA_MAX = -8
THREADS = 8  # at most four are taken by batches, so saves and previews never wait for those


@click.command()
@click.option(
    "--queue",
    "queues",
    type=click.Choice([NETWORK, MODEL]),
    multiple=True,
    default=[NETWORK, MODEL],
    help="Serve only this queue. A network worker loads no model.",
)
def command(queues: tuple[str, ...]) -> None:
    _share_one_heap()
    bootstrap.start_django()
    from editassist.workers import heartbeat

    # As a transport option this would be passed on to SQLAlchemy, which refuses it.
    sqlalchemy.Transport.polling_interval = 0.1
    app.loader.import_default_modules()
    signals.setup_logging.connect(lambda **_: None, weak=False)  # Django has set it up
    signals.worker_shutting_down.connect(lambda **_: heartbeat.stopping.set(), weak=False)
    # Celery warns against running as root because of pickled messages. Ours are JSON.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    logging.getLogger("kombu").setLevel(logging.ERROR)
    with bootstrap.database(), heartbeat.heartbeat(queues):
        if NETWORK in queues:
            threading.Thread(target=_send_periodic_tasks, daemon=True).start()
        if MODEL in queues:
            threading.Thread(target=_warm_up, daemon=True).start()
        # Threads, because CUDA does not survive a fork. Messages are only wake-up calls, so taking
        # any number of them in advance keeps no work from other workers.
        options = {"pool": "threads", "concurrency": THREADS, "prefetch_multiplier": 0, "quiet": True}
        alone = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}
        app.Worker(queues=list(queues), **options, **alone).start()


def _share_one_heap() -> None:
    """Saves memory: glibc would give each thread a heap as large as its largest comparison."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def _send_periodic_tasks() -> None:
    from editassist.workers import heartbeat

    scheduler = beat.Scheduler(app, max_interval=1, lazy=False)
    while not heartbeat.stopping.wait(scheduler.tick() or 0):
        pass


def _warm_up() -> None:
    from editassist.scanning.comparing import load_models

    with suppress(Exception):  # the first batch that needs them tries again and shows the cause
        load_models()
