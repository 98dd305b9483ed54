"""Tables and table pairs as they are kept in JSON Lines files."""

from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np

from pipeline.align.links import MAX_ROWS
from pipeline.infobox import Infobox
from pipeline.jsonlines import BadInput, read_records

Rows = Annotated[list[tuple[str, str]], msgspec.Meta(max_length=MAX_ROWS)]


class Table(msgspec.Struct, omit_defaults=True):
    lang: str
    rows: Rows
    rows_en: Rows | None = None
    category: str = ""
    entity: str = ""

    @property
    def box(self) -> Infobox:
        return Infobox.from_table(self.lang, self.rows)


class Pair(msgspec.Struct):
    id: str | int
    a: Table
    b: Table
    links: list[tuple[int, int]] | None = None
    category: str = ""
    entity: str = ""

    @property
    def boxes(self) -> tuple[Infobox, Infobox]:
        return self.a.box, self.b.box

    @property
    def group(self) -> str:
        return "en-x" if "en" in (self.a.lang, self.b.lang) else "x-y"

    @property
    def gold(self) -> set[tuple[int, int]]:
        return set(self.links or ())

    @property
    def gold_grid(self) -> np.ndarray:
        grid = np.zeros((len(self.a.rows), len(self.b.rows)), np.float32)
        for link in self.gold:
            grid[link] = 1
        return grid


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
