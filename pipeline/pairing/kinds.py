"""What kind of thing a box is about, by its template's name and its rows' labels."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any

from pipeline import data, glossary
from pipeline.align.resemblance import Resemblance
from pipeline.read.box_names import listed_in_kinds

PERSON, PLACE, HERITAGE = "person", "place", "heritage"
TRANSLATED = frozenset({PLACE, "species", "language", "people"})  # each language has its own names for these

# Cosines between label vectors.
NAMES_KIND = 0.72
TELLS_KIND = 0.78
MEANS_NAME = 0.85
CLOSE_SECOND = 0.06

ENOUGH_ROWS = 2  # to tell a kind where the template's name does not
MAX_WORDS = 8  # of a template's name

_WORDS_FOR_NAME = ("name", "title")


class Kinds:
    """Without an encoder, no box has a known kind."""

    def __init__(self, resemblance: Resemblance) -> None:
        self.resemblance = resemblance
        self._by_topic: dict[str, frozenset[str]] = {}

    def of(self, topic: str, labels: Sequence[str]) -> frozenset[str]:
        """The kinds that a box may be of; empty if nothing shows. `topic` is what its template is called."""
        if self.resemblance.encode is None:
            return frozenset()
        self.resemblance.prepare([*labels, *whole_and_words(topic)])
        named, votes = self.named(topic), self._votes(labels)
        if borne_out := named & votes.keys():
            return frozenset(borne_out)
        most = max(votes.values(), default=0)
        if most < ENOUGH_ROWS and (named or PERSON not in votes):
            return named
        return named | {kind for kind, count in votes.items() if 2 * count > most}

    def named(self, topic: str) -> frozenset[str]:
        return frozenset(entry.partition("/")[0] for entry in self._entries(topic))

    def sorts(self, topic: str) -> frozenset[str]:
        """Such as "place/mountain". Empty if the name may be that of a whole kind."""
        entries = self._entries(topic)
        return entries if all("/" in entry for entry in entries) else frozenset()

    def _entries(self, topic: str) -> frozenset[str]:
        if topic not in self._by_topic:
            self._by_topic[topic] = self._nearest(whole_and_words(topic))
        return self._by_topic[topic]

    def means_name(self, label: str) -> bool:
        """For the wikis whose word for it is in no list."""
        return max(self.resemblance.likeness(label, _WORDS_FOR_NAME)) >= MEANS_NAME

    def _nearest(self, texts: Sequence[str]) -> frozenset[str]:
        if not texts or self.resemblance.encode is None:
            return frozenset()
        kinds, vectors = self._names
        cosines = vectors @ self.resemblance.encode(texts).T
        # The whole name outranks its words: a "record label" is no record.
        cosines[:, 1:] -= CLOSE_SECOND
        best = cosines[:, 0] if cosines[:, 0].max() > 1 - CLOSE_SECOND else cosines.max(axis=1)
        floor = max(NAMES_KIND, best.max() - CLOSE_SECOND)
        return frozenset(kind for kind, cosine in zip(kinds, best, strict=True) if cosine >= floor)

    def _votes(self, labels: Sequence[str]) -> Counter[str]:
        """Each telling label counts once, however many rows are like it."""
        if not labels or self.resemblance.encode is None:
            return Counter()
        kinds, vectors = self._rows
        cosines = self.resemblance.encode(labels) @ vectors.T
        nearest = set(cosines.argmax(axis=1)[cosines.max(axis=1) >= TELLS_KIND])
        return Counter(kinds[index] for index in nearest if kinds[index])

    @cached_property
    def _names(self) -> tuple[list[str], Any]:
        return self._encoded(_kinds_names())

    @cached_property
    def _rows(self) -> tuple[list[str], Any]:
        return self._encoded(_kinds_rows())

    def _encoded(self, examples: Collection[tuple[str, str]]) -> tuple[list[str], Any]:
        assert self.resemblance.encode
        return [kind for kind, _ in examples], self.resemblance.encode([text for _, text in examples])


def listed_texts() -> list[str]:
    """All that templates' names and labels are compared with."""
    return [*(text for _, text in (*_kinds_names(), *_kinds_rows())), *_WORDS_FOR_NAME]


def _kinds_names() -> list[tuple[str, str]]:
    return [*_examples("names"), *_sorts()]


def _kinds_rows() -> list[tuple[str, str]]:
    common = (("", label) for label in data.entries(data.load("kinds")["common_rows"]))
    return [*_examples("rows"), *common]


def whole_and_words(topic: str) -> list[str]:
    return [topic, *topic.split()[:MAX_WORDS]] if topic else []


def _examples(key: str) -> list[tuple[str, str]]:
    kinds = data.load("kinds")["kinds"].items()
    return [(kind, text) for kind, lists in kinds for text in data.entries(lists.get(key, ""))]


def _sorts() -> Iterator[tuple[str, str]]:
    for kind, lists in data.load("kinds")["kinds"].items():
        for sort, names in lists.get("sorts", {}).items():
            yield from ((f"{kind}/{sort}", name) for name in data.entries(names))


def is_type(label: str) -> bool:
    return glossary.words(label) in listed_in_kinds("types")


def levels_in(texts: Iterable[str]) -> set[str]:
    """Whether the texts call a place a "town" or a "district"."""
    return {level for text in texts for word in glossary.words(text) if (level := _levels().get(word))}


@cache
def _levels() -> dict[str, str]:
    levels = data.load("kinds")["levels"].items()
    return {glossary.words(word)[0]: level for level, listed in levels for word in data.entries(listed)}
