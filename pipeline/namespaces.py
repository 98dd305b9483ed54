"""What each wiki calls its namespaces. English names hold everywhere; a wiki or a dump teaches more."""

from collections.abc import Iterable, Mapping
from enum import IntEnum


class Namespace(IntEnum):
    ARTICLE = 0
    PROJECT = 4
    FILE = 6
    TEMPLATE = 10
    HELP = 12
    CATEGORY = 14
    MODULE = 828


_ENGLISH = {
    "media": -2,
    "special": -1,
    "talk": 1,
    "user": 2,
    "project": 4,
    "wikipedia": 4,
    "file": 6,
    "image": 6,
    "mediawiki": 8,
    "template": 10,
    "help": 12,
    "category": 14,
    "module": 828,
}
_taught: dict[str, dict[str, int]] = {}


def teach_namespaces(lang: str, names: Mapping[int, Iterable[str]]) -> None:
    """`names` has each namespace's name and aliases, by its number."""
    own = {_key(name): number for number, spellings in names.items() for name in spellings if name}
    for code in (lang, ""):
        _taught[code] = _taught.get(code, {}) | own | _ENGLISH


def are_known(lang: str) -> bool:
    """Whether the wiki has told its names, so that any other prefix is a part of an article's title."""
    return bool(lang) and lang in _taught


def split_title(title: str, lang: str) -> tuple[int, str]:
    """The namespace's number, and the title without it. With no `lang`, any taught name counts."""
    prefix, colon, rest = title.partition(":")
    number = _taught.get(lang, _ENGLISH).get(_key(prefix)) if colon else None
    return (Namespace.ARTICLE, title) if number is None else (number, rest.strip())


def _key(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
