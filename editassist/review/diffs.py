"""A word-by-word diff of one field's wikitext."""

from bisect import bisect_right
from difflib import SequenceMatcher
from itertools import accumulate, groupby
from typing import NamedTuple

import regex

from pipeline.read.references import find_refs

_TOKEN = regex.compile(r"\d[\d.,]*|\w+|\s+|.", regex.DOTALL)


class Piece(NamedTuple):
    text: str
    changed: bool


# A reference, or the text between two. Each is laid out by itself, so that right-to-left text
# does not scramble the tags and addresses beside it.
Run = list[Piece]


def diff(old: str, new: str) -> tuple[list[Run], list[Run]]:
    before, after = _tokens(old), _tokens(new)
    blocks = SequenceMatcher(None, before, after).get_matching_blocks()
    return (
        _runs(before, {a + step for a, _, size in blocks for step in range(size)}),
        _runs(after, {b + step for _, b, size in blocks for step in range(size)}),
    )


def _tokens(wikitext: str) -> list[str]:
    """A reference is one token: the words that two references share by chance would only distract."""
    tokens, done = [], 0
    for ref in find_refs(wikitext):
        if ref.start >= done:
            tokens += [*_TOKEN.findall(wikitext[done : ref.start]), wikitext[ref.start : ref.end]]
            done = ref.end
    return tokens + _TOKEN.findall(wikitext[done:])


def _runs(tokens: list[str], unchanged: set[int]) -> list[Run]:
    borders = sorted(border for ref in find_refs("".join(tokens)) for border in (ref.start, ref.end))
    starts = [0, *accumulate(map(len, tokens))]
    return [
        [
            Piece("".join(tokens[index] for index in piece), changed)
            for changed, piece in groupby(run, lambda index: index not in unchanged)
        ]
        for _, run in groupby(range(len(tokens)), lambda index: bisect_right(borders, starts[index]))
    ]
