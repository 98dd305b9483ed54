"""The Celery app. The database is the record of all work; a message only wakes a worker."""

import logging
import os
from collections.abc import Callable
from functools import partial

from celery import Celery, Signature, Task
from django.db import transaction

from editassist import config

NETWORK, MODEL = "network", "model"

logger = logging.getLogger(__name__)

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "editassist.settings")


def _transport_options() -> dict[str, object]:
    if config.broker_url().startswith("sqla+sqlite"):
        return {"connect_args": {"timeout": 30}}
    # A Redis that others share, as Toolforge's is, needs a prefix that is ours alone.
    prefix = config.text("REDIS_PREFIX", "editassist:")
    return {"global_keyprefix": prefix, "socket_timeout": 10, "socket_connect_timeout": 2}


app = Celery("editassist")
app.conf.update(
    broker_url=config.broker_url(),
    broker_transport_options=_transport_options(),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_channel_error_retry=True,
    task_default_queue=NETWORK,
    task_routes={
        "editassist.scanning.tasks.compare": {"queue": MODEL},
        "editassist.audit.tasks.judge": {"queue": MODEL},
    },
    task_ignore_result=True,
    task_publish_retry_policy={"max_retries": 1},
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_redirect_stdouts=False,
)
app.autodiscover_tasks()

# By name, so that an app can wake the scanning tasks without importing them.
FETCH, COMPARE = (app.signature(f"editassist.scanning.tasks.{name}") for name in ("fetch", "compare"))


def wake(task: Task | Signature) -> None:
    """Sends the task once the transaction is committed. If the broker is away, a sweep finds the work."""
    transaction.on_commit(partial(_send, task))


def _send(task: Task | Signature) -> None:
    try:
        task.apply_async()
    except Exception as error:  # each broker has errors of its own
        logger.warning("The broker did not take %s: %s", task.name, error)


def every(seconds: float) -> Callable[[Callable[[], object]], Task]:
    """Makes a periodic task. Each network worker sends it, so it must be harmless to repeat."""

    def register(function: Callable[[], object]) -> Task:
        task = app.task(function, shared=False, lazy=False)
        app.conf.beat_schedule[task.name] = {
            "task": task.name,
            "schedule": seconds,
            "options": {"expires": max(seconds, 30)},
        }
        return task

    return register
