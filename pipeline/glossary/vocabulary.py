"""One wiki's word lists: its own, those of the wikis that it borrows from, and the English ones."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from pipeline import data
from pipeline.glossary.attributes import Attribute, Qualifier, attributes, qualifiers
from pipeline.glossary.spelling import UNSPACED, Words, spelling, words


class Entry(NamedTuple):
    """What a listed name means. The German "Höhe" is both a height and an elevation."""

    attributes: tuple[Attribute, ...]
    is_own: bool  # a word of the wiki's language, and not one that came with a copied template


class Vocabulary:
    def __init__(self, lang: str) -> None:
        codes = (*data.lenders(lang), lang)
        self._files = [data.load("common"), *map(data.own, codes)]  # a later one outranks an earlier one
        self._is_english = "en" in codes
        self._false_friends = {
            spelling(word)
            for file in self._files
            for word in data.entries(file.get("words", {}).get("false_friends", ""))
        }

    def _entries(self, file: dict[str, Any], table: str) -> Iterator[tuple[str, str]]:
        """Each key of a table with each member of its list."""
        unwanted = self._false_friends if file is self._files[0] else ()
        for key, members in file.get(table, {}).items():
            yield from ((key, member) for member in data.entries(members) if spelling(member) not in unwanted)

    @cached_property
    def lists(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, tuple[str, ...]] = {}
        for file in self._files:
            for key, member in self._entries(file, "words"):
                found[key] = (*found.get(key, ()), member)
        return found

    @cached_property
    def phrases(self) -> dict[str, frozenset[Words]]:
        return {key: frozenset(map(words, members)) for key, members in self.lists.items()}

    @cached_property
    def units(self) -> dict[Words, str]:
        return {words(name): unit for file in self._files for unit, name in self._entries(file, "name_units")}

    @cached_property
    def qualifiers(self) -> dict[str, Qualifier]:
        entries = (entry for file in self._files for entry in self._entries(file, "qualifier_names"))
        return {spelling(name): qualifiers()[key] for key, name in entries}

    @cached_property
    def vague(self) -> frozenset[str]:
        """Words such as "number", "name" and "date", which say what form a value takes."""
        return frozenset(
            "".join(phrase) for key in ("vague", "as_of", "labelled") for phrase in self.phrases[key]
        )

    @cached_property
    def names(self) -> dict[str, Entry]:
        names: dict[str, Entry] = {}
        for file in self._files:
            senses: dict[str, dict[Attribute, None]] = {}
            for key, name in self._entries(file, "names"):
                senses.setdefault("".join(self.stem(name)) or spelling(name), {})[attributes()[key]] = None
            is_own = self._is_english or file is self._files[-1]
            names |= {name: Entry(tuple(found), is_own) for name, found in senses.items()}
        return names

    def split_unit(self, name_words: Words) -> tuple[Words, str]:
        """`area_total_sq_mi` is `area_total` in square miles."""
        for size in (2, 1):
            if len(name_words) > size and (unit := self.units.get(name_words[-size:])):
                return name_words[:-size], unit
        if name_words[:1] in self.units and name_words[0][-1].isdigit():
            return name_words[1:], self.units[name_words[:1]]
        return name_words, ""

    def stem(self, name: str) -> Words:
        return tuple(
            word for word in self.split_unit(words(name))[0] if (word,) not in self.phrases["filler"]
        )


@lru_cache(maxsize=512)
def vocabulary(lang: str) -> Vocabulary:
    return Vocabulary(lang)


def listed(key: str, lang: str) -> tuple[str, ...]:
    """A list of [words], as it is written."""
    return vocabulary(lang).lists[key]


def listed_words(key: str, lang: str) -> frozenset[Words]:
    """A list of [words], each member cut up by `words`."""
    return vocabulary(lang).phrases[key]


@lru_cache(maxsize=50_000)
def stem(name: str, lang: str) -> Words:
    """The words that say which attribute a name stands for."""
    return vocabulary(lang).stem(name)


@lru_cache(maxsize=50_000)
def name_unit(name: str, lang: str) -> str:
    """The unit that a parameter's name gives, if any."""
    return vocabulary(lang).split_unit(words(name))[1]


@cache
def on_any_wiki(table: str, key: str) -> tuple[str, ...]:
    """Every wiki's words for an attribute or a qualifier. They stand for it where a wiki has no list."""
    files = (data.load("common"), *map(data.own, sorted(data.wiki_codes())))
    found = (name for file in files for name in data.entries(file.get(table, {}).get(key, "")))
    return tuple(dict.fromkeys(found))


def names_of(attribute: str) -> tuple[str, ...]:
    """Its names on every wiki, and for a qualified attribute its English ones."""
    wanted, common = attributes()[attribute], data.load("common")
    composed = (
        f"{name} {word}"
        for qualifier in wanted.qualifiers
        for word in data.entries(common["qualifier_names"][qualifier.name])
        for name in data.entries(common["names"][wanted.name])
    )
    return (*on_any_wiki("names", attribute), *composed)


@lru_cache(maxsize=50_000)
def may_name(name: str, attribute: str) -> bool:
    """Whether any wiki's word for the attribute stands in `name`. It serves only to withhold rows."""
    spaced = f" {' '.join(word.rstrip('0123456789') for word in words(name))} "
    return any(phrase in spaced for phrase in _spaced_names(attribute))


@cache
def _spaced_names(attribute: str) -> tuple[str, ...]:
    phrases = (" ".join(words(name)) for name in names_of(attribute))
    return tuple(phrase if UNSPACED.match(phrase) else f" {phrase} " for phrase in phrases)
