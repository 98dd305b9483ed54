"""Whether an article's box is about a person, and whether that person may be alive. Doubt means yes."""

import datetime
import re

from pipeline import glossary
from pipeline.side import Side
from pipeline.values.types import File, Url, Value

LONGEST_LIFE = 115  # years; the English Wikipedia presumes anyone younger to be alive
FOOT_CHARACTERS = 6_000  # where a page keeps its categories

_YEAR = re.compile(r"(?<![\dP])\d{3,4}(?!\d)")


def needs_reference(article: Side, source: Side, value: Value, was_needed: bool = False) -> bool:
    """Whether `value` may not be saved without a reference. `was_needed` is an earlier scan's answer."""
    if isinstance(value, Url | File) or not may_be_alive(article):
        return False
    return was_needed or is_person(article) or is_person(source)


def is_person(side: Side) -> bool:
    words = glossary.listed_words("person", side.page.lang)
    is_named_so = any((word,) in words for word in glossary.words(side.box.template))
    is_told_so = any(meaning.personal for fact in side.facts for meaning in fact.meanings)
    return is_named_so or is_told_so or _is_filed_as(side, "biography")


def is_filed_as_living(side: Side) -> bool:
    return _is_filed_as(side, "living")


def _is_filed_as(side: Side, kind: str) -> bool:
    foot = side.page.wikitext[-FOOT_CHARACTERS:].casefold()
    return any(category in foot for category in glossary.listed(kind, side.page.lang))


def may_be_alive(side: Side) -> bool:
    """For a person. Only this article's own word counts: a death in the source is what is in question."""
    has_died = any(_YEAR.search(fact.row.value) for fact in side.stating("death_date"))
    is_too_old = side.born and side.born.year < datetime.date.today().year - LONGEST_LIFE
    return not has_died and not _is_filed_as(side, "dead") and not is_too_old
