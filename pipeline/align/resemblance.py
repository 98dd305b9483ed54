"""Comparing labels by meaning, for the languages and names that the glossary lacks."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from typing import Any

from pipeline import glossary
from pipeline.align.matches import Aligner

# Cosines between label vectors.
NAMES_ATTRIBUTE = 0.68  # low, since withholding a harmless row costs little
SYNONYM = 0.7
TRANSLATION = 0.74

VAGUE = "vague"


class Resemblance:
    def __init__(self, aligner: Aligner | None) -> None:
        self.encode = getattr(aligner, "label_vectors", None)  # the baselines have no encoder to lend
        self.names: dict[str, Any] = {}
        self.names_attribute = lru_cache(maxsize=50_000)(self._names_attribute)

    def prepare(self, labels: Collection[str]) -> None:
        """The encoder caches, and is several times as fast on many labels as on one at a time."""
        if self.encode and labels:
            self.encode(list(labels))

    def _names_attribute(self, label: str, attribute: str) -> bool:
        if self.encode is None:
            return False
        if attribute not in self.names:
            self.names[attribute] = self.encode(glossary.names_of(attribute))
        return bool((self.names[attribute] @ self.encode([label])[0]).max() >= NAMES_ATTRIBUTE)

    def synonyms(self, label: str, others: Sequence[str]) -> list[bool]:
        return [cosine >= SYNONYM for cosine in self.likeness(label, others)]

    def likeness(self, label: str, others: Sequence[str]) -> list[float]:
        """Each of the others' cosine with the label, or 0 without an encoder."""
        if self.encode is None or not others:
            return [0.0] * len(others)
        return list(self.encode(others) @ self.encode([label])[0])

    def translations(self, word: str) -> list[str]:
        """The qualifiers that a word may be, the likeliest first. VAGUE stands for words such as "number"."""
        if self.encode is None:
            return []
        kinds, vectors = self._listed_words
        cosines = vectors @ self.encode([word])[0]
        near = (cosines >= TRANSLATION).nonzero()[0]
        return [kinds[index] for index in sorted(near, key=lambda index: -cosines[index])]

    @cached_property
    def _listed_words(self) -> tuple[list[str], Any]:
        assert self.encode
        kinds, words = zip(*listed_words(), strict=True)
        return list(kinds), self.encode(words)


def listed_words() -> list[tuple[str, str]]:
    """Every wiki's qualifiers and vague words, each after what it stands for."""
    lists = [(name, glossary.on_any_wiki("qualifier_names", name)) for name in glossary.qualifiers()]
    lists += [(VAGUE, glossary.on_any_wiki("words", key)) for key in ("vague", "filler", "year")]
    return [(kind, word) for kind, members in lists for word in members]
