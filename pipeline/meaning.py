"""What a row means: an attribute and its qualifiers, from its parameter, label, header and brackets."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import regex

from pipeline import glossary
from pipeline.glossary import FIGURE_KINDS, Attribute, Name, Qualifier
from pipeline.glossary.names import BRACKETS, MAX_NAME_CHARACTERS, with_qualifiers
from pipeline.infobox import Role, Row
from pipeline.values.dates import read_as_of
from pipeline.values.locales import language, normalise
from pipeline.values.numbers import read_suffix
from pipeline.values.types import Quantity

# Values that say what their row is, in any language.
_TELLING_SHAPE = re.compile(
    r"(?P<website>(?:https?://(?:www\.)?|www\.)[\w.-]+\.\w+/?)|"
    r"(?P<time_zone>\+0?\d(?::\d\d)?|.{0,30}\b(?:UTC|GMT) ?[+−-].{0,60})"
)
_FIGURE = re.compile(r"\d[\d\s.,]*")
_LISTED = re.compile(r"[;，]|,(?! ?\d{4})")  # but not in "May 3, 2020"


class HitKind(IntEnum):
    """How a row's attribute was found in the lists. Of two rows, the later kind counts."""

    OWN = 0  # a word of the wiki's own language
    COPIED = 1  # a name that came with a template of the English wiki, or of a lender
    HOMONYM = 2  # a word with several senses, between which the value does not decide
    SHAPE = 3  # only the value's shape tells
    BORROWED = 4  # its values agree with those of a listed parameter on another wiki


@dataclass(frozen=True, slots=True)
class Meaning:
    name: Name  # of the row's names, the one that says most
    qualifiers: frozenset[Qualifier]  # from all of them
    attributes: tuple[Attribute, ...] = ()  # with those qualifiers; empty where a word is not accounted for
    kind: HitKind = HitKind.OWN

    @property
    def about(self) -> tuple[Attribute, ...]:
        """The attributes, or else those that the name mentions."""
        return self.attributes or (self.name.entry.attributes if self.name.entry else ())

    @property
    def has_local_qualifier(self) -> bool:
        """A rank is a place in each wiki's own list, whatever it is the rank of."""
        return any(qualifier.local for qualifier in self.qualifiers)


class _Clues(NamedTuple):
    """All that a value says of its row's meaning, so that most articles share one row's answer."""

    has_figure: bool | None  # None for a blank
    qualifiers: frozenset[Qualifier]
    shape: str


def meaning_of(row: Row, lang: str) -> Meaning:
    # A label written in the page replaces the parameter's name, which outranks a rendered label.
    parameter = "" if row.field(Role.LABEL) else row.parameter
    end = MAX_NAME_CHARACTERS + 1  # enough to see that a text is too long to say anything
    own = _meaning(parameter[:end], row.label[:end], row.header[:end], _clues(row.value[:end], lang), lang)
    return _borrowed(*row.like) if row.like and not own.attributes and not own.qualifiers else own


@lru_cache(maxsize=20_000)
def _borrowed(lang: str, parameter: str) -> Meaning:
    return replace(_meaning(parameter, "", "", _clues("", lang), lang), kind=HitKind.BORROWED)


@lru_cache(maxsize=50_000)
def _clues(value: str, lang: str) -> _Clues:
    if not value:
        return _Clues(None, frozenset(), "")
    shape = found.lastgroup or "" if (found := _TELLING_SHAPE.fullmatch(value)) else ""
    outside = BRACKETS.sub("", value)
    is_lone_figure = (
        outside != value and len(value) <= MAX_NAME_CHARACTERS and len(_FIGURE.findall(outside)) == 1
    )
    qualifiers = _in_brackets(value, lang) if is_lone_figure else frozenset()
    return _Clues(any(map(str.isdigit, outside)), qualifiers, shape)


@lru_cache(maxsize=50_000)
def _meaning(parameter_name: str, label_text: str, header: str, value: _Clues, lang: str) -> Meaning:
    parameter = _read(parameter_name, lang)
    if parameter.entry:  # a row that several parameters feed has its parameter's name added to the label
        label_text = label_text.removesuffix(f" ({glossary.in_words(parameter_name)})")
    label = _label(label_text, header, lang)
    name = _most_telling(parameter, label)
    senses = _fitting(name.entry.attributes, value.has_figure) if name.entry else ()
    qualifiers = name.qualifiers
    # "First published" over `released` is a wiki's wording, but "Metro" over a figure is another figure.
    if all(sense.kind in FIGURE_KINDS for sense in senses):
        qualifiers = parameter.qualifiers | label.qualifiers | value.qualifiers
        name = _narrower(parameter, label) or name
    if name.entry and name.attributes and (found := with_qualifiers(senses, qualifiers)):
        return Meaning(name, qualifiers, found, HitKind.OWN if name.entry.is_own else HitKind.COPIED)
    if value.shape:
        return Meaning(name, qualifiers, (glossary.attributes()[value.shape],), HitKind.SHAPE)
    return Meaning(name, qualifiers)


def unit_in_name(parameter: str, senses: Iterable[Attribute], lang: str) -> str:
    """`area_km2` counts square kilometres, and `density_km2` counts by them."""
    unit = glossary.name_unit(parameter, lang)
    is_density = unit.endswith("**2") and any(sense.kind == "density" for sense in senses)
    return f"1/{unit}" if is_density else unit


def _label(text: str, header_text: str, lang: str) -> Name:
    """With its header in "Metro" under "Population", and in the reverse. "Geography" adds nothing."""
    label, header = _read(text, lang), _read(header_text, lang)
    if not header.pieces:
        return label
    both = _read(f"{header_text} {text}", lang)
    complete_each_other = any(
        one.entry and not other.entry and not other.unknown
        for one, other in ((header, label), (label, header))
    )
    return both if both.attributes or complete_each_other else label


def _most_telling(parameter: Name, label: Name) -> Name:
    """Where the lists know neither, the label wins: it is better wording than a parameter's name."""
    if parameter.attributes:
        return parameter
    return max((label, parameter), key=lambda name: (bool(name.entry), bool(name.pieces)))


def _narrower(parameter: Name, label: Name) -> Name | None:
    """`population_county` is no plain population for being labelled so, nor is "Population (county)"."""
    if not parameter.entry or not label.entry or parameter.entry.attributes != label.entry.attributes:
        return None
    if parameter.unknown:
        return parameter
    return label if any(piece.in_brackets for piece in label.pieces) else None


@lru_cache(maxsize=50_000)
def _read(label: str, lang: str) -> Name:
    """A date or a unit in brackets does not narrow a label."""

    def narrowing(aside: regex.Match[str]) -> str:
        rest = " ".join(filter(None, (_beyond_date_or_unit(part, lang) for part in _LISTED.split(aside[1]))))
        return aside[0] if rest == aside[1] else f" ({rest})"

    return glossary.read_name(BRACKETS.sub(narrowing, label), lang)


def _beyond_date_or_unit(text: str, lang: str) -> str:
    """Of "2020 estimate", the qualifier is left. In "end of 2020" there is none."""
    qualifiers = [piece for piece in glossary.read_name(f"({text})", lang).pieces if piece.qualifier]
    if read_as_of(text, lang):
        return " ".join(
            piece.text for piece in qualifiers if piece.qualifier and piece.qualifier.contrast != "time"
        )
    is_unit = read_suffix(normalise(text).strip(), language(lang), Quantity(Decimal(1)))
    return "" if is_unit and not qualifiers else text


def _in_brackets(value: str, lang: str) -> frozenset[Qualifier]:
    """The part that a lone figure is of, as in "4,500,000 (metro, 2020)"."""
    asides = (_read(f"({aside})", lang) for aside in BRACKETS.findall(value))
    plain = (aside for aside in asides if all(piece.qualifier for piece in aside.pieces))
    return frozenset(qualifier for aside in plain for qualifier in aside.qualifiers if not qualifier.unsaid)


def _fitting(senses: tuple[Attribute, ...], has_figure: bool | None) -> tuple[Attribute, ...]:
    """A "rank" with a figure is a place in a list, and one without is a soldier's."""
    if len(senses) < 2 or has_figure is None:
        return senses
    wrong_kinds = {"entity", "entities"} if has_figure else FIGURE_KINDS
    return tuple(sense for sense in senses if sense.kind not in wrong_kinds) or senses
