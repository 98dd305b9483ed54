"""Which rows are about an office, and which fields of a box belong with such a row."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import fuzz

from pipeline import data, glossary
from pipeline.facts import Fact
from pipeline.infobox import Field, Role
from pipeline.learn.corpus import Column, Corpus
from pipeline.side import Side
from pipeline.values.text import spelling

SAME_WORD = 78  # of 100: "president", "prezident" and "presideanta"
SAME_PART = 87
SHORTEST_INFLECTED = 7  # letters; a shorter word has to be spelled exactly
NEARBY = 3  # parameters between a holder's name and their term or party
SHORTEST_STEM = 4
FEWEST_AGREEMENTS = 2

_ANY = "any"


def names_office(fact: Fact) -> bool:
    """A title in the page outranks the parameter's name: `leader_name` holds seats and councils too."""
    row = fact.row
    if any(meaning.name == "mayor" for meaning in fact.meanings) or _offices(row.label):
        return True
    return not row.field(Role.LABEL) and bool(_offices(row.parameter))


def usually_names_office(fact: Fact, side: Side, corpus: Corpus) -> bool:
    """Whether the parameter, in other articles, names whom another wiki's `leader_name` or `mayor` does."""
    column = corpus.column(corpus.template(fact.lang, side.box.template), fact.row.parameter)
    return bool(column and not fact.row.field(Role.LABEL) and corpus.once(_agrees_with_offices, column))


def _agrees_with_offices(corpus: Corpus, column: Column) -> bool:
    """Titles such as "President" agree with `leader_title` too, but unlike names they recur."""
    if 2 * len({gist.keys for gist in column.gists.values()}) <= len(column.gists):
        return False
    agreeing = corpus.agreements(column)
    with_offices = sum(count for other, count in agreeing.items() if is_office(other.name))
    return with_offices >= FEWEST_AGREEMENTS and 10 * with_offices >= agreeing.total()


def is_office(title: str) -> bool:
    return bool(_offices(title))


def offices_in(title: str) -> frozenset[str]:
    """Empty where the title does not show which office it is."""
    return _offices(title) - {_ANY}


@lru_cache(maxsize=20_000)
def _offices(title: str) -> frozenset[str]:
    words = re.findall("[a-z]+", spelling(glossary.in_words(title[:100])))
    return frozenset(
        office
        for office, names in data.load("rules")["offices"].items()
        if any(_spells(word, name) for word in words for name in names)
    )


def _spells(word: str, name: str) -> bool:
    """Also as a part of one word, as in "Premierminister" and "Vicepresidente"."""
    if len(name) < SHORTEST_INFLECTED:
        return word == name or (word.startswith(name) and is_office(word.removeprefix(name)))
    is_part = len(word) > len(name) and fuzz.partial_ratio(name, word) >= SAME_PART
    return is_part or fuzz.ratio(word, name) >= SAME_WORD


def fields_beside(fact: Fact, side: Side) -> Iterator[Field]:
    """Filled parameters nearby that share the row's number and a word of its name, as `mayor_since` does."""
    fields = side.call.fields if side.call else {}
    names, own = list(fields), fact.row.parameter
    if own not in fields:
        return
    telling = (word for word in _letters(own) if (word,) not in glossary.listed_words("labelled", fact.lang))
    stem = max(telling, key=len, default="")
    if len(stem) < SHORTEST_STEM and stem.isascii():
        return
    place = names.index(own)
    for name in names[max(place - NEARBY, 0) : place + NEARBY + 1]:
        is_kin = stem in "".join(_letters(name)) and _digits(name) == _digits(own)
        if name != own and is_kin and fields[name].wikitext:
            yield fields[name]


def _letters(name: str) -> list[str]:
    return [re.sub(r"\d", "", word) for word in glossary.words(name)]


def _digits(name: str) -> list[str]:
    return re.findall(r"\d+", name)
