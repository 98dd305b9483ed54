"""How long a scan holds out for a sample. It is worth a short wait, but no article may fail for its sake."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pipeline.learn.kept import SpecimenStore, note, noted
from pipeline.wiki.errors import RetryLater, Unreachable, WikiError

REST_SECONDS = 900
MAX_SILENCES = 2
MAX_WAITS = 5  # in a row

logger = logging.getLogger(__name__)


class Unavailable(Exception):
    """The scan goes on with what it has, and a later one tries again."""


@dataclass(frozen=True, slots=True)
class Setbacks:
    silences: int = 0
    waits: int = 0

    @property
    def are_too_many(self) -> bool:
        return self.silences >= MAX_SILENCES or self.waits >= MAX_WAITS


@contextmanager
def asking(store: SpecimenStore, lang: str, is_worth_a_wait: bool = True) -> Iterator[None]:
    """Around a request. `RetryLater` passes, and so postpones the scan, only while there is hope."""
    key = ("setbacks", lang)
    before = noted(store, key, Setbacks) or Setbacks()
    if before.are_too_many:
        raise Unavailable
    try:
        yield
    except WikiError as error:
        if isinstance(error, RetryLater):
            is_silent = isinstance(error, Unreachable)
            after = Setbacks(before.silences + is_silent, before.waits + 1)
            note(store, key, after, REST_SECONDS)
            if is_worth_a_wait and not after.are_too_many:
                raise
        logger.warning("Going on without a part of a sample: %s", error)
        raise Unavailable from error
    if before.waits:
        note(store, key, Setbacks(before.silences), REST_SECONDS)
