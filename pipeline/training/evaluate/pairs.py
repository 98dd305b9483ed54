"""Tables and table pairs as they are kept in JSON Lines files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from msgspec.structs import replace

from pipeline.align.matches import MAX_ROWS, flow_group
from pipeline.infobox import Infobox
from pipeline.jsonlines import BadInput, read_records

Rows = Annotated[list[tuple[str, str]], msgspec.Meta(max_length=MAX_ROWS)]


class Table(msgspec.Struct, omit_defaults=True):
    lang: str
    rows: Rows
    rows_en: Rows | None = None
    category: str = ""
    entity: str = ""

    def __post_init__(self) -> None:
        self.lang = self.lang.strip().lower()
        if self.rows_en is not None and len(self.rows_en) != len(self.rows):
            raise ValueError("`rows_en` must have one row for each of `rows`")

    @property
    def box(self) -> Infobox:
        return Infobox.from_table(self.lang, self.rows)


class Pair(msgspec.Struct, omit_defaults=True):
    id: str | int
    a: Table
    b: Table
    links: list[tuple[int, int]] | None = None  # the gold matches, under the name that the files use
    category: str = ""
    entity: str = ""
    challenges: dict[
        str, list[tuple[int, int]]
    ] = {}  # gold matches by what the annotators found hard in them

    @property
    def boxes(self) -> tuple[Infobox, Infobox]:
        return self.a.box, self.b.box

    @property
    def tables(self) -> list[Table]:
        """Each with the pair's category and entity."""
        return [replace(table, category=self.category, entity=self.entity) for table in (self.a, self.b)]

    @property
    def group(self) -> str:
        return flow_group(self.a.lang, self.b.lang)

    @property
    def gold(self) -> set[tuple[int, int]]:
        return set(self.links or ())

    @property
    def gold_grid(self) -> np.ndarray:
        grid = np.zeros((len(self.a.rows), len(self.b.rows)), np.float32)
        for cell in self.gold:
            grid[cell] = 1
        return grid


def translations(pairs: Iterable[Pair]) -> dict[Infobox, Infobox]:
    """Each box's given English translation. Only the paper's method uses it; live wikis give none."""
    tables = (table for pair in pairs for table in (pair.a, pair.b))
    return {table.box: Infobox.from_table("en", table.rows_en) for table in tables if table.rows_en}


def read_gold(*paths: Path | str) -> list[Pair]:
    pairs = [_checked(pair, path) for path in paths for pair in read_records(path, Pair)]
    if not pairs:
        raise BadInput(f"There are no pairs in {', '.join(map(str, paths))}.")
    return pairs


def _checked(pair: Pair, path: Path | str) -> Pair:
    if pair.links is None:
        raise BadInput(f"{path}: pair {pair.id} has no gold `links`.")
    for a, b in pair.links:
        if a not in range(len(pair.a.rows)) or b not in range(len(pair.b.rows)):
            raise BadInput(f"{path}: pair {pair.id} links rows {a} and {b}, but has no such rows.")
    return pair
