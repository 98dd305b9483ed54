"""Telling apart subjects whose names fit one title: relatives, and the parts of a series."""

import re
from functools import cache, lru_cache
from itertools import product, takewhile

from pipeline import data
from pipeline.align.text import latin_words
from pipeline.pairing.names import Name
from pipeline.pairing.portrait import Portrait

GENERATION = 15  # years

_SERIAL = frozenset({"film", "book", "game", "album", "series"})
_NICKNAME = re.compile(r'["“„«][^"“”„«»]*["”“»]')
_PIECE = re.compile(r"[^\s,·・]+")


def are_relatives(one: Portrait, other: Portrait) -> bool:
    """Whether two people's names have the title in common, and differ in what tells a family apart."""
    if not one.called or not other.called:
        return False
    if _have_other_ordinals(one, other):
        return True
    return _have_other_given_names(one, other) and not all(
        _have_same_day(one, other, milestone) for milestone in ("birth_date", "death_date")
    )


def are_a_generation_apart(one: Portrait, other: Portrait) -> bool:
    """Where the birthday or the death agrees, one year is more likely a slip for an editor to settle."""
    born, other_born = one.dates.get("birth_date"), other.dates.get("birth_date")
    if not born or not other_born or abs(born.year - other_born.year) < GENERATION:
        return False
    is_one_birthday = born.day and (born.month, born.day) == (other_born.month, other_born.day)
    return not is_one_birthday and not _have_same_day(one, other, "death_date")


def are_sequels(one: Portrait, other: Portrait) -> bool:
    """Whether works have one name but for a number. They share their makers and cast, which prove nothing."""
    if one.bears_title and other.bears_title:
        return False
    pairs = product(one.called, other.called)
    are_numbered = any(own.numbers != theirs.numbers and own.shares_a_word(theirs) for own, theirs in pairs)
    return are_numbered and bool((one.kinds | other.kinds) & _SERIAL)


def _have_same_day(one: Portrait, other: Portrait, milestone: str) -> bool:
    own, theirs = one.dates.get(milestone), other.dates.get(milestone)
    if not own or not theirs or not own.day:
        return False
    return (own.year, own.month, own.day) == (theirs.year, theirs.month, theirs.day)


def _have_other_ordinals(one: Portrait, other: Portrait) -> bool:
    """Titles may number one monarch differently, so a number that only repeats the title shows nothing."""
    own, theirs = _ordinals(one), _ordinals(other)
    repeat_titles = one.title.ordinal in own and other.title.ordinal in theirs
    return bool(own and theirs) and own.isdisjoint(theirs) and not repeat_titles


def _ordinals(box: Portrait) -> set[int]:
    named = {name.ordinal for name in box.names if name.ordinal}
    return named or ({box.title.ordinal} if box.is_own and box.title.ordinal else set())


def _have_other_given_names(one: Portrait, other: Portrait) -> bool:
    """Each box is held against its own title, and both against either, as one title may be the surname."""
    for own_title, their_title in {(one.title, other.title), (one.title,) * 2, (other.title,) * 2}:
        own_additions = _additions(one, own_title)
        pairs = list(product(own_additions, _additions(other, their_title))) if own_additions else []
        if pairs and all(any(map(_differ, own, theirs)) for own, theirs in pairs):
            return True
    return False


def _additions(box: Portrait, title: Name) -> list[list[Name]]:
    return [_added(name, title) for name in (*box.called, *box.with_surname) if name.holds(title)]


@lru_cache(maxsize=4_096)
def _added(name: Name, title: Name) -> list[Name]:
    """The names before, within and after the title's words. A middle name is no rival to a second surname."""
    pieces = _PIECE.findall(_NICKNAME.sub(" ", name.text))
    shared = [index for index, piece in enumerate(pieces) if title.holds(Name(piece))]
    if not shared:
        return []
    before, within = pieces[: shared[0]], pieces[shared[0] : shared[-1]]
    # What follows a particle is translated: "the Great", "of Arvo".
    after = list(takewhile(lambda piece: not piece.islower(), pieces[shared[-1] + 1 :]))
    # Some languages put the surname first.
    places = [before + after] if len(shared) == 1 else [before, within, after]
    return [Name(" ".join(piece for piece in place if _is_added_name(piece, title))) for place in places]


def _is_added_name(piece: str, title: Name) -> bool:
    word = Name(piece)
    is_honorific = " ".join(word.words) in _honorifics()
    return not (piece.islower() or is_honorific or word.generation or title.holds(word))


def _differ(one: Name, other: Name) -> bool:
    if not one.words or not other.words:
        return False
    # An initial is too short to be recognised in another script.
    if one.script != other.script and any(len(word) == 1 for word in (*one.words, *other.words)):
        return False
    return not one.resembles(other)


@cache
def _honorifics() -> frozenset[str]:
    return frozenset(" ".join(latin_words(word)) for word in data.entries(data.load("kinds")["honorifics"]))
