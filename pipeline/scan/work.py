"""One subject on its way through a scan."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from pipeline.align.matches import Match
from pipeline.learn.library import Library
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.markup import Unreadable
from pipeline.rules.apply import Difference, differences
from pipeline.side import Side
from pipeline.suggestion import Comparison, LeftOut, Result
from pipeline.wiki.errors import WikiError
from pipeline.write.draft import Draft

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Subject:
    target: Page
    sources: tuple[Page, ...]


@dataclass(eq=False)
class Work:
    """It takes no part in further stages once it has an outcome."""

    subject: Subject
    library: Library
    outcome: Comparison | None = None
    calls: dict[str, Call | None] = field(default_factory=dict)  # these three by language
    sides: dict[str, Side] = field(default_factory=dict)
    links: dict[str, list[Match]] = field(default_factory=dict)  # a: that language's row, b: the target's
    differences: list[tuple[Side, Difference]] = field(default_factory=list)
    drafts: list[Draft] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)

    @property
    def lang(self) -> str:
        return self.subject.target.lang

    @property
    def pages(self) -> list[Page]:
        return [self.subject.target, *(it for it in self.subject.sources if it.lang != self.lang)]

    @property
    def target(self) -> Side:
        return self.sides[self.lang]

    @property
    def sources(self) -> dict[str, Side]:
        return {lang: side for lang, side in self.sides.items() if lang != self.lang}

    def find_differences(self) -> None:
        target = self.target
        self.differences = [
            (side, difference)
            for lang, side in self.sources.items()
            for difference in differences(side.box, target.box, side.facts, target.facts, self.links[lang])
        ]

    def finish(self, result: Result, **details: Any) -> None:
        target = self.target.box if self.lang in self.sides else None
        self.outcome = Comparison(
            result, target, {lang: it.box for lang, it in self.sources.items()}, **details
        )


def unfinished(works: Iterable[Work]) -> list[Work]:
    return [work for work in works if work.outcome is None]


def for_each(works: Iterable[Work], stage: Callable[[Work], None]) -> None:
    """A page that breaks a stage fails alone; a wiki that fails stops the whole scan."""
    for work in unfinished(works):
        try:
            stage(work)
        except WikiError:
            raise
        except Exception as error:
            if not isinstance(error, Unreadable):
                logger.exception("Could not compare %s:%s", work.lang, work.subject.target.title)
            work.outcome = Comparison(Result.FAILED, error=str(error) or type(error).__name__)
