"""Batches as the API and the commands give and take them."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Generic, TypeVar

import msgspec

from editassist.batches.forms import MAX_REPEAT_DAYS
from editassist.batches.models import Batch, Line
from editassist.scanning.progress import Progress, progress
from pipeline.wiki.listings import Kind
from pipeline.wiki.titles import Entry
from pipeline.wiki.worklists import WorkList

Item = TypeVar("Item")


class Schedule(msgspec.Struct, forbid_unknown_fields=True):
    repeat_days: Annotated[int, msgspec.Meta(ge=1, le=MAX_REPEAT_DAYS)] | None


class NewBatch(msgspec.Struct, forbid_unknown_fields=True):
    """Give `titles` (a list, or a work list's text), or else `kind` and its `value`."""

    target_lang: str
    source_langs: list[str]
    titles: list[str] | str = ""
    kind: Kind | None = None
    value: str = ""
    depth: int = 0
    name: str = ""
    repeat_days: int | None = None

    def form_data(self) -> dict[str, object]:
        titles = self.titles if isinstance(self.titles, str) else msgspec.json.encode(self.titles).decode()
        return msgspec.structs.asdict(self) | {"source_langs": " ".join(self.source_langs), "titles": titles}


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
        return cls(work_list.entries, [DroppedLine(d.line, d.text, str(d.reason)) for d in work_list.dropped])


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


class ArticleRecord(msgspec.Struct):
    id: int
    entry_lang: str
    entry: str
    title: str
    stage: str
    result: str
    detail: str
    suggestions: int

    @classmethod
    def of(cls, article: Line) -> "ArticleRecord":
        return msgspec.convert(article, cls, from_attributes=True)


class Paged(msgspec.Struct, Generic[Item]):
    items: list[Item]
    next: str | None


class Problem(msgspec.Struct):
    error: str
    fields: dict[str, list[str]] = {}
