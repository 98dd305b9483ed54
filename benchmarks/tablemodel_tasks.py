"""The paper's downstream tasks (§4.3 to 4.6): labelled grids of training entities, and of test entities."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice, permutations
from typing import NamedTuple

import numpy as np

from benchmarks.tablemodel_tuning import IGNORED, Level
from pipeline.training.tablemodel.corpus import Corpus
from pipeline.training.tablemodel.corruption import by_either, by_entities
from pipeline.training.tablemodel.graphs import Term, folded
from pipeline.training.tablemodel.grounding import Knowledge, balanced
from pipeline.training.tablemodel.sheets import EMPTY, FEWEST_ROWS, Part, Sheet, Sheets
from pipeline.training.tablemodel.training import dense_grid

ROWS, COLUMNS = 6, 5
GRIDS = 1000  # to fine-tune on, as in the paper's smallest setting, and as many to test on
LABELLED_TABLES = 100  # §4.6
DENSEST_OF = 3  # grids, for the task on entity cells
TYPES, RELATIONS = 40, 30
RICH, POOR = 0.5, 0.3  # shares of entity cells

Labelled = tuple[np.ndarray, np.ndarray | int, str]  # a grid, its labels and its language
Source = Callable[[Part, np.random.Generator], Iterator[Labelled]]


class Examples(NamedTuple):
    grids: np.ndarray
    labels: np.ndarray
    langs: Sequence[str]


class Task(NamedTuple):
    level: Level
    classes: int
    train: Examples
    test: Examples


class Tasks:
    """Every variant and seed gets the same examples."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self.texts = corpus, corpus.texts
        self.sheets: dict[Part, Sheets] = {"train": corpus.train, "test": Sheets(corpus.parts["test"])}
        self.held_out = [triple for triple in corpus.triples if triple.held_out]
        unseen = Knowledge(balanced(self.held_out), corpus.parts["test"], self.texts)
        self.knowledge: dict[Part, Knowledge] = {"train": corpus.knowledge(), "test": unseen}
        self.entities = {
            (triple.lang, folded(end)) for triple in corpus.triples for end in (triple.head, triple.tail)
        }
        self.relations = [
            relation
            for relation, _ in Counter(triple.relation for triple in self.held_out).most_common(RELATIONS)
        ]
        self.all = {
            "column_type": _task("column", TYPES, self._typed_columns),
            "column_relation": _task("pair", RELATIONS, self._related_columns),
            "outlier_cell": _task("cell", 2, self._outliers),
            "entity_cell": _task("cell", 2, self._replaced_entities),
            "table_class": _task("table", 2, self._rich_and_poor, LABELLED_TABLES),
            "column_type_entity_rich": _task("column", TYPES, self._typed_rich_columns),
        }

    def _term(self, sheet: Sheet, number: int) -> Term:
        return sheet.lang, folded(self.texts[number])

    def _grids(
        self, part: Part, rng: np.random.Generator, columns: int = COLUMNS
    ) -> Iterator[tuple[Sheet, np.ndarray]]:
        while True:
            sheet = self.sheets[part].draw(rng)
            yield sheet, sheet.grid(rng, ROWS, columns)

    def _density(self, sheet: Sheet, grid: np.ndarray) -> float:
        values = grid[1:][grid[1:] != EMPTY].tolist()
        return sum(self._term(sheet, cell) in self.entities for cell in values) / len(values)

    @cached_property
    def _types(self) -> dict[tuple[str, int], int]:
        """A column's type is its label's usual English translation, if that is among the commonest."""
        said: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for table in self.corpus.tables:
            for (label, _), (english, _) in zip(table.rows, table.rows_en or table.rows, strict=True):
                said[table.lang, label][folded(english)] += 1
        columns = [
            (sheet.lang, header) for sheet in self.corpus.train.sheets for header in sheet.headers.tolist()
        ]
        english_of = {
            column: said[column[0], self.texts[column[1]]].most_common(1)[0][0] for column in columns
        }
        names = [name for name, _ in Counter(map(english_of.get, columns)).most_common(TYPES)]
        return {column: names.index(name) for column, name in english_of.items() if name in names}

    def _typed(self, grids: Iterator[tuple[Sheet, np.ndarray]]) -> Iterator[Labelled]:
        for sheet, grid in grids:
            labels = np.array([self._types.get((sheet.lang, header), IGNORED) for header in grid[0].tolist()])
            if (labels != IGNORED).any():
                yield _headless(grid), labels, sheet.lang

    def _typed_columns(self, part: Part, rng: np.random.Generator) -> Iterator[Labelled]:
        return self._typed(self._grids(part, rng))

    def _typed_rich_columns(self, part: Part, rng: np.random.Generator) -> Iterator[Labelled]:
        return self._typed(drawn for drawn in self._grids(part, rng) if self._density(*drawn) >= POOR)

    def _rich_and_poor(self, part: Part, rng: np.random.Generator) -> Iterator[Labelled]:
        grids = self._grids(part, rng, columns=3)
        while True:
            sheet, grid = next(drawn for drawn in grids if self._density(*drawn) > RICH)
            yield grid, 1, sheet.lang
            sheet, grid = next(drawn for drawn in grids if self._density(*drawn) < POOR)
            yield grid, 0, sheet.lang

    def _outliers(self, part: Part, rng: np.random.Generator) -> Iterator[Labelled]:
        for sheet, grid in self._grids(part, rng):
            corrupted = by_either(grid, sheet.lang, self.sheets[part], rng)
            yield corrupted, np.where(grid != EMPTY, grid != corrupted, IGNORED), sheet.lang

    def _replaced_entities(self, part: Part, rng: np.random.Generator) -> Iterator[Labelled]:
        """Only entity cells are scored. In testing, only held-out triples give replacements."""
        knowledge = self.knowledge[part]
        while True:
            sheet, grid = dense_grid(
                [self.sheets[part].draw(rng) for _ in range(DENSEST_OF)], knowledge, ROWS, rng
            )
            if (counted := knowledge.is_entity(grid, sheet.lang)).any():
                replaced = by_entities(grid, knowledge.neighbours[sheet.lang], rng)
                yield replaced, np.where(counted, grid != replaced, IGNORED), sheet.lang

    @cached_property
    def _pair_relations(self) -> dict[tuple[str, int, int], int]:
        """Two labels have the relation that most often joins their cells, if one does so twice."""
        between = defaultdict(list)
        for triple in self.corpus.triples:
            if triple.relation in self.relations:
                between[(triple.lang, folded(triple.head)), (triple.lang, folded(triple.tail))].append(
                    triple.relation
                )
        votes: dict[tuple[str, int, int], Counter[str]] = defaultdict(Counter)
        for sheet in (sheet for part in self.corpus.parts.values() for sheet in part):
            for row in sheet.cells.tolist():
                cells = zip(sheet.headers.tolist(), (self._term(sheet, cell) for cell in row), strict=True)
                for (one, head), (other, tail) in permutations(
                    [entry for entry in cells if entry[1] in self.entities], 2
                ):
                    votes[sheet.lang, one, other].update(between.get((head, tail), ()))
        commonest = {pair: counts.most_common(1)[0] for pair, counts in votes.items() if counts}
        return {pair: self.relations.index(name) for pair, (name, count) in commonest.items() if count > 1}

    def _related_columns(self, part: Part, rng: np.random.Generator) -> Iterator[Labelled]:
        """In testing, a row is emptied if its two cells make a triple that was trained on."""
        seen = {
            frozenset((triple.lang, folded(end)) for end in (triple.head, triple.tail))
            for triple in self.corpus.triples
            if part == "test" and not triple.held_out
        }
        pairs = [
            (sheet, [one, other], self._pair_relations[key])
            for sheet in self.sheets[part].sheets
            for (one, first), (other, second) in permutations(enumerate(sheet.headers.tolist()), 2)
            if (key := (sheet.lang, first, second)) in self._pair_relations
        ]
        while True:
            sheet, wanted, relation = pairs[rng.integers(len(pairs))]
            grid = _headless(sheet.grid(rng, ROWS, 2, wanted))
            grid[[frozenset(self._term(sheet, cell) for cell in row) in seen for row in grid.tolist()]] = (
                EMPTY
            )
            if (grid != EMPTY).sum(0).min() >= FEWEST_ROWS:
                yield grid, relation, sheet.lang

    @cached_property
    def unseen_triples(self) -> tuple[np.ndarray, np.ndarray]:
        """Held-out heads and tails as (n, 2), and their relations, at most 200 of each."""
        triples = balanced([triple for triple in self.held_out if triple.relation in self.relations], 200)
        ends = [[self.texts.number(triple.head), self.texts.number(triple.tail)] for triple in triples]
        return np.array(ends), np.array([self.relations.index(triple.relation) for triple in triples])


def _task(level: Level, classes: int, source: Source, count: int = GRIDS) -> Task:
    def examples(part: Part) -> Examples:
        grids, labels, langs = zip(*islice(source(part, np.random.default_rng(0)), count), strict=True)
        return Examples(np.stack(grids), np.array(labels), langs)

    return Task(level, classes, examples("train"), examples("test"))


def _headless(grid: np.ndarray) -> np.ndarray:
    return np.vstack([np.full_like(grid[:1], EMPTY), grid[1:]])
