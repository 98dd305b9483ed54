"""Text that is the same in every language: names, codes, sizes and markup."""

import re

import regex

from pipeline.learn.vocabulary import Copying
from pipeline.side import Side
from pipeline.write.links import Habits

ENOUGH_COPIES = 3
SURE_COPIES = 5
LONGEST_NAME = 4  # words

_LAYOUT = re.compile(r"\d*x?\d+(?:\.\d+)? ?(?:px|em|pt)|#[\da-f]{3,6}|[\w-]+ ?: ?[\w#%. -]+;|\W*", re.I)
# Capitals, a lone letter, and anything that holds a digit or is joined like an identifier.
_NO_WORD = regex.compile(r"[\p{Lu}\p{P}\p{S}]+|\P{L}*[\p{Ll}\p{Lu}]?\P{L}*|[!-~]*[\d_=][!-~]*|\.[a-z]+")
_CAPITALISED = regex.compile(r"\p{Lu}[\p{L}\p{M}'’.-]*")
_LATIN = regex.compile(r"\p{Latin}")


def is_layout(text: str) -> bool:
    """A size, a colour or a mere sign."""
    return bool(_LAYOUT.fullmatch(text))


def has_words(text: str) -> bool:
    return not all(map(_NO_WORD.fullmatch, text.split()))


def is_surely_copied(copying: Copying) -> bool:
    return copying.same >= SURE_COPIES and not copying.other


def stays_as_it_is(text: str, copying: Copying, habits: Habits, source: Side, target: Side) -> bool:
    """Whether anything shows that the target wiki would write these very letters."""
    words, compared = text.split(), copying.same + copying.other
    if len(words) > LONGEST_NAME:
        return False
    if is_surely_copied(copying) or any(item.text == text for item in habits.items):
        return True
    is_often_copied = copying.same >= ENOUGH_COPIES and copying.same >= 3 * copying.other
    if not has_words(text):
        are_like = [has_words(item.text) is False for item in habits.items]
        return is_often_copied or (compared < ENOUGH_COPIES and bool(are_like) and all(are_like))
    if not all(map(_CAPITALISED.fullmatch, words)) or not _is_in_script_of(text, target.page.title):
        return False
    if is_often_copied:
        return True
    if compared >= ENOUGH_COPIES and copying.same < copying.other:
        return False
    # "Prime Minister" looks like a name too, but the source also has its words in small letters.
    are_common = any(f" {word.lower()} " in source.page.wikitext for word in words)
    return len(words) > 1 and not are_common and text in target.prose


def _is_in_script_of(text: str, sample: str) -> bool:
    return bool(_LATIN.search(text)) == bool(_LATIN.search(sample))
