"""Which parameters serve another: its date, its reference or its label."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from pipeline import glossary
from pipeline.glossary import FIGURE_KINDS, Words, listed_words, meanings
from pipeline.infobox import Role
from pipeline.read.markup import without
from pipeline.read.shown import shown

_FIGURE = re.compile(r"\W{0,4}\d")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_RECENT_YEAR = re.compile(r"(?:.*\D)?(?:19[5-9]|20[0-3])\d(?:\D.*)?")
_TRAILING_DIGITS = re.compile(r"(?<=\D)(\d+)$")
_LIST_OF_ROLE = {Role.REFERENCE: "reference", Role.AS_OF: "as_of", Role.LABEL: "label"}
NEARBY = 3  # parameters between "Stand" and the figure that it dates


@dataclass(frozen=True, slots=True)
class Service:
    owner: str
    role: Role


@lru_cache(maxsize=50_000)
def is_layout(name: str, lang: str) -> bool:
    if meanings(name, lang):
        return False
    parts = _parts(name, lang)
    return name.isdecimal() or any(_remove(parts, word) is not None for word in listed_words("layout", lang))


def is_switch(wikitext: str, lang: str) -> bool:
    return 0 < len(wikitext) < 6 and glossary.words(wikitext) in listed_words("switch", lang)


@lru_cache(maxsize=50_000)
def is_orphan_helper(name: str, lang: str) -> bool:
    """A footnote or a figure's date with no row to serve is no row either, nor is a bare "date" or "type"."""
    is_bare = any(_parts(name, lang) in listed_words(key, lang) for key in _LIST_OF_ROLE.values())
    return (is_bare and not meanings(name, lang)) or any(
        role == Role.REFERENCE or (role == Role.AS_OF and (not stem or _names_a_figure(" ".join(stem), lang)))
        for role, stem in _possible_roles(name, lang)
    )


@lru_cache(maxsize=50_000)
def dates_whole_box(name: str, lang: str) -> bool:
    """As the German "Stand" does."""
    return all(_parts(name, lang) in listed_words(key, lang) for key in ("as_of", "as_of_alone"))


def find_services(values: Mapping[str, str], lang: str) -> dict[str, Service]:
    """`values` has every parameter's wikitext, in the call's order."""
    return _Parameters(values, lang).services()


class _Parameters:
    def __init__(self, values: Mapping[str, str], lang: str) -> None:
        self.values, self.lang = values, lang
        self.stems = {name: _parts(name, lang) for name in values if not is_layout(name, lang)}
        self.owners = {name: stem for name, stem in self.stems.items() if not _possible_roles(name, lang)}

    @cached_property
    def _owners_by_key(self) -> dict[object, list[tuple[int, str]]]:
        """With their places, by their words in any order and by their meanings."""
        found = defaultdict(list)
        for place, name in enumerate(self.owners):
            for key in _keys(name, self.lang):
                found[key].append((place, name))
        return found

    @cached_property
    def _names_by_stem(self) -> dict[Words, list[str]]:
        """By what the name of a parameter that labels them may come down to."""
        found = defaultdict(list)
        for name, parts in self.stems.items():
            for stem in _labelled_as(parts, self.lang):
                found[stem].append(name)
        return found

    def services(self) -> dict[str, Service]:
        services: dict[str, Service] = {}
        for name in (name for name in self.stems if name not in self.owners):
            for role, stem in _possible_roles(name, self.lang):
                if (owner := self._served_by(name, role, stem)) and owner not in services:
                    services[name] = Service(owner, role)
                    break
        dated = {service.owner for service in services.values() if service.role == Role.AS_OF}
        for figure, name in pairwise(self.owners):
            if self.values[name] and figure not in dated and self._is_date_by_shape(name, figure):
                services[name] = Service(figure, Role.AS_OF)
        for name in self.owners:
            if (
                "<ref" in self.values[name]
                and name not in services
                and (owner := self._sourced_by_shape(name))
            ):
                services[name] = Service(owner, Role.REFERENCE)
        return services

    def _served_by(self, name: str, role: Role, stem: Words) -> str | None:
        if role == Role.LABEL:
            return self._labelled(stem, name)
        if role == Role.REFERENCE:
            return self._owner(role, stem)
        value = shown(self.values[name], self.lang)
        if value.text and not value.computed and not _YEAR.search(value.text):
            return None  # a parameter without a year dates nothing
        return self._owner(role, stem) or self._nearest_figure(name)

    def _text(self, name: str) -> str:
        return shown(self.values[name], self.lang).text

    def _sourced_by_shape(self, name: str) -> str | None:
        """Another parameter's name and a word that we do not know, holding references alone."""
        if without(self.values[name], "!--", "ref").strip() or meanings(name, self.lang):
            return None
        return next(
            (owner for owner, stem in self.owners.items() if stem and stem == self.owners[name][:-1]), None
        )

    def _is_date_by_shape(self, name: str, figure: str) -> bool:
        """The figure's name and a few short words, holding a recent year, as in `população_em = 2015`."""
        if not _names_a_changing_figure(figure, self.lang):
            return False
        rest = _remove(self.stems[name], self.stems[figure])
        is_named_so = rest and all(word.isalpha() and len(word) <= 4 for word in rest)
        is_known = meanings(name, self.lang) or glossary.read_name(" ".join(rest or ()), self.lang).qualifiers
        return bool(is_named_so and not is_known and _RECENT_YEAR.fullmatch(self._text(name)))

    def _is_figure(self, name: str) -> bool:
        if meanings(name, self.lang):
            return _names_a_figure(name, self.lang)
        return bool(_FIGURE.match(self._text(name))) or not self._text(name)

    def _owner(self, role: Role, stem: Words) -> str | None:
        keys = (tuple(sorted(stem)), *meanings(" ".join(stem), self.lang)) if stem else ()
        named = sorted({owner for key in keys for owner in self._owners_by_key.get(key, ())})
        candidates = [name for _, name in named if role != Role.AS_OF or self._is_figure(name)]
        return max(
            candidates, key=lambda name: (bool(self._text(name)), self.owners[name] == stem), default=None
        )

    def _nearest_figure(self, name: str) -> str | None:
        parts, names = self.stems[name], list(self.values)
        if not _dates_its_neighbour(parts, self.lang):
            return None
        index = names.index(name)
        nearby = [*reversed(names[max(0, index - NEARBY) : index]), *names[index + 1 : index + 2]]
        if dates_whole_box(name, self.lang):
            nearby += reversed(names[:index])
        elif parts in listed_words("as_of", self.lang):
            nearby = names[:index][-1:]  # a bare "date" could be of anything but the figure right above it
        return next((figure for figure in nearby if _names_a_changing_figure(figure, self.lang)), None)

    def _labelled(self, stem: Words, label_name: str) -> str | None:
        lang, label = self.lang, self.stems[label_name]
        # "name" is both: the label in blank_name/blank_info, and the value in leader_title/leader_name.
        names_a_value = bool(_stems_without(label, "labelled", lang))
        labels_a_date = stem in _stems_without(label, "date_label", lang)
        for name in self._names_by_stem.get(stem, ()):
            parts = self.stems[name]
            if labels_a_date and stem == _remove(parts, ("date",)):
                return name
            if name == label_name or meanings(name, lang):
                continue
            is_value = stem in _stems_without(parts, "labelled", lang)
            if is_value and not (names_a_value and _possible_roles(name, lang)):
                return name
            if parts == stem and not names_a_value:
                return name
        return None


def _names_a_figure(name: str, lang: str) -> bool:
    return any(attribute.kind in FIGURE_KINDS for attribute in meanings(name, lang))


@lru_cache(maxsize=50_000)
def _keys(name: str, lang: str) -> tuple[object, ...]:
    return tuple(sorted(_parts(name, lang))), *meanings(name, lang)


@lru_cache(maxsize=50_000)
def _labelled_as(parts: Words, lang: str) -> set[Words]:
    stems = (parts, _remove(parts, ("date",)), *_stems_without(parts, "labelled", lang))
    return {stem for stem in stems if stem is not None}


@lru_cache(maxsize=50_000)
def _names_a_changing_figure(name: str, lang: str) -> bool:
    return any(attribute.changes and attribute.kind in FIGURE_KINDS for attribute in meanings(name, lang))


@lru_cache(maxsize=50_000)
def _parts(name: str, lang: str) -> Words:
    """The stem's words, with "title2" as "title" and "2"."""
    return tuple(part for word in glossary.stem(name, lang) for part in _TRAILING_DIGITS.split(word) if part)


def _remove(parts: Words, phrase: Words) -> Words | None:
    if phrase and phrase[0] not in parts:
        return None
    for index in range(len(parts) - len(phrase) + 1):
        if parts[index : index + len(phrase)] == phrase:
            return parts[:index] + parts[index + len(phrase) :]
    return None


@lru_cache(maxsize=50_000)
def _stems_without(parts: Words, key: str, lang: str) -> list[Words]:
    """What is left of a name without each member of a word list that it holds, the longest member first."""
    stems = []
    for phrase in sorted(listed_words(key, lang), key=lambda phrase: (-len("".join(phrase)), phrase)):
        if (rest := _remove(parts, phrase)) is not None:
            telling = tuple(word for word in rest if len(word) > 2 or not word.isascii() or word.isdigit())
            stems.append(rest if meanings(" ".join(rest), lang) else telling)
        elif len(parts) == 1 and (rest := _unglue(parts[0], "".join(phrase), lang)):
            stems.append(rest)
    return stems


def _unglue(word: str, affix: str, lang: str) -> Words:
    """A compound such as "Einwohnerquelle" or "人口年份" is two words, if what is left has a meaning."""
    for rest in (word.removesuffix(affix), word.removeprefix(affix)):
        if rest != word and meanings(rest, lang):
            return (rest,)
    return ()


@lru_cache(maxsize=50_000)
def _possible_roles(name: str, lang: str) -> tuple[tuple[Role, Words], ...]:
    if meanings(name, lang):
        return ()
    parts = _parts(name, lang)
    if _dates_its_neighbour(parts, lang):
        return ((Role.AS_OF, ()),)
    return tuple(
        (role, stem)
        for role, key in _LIST_OF_ROLE.items()
        for stem in _likeliest(_stems_without(parts, key, lang), lang)
        if stem
    )


def _likeliest(stems: list[Words], lang: str) -> list[Words]:
    """`population_census_year` dates `population_census` if there is one, and else the population."""
    return [*(stem for stem in stems[1:] if meanings(" ".join(stem), lang)), *stems[:1]]


def _dates_its_neighbour(parts: Words, lang: str) -> bool:
    """Names such as "Stand", "year" and "census date" do not say which figure they date."""
    rests = [parts, *_stems_without(parts, "as_of", lang)]
    return bool(parts) and any(not rest or rest in listed_words("as_of_alone", lang) for rest in rests)
