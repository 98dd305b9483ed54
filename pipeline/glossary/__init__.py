"""What a name says about a row's meaning, by each wiki's word lists. docs/words.md describes them."""

from pipeline.glossary.attributes import Attribute, Qualifier, attributes, qualifiers
from pipeline.glossary.names import FIGURE_KINDS, Name, meanings, read_name
from pipeline.glossary.spelling import Words, in_words, words
from pipeline.glossary.vocabulary import (
    listed,
    listed_words,
    may_name,
    name_unit,
    names_of,
    on_any_wiki,
    stem,
)

__all__ = [
    "FIGURE_KINDS",
    "Attribute",
    "Name",
    "Qualifier",
    "Words",
    "attributes",
    "in_words",
    "listed",
    "listed_words",
    "may_name",
    "meanings",
    "name_unit",
    "names_of",
    "on_any_wiki",
    "qualifiers",
    "read_name",
    "stem",
    "words",
]
