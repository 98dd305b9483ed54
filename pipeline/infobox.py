"""The one type that wikitext, rendered HTML and plain tables are all read into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

LINE_BREAK = " | "


@dataclass(frozen=True, slots=True)
class Field:
    """A template parameter, or a cell of a hand-made table. `page[start:end] == wikitext`."""

    name: str
    wikitext: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Row:
    """A label and a value as a reader sees them.

    The label is the rendered one where that is known, else the parameter's name in words.
    An empty value marks a parameter that the template offers and the page does not fill.
    """

    label: str
    value: str  # plain text, lines joined by LINE_BREAK
    header: str = ""
    links: tuple[str, ...] = ()  # link targets, in a form shared by the boxes compared
    parameter: str = ""  # the parameter that holds the value; empty in rendered and plain tables
    fields: tuple[Field, ...] = ()

    @property
    def key(self) -> str:
        """What names this row in other articles that use the same template."""
        return self.parameter or self.label

    @property
    def lines(self) -> list[str]:
        return self.value.split(LINE_BREAK) if self.value else []


@dataclass(frozen=True, slots=True)
class Infobox:
    lang: str
    rows: tuple[Row, ...]
    template: str = ""  # without its namespace; empty for a table

    @classmethod
    def from_table(cls, lang: str, rows: Iterable[Sequence[str]]) -> "Infobox":
        return cls(lang, tuple(Row(label, value) for label, value in rows))
