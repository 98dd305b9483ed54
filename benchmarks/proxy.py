"""A proxy in front of the farm that fails on demand, as real wikis and networks do."""

import threading
from collections import deque
from collections.abc import Callable
from enum import StrEnum
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit

import requests

from editassist.processes import LOOPBACK


class Fault(StrEnum):
    TOO_MANY = "429"
    UNAVAILABLE = "503"
    SILENCE = "no reply"  # the wiki never sees the request
    LOST_REPLY = "lost reply"  # the wiki carries it out
    HALF_REPLY = "half a reply"  # the wiki carries it out


class FaultyProxy(ThreadingHTTPServer):
    def __init__(self, upstream: str, retry_after: int = 1) -> None:
        super().__init__((LOOPBACK, 0), _Handler)
        self.upstream = upstream
        self.retry_after = retry_after
        self.api_pattern = f"http://{LOOPBACK}:{self.server_port}/{{lang}}/api.php"
        self.seen: list[tuple[dict[str, str], dict[str, str]]] = []  # parameters and headers
        self.planned: deque[tuple[Fault, str | None]] = deque()
        # Called with a request's parameters once the wiki has answered, before the answer goes on.
        self.on_answer: Callable[[dict[str, str]], None] = lambda params: None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()

    def fail_next(self, fault: Fault, action: str | None = None) -> None:
        """The next request fails, or the next with this API action."""
        self.planned.append((fault, action))

    def fault_for(self, action: str | None) -> Fault | None:
        with self._lock:
            if self.planned and self.planned[0][1] in (None, action):
                return self.planned.popleft()[0]
        return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client that is killed while it waits is one of the faults."""


class _Handler(BaseHTTPRequestHandler):
    server: FaultyProxy

    def do_GET(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        params = dict(parse_qsl(body.decode() or urlsplit(self.path).query))
        self.server.seen.append((params, dict(self.headers)))
        fault = self.server.fault_for(params.get("action"))
        if fault in (Fault.TOO_MANY, Fault.UNAVAILABLE):
            self._reply(int(fault), [("Retry-After", str(self.server.retry_after))], b"")
        elif fault is not Fault.SILENCE:
            self._forward(body, params, fault)

    do_POST = do_GET

    def _forward(self, body: bytes, params: dict[str, str], fault: Fault | None) -> None:
        headers = {**self.headers, "Accept-Encoding": "identity"}
        url = self.server.upstream + self.path
        answer = requests.request(self.command, url, data=body, headers=headers, allow_redirects=False)
        self.server.on_answer(params)
        if fault is not Fault.LOST_REPLY:
            kept = [pair for pair in answer.raw.headers.items() if pair[0].lower() != "content-length"]
            self._reply(answer.status_code, kept, answer.content, whole=fault is None)

    def _reply(self, status: int, headers: list[tuple[str, str]], body: bytes, whole: bool = True) -> None:
        self.send_response_only(status)
        for name, value in (*headers, ("Content-Length", str(len(body)))):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if whole else body[: len(body) // 2])
