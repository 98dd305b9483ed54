"""What the API takes, and the envelopes of its replies. The records inside are scanning/records.py."""

import json
from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from editassist.batches.forms import MAX_REPEAT_DAYS
from editassist.batches.models import Line
from pipeline.wiki.listings import Kind

Item = TypeVar("Item")


class StrictBody(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Schedule(StrictBody):
    repeat_days: Annotated[int, Field(ge=1, le=MAX_REPEAT_DAYS)] | None


class NewBatch(StrictBody):
    """Give `titles` (a list, or a work list's text), or else `kind` and its `value`."""

    target_lang: str
    source_langs: Annotated[list[str], Field(fail_fast=True)]
    titles: Annotated[list[str], Field(fail_fast=True)] | str = ""
    kind: Annotated[Kind, Field(strict=False)] | None = None  # strict would refuse the member's text
    value: str = ""
    depth: int = 0
    name: str = ""
    repeat_days: int | None = None

    def form_data(self) -> dict[str, object]:
        titles = self.titles
        if isinstance(titles, list):
            titles = json.dumps(titles, ensure_ascii=False, separators=(",", ":"))
        return dict(self) | {"source_langs": " ".join(self.source_langs), "titles": titles}


class Paging(BaseModel):
    after: int = Field(0, ge=0, le=2**62, description="The last id of the previous page")
    limit: int = Field(50, ge=1, le=500)


class ArticleQuery(Paging):
    result: str = Field("", pattern=f"^({'|'.join(Line.Result.values)}|)$")


class Paged(BaseModel, Generic[Item]):
    items: list[Item]
    next: str | None


class Problem(BaseModel):
    error: str
    fields: dict[str, list[str]] = {}
