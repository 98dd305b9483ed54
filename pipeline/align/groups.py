"""Rows that mean something only together, such as office2, term_start2 and successor2."""

import re

from pipeline import glossary
from pipeline.facts import Fact
from pipeline.side import Side
from pipeline.values.compare import Relation, compare

SMALLEST_GROUP = 3  # rows that share a number, where the glossary knows no head among them

_NUMBER = re.compile(r"(?<!km)(?<![\W_]m)(?<!\d)\d{1,2}$")
_OF_AN_OFFICE = {"predecessor", "successor"}


def in_same_group(source: Fact, source_side: Side, target: Fact, target_side: Side) -> bool:
    """Each wiki numbers its groups in its own order, so another of their rows has to agree."""
    (one, one_heads), (other, other_heads) = _group(source, source_side), _group(target, target_side)
    if one_heads or other_heads:
        pairs = [(a, b) for a in one_heads or one for b in other_heads or other]
    elif all(len(it) + 1 >= SMALLEST_GROUP for it in (one, other)) and _number(source) and _number(target):
        pairs = [(a, b) for a in one for b in other]
    else:
        return True
    return any(b.row.value and compare(a.value, b.value) == Relation.EQUAL for a, b in pairs)


def _group(fact: Fact, side: Side) -> tuple[list[Fact], list[Fact]]:
    """The other rows of the fact's group, and those that head it."""
    number = _number(fact)
    rows = [it for it in side.facts if it.index != fact.index and _number(it) == number]
    heads = [it for it in rows if it.row.value and any(one.heads_group for one in _meanings(it))]
    if number:
        return rows, heads
    # Without numbers, only an office makes a group: of the rows below it that are not about the person.
    may_belong = not fact.meanings or any(it.name in _OF_AN_OFFICE for it in fact.meanings)
    return rows, [it for it in heads if may_belong and it.index < fact.index and it.kind == "entity"]


def _meanings(fact: Fact) -> tuple[glossary.Attribute, ...]:
    return fact.meanings or glossary.meanings(_NUMBER.sub("", fact.row.parameter))


def _number(fact: Fact) -> str:
    number = _NUMBER.search(fact.row.parameter)
    return number[0] if number else ""
