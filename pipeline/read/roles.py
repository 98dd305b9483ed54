"""Which parameters serve another: its date, its reference or its label."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pipeline import glossary
from pipeline.infobox import Role
from pipeline.read.markup import without
from pipeline.read.shown import shown

Words = tuple[str, ...]

_FIGURE = re.compile(r"\W{0,4}\d")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")
_NUMERIC_KINDS = {"count", "length", "area", "mass", "density", "money", "number"}
_TRAILING_DIGITS = re.compile(r"(?<=\D)(\d+)$")
NEARBY = 3  # parameters between "Stand" and the figure that it dates


@dataclass(frozen=True, slots=True)
class Service:
    owner: str
    role: Role


@lru_cache(maxsize=50_000)
def is_layout(name: str) -> bool:
    if glossary.meanings(name):
        return False
    parts = _parts(name)
    return name.isdecimal() or any(_remove(parts, it) is not None for it in _phrases("layout"))


def find_services(values: Mapping[str, str]) -> dict[str, Service]:
    """`values` has every parameter's wikitext, in the call's order."""
    stems = {name: _parts(name) for name in values if not is_layout(name)}
    helpers = {name: roles for name in stems if (roles := _possible_roles(name))}
    owners = {name: stem for name, stem in stems.items() if name not in helpers}
    services: dict[str, Service] = {}
    for name, roles in helpers.items():
        for role, stem in roles:
            if role == Role.LABEL:
                owner = _labelled(stem, name, stems)
            elif _suits(role, values[name]):
                owner = _owner(role, stem, owners, values) or _nearest_figure(role, name, values)
            else:
                owner = None
            if owner and owner not in services:
                services[name] = Service(owner, role)
                break
    dated = {it.owner for it in services.values() if it.role == Role.AS_OF}
    for figure, name in pairwise(owners):
        if figure not in dated and _is_date_by_shape(name, figure, values[name]):
            services[name] = Service(figure, Role.AS_OF)
    for name in owners:
        if name not in services and (owner := _sourced_by_shape(name, owners, values)):
            services[name] = Service(owner, Role.REFERENCE)
    return services


def _sourced_by_shape(name: str, owners: Mapping[str, Words], values: Mapping[str, str]) -> str | None:
    """Another parameter's name and a word that we do not know, holding references alone."""
    if "<ref" not in values[name] or without(values[name], "!--", "ref").strip() or glossary.meanings(name):
        return None
    return next((it for it, stem in owners.items() if stem and stem == owners[name][:-1]), None)


def _is_date_by_shape(name: str, figure: str, wikitext: str) -> bool:
    """The figure's name and a few short words, holding a recent year, as in `população_em = 2015`."""
    rest = _remove(_parts(name), _parts(figure))
    is_named_so = (
        rest and all(word.isalpha() and len(word) <= 4 for word in rest) and not glossary.meanings(name)
    )
    holds_year = re.fullmatch(r"(?:.*\D)?(?:19[5-9]|20[0-3])\d(?:\D.*)?", shown(wikitext).text)
    return bool(is_named_so and holds_year) and any(map(_is_changing_figure, glossary.meanings(figure)))


def is_orphan_helper(name: str) -> bool:
    """A footnote or a figure's date with no row to serve is no row either, nor is a bare "date" or "type"."""
    if not glossary.meanings(name) and any(
        _parts(name) in _phrases(key) for key in ("as_of", "reference", "label")
    ):
        return True
    return any(
        role == Role.REFERENCE or (role == Role.AS_OF and (not stem or _names_a_figure(stem)))
        for role, stem in _possible_roles(name)
    )


def _names_a_figure(stem: Words) -> bool:
    return any(attribute.kind in _NUMERIC_KINDS for attribute in glossary.meanings(" ".join(stem)))


def _phrases(key: str) -> frozenset[Words]:
    return glossary.phrases("parameters", key)


@lru_cache(maxsize=50_000)
def _parts(name: str) -> Words:
    """The stem's words, with "title2" as "title" and "2"."""
    return tuple(part for word in glossary.stem(name) for part in _TRAILING_DIGITS.split(word) if part)


def _remove(parts: Words, phrase: Words) -> Words | None:
    for index in range(len(parts) - len(phrase) + 1):
        if parts[index : index + len(phrase)] == phrase:
            return parts[:index] + parts[index + len(phrase) :]
    return None


@lru_cache(maxsize=50_000)
def _stems_without(parts: Words, phrases: frozenset[Words]) -> list[Words]:
    stems = []
    for phrase in sorted(phrases, key=lambda it: (-len("".join(it)), it)):
        if (rest := _remove(parts, phrase)) is not None:
            telling = tuple(word for word in rest if len(word) > 2 or not word.isascii() or word.isdigit())
            stems.append(rest if glossary.meanings(" ".join(rest)) else telling)
        elif len(parts) == 1 and (rest := _unglue(parts[0], "".join(phrase))):
            stems.append(rest)
    return stems


def _unglue(word: str, affix: str) -> Words:
    """ "Einwohnerquelle" and "人口年份" are two words each, if what is left has a meaning."""
    for rest in (word.removesuffix(affix), word.removeprefix(affix)):
        if rest != word and glossary.meanings(rest):
            return (rest,)
    return ()


@lru_cache(maxsize=50_000)
def _possible_roles(name: str) -> tuple[tuple[Role, Words], ...]:
    if glossary.meanings(name):
        return ()
    parts = _parts(name)
    if _dates_its_neighbour(parts):
        return ((Role.AS_OF, ()),)
    keys = {Role.REFERENCE: "reference", Role.AS_OF: "as_of", Role.LABEL: "label"}
    return tuple(
        (role, stem)
        for role, key in keys.items()
        for stem in _likeliest(_stems_without(parts, _phrases(key)))
        if stem
    )


def _likeliest(stems: list[Words]) -> list[Words]:
    """`population_census_year` dates `population_census` if there is one, and else the population."""
    return [*(it for it in stems[1:] if glossary.meanings(" ".join(it))), *stems[:1]]


def dates_whole_box(name: str) -> bool:
    """As the German "Stand" does."""
    return _parts(name) in _phrases("as_of") & _phrases("as_of_alone")


def _dates_its_neighbour(parts: Words) -> bool:
    """Names such as "Stand", "year" and "census date" do not say which figure they date."""
    rests = [parts, *_stems_without(parts, _phrases("as_of"))]
    return any(not rest or rest in _phrases("as_of_alone") for rest in rests) and bool(parts)


def _suits(role: Role, wikitext: str) -> bool:
    """A parameter without a year dates nothing."""
    value = shown(wikitext)
    return role != Role.AS_OF or not value.text or value.computed or bool(_YEAR.search(value.text))


def _is_figure(name: str, wikitext: str) -> bool:
    if meanings := glossary.meanings(name):
        return any(attribute.kind in _NUMERIC_KINDS for attribute in meanings)
    value = shown(wikitext)
    return bool(_FIGURE.match(value.text)) or not value.text


def _owner(role: Role, stem: Words, owners: Mapping[str, Words], values: Mapping[str, str]) -> str | None:
    meanings = set(glossary.meanings(" ".join(stem)))
    matches = [
        name
        for name, parts in owners.items()
        if stem
        and (sorted(parts) == sorted(stem) or not meanings.isdisjoint(glossary.meanings(name)))
        and (role != Role.AS_OF or _is_figure(name, values[name]))
    ]
    return max(matches, key=lambda it: (bool(shown(values[it]).text), owners[it] == stem), default=None)


def _nearest_figure(role: Role, name: str, values: Mapping[str, str]) -> str | None:
    if role != Role.AS_OF or not _dates_its_neighbour(_parts(name)):
        return None
    names = list(values)
    index = names.index(name)
    nearby = [*reversed(names[max(0, index - NEARBY) : index]), *names[index + 1 : index + 2]]
    if dates_whole_box(name):
        nearby += reversed(names[:index])
    if _parts(name) in _phrases("as_of") - _phrases("as_of_alone"):
        nearby = names[:index][-1:]  # a bare "date" could be of anything but the figure right above it
    return next((it for it in nearby if any(_is_changing_figure(one) for one in glossary.meanings(it))), None)


def _is_changing_figure(attribute: glossary.Attribute) -> bool:
    return attribute.changes and attribute.kind in _NUMERIC_KINDS


def _labelled(stem: Words, label_name: str, stems: Mapping[str, Words]) -> str | None:
    # "name" is both: the label in blank_name/blank_info, and the value in leader_title/leader_name.
    names_a_value = bool(_stems_without(stems[label_name], _phrases("labelled")))
    labels_a_date = stem in _stems_without(stems[label_name], _phrases("date_label"))
    for name, parts in stems.items():
        if labels_a_date and stem == _remove(parts, ("date",)):
            return name
        if name == label_name or glossary.meanings(name):
            continue
        is_value = stem in _stems_without(parts, _phrases("labelled"))
        if (is_value and not (names_a_value and _possible_roles(name))) or (
            parts == stem and not names_a_value
        ):
            return name
    return None
