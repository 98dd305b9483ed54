"""A word-by-word diff of one field's wikitext."""

from difflib import SequenceMatcher
from typing import NamedTuple

import regex

_TOKEN = regex.compile(r"\d[\d.,]*|\w+|\s+|.", regex.DOTALL)


class Piece(NamedTuple):
    text: str
    changed: bool


def diff(old: str, new: str) -> tuple[list[Piece], list[Piece]]:
    """The old text and the new one, each in pieces."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    opcodes = SequenceMatcher(None, before, after).get_opcodes()
    return (
        [Piece("".join(before[i:j]), tag != "equal") for tag, i, j, _, _ in opcodes if j > i],
        [Piece("".join(after[i:j]), tag != "equal") for tag, _, _, i, j in opcodes if j > i],
    )
