"""The HTTP session under every request: it names us, keeps to the limiter and never waits or retries."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Protocol
from urllib.parse import urlsplit

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from pipeline.message import say
from pipeline.wiki.errors import SHORTEST_WAIT, ApiError, RetryLater, Unreachable, WikiError

USER_AGENT = "EditAssist/0.1 (infobox comparison tool)"
TIMEOUT = (10, 40)  # seconds to connect, and to wait for each part of the reply
LONGEST_WAIT = 3600.0


class Limiter(Protocol):
    def turn(self) -> AbstractContextManager[None]:
        """Held for the length of one request. Raises RetryLater where the wait would be long."""

    def back_off(self, seconds: float) -> None:
        """A wiki asked that nothing be sent for this long."""


class NoLimit:
    def turn(self) -> AbstractContextManager[None]:
        return nullcontext()

    def back_off(self, seconds: float) -> None:
        pass


class Transport(requests.Session):
    """Gives a reply with status 200 or raises a WikiError. Redirects could lead anywhere and are errors."""

    def __init__(
        self,
        user_agent: str = USER_AGENT,
        limiter: Limiter | None = None,
        timeout: tuple[float, float] = TIMEOUT,
    ) -> None:
        super().__init__()
        self.headers["User-Agent"] = user_agent
        self.limiter, self.timeout = limiter or NoLimit(), timeout

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        host = urlsplit(request.url or "").netloc
        with self.limiter.turn(), _reachable(host):
            response = super().send(request, **{**options, "allow_redirects": False, "timeout": self.timeout})
        self._check(response, host)
        return response

    def _check(self, response: requests.Response, host: str) -> None:
        status = response.status_code
        if status in (429, 503) or "X-Database-Lag" in response.headers:
            seconds = _retry_after(response)
            self.limiter.back_off(seconds)
            # A proxy can answer 503 after the wiki behind it has done the work.
            kind = Unreachable if status == 503 else RetryLater
            raise kind(say("%(host)s is busy and asked us to wait.", host=host), seconds)
        if status >= 500:
            raise Unreachable(say("%(host)s has a fault (HTTP %(status)s).", host=host, status=status))
        if status == 401:
            raise ApiError(host, {"code": "mwoauth-invalid-authorization", "info": "HTTP 401"})
        if status != 200:
            raise WikiError(say("%(host)s answered with HTTP status %(status)s.", host=host, status=status))


@contextmanager
def _reachable(host: str) -> Iterator[None]:
    try:
        yield
    except requests.RequestException as error:
        raise Unreachable(say("%(host)s could not be reached.", host=host)) from error


def _retry_after(response: requests.Response) -> float:
    try:
        return min(max(Retry().parse_retry_after(response.headers["Retry-After"]), 1.0), LONGEST_WAIT)
    except (KeyError, InvalidHeader):
        return SHORTEST_WAIT
