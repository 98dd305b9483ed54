"""Rows that the word lists call the same, and how far that can be trusted."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pipeline import glossary
from pipeline.align.agreement import lists_allow
from pipeline.align.matches import Match
from pipeline.facts import Fact
from pipeline.meaning import HitKind
from pipeline.values.types import Quantity, Value
from pipeline.values.units import factor

Cell = tuple[int, int]  # a source row and a target row
Pair = tuple[Fact, Fact]

# `./run benchmark words` fits these on InfoSync's train pairs. docs/words.md gives the method.
PRECISION = {HitKind.OWN: 0.991, HitKind.COPIED: 0.991, HitKind.HOMONYM: 0.977, HitKind.SHAPE: 0.991}
# Factors on a hit's odds. The aligner opposes a hit by matching either row with another that could be right.
UNOPPOSED_FACTOR, OPPOSED_FACTOR = 1.19, 0.029

_UNIT_OF_KIND = {"length": "meter", "time": "minute"}


@dataclass(frozen=True, slots=True)
class Hit:
    kind: HitKind
    is_opposed: bool
    proposed: Match | None  # the aligner's own match of these rows

    @property
    def probability(self) -> float:
        """Bayes' rule, with the aligner as a second witness. Its own figure stands where that is higher."""
        precision = PRECISION[self.kind]
        odds = precision / (1 - precision) * (OPPOSED_FACTOR if self.is_opposed else UNOPPOSED_FACTOR)
        return max(odds / (1 + odds), self.proposed.probability if self.proposed else 0.0)


def find_hits(sources: Sequence[Fact], targets: Sequence[Fact], proposed: Sequence[Match]) -> dict[Cell, Hit]:
    """Rows of exactly one meaning are paired first, so they outrank homonyms and qualified rows."""
    filled, offered = _listed_once([fact for fact in sources if fact.row.value]), _listed_once(targets)
    pairs = [
        (source, target)
        for source in filled
        for target in offered
        if source.meaning.qualifiers >= target.meaning.qualifiers
        and lists_allow(source.meaning, target.meaning)
    ]
    exact = _undisputed([pair for pair in pairs if _is_exact(*pair)], ())
    others = _undisputed([pair for pair in pairs if not _is_exact(*pair)], exact)
    kinds = {(a.index, b.index): _kind(a, b) for a, b in (*exact, *others)}
    found = {(match.a, match.b): match for match in proposed}
    rivals = {
        (a, b) for a, b in found.keys() - kinds.keys() if lists_allow(sources[a].meaning, targets[b].meaning)
    }
    return {
        cell: Hit(kind, cell not in found and shares_row(cell, rivals), found.get(cell))
        for cell, kind in kinds.items()
    }


def shares_row(cell: Cell, others: Collection[Cell]) -> bool:
    return any(cell[0] == a or cell[1] == b for a, b in others)


def _kind(source: Fact, target: Fact) -> HitKind:
    if not (source.attribute and target.attribute):
        one, other = (_senses_left(fact, source.value) for fact in (source, target))
        if len(one) != 1 or one != other:
            return HitKind.HOMONYM
    return max(source.meaning.kind, target.meaning.kind)


def _senses_left(fact: Fact, value: Value) -> list[glossary.Attribute]:
    """A "length" in miles is no duration."""
    if not isinstance(value, Quantity) or not value.unit:
        return list(fact.meanings)
    return [sense for sense in fact.meanings if factor(value.unit, _UNIT_OF_KIND.get(sense.kind, ""))]


def _is_exact(source: Fact, target: Fact) -> bool:
    return bool(source.attribute and target.attribute) and not _is_case(source, target)


def _is_case(source: Fact, target: Fact) -> bool:
    """A census is a population, so it can go where another row of the source goes too."""
    return source.meaning.qualifiers != target.meaning.qualifiers


def _undisputed(pairs: Sequence[Pair], earlier: Sequence[Pair]) -> list[Pair]:
    """A row has one counterpart, unless it holds several attributes, as "Born" does."""
    taken_a, taken_b = {a.index for a, _ in earlier}, {b.index for _, b in earlier}
    free = [(a, b) for a, b in pairs if a.index not in taken_a and (b.index not in taken_b or _is_case(a, b))]
    from_a, to_b = Counter(a.index for a, _ in free), Counter(b.index for _, b in free)
    return [
        (a, b)
        for a, b in free
        if any(attribute.parts for attribute in (*a.meanings, *b.meanings))
        or (from_a[a.index] == 1 and (to_b[b.index] == 1 or _is_case(a, b)))
    ]


def _listed_once(facts: Sequence[Fact]) -> list[Fact]:
    """Two rows of one meaning need the aligner, unless they are one figure in two units."""
    by_meaning: dict[tuple[glossary.Attribute, ...], list[Fact]] = defaultdict(list)
    for fact in facts:
        is_listed = fact.meanings and fact.meaning.kind != HitKind.BORROWED
        if is_listed and not all(attribute.local for attribute in fact.meanings):
            by_meaning[fact.meanings].append(fact)
    return [
        first
        for first, *others in by_meaning.values()
        if all(first.row.parameter and _stem(other) == _stem(first) for other in others)
    ]


def _stem(fact: Fact) -> glossary.Words:
    return glossary.stem(fact.row.parameter, fact.lang)
