"""Spellings of a label or value that can be compared across languages without a model."""

import unicodedata
from functools import lru_cache

import regex
from anyascii import anyascii

MAX_VALUE_CHARACTERS = 400

_NOT_LABEL = regex.compile(r"[\s|_:：•·\p{Cf}]+")
_DIGIT = regex.compile(r"[\d--[0-9]]", regex.V1)
_GROUP_MARK = regex.compile(r"(?<=\d)[ ,.'’\u00a0\u202f\u066c](?=\d{3}(?!\d))")
_NUMBER = regex.compile(r"[0-9]+")
_DIGITS = regex.compile(r"\d+")
_LETTERS = regex.compile(r"\p{L}[\p{L}\p{M} ]*")
_SEPARATOR = regex.compile(r" [|;] ")
_WORD = regex.compile(r"[a-z]+")
_LIKE_SOUNDS = str.maketrans("bvwdgcqjzxl", "pfftkkkkssr", "aeiouyh")
_REPEAT = regex.compile(r"(.)\1+")


@lru_cache(maxsize=50_000)
def plain_label(label: str) -> str:
    """One spelling for "Birth date:", "• birth date" and "birth_date"."""
    lower = unicodedata.normalize("NFKC", label[:200]).replace("İ", "i").lower()
    return _NOT_LABEL.sub(" ", lower).strip(" -–—")


def numbers(text: str) -> list[str]:
    """Runs of digits in any script, without thousands separators or leading zeros."""
    western = _DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0], 0)), text)
    return [run.lstrip("0") or "0" for run in _NUMBER.findall(_GROUP_MARK.sub("", western))]


def latin_words(text: str) -> list[str]:
    return _WORD.findall(anyascii(text).lower())


def consonants(words: list[str]) -> str:
    """What survives of a name in an abjad or a syllabary: "Berlin", "برلين" and "베를린" all give "prn"."""
    return _REPEAT.sub(r"\1", "".join(words).translate(_LIKE_SOUNDS))


def pattern(text: str) -> set[str]:
    """The build of a value: how long its runs of digits are, and the signs around them."""
    signs = _DIGITS.sub(lambda run: str(min(len(run[0]), 9)), _LETTERS.sub("a", _GROUP_MARK.sub("", text)))
    parts = [f"<{part.replace(' ', '')}>" for part in _SEPARATOR.split(signs) if part]
    return {part[start : start + 2] for part in parts for start in range(len(part) - 1)}


def trigrams(text: str) -> set[str]:
    return {text[start : start + 3] for start in range(len(text) - 2)}
