"""Cells grounded in a knowledge graph (§4.1)."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from pipeline.training.tablemodel.corruption import Neighbours
from pipeline.training.tablemodel.graphs import Term, Triple, folded
from pipeline.training.tablemodel.sheets import Sheet, Texts

MOST_OF_A_RELATION = 4000  # or "related to" would drown the rest
# An entity replaced through one of these relations would still be right.
SAME_MEANING = {"synonym", "form of", "similar to", "said to be the same as"}


def mentions_in(sheets: Iterable[Sheet], texts: Texts, headers: bool = True) -> dict[Term, list[int]]:
    """A cell mentions the entity whose name is its whole text. A number is no name."""
    mentions: dict[Term, set[int]] = defaultdict(set)
    for sheet in sheets:
        for number in [*sheet.cells[sheet.filled].tolist(), *(sheet.headers.tolist() if headers else ())]:
            mentions[sheet.lang, folded(texts[number])].add(number)
    return {term: sorted(cells) for term, cells in mentions.items() if any(map(str.isalpha, term[1]))}


def balanced(triples: Sequence[Triple], most: int = MOST_OF_A_RELATION) -> list[Triple]:
    """In a fixed random order, so that any first part is a fair sample."""
    counts: Counter[str] = Counter()
    kept = []
    for triple in random.Random(0).sample(triples, len(triples)):
        counts[triple.relation] += 1
        if counts[triple.relation] <= most:
            kept.append(triple)
    return random.Random(0).sample(kept, len(kept))


class Knowledge:
    """Some triples as numbered texts, and what they say of some sheets' values."""

    def __init__(self, triples: Sequence[Triple], sheets: Iterable[Sheet], texts: Texts) -> None:
        numbered = [
            [texts.number(text) for text in (triple.head, triple.relation, triple.tail)] for triple in triples
        ]
        self.triples = np.array(numbered, dtype=int).reshape(-1, 3)
        self.langs = np.array([triple.lang for triple in triples])
        self.by_lang = {
            lang: np.flatnonzero(self.langs == lang) for lang in {triple.lang for triple in triples}
        }
        self.neighbours: dict[str, Neighbours] = defaultdict(dict)
        mentions = mentions_in(sheets, texts, headers=False)
        for triple in triples:
            ends = (triple.head, triple.tail), (triple.tail, triple.head)
            for end, other in ends if triple.relation not in SAME_MEANING else ():
                for cell in mentions.get((triple.lang, folded(end)), ()):
                    related = texts.number(_cased_like(texts[cell], other))
                    self.neighbours[triple.lang].setdefault(cell, []).append(related)

    def is_entity(self, grid: np.ndarray, lang: str) -> np.ndarray:
        known = self.neighbours[lang]
        return np.array(
            [[row > 0 and cell in known for cell in cells] for row, cells in enumerate(grid.tolist())]
        )

    def with_false_ones(self, count: int, rng: np.random.Generator) -> np.ndarray:
        """(5, count): head, relation and tail, then the head and tail with one of them replaced."""
        chosen = rng.integers(len(self.triples), size=count)
        pools = [self.by_lang[lang] for lang in self.langs[chosen]]
        others = self.triples[[pool[rng.integers(len(pool))] for pool in pools]]
        (head, relation, tail), at_head = self.triples[chosen].T, rng.random(count) < 0.5
        false = np.where(at_head, others[:, 0], head), np.where(at_head, tail, others[:, 2])
        return np.stack([head, relation, tail, *false])


def _cased_like(cell: str, name: str) -> str:
    """ConceptNet is all in lower case, which would give a replacement away."""
    return name[:1].upper() + name[1:] if cell[:1].isupper() else name
