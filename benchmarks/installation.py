"""A whole EditAssist in processes of its own, driven as an operator and an API client would."""

import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, Self, TypeVar

import requests

from editassist import processes
from editassist.launcher import COMMAND

Found = TypeVar("Found")


def wait_until(condition: Callable[[], Found], seconds: float = 300, pause: float = 0.1) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Nothing came of waiting for {seconds} s.")
        time.sleep(pause)
    return found


def environment(home: Path, **settings: object) -> dict[str, str]:
    """This process's environment, with `settings` in place of every EditAssist setting."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("EDITASSIST_", "DJANGO_"))}
    ours = {f"EDITASSIST_{name}": str(value) for name, value in {"HOME": home, **settings}.items()}
    return kept | ours | {"PYTHONPATH": str(Path(__file__).parents[1])}


class Installation:
    def __init__(self, api_pattern: str, **settings: object) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        self.home = Path(self._scratch.name)
        self.environment = environment(self.home, WIKI_API=api_pattern, **settings)
        self.port = processes.free_port()
        self.url = f"http://{processes.LOOPBACK}:{self.port}"
        self.running: dict[str, subprocess.Popen] = {}

    def __enter__(self) -> Self:
        self.run("setup")
        self._token = self.run("batch", "token").strip()
        return self

    def __exit__(self, *error: object) -> None:
        processes.stop(*self.running.values())
        self._scratch.cleanup()

    def run(self, *arguments: object) -> str:
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    def start(self, name: str) -> None:
        """Starts "web", a "worker" for both queues, or one for the "network" or "model" queue."""
        arguments = {"web": ["web", "--port", str(self.port)], "worker": ["worker"]}.get(
            name, ["worker", "--queue", name]
        )
        self.running[name] = processes.start([*COMMAND, *arguments], env=self.environment, stdout=sys.stderr)
        if name == "web" and not processes.wait_for_port(self.running[name], self.port):
            raise RuntimeError("The web server did not start.")

    def kill(self, name: str) -> None:
        self.running[name].send_signal(signal.SIGKILL)
        self.running.pop(name).wait()

    def api(self, path: str, body: dict[str, Any] | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self._token}"}
        reply = requests.request(
            "GET" if body is None else "POST", f"{self.url}/api/{path}", json=body, headers=headers
        )
        reply.raise_for_status()
        return reply.json()

    def start_batch(self, target: str, sources: list[str], titles: list[str]) -> int:
        return self.api("batches", {"target_lang": target, "source_langs": sources, "titles": titles})[
            "batch"
        ]["id"]

    def wait_for_models(self) -> None:
        wait_until(lambda: any(worker["device"] for worker in self.api("status")["workers"]), 1800)

    def wait_for(self, batch_id: int, seconds: float = 300, pause: float = 0.25) -> dict[str, Any]:
        def ended() -> dict[str, Any]:
            batch = self.api(f"batches/{batch_id}")
            return {} if batch["state"] == "running" else batch

        return wait_until(ended, seconds, pause)

    def sql(self, query: str) -> list[Any]:
        """Runs a query on the installation's SQLite database."""
        with closing(sqlite3.connect(self.home / "editassist.sqlite3", timeout=60)) as database:
            return database.execute(query).fetchall()

    def has_loaded(self, name: str, library: str) -> bool:
        maps = Path(f"/proc/{self.running[name].pid}/maps")
        return maps.exists() and library in maps.read_text()
