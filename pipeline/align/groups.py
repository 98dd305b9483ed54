"""Rows that mean something only together, such as office2, term_start2 and successor2."""

import re
from functools import lru_cache

from pipeline import glossary
from pipeline.facts import Fact
from pipeline.infobox import Role
from pipeline.side import Side
from pipeline.values.base import Relation
from pipeline.values.compare import compare

SMALLEST_GROUP = 3  # rows that share a number, where the glossary knows no head among them

_NUMBER = re.compile(r"(?<!km)(?<![\W_]m)(?<!\d)\d{1,2}$")
_OF_AN_OFFICE = {"predecessor", "successor"}


def in_same_group(source: Fact, source_side: Side, target: Fact, target_side: Side) -> bool:
    """Each wiki numbers its groups in its own order, so another of their rows has to agree."""
    sides = (source_side, target_side)
    if not (_number(source) or _number(target) or any(_has_head(side) for side in sides)):
        return True
    (one, one_heads), (other, other_heads) = _group(source, source_side), _group(target, target_side)
    if one_heads or other_heads:
        pairs = [(a, b) for a in one_heads or one for b in other_heads or other]
    elif _is_numbered_member(source, one, source_side) and _is_numbered_member(target, other, target_side):
        pairs = [(a, b) for a in one for b in other]
    else:
        return True
    return any(b.row.value and compare(a.value, b.value) == Relation.EQUAL for a, b in pairs)


def _has_head(side: Side) -> bool:
    return any(attribute.heads_group for attribute in side.attributes)


def _is_numbered_member(fact: Fact, others: list[Fact], side: Side) -> bool:
    """A large group, or a small one that recurs: pop2 beside region2, and pop3 beside region3."""
    if not _number(fact) or not others:
        return False
    series = _NUMBER.sub("", fact.row.parameter)
    recurs = sum(_NUMBER.sub("", row.parameter) == series for row in side.box.rows) > 1
    return len(others) + 1 >= SMALLEST_GROUP or (recurs and not fact.row.field(Role.LABEL))


def _group(fact: Fact, side: Side) -> tuple[list[Fact], list[Fact]]:
    """The other rows of the fact's group, and those that head it."""
    number = _number(fact)
    rows = [other for other in side.facts if other.index != fact.index and _number(other) == number]
    heads = [other for other in rows if other.row.value and any(one.heads_group for one in _meanings(other))]
    if number:
        return rows, heads
    # Without numbers, only an office makes a group: of the rows below it that are not about the person.
    may_belong = not fact.meanings or any(meaning.name in _OF_AN_OFFICE for meaning in fact.meanings)
    return rows, [head for head in heads if may_belong and head.index < fact.index and head.kind == "entity"]


def _meanings(fact: Fact) -> tuple[glossary.Attribute, ...]:
    return fact.meanings or glossary.meanings(_NUMBER.sub("", fact.row.parameter), fact.lang)


def _number(fact: Fact) -> str:
    return _number_in(fact.row.parameter)


@lru_cache(maxsize=50_000)
def _number_in(parameter: str) -> str:
    number = _NUMBER.search(parameter)
    return number[0] if number else ""
