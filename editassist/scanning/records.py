"""Batches as the API and the commands report them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime

from editassist.batches.models import Batch, Line
from editassist.scanning.progress import Progress, open_counts, progress
from pipeline.suggestion import RowCounts
from pipeline.wiki.titles import Entry
from pipeline.wiki.worklists import WorkList


@dataclass(frozen=True, slots=True)
class DroppedLine:
    line: int
    text: str
    reason: str


@dataclass(frozen=True, slots=True)
class Understood:
    entries: list[Entry]
    dropped: list[DroppedLine]

    @classmethod
    def of(cls, work_list: WorkList | None) -> "Understood":
        if not work_list:
            return cls([], [])
        dropped = [DroppedLine(line.line, line.text, str(line.reason)) for line in work_list.dropped]
        return cls(work_list.entries, dropped)


@dataclass(frozen=True, slots=True)
class BatchRecord:
    id: int
    name: str
    target_lang: str
    source_langs: list[str]
    state: str
    problem: str
    repeat_days: int | None
    created: datetime
    finished: datetime | None
    progress: Progress

    @classmethod
    def of(cls, batch: Batch) -> "BatchRecord":
        stored = {field.name: getattr(batch, field.name) for field in fields(cls) if field.name != "progress"}
        return cls(**stored, progress=progress(batch))


@dataclass(frozen=True, slots=True)
class Started:
    batch: BatchRecord
    dropped: list[DroppedLine]


@dataclass(frozen=True, slots=True)
class LineRecord:
    id: int
    entry_lang: str
    entry: str
    title: str
    stage: str
    result: str
    detail: str
    suggestions: int  # open now
    rows: RowCounts | None  # None if no boxes met, or an earlier version compared them

    @classmethod
    def of(cls, batch: Batch, lines: Sequence[Line]) -> list["LineRecord"]:
        still_open = {pk: counts.total for pk, counts in open_counts(batch, lines).items()}
        stored = [field.name for field in fields(cls) if field.name != "suggestions"]
        return [
            cls(**{name: getattr(line, name) for name in stored}, suggestions=still_open.get(line.pk, 0))
            for line in lines
        ]
