"""Two matched rows, each read in the other's light, and whether they say the same."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pipeline.align.matches import Match
from pipeline.facts import Fact
from pipeline.learn.corpus import Corpus
from pipeline.rules.holders import Holder, as_holders, relate_holders
from pipeline.side import Side
from pipeline.values.base import Reading, Relation
from pipeline.values.compare import compare
from pipeline.values.measures import fineness, in_units_of
from pipeline.values.text import spelling
from pipeline.values.types import Ambiguous, Items, Quantity

LIKELY_GROWTH = 25  # times up or down; the two readings of "1.191" lie a thousand times apart


@dataclass(frozen=True)
class _Settled(Fact):
    """A row with two readings, of which one is known to be meant."""

    meant: Reading = Reading(Items(()))  # noqa: RUF009

    @cached_property
    def reading(self) -> Reading:
        return self.meant


def read_together(source: Side, target: Side, match: Match, corpus: Corpus) -> tuple[Fact, Fact]:
    return _read_together(source, target, match.a, match.b, corpus)


@lru_cache(maxsize=8_192)  # the rules, the counts and the observations all read a batch's matches
def _read_together(source: Side, target: Side, a: int, b: int, corpus: Corpus) -> tuple[Fact, Fact]:
    one, other = source.facts[a], target.facts[b]
    new, old = one.beside(other), other.beside(one)
    return as_holders(_settled_by(new, old), _settled_by(old, new), (source, target), corpus)


def _settled_by(fact: Fact, other: Fact) -> Fact:
    """Beside $980 billion, "$1.191 trillion" cannot be a thousand times as much, on any wiki."""
    value, known, written = fact.value, other.value, fact.reading.value
    if not (isinstance(value, Ambiguous) and isinstance(written, Ambiguous) and isinstance(known, Quantity)):
        return fact
    for reading, as_written in zip(value.readings, written.readings, strict=True):
        is_large_sum = isinstance(reading, Quantity) and reading.currency and reading.scale
        converted = in_units_of(reading, known) if is_large_sum and isinstance(reading, Quantity) else None
        if converted and known.amount / LIKELY_GROWTH < converted[0] < known.amount * LIKELY_GROWTH:
            meant = replace(fact.reading, value=as_written)
            return _Settled(
                fact.lang,
                fact.index,
                fact.row,
                fact.meanings,
                fact.decimals_nearby,
                fact.box_date,
                meant=meant,
            )
    return fact


def relate(source: Fact, target: Fact) -> Relation:
    if isinstance(source, Holder) and isinstance(target, Holder):
        return relate_holders(source, target)
    new, old = source.value, target.value
    relation = compare(new, old)
    # 240 and "240 (loss)" are not known to agree.
    if relation == Relation.EQUAL and source.reading.remainder != target.reading.remainder:
        return Relation.UNKNOWN
    if relation == Relation.UNKNOWN and spelling(source.row.value) == spelling(target.row.value):
        return Relation.UNKNOWN if isinstance(new, Ambiguous) else Relation.EQUAL
    # 41,230 in 2024 is news beside 41,000 in 2015, though one rounds to the other.
    if (
        relation == Relation.EQUAL
        and isinstance(new, Quantity)
        and isinstance(old, Quantity)
        and is_older(target, source)
    ):
        is_finer = (new.unit, new.currency) == (old.unit, old.currency) and fineness(new) <= fineness(old)
        return Relation.DIFFERENT if is_finer and new.amount != old.amount else relation
    return relation


def is_older(one: Fact, other: Fact) -> bool:
    return bool(one.as_of and other.as_of and other.as_of.after(one.as_of))
