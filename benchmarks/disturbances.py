"""The faults of the fault benchmark. Each is counted when it happens, not when it is planned."""

import sqlite3
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from kombu import Connection

from benchmarks.installation import Installation
from benchmarks.proxy import Fault, FaultyProxy
from benchmarks.servers import Redis
from editassist.celery import MODEL, NETWORK

KILLS = ("kill network", "kill model", "kill web", "kill broker")
LOCKS = {"locked database": 3, "database locked past its timeout": 35}  # seconds
MESSAGES = {"messages dropped": 0, "messages delivered twice": 2}  # copies left
DURING_BATCH = (*KILLS, *MESSAGES, *LOCKS, *Fault)
DURING_SAVE = ("kill web", *Fault, "double click", "locked database", "kill broker", "kill network")


class Disturber:
    def __init__(self, app: Installation, proxy: FaultyProxy, redis: Redis | None, active: bool) -> None:
        self.app, self.proxy, self.redis, self.active = app, proxy, redis, active
        self.faults: Counter[str] = Counter()

    @contextmanager
    def during_batch(self, number: int) -> Iterator[Callable[[], None]]:
        """Yields what to call once the batch has been started."""
        fault = DURING_BATCH[number % len(DURING_BATCH)] if self.active else None
        if fault in MESSAGES:
            self.app.kill(NETWORK)
            yield partial(self._tamper, fault)
            return
        # A batch makes two requests to fetch, and its later ones come from the model worker.
        request = 3 if fault == "kill model" else 1 + number // len(DURING_BATCH) % 2
        with self._armed(fault, "query", request, "mid-batch"):
            yield lambda: None

    @contextmanager
    def during_save(self, number: int) -> Iterator[int]:
        """Yields how many times the editor clicks."""
        fault = DURING_SAVE[number % len(DURING_SAVE)] if self.active else None
        if fault == "double click":
            self.faults["double click, mid-save"] += 1
            yield 2
            return
        with self._armed(fault, "edit", 1, "mid-save"):
            yield 1

    @contextmanager
    def _armed(self, fault: str | None, action: str, request: int, when: str) -> Iterator[None]:
        """The fault strikes while the wiki's answer to that request is on its way."""
        answers = []

        def strike(params: dict[str, str]) -> None:
            if fault and params.get("action") == action:
                answers.append(params)
                if len(answers) == request:
                    self._strike(fault)
                    self.faults[f"{fault}, {when}"] += 1
                    struck.set()

        struck = threading.Event()
        if isinstance(fault, Fault):
            self.proxy.fail_next(fault, action)
        else:
            self.proxy.on_answer = strike
        yield
        if len(answers) >= request:
            struck.wait()
        if isinstance(fault, Fault) and not self.proxy.planned:
            self.faults[f"wiki: {fault}, {when}"] += 1
        self.proxy.planned.clear()
        self.proxy.on_answer = lambda params: None

    def _strike(self, fault: str) -> None:
        if fault in LOCKS:
            database = sqlite3.connect(
                self.app.home / "editassist.sqlite3", timeout=60, check_same_thread=False
            )
            database.execute("BEGIN EXCLUSIVE")
            threading.Timer(LOCKS[fault], database.close).start()
        elif fault == "kill broker":
            self._kill_broker()
        else:
            name = fault.removeprefix("kill ")
            self.app.kill(name)
            self.app.start(name)

    def _kill_broker(self) -> None:
        """Kills Redis. The SQLite broker has no process, so its messages are deleted instead."""
        if self.redis:
            self.redis.process.kill()
            self.redis.process.wait()
            self.redis.start()
        else:
            with self._broker() as broker:
                for queue in (NETWORK, MODEL):
                    broker.default_channel.queue_purge(queue)

    def _tamper(self, fault: str) -> None:
        """Drops or doubles the messages that wait in the broker while the network worker is down."""
        with self._broker() as broker:
            waiting = list(iter(partial(broker.default_channel.basic_get, NETWORK, no_ack=True), None))
            for message in waiting * MESSAGES[fault]:
                body = {"content_type": message.content_type, "content_encoding": message.content_encoding}
                broker.Producer().publish(message.body, routing_key=NETWORK, headers=message.headers, **body)
        self.faults[f"{fault}, mid-batch"] += bool(waiting)
        self.app.start(NETWORK)

    def _broker(self) -> Connection:
        if self.redis:
            return Connection(self.redis.url, transport_options={"global_keyprefix": "editassist:"})
        return Connection(f"sqla+sqlite:///{self.app.home / 'broker.sqlite3'}")
