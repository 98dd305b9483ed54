"""What a row's name says about its meaning."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

import msgspec
import regex

from pipeline import data

_CAMEL_CASE = regex.compile(r"(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})")
_WORD = regex.compile(r"[\p{L}\p{M}]+[\d²]*|\d+")
_LATIN_ACCENT = regex.compile(r"(?<=\p{Latin})\p{Mn}+")
_ASIDE = regex.compile(r"\([^)]*\)")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")


@dataclass(frozen=True, slots=True)
class Attribute:
    """An entry of attributes.toml, which explains these."""

    name: str
    kind: str
    unit: str = ""
    changes: bool = False
    local: bool = False
    derived: bool = False
    anywhere: bool = False
    personal: bool = False
    heads_group: bool = False
    place: bool = False
    of_edition: bool = False
    case_of: str = ""
    parts: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    property: str = ""

    def is_or_holds(self, other: "Attribute") -> bool:
        return self == other or other.name in self.parts


def in_words(parameter: str) -> str:
    """A parameter's name as a label."""
    return " ".join(_CAMEL_CASE.sub(" ", parameter.rpartition("//")[2]).replace("_", " ").split())


@lru_cache(maxsize=50_000)
def words(name: str) -> tuple[str, ...]:
    """The words of a name, without case or Latin accents."""
    folded = unicodedata.normalize("NFKD", in_words(name).casefold().replace("ı", "i"))
    return tuple(_WORD.findall(unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", folded))))


@cache
def phrases(section: str, key: str) -> frozenset[tuple[str, ...]]:
    return frozenset(words(entry) for entry in data.entries(data.load("words")[section][key]))


def split_unit(name_words: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
    """`area_total_sq_mi` is `area_total` in square miles."""
    for spelling, unit in data.load("words")["parameter_units"].items():
        unit_words = words(spelling)
        size = len(unit_words)
        if len(name_words) > size and name_words[-size:] == unit_words:
            return name_words[:-size], unit
        if name_words[:size] == unit_words and spelling[-1].isdigit():
            return name_words[size:], unit
    return name_words, ""


@lru_cache(maxsize=50_000)
def stem(name: str) -> tuple[str, ...]:
    """The words that say which attribute a name stands for."""
    fillers = phrases("parameters", "filler")
    return tuple(word for word in split_unit(words(name))[0] if (word,) not in fillers)


@cache
def attributes() -> dict[str, Attribute]:
    entries = data.load("attributes").items()
    return {name: msgspec.convert(entry | {"name": name}, Attribute) for name, entry in entries}


def names_of(attribute: str) -> tuple[str, ...]:
    return data.entries(data.load("attributes")[attribute]["names"])


@cache
def _by_spelling() -> dict[str, tuple[Attribute, ...]]:
    index: dict[str, dict[Attribute, None]] = {}
    for attribute in attributes().values():
        for name in names_of(attribute.name):
            index.setdefault("".join(stem(name)), {})[attribute] = None
    return {spelling: tuple(found) for spelling, found in index.items() if spelling}


@lru_cache(maxsize=50_000)
def meanings(name: str) -> tuple[Attribute, ...]:
    """Usually one attribute or none; the German "Höhe" is both a height and an elevation."""
    # "Population (2020)" and "Spouse(s)" keep their meaning; "GDP (PPP)" does not.
    name = _ASIDE.sub(lambda aside: "" if _is_idle(aside[0]) else aside[0], name)
    loose = (it for it in attributes().values() if it.anywhere and mentions(name, it.name))
    return _by_spelling().get("".join(stem(name))) or tuple(loose)[-1:]


def _is_idle(aside: str) -> bool:
    return len(aside) <= 4 or any(character.isdigit() for character in aside)


def mentions(name: str, attribute: str) -> bool:
    """Whether one of the attribute's names stands anywhere in `name`."""
    return _holds_any(name, names_of(attribute))


def narrows(name: str, attribute: Attribute) -> bool:
    """Whether a name is about a part of the attribute, as "Stanovništvo Urban" is of the population."""
    narrowing = {word for word in words(name) if (word,) in phrases("parameters", "narrowing")}
    return bool(narrowing) and not any(
        (it,) in phrases("parameters", "narrowing") for it in words(attribute.name)
    )


def are_opposed(one: str, other: str) -> bool:
    """Encoders put "father" beside "mother", and the greatest depth beside the mean."""
    return any(a and b and a.isdisjoint(b) for a, b in zip(_poles(one), _poles(other), strict=True))


@lru_cache(maxsize=50_000)
def _poles(name: str) -> tuple[frozenset[str], ...]:
    return tuple(
        frozenset(pole for pole, names in contrast.items() if _holds_any(name, data.entries(names)))
        for contrast in data.load("words")["contrasts"]
    )


def _holds_any(name: str, names: tuple[str, ...]) -> bool:
    spaced = f" {' '.join(word.rstrip('0123456789') for word in words(name))} "
    return any(spelling in spaced for spelling in _spellings(names))


@cache
def _spellings(names: tuple[str, ...]) -> tuple[str, ...]:
    spellings = (" ".join(words(name)) for name in names)
    return tuple(it if _UNSPACED.match(it) else f" {it} " for it in spellings)
