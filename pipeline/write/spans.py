"""A patch: the only bytes of a revision that may change."""

from dataclasses import dataclass
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Patch:
    spans: tuple[Span, ...]  # in order, and apart

    def apply(self, wikitext: str) -> str:
        pieces, position = [], 0
        for start, end, text in self.spans:
            pieces += [wikitext[position:start], text]
            position = end
        return "".join([*pieces, wikitext[position:]])

    def inverse(self, wikitext: str) -> "Patch":
        """The patch that leads from the patched text back to `wikitext`."""
        spans, shift = [], 0
        for start, end, text in self.spans:
            spans.append(Span(start + shift, start + shift + len(text), wikitext[start:end]))
            shift += len(text) - (end - start)
        return Patch(tuple(spans))
