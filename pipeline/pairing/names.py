"""Whether two names, in whichever scripts, can be one subject's."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz

from pipeline.align.text import consonants, latin_words, numbers

MAX_CHARACTERS = 120
SAME_SPELLING = 80  # of 100, between two words
SAME_SOUND = 75  # between the consonants of two scripts

_ROMAN = {"II": 2, "III": 3, "IV": 4, "VI": 6, "VII": 7, "VIII": 8}
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")


@dataclass(frozen=True)
class Name:
    text: str

    @classmethod
    def of(cls, text: str) -> "Name":
        return cls(_ASIDE.sub(" ", text[:MAX_CHARACTERS]).strip())

    @classmethod
    def of_title(cls, title: str) -> "Name":
        """What follows a comma only tells namesakes apart."""
        return cls.of(title.partition(", ")[0])

    @cached_property
    def words(self) -> list[str]:
        return latin_words(" ".join(word for word in self.text.split() if word not in _ROMAN))

    @cached_property
    def numbers(self) -> set[str]:
        return {*numbers(self.text), *(str(_ROMAN[word]) for word in self.text.split() if word in _ROMAN)}

    @cached_property
    def script(self) -> str:
        letter = next(filter(str.isalpha, self.text), " ")
        return unicodedata.name(letter, "").partition(" ")[0]

    def holds(self, other: "Name") -> bool:
        """Whether all of the other name is in this one, as "Arvo" is in "City of Arvo"."""
        if not other.words or not self.words:
            return bool(other.numbers) and self.numbers == other.numbers
        if self.numbers != other.numbers:  # a sequel, or another season
            return False
        if all(self._has(word, other) for word in other.words):
            return True
        # Some scripts have no spaces, and some languages join what others part.
        whole, part = "".join(self.words), "".join(other.words)
        if self.script != other.script:
            whole, part = consonants(self.words), consonants(other.words)
            return whole == part != ""
        return part in whole if self.script != "LATIN" or len(part) > 4 else part == whole

    def equals(self, other: "Name") -> bool:
        return self.holds(other) and other.holds(self)

    def resembles(self, other: "Name") -> bool:
        return self.holds(other) or other.holds(self)

    def shares_a_word(self, other: "Name") -> bool:
        return any(len(word) > 2 and self._has(word, other) for word in other.words)

    def _has(self, word: str, origin: "Name") -> bool:
        if self.script == origin.script:
            return any(
                _is_short_for(word, own) or fuzz.ratio(word, own) >= SAME_SPELLING for own in self.words
            )
        sound = consonants([word])
        return any(fuzz.ratio(sound, consonants([own])) >= SAME_SOUND for own in self.words)


def _is_short_for(word: str, own: str) -> bool:
    """As an initial is for a name, and "Elie" for "Eliezer"."""
    return own == word[0] or (len(word) > 3 and own.startswith(word))
