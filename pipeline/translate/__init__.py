"""Machine translation of free text."""

from collections.abc import Sequence
from typing import Protocol


class TranslationFailed(Exception):
    """The translator is out of reach or lacks the language pair. The editor can still translate."""


class Translator(Protocol):
    def translate(self, texts: Sequence[str], source: str, target: str) -> list[str]:
        """One translation for each plain text, between Wikipedia language codes."""
