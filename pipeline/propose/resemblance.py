"""Recognising a sensitive field by meaning, in languages that the glossary lacks."""

from typing import Any

from pipeline import glossary
from pipeline.align.links import Aligner

CLOSE = 0.8  # cosine between a label and its nearest name of the attribute


class Resemblance:
    def __init__(self, aligner: Aligner) -> None:
        self.encode = getattr(aligner, "label_vectors", None)  # the baselines have no encoder to lend
        self.names: dict[str, Any] = {}

    def __call__(self, label: str, attribute: str) -> bool:
        if self.encode is None:
            return False
        if attribute not in self.names:
            self.names[attribute] = self.encode(glossary.names_of(attribute))
        return bool((self.names[attribute] @ self.encode([label])[0]).max() >= CLOSE)
