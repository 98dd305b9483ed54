"""Reading a name whole: each word is an attribute, a qualifier, says nothing, or is unknown."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import regex

from pipeline.glossary.attributes import Attribute, Qualifier
from pipeline.glossary.spelling import WORD, in_words, spelling, words
from pipeline.glossary.vocabulary import Entry, Vocabulary, vocabulary

MAX_NAME_CHARACTERS = 200  # a longer name is one unknown word
LONGEST_PHRASE = 5  # words
LONGEST_COMPOUND = 40  # characters
FIGURE_KINDS = frozenset({"count", "length", "area", "mass", "density", "money", "number"})

BRACKETS = regex.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
# "Spouse(s)" and "Çocuk(lar)ı", but neither "GDP(PPP)" nor "인구(광역)".
_PLURAL_ENDING = regex.compile(r"(?<=[\p{L}\p{M}])\(([\p{Ll}\p{Devanagari}\p{Arabic}]{1,3})\)")
_SYLLABIC = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_YEAR = regex.compile(r"(?:1[89]|20)\d\d")


@dataclass(frozen=True)
class Piece:
    """A word or phrase of a name. One that is none of these things is an unknown qualifier."""

    text: str
    entry: Entry | None = None
    qualifier: Qualifier | None = None
    is_vague: bool = False
    in_brackets: bool = False

    @property
    def is_unknown(self) -> bool:
        return not (self.entry or self.qualifier or self.is_vague)


@dataclass(frozen=True)
class Name:
    """Years, units and words such as "total" are left out of the pieces."""

    pieces: tuple[Piece, ...] = ()

    @cached_property
    def entry(self) -> Entry | None:
        """What the name is about, whatever its other words. None where it mentions several attributes."""
        entries = {piece.entry for piece in self.pieces if piece.entry}
        return entries.pop() if len(entries) == 1 else None

    @cached_property
    def qualifiers(self) -> frozenset[Qualifier]:
        implied = self.entry.attributes[0].qualifiers if self.entry else frozenset()
        return implied.union(piece.qualifier for piece in self.pieces if piece.qualifier)

    @cached_property
    def unknown(self) -> tuple[str, ...]:
        """Of two attributes in one name, either may be narrowing the other, as in "capital population"."""
        return tuple(
            piece.text for piece in self.pieces if piece.is_unknown or (piece.entry and not self.entry)
        )

    @cached_property
    def attributes(self) -> tuple[Attribute, ...]:
        """Empty unless every word is accounted for."""
        if not self.entry or not all(piece.entry or piece.qualifier for piece in self.pieces):
            return ()
        return with_qualifiers(self.entry.attributes, self.qualifiers)

    @cached_property
    def mentioned(self) -> tuple[Attribute, ...]:
        return tuple(sense for piece in self.pieces if piece.entry for sense in piece.entry.attributes)


def with_qualifiers(senses: tuple[Attribute, ...], qualifiers: frozenset[Qualifier]) -> tuple[Attribute, ...]:
    """The rank of a population is no population."""
    if any(qualifier.other_figure for qualifier in qualifiers):
        return ()
    return tuple(sense.qualified(qualifiers) for sense in senses)


@lru_cache(maxsize=50_000)
def read_name(name: str, lang: str) -> Name:
    if len(name) > MAX_NAME_CHARACTERS:
        return Name((Piece(name[:MAX_NAME_CHARACTERS]),))
    known = vocabulary(lang)
    written = in_words(name).replace("%", " percent ")
    name = _PLURAL_ENDING.sub(lambda ending: ending[0] if ending[1] in known.qualifiers else "", written)
    for form in (name, written):
        if entry := known.names.get("".join(known.stem(form)) or spelling(form)):
            return Name((Piece(name, entry),))
    pieces = list(_pieces(BRACKETS.sub(" ", name), known))
    if pieces and all(piece.is_vague and spelling(piece.text) not in known.vague for piece in pieces):
        pieces = [Piece(" ".join(piece.text for piece in pieces))]  # a short word alone is no particle
    for aside in BRACKETS.findall(name):
        inside = list(_pieces(aside, known))
        pieces += [piece for piece in inside if piece.qualifier or piece.is_vague]
        # The rest of a bracket narrows the name, even where it names an attribute of its own.
        if rest := [piece.text for piece in inside if piece.entry or piece.is_unknown]:
            pieces.append(Piece(" ".join(rest), in_brackets=True))
    return Name(tuple(pieces))


@lru_cache(maxsize=50_000)
def meanings(name: str, lang: str) -> tuple[Attribute, ...]:
    """The attributes that a name may stand for: usually one or none."""
    return read_name(name, lang).attributes


def _pieces(text: str, known: Vocabulary) -> Iterator[Piece]:
    """The longest listed phrase wins at each place."""
    written = [word for word in WORD.findall(text) if not _YEAR.fullmatch(word)]
    telling = set(known.stem(" ".join(written)))
    rest = [word for word in written if not telling.isdisjoint(words(word))]
    while rest:
        phrases = (rest[:size] for size in range(min(len(rest), LONGEST_PHRASE), 0, -1))
        piece, size = next(
            ((piece, len(phrase)) for phrase in phrases if (piece := _listed(" ".join(phrase), known))),
            (None, 1),
        )
        yield from [piece] if piece else _in_word(rest[0], known, is_last=len(rest) == 1)
        rest = rest[size:]


def _listed(text: str, known: Vocabulary) -> Piece | None:
    """Beside other words, "rank" and the German "Land" are qualifiers, and "name" is vague."""
    key = spelling(text)
    if qualifier := known.qualifiers.get(key):
        return Piece(text, qualifier=qualifier)
    if key in known.vague:
        return Piece(text, is_vague=True)
    return Piece(text, known.names[key]) if key in known.names else None


def _in_word(word: str, known: Vocabulary, is_last: bool) -> Iterator[Piece]:
    """A word that is not listed as it stands: a symbol or particle, numbered, a compound, or unknown."""
    letters = word.rstrip("0123456789")
    # A particle such as "de" leads to another word. The "EU" of "revenue (EU)" does not.
    if not letters or _is_short(letters, 1 if is_last else 2):
        yield Piece(word, is_vague=True)
    elif letters != word:
        yield from _pieces(letters, known)
        yield Piece(word[len(letters) :], is_vague=True)
    elif span := _listed_part(word, known):
        before, listed, after = word[: span[0]], word[span[0] : span[1]], word[span[1] :]
        yield from (*_pieces(before, known), *_pieces(listed, known))
        yield from [Piece(after, is_vague=True)] if after and _is_short(after, 2) else _pieces(after, known)
    else:
        yield Piece(word)


def _is_short(word: str, letters: int) -> bool:
    """Too short to say anything, as an inflected ending is. A Chinese character is a whole word."""
    return len(word) <= letters and not _SYLLABIC.match(word)


def _listed_part(word: str, known: Vocabulary) -> tuple[int, int] | None:
    """The longest part that is listed, as in "Landfläche" and "都市圏人口".

    Letters spell words by chance, so in an alphabet only a long name of a figure counts, at either end.
    """
    is_syllabic, length = bool(_SYLLABIC.match(word)), len(word)
    if length > LONGEST_COMPOUND:
        return None
    for size in range(length - 1, 1 if is_syllabic else 4, -1):
        for start in range(length - size + 1) if is_syllabic else (length - size, 0):
            piece = _listed(word[start : start + size], known)
            is_figure = piece and piece.entry and piece.entry.attributes[0].kind in FIGURE_KINDS
            if is_figure or (piece and is_syllabic):
                return start, start + size
    return None
