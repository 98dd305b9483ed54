"""Whether two names, in whichever scripts, can be one subject's."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from rapidfuzz import fuzz

from pipeline import data
from pipeline.align.text import consonants, latin_words, numbers

MAX_CHARACTERS = 120
SAME_SPELLING = 80  # of 100, between two words
SAME_SOUND = 75  # between the consonants of two scripts

_ROMAN = {"II": 2, "III": 3, "IV": 4, "VI": 6, "VII": 7, "VIII": 8}
# These may be letters as well, so they count only as the last word of a person's name.
_LAST_ROMAN = {**_ROMAN, "I": 1, "V": 5, "IX": 9, "X": 10}
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")


@dataclass(frozen=True)
class Name:
    text: str
    aside: str = ""  # what stood in brackets, or after a title's comma

    @classmethod
    @lru_cache(maxsize=4_096)
    def of(cls, text: str) -> "Name":
        text = text[:MAX_CHARACTERS]
        return cls(_ASIDE.sub(" ", text).strip(), " ".join(_ASIDE.findall(text)))

    @classmethod
    def of_title(cls, title: str) -> "Name":
        """What follows a comma only tells namesakes apart."""
        name, _, rest = title.partition(", ")
        return cls(cls.of(name).text, cls.of(rest).text) if rest else cls.of(name)

    @cached_property
    def words(self) -> list[str]:
        return latin_words(" ".join(word for word in self.text.split() if word not in _ROMAN))

    @cached_property
    def numbers(self) -> set[str]:
        return {*numbers(self.text), *(str(_ROMAN[word]) for word in self.text.split() if word in _ROMAN)}

    @cached_property
    def generation(self) -> int | None:
        """1 for "Sr." or "(père)", 2 for "Jr."."""
        last_words = (word for text in (self.text, self.aside) for word in latin_words(text)[-1:])
        return next((_generations()[word] for word in last_words if word in _generations()), None)

    @cached_property
    def ordinal(self) -> int | None:
        """Which bearer of the name a person is. "Jr." and "II" are the same one."""
        return self.generation or _LAST_ROMAN.get(self.text.rpartition(" ")[2].rstrip("."))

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


@cache
def _generations() -> dict[str, int]:
    lists = enumerate((data.load("kinds")[key] for key in ("senior", "junior")), start=1)
    return {latin_words(word)[0]: number for number, listed in lists for word in data.entries(listed)}


def _is_short_for(word: str, own: str) -> bool:
    """As an initial is for a name, and "Elie" for "Eliezer"."""
    return own == word[0] or (len(word) > 3 and own.startswith(word))
