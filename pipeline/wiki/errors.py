"""What can go wrong when asking a wiki. Each error reads as a plain sentence."""

from typing import Any

from pipeline.message import Message, say

SHORTEST_WAIT = 5.0  # seconds; Wikimedia's rule where a reply names no wait


class WikiError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class UnknownWiki(WikiError):
    """No configured wiki has this language code."""

    def __init__(self, lang: str) -> None:
        super().__init__(say("There is no wiki with the language code “%(lang)s”.", lang=lang[:40]))


class ApiError(WikiError):
    """The wiki understood the request and refused it."""

    def __init__(self, host: str, error: dict[str, Any]) -> None:
        self.code: str = error.get("code", "unknown")
        self.info: str = error.get("info", self.code)
        self.data = error
        super().__init__(say("%(host)s refused the request: %(info)s", host=host, info=self.info))


class RetryLater(WikiError):
    """The request was not carried out, and may be sent again after `seconds`."""

    def __init__(self, message: Message, seconds: float = SHORTEST_WAIT) -> None:
        super().__init__(message)
        self.seconds = seconds


class Unreachable(RetryLater):
    """No whole answer came. A read may be repeated; a write may have happened."""
