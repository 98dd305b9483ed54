"""Cutting a name into words that can be looked up. Nothing here depends on a language."""

import unicodedata
from functools import lru_cache

import regex

Words = tuple[str, ...]

WORD = regex.compile(r"[\p{L}\p{M}]+[\d²]*|\d+")
UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")

_CAMEL_CASE = regex.compile(r"(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})")
_LATIN_ACCENT = regex.compile(r"(?<=\p{Latin})\p{Mn}+")


@lru_cache(maxsize=50_000)
def in_words(parameter: str) -> str:
    """A parameter's name as a label."""
    return " ".join(_CAMEL_CASE.sub(" ", parameter.rpartition("//")[2]).replace("_", " ").split())


@lru_cache(maxsize=50_000)
def words(name: str) -> Words:
    """The words of a name, without case or Latin accents."""
    folded = unicodedata.normalize("NFKD", in_words(name).casefold().replace("ı", "i"))
    return tuple(WORD.findall(unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", folded))))


@lru_cache(maxsize=50_000)
def spelling(name: str) -> str:
    """Equal for "Birth date", "birth_date" and "birthdate"."""
    return "".join(words(name))
