"""All the infoboxes of one template as a table, articles by parameters, and grids sampled from it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal
from zlib import crc32

import numpy as np

from pipeline.training.evaluate.pairs import Table

Part = Literal["train", "valid", "test"]

EMPTY = 0
FEWEST_ROWS = 3  # a label becomes a column once this many articles fill it


class Texts:
    """Numbers texts, so that a grid is an array and each text is encoded once."""

    def __init__(self) -> None:
        self.texts, self.numbers = [""], {"": EMPTY}

    def number(self, text: str) -> int:
        if text not in self.numbers:
            self.numbers[text] = len(self.texts)
            self.texts.append(text)
        return self.numbers[text]

    def __getitem__(self, number: int) -> str:
        return self.texts[number]


@dataclass(frozen=True, eq=False)
class Sheet:
    lang: str
    headers: np.ndarray  # (columns,)
    cells: np.ndarray  # (articles, columns)
    entities: tuple[str, ...]

    @cached_property
    def filled(self) -> np.ndarray:
        return self.cells != EMPTY

    def grid(
        self, rng: np.random.Generator, rows: int, columns: int, wanted: Sequence[int] = ()
    ) -> np.ndarray:
        """Headers, then random articles, padded with EMPTY. The `wanted` columns come first.

        The articles are those that fill the first column, and the other columns are those that they fill.
        """
        wanted = wanted or [int(np.argmax(rng.random(len(self.headers)) ** (1 / self.filled.sum(0))))]
        articles = np.argsort(-(self.filled[:, wanted].sum(1) + rng.random(len(self.cells))))[:rows]
        counts = self.filled[articles].sum(0)
        merit = (counts >= FEWEST_ROWS) + rng.random(len(counts)) * counts / (rows + 1)
        merit[wanted] = 2 + np.arange(len(wanted), 0, -1)
        chosen = np.argsort(-merit)[:columns]
        chosen = chosen[merit[chosen] >= 1]
        grid = np.full((rows + 1, columns), EMPTY)
        grid[0, : len(chosen)] = self.headers[chosen]
        grid[1 : len(articles) + 1, : len(chosen)] = self.cells[articles[:, None], chosen]
        return grid


def part_of(entity: str) -> Part:
    """An entity is in one part in every language: 70% train, 10% valid, 20% test."""
    tenth = crc32(entity.encode()) % 10
    return "train" if tenth < 7 else "valid" if tenth < 8 else "test"


def by_template(tables: Iterable[Table]) -> list[list[Table]]:
    """A language and a category stand for a template."""
    templates = defaultdict(list)
    for table in tables:
        templates[table.lang, table.category].append(table)
    return list(templates.values())


def box_of(table: Table) -> dict[str, str]:
    return {label: value for label, value in table.rows if label and value}


def sheets_of(tables: Iterable[Table], texts: Texts) -> list[Sheet]:
    return [sheet for same in by_template(tables) if (sheet := _sheet(same, texts))]


def _sheet(tables: list[Table], texts: Texts) -> Sheet | None:
    boxes = [box_of(table) for table in tables]
    counts = Counter(label for box in boxes for label in box)
    labels = [label for label, count in counts.items() if count >= FEWEST_ROWS]
    cells = [[texts.number(box.get(label, "")) for label in labels] for box in boxes]
    headers, entities = [texts.number(label) for label in labels], tuple(table.entity for table in tables)
    return Sheet(tables[0].lang, np.array(headers), np.array(cells), entities) if labels else None


class Sheets:
    """Draws sheets, the large ones more often, and cells by their frequency in a language."""

    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self.sheets = sheets
        sizes = np.sqrt([sheet.filled.sum() for sheet in sheets])
        self.bounds = np.cumsum(sizes) / sizes.sum()
        self.cells, self.headers = {}, {}
        for lang in {sheet.lang for sheet in sheets}:
            same = [sheet for sheet in sheets if sheet.lang == lang]
            self.cells[lang] = np.concatenate([sheet.cells[sheet.filled] for sheet in same])
            self.headers[lang] = np.concatenate([sheet.headers for sheet in same])

    def draw(self, rng: np.random.Generator) -> Sheet:
        return self.sheets[int(np.searchsorted(self.bounds[:-1], rng.random()))]
