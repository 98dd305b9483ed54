"""Comparing labels by meaning, for the languages and names that the glossary lacks."""

from collections.abc import Collection, Sequence
from typing import Any

from pipeline import glossary
from pipeline.align.matches import Aligner

# Cosines between label vectors.
NAMES_ATTRIBUTE = 0.68  # low, since withholding a harmless row costs little
SYNONYM = 0.7


class Resemblance:
    def __init__(self, aligner: Aligner | None) -> None:
        self.encode = getattr(aligner, "label_vectors", None)  # the baselines have no encoder to lend
        self.names: dict[str, Any] = {}

    def prepare(self, labels: Collection[str]) -> None:
        """The encoder caches, and is several times as fast on many labels as on one at a time."""
        if self.encode and labels:
            self.encode(list(labels))

    def names_attribute(self, label: str, attribute: str) -> bool:
        if self.encode is None:
            return False
        if attribute not in self.names:
            self.names[attribute] = self.encode(glossary.names_of(attribute))
        return bool((self.names[attribute] @ self.encode([label])[0]).max() >= NAMES_ATTRIBUTE)

    def synonyms(self, label: str, others: Sequence[str]) -> list[bool]:
        if self.encode is None or not others:
            return [False] * len(others)
        return list(self.encode(others) @ self.encode([label])[0] >= SYNONYM)
