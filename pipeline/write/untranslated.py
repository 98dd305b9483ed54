"""Text that is the same in every language: names, codes, sizes and markup."""

import re
from functools import lru_cache

import regex

from pipeline.learn.glossing import Glossing
from pipeline.marks import LINK, unmark
from pipeline.side import Side
from pipeline.values.types import Item
from pipeline.write.links import CODE, ItemStyle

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


def is_foreign(text: str, side: Side) -> bool:
    """Latin letters on a wiki of another script, or the reverse: a native name or motto, quoted as it is."""
    letters, latin = sum(map(str.isalpha, text)), len(_LATIN.findall(text))
    return bool(letters) and latin == (0 if _is_in_latin(side.page.title, side.prose[:1000]) else letters)


@lru_cache(maxsize=1000)
def _is_in_latin(title: str, prose: str) -> bool:
    """The title alone may be a Latin name, and the prose alone may be mostly markup."""
    return bool(_LATIN.search(title)) and len(_LATIN.findall(prose)) >= 0.8 * sum(map(str.isalpha, prose))


def _looks_like_a_name(text: str, source: Side, target: Side) -> bool:
    """An office has capitals too, but the source also has its words in small letters."""
    words = text.split()
    if not 1 < len(words) <= LONGEST_NAME or not all(map(_CAPITALISED.fullmatch, words)):
        return False
    return not is_foreign(text, target) and not any(f" {word.lower()} " in source.prose for word in words)


def needs_translation(item: Item, source: Side, target: Side) -> bool:
    """Whether it has words of the source's own language, beyond one link that can be carried."""
    if item.link and _looks_like_a_name(item.text, source, target):
        return False
    is_one_link = item.links_here and len(item.mentions) == 1
    text = unmark(LINK.sub("", item.marked)) if is_one_link else item.text
    return has_words(text) and not is_layout(text) and not is_foreign(text, source)


def is_like_codes(text: str, style: ItemStyle) -> bool:
    """Whether it is a code of the form that the parameter's examples have."""
    if not (style.are_codes and CODE.fullmatch(text)):
        return False
    return any((len(item.text), item.text.isupper()) == (len(text), text.isupper()) for item in style.items)


def stays_as_it_is(text: str, glossing: Glossing, style: ItemStyle) -> bool:
    """Whether anything shows that the target wiki would write these very letters."""
    copies, source, target = glossing.copies, glossing.source, glossing.target
    if len(text.split()) > LONGEST_NAME:
        return False
    if copies.is_sure or any(item.text == text for item in style.items):
        return True
    if not has_words(text) or style.are_codes:
        return copies.is_usual or (not copies.is_rare and is_like_codes(text, style))
    if copies.is_usual:
        is_capitalised = all(map(_CAPITALISED.fullmatch, text.split()))
        return is_foreign(text, source) or (is_capitalised and not is_foreign(text, target))
    is_name = not copies.is_rare and _looks_like_a_name(text, source, target)
    return is_name and (glossing.seldom_repeats or text in target.prose)
