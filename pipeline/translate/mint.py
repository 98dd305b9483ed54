"""Wikimedia's translation service, MinT. A scan can do without it, and so never waits long for it."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache

import requests

from pipeline.translate import TranslationFailed
from pipeline.wiki.errors import RetryLater, WikiError
from pipeline.wiki.transport import Transport

MINT_URL = "https://translate.wmcloud.org"
MAX_CHARACTERS = 10_000  # the service's own limit
TIMEOUT = (3, 5)  # seconds to connect, and to wait for the reply
REST_SECONDS = 300  # after it was silent or busy, and for a pair of languages that it keeps refusing
REFUSALS = 3  # in a row; one may be about the text alone
# A worker waits for it this long at a stretch, and for this share of its time in the long run.
ALLOWANCE_SECONDS = 10
SHARE_OF_TIME = 0.25

_CODES = {"simple": "en"}  # otherwise MinT goes by Wikipedia's codes, such as "no"


class Mint:
    def __init__(
        self, transport: Transport, url: str = MINT_URL, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.transport, self.clock = transport, clock
        self.url = url.rstrip("/") + "/api/translate"
        self._remembered = lru_cache(maxsize=10_000)(self._translate)
        self._resting_until = 0.0
        self._paid_off_at = 0.0  # when the waits so far will be no more than their share of the time
        self._refusals: dict[tuple[str, str], list[float]] = {}  # their times, by pair of languages

    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        source, target = _CODES.get(source, source), _CODES.get(target, target)
        if source == target:
            return list(texts)
        return [self._remembered(text, source, target) if text.strip() else text for text in texts]

    def _translate(self, text: str, source: str, target: str) -> str:
        if len(text) > MAX_CHARACTERS:
            raise TranslationFailed(f"MinT translates at most {MAX_CHARACTERS:,} characters at once.")
        start = self.clock()
        refusals = [when for when in self._refusals.get((source, target), []) if when > start - REST_SECONDS]
        is_overdrawn = (self._paid_off_at - start) * SHARE_OF_TIME >= ALLOWANCE_SECONDS
        if start < self._resting_until or is_overdrawn or len(refusals) >= REFUSALS:
            raise TranslationFailed(f"MinT is not asked from {source} to {target} for a while.")
        body = {"format": "text", "content": text, "source_language": source, "target_language": target}
        try:
            translation: str = self.transport.post(self.url, json=body).json()["translation"].strip()
        except (WikiError, requests.JSONDecodeError, KeyError, TypeError, AttributeError) as error:
            if isinstance(error, RetryLater):
                self._resting_until = self.clock() + max(error.seconds, REST_SECONDS)
            self._refusals[source, target] = [*refusals, start]
            raise TranslationFailed(f"MinT gave no translation from {source} to {target}: {error}") from error
        finally:
            self._paid_off_at = max(self._paid_off_at, start) + (self.clock() - start) / SHARE_OF_TIME
        self._refusals.pop((source, target), None)
        return translation
