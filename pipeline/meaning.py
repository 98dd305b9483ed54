"""What a row means: an attribute and its qualifiers, from its parameter, label, header and brackets."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntEnum
from functools import lru_cache

import regex

from pipeline import glossary
from pipeline.glossary import FIGURE_KINDS, Attribute, Name, Qualifier
from pipeline.glossary.names import BRACKETS, MAX_NAME_CHARACTERS, with_qualifiers
from pipeline.infobox import Role, Row
from pipeline.values.locales import language, normalise
from pipeline.values.numbers import read_suffix
from pipeline.values.read import read_as_of
from pipeline.values.types import Quantity

# Values that say what their row is, in any language.
_TELLING_SHAPES = {
    "website": re.compile(r"(?:https?://(?:www\.)?|www\.)[\w.-]+\.\w+/?"),
    "time_zone": re.compile(r"\+0?\d(?::\d\d)?|.{0,30}\b(?:UTC|GMT) ?[+−-].{0,60}"),
}
_PARTS = {"extent", "surface", "statistic", "prices", "sex"}  # the contrasts that pick a part of a figure


class HitKind(IntEnum):
    """How a row's attribute was found in the lists. Of two rows, the later kind counts."""

    OWN = 0  # a word of the wiki's own language
    COPIED = 1  # a name that came with a template of the English wiki, or of a lender
    HOMONYM = 2  # a word with several senses
    SHAPE = 3  # only the value's shape tells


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


def meaning_of(row: Row, lang: str) -> Meaning:
    parameter = _read(row.parameter, lang)
    # A row that several parameters feed has its parameter's name added to the label.
    label = _read(row.label.removesuffix(f" ({glossary.in_words(row.parameter)})"), lang)
    header = _read(row.header, lang)
    # A label written in the page outranks the parameter's name, and that outranks a rendered label.
    names = [label] if row.field(Role.LABEL) or not row.parameter else [parameter, label]
    if not label.entry and not label.unknown and header.entry:  # "Metro" under "Population"
        names.append(Name((*header.pieces, *label.pieces)))
    name = next((name for name in names if name.attributes), None) or _most_telling(names)
    senses = _fitting(name.entry.attributes, row.value) if name.entry else ()
    qualifiers = name.qualifiers
    # "First published" over `released` is a wiki's wording, but "Metro" over a figure is another figure.
    if all(sense.kind in FIGURE_KINDS for sense in senses):
        qualifiers = qualifiers.union(*(other.qualifiers for other in names), _in_value(row.value, lang))
        if not header.unknown and (not header.entry or header.entry == name.entry):
            qualifiers |= header.qualifiers
    if name.entry and name.attributes and (found := with_qualifiers(senses, qualifiers)):
        kind = HitKind.HOMONYM if len(found) > 1 else HitKind.OWN if name.entry.is_own else HitKind.COPIED
        return Meaning(name, qualifiers, found, kind)
    meaning = Meaning(name, qualifiers)
    if shape := next((key for key, pattern in _TELLING_SHAPES.items() if pattern.fullmatch(row.value)), ""):
        return replace(meaning, attributes=(glossary.attributes()[shape],), kind=HitKind.SHAPE)
    return meaning


def _most_telling(names: list[Name]) -> Name:
    """The later name wins a tie: a rendered label is better wording than a parameter's name."""
    return max(reversed(names), key=lambda name: (bool(name.entry), bool(name.pieces)))


@lru_cache(maxsize=50_000)
def _read(label: str, lang: str) -> Name:
    """A date or a unit in brackets does not narrow a label, but "(2020 estimate)" keeps its qualifier."""

    def narrowing(aside: regex.Match[str]) -> str:
        parts = (
            _listed_qualifiers(part, lang) if _is_date_or_unit(part, lang) else part
            for part in re.split(r"[;，]|,(?! ?\d{4})", aside[1])
        )
        rest = " ".join(filter(None, parts))
        return aside[0] if rest == aside[1] else f" ({rest})"

    return glossary.read_name(BRACKETS.sub(narrowing, label[: MAX_NAME_CHARACTERS + 1]), lang)


def _listed_qualifiers(text: str, lang: str) -> str:
    return " ".join(piece.text for piece in glossary.read_name(f"({text})", lang).pieces if piece.qualifier)


def _is_date_or_unit(text: str, lang: str) -> bool:
    unit = read_suffix(normalise(text).strip(), language(lang), Quantity(Decimal(1)))
    return unit is not None or read_as_of(text, lang) is not None


def _in_value(value: str, lang: str) -> frozenset[Qualifier]:
    """The part that a lone figure is of, as in "4,500,000 (metro, 2020)"."""
    outside = BRACKETS.sub("", value) if len(value) <= MAX_NAME_CHARACTERS else ""
    if len(re.findall(r"\d[\d\s.,]*", outside)) != 1:
        return frozenset()
    asides = (
        aside for aside in BRACKETS.findall(value) if not re.search(r"\d", re.sub(r"\b\d{4}\b", "", aside))
    )
    found = (qualifier for aside in asides for qualifier in glossary.read_name(f"({aside})", lang).qualifiers)
    return frozenset(
        qualifier for qualifier in found if qualifier.contrast in _PARTS and not qualifier.unsaid
    )


def _fitting(senses: tuple[Attribute, ...], value: str) -> tuple[Attribute, ...]:
    """A "rank" with a figure is a place in a list, and one without is a soldier's."""
    if len(senses) < 2 or not value:
        return senses
    has_figure = any(map(str.isdigit, BRACKETS.sub("", value[:MAX_NAME_CHARACTERS])))
    wrong_kinds = {"entity", "entities"} if has_figure else FIGURE_KINDS
    return tuple(sense for sense in senses if sense.kind not in wrong_kinds) or senses
