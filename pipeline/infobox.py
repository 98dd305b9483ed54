"""The one type that wikitext, rendered HTML and plain tables are all read into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from pipeline.habits import NO_HABITS, Habits
from pipeline.rendering import Rendering

LINE_BREAK = " | "


class Role(StrEnum):
    """What a field adds to its row."""

    VALUE = "value"
    AS_OF = "as_of"
    REFERENCE = "reference"
    LABEL = "label"
    UNIT = "unit"


@dataclass(frozen=True, slots=True)
class Field:
    """A template parameter, or a cell of a hand-made table. `page[start:end] == wikitext`.

    The white space around the value, and comments on later lines, are outside it.
    """

    name: str
    wikitext: str = ""
    start: int = -1
    end: int = -1
    role: Role = Role.VALUE
    renderings: tuple[Rendering, ...] = ()  # what the wiki shows for its templates that no list has

    @property
    def in_page(self) -> bool:
        """False for a parameter that the template knows and the call leaves out."""
        return self.start >= 0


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
    marked: str = ""  # the value with the marks of pipeline.marks, where it has any
    computed: bool = False  # a template or Wikidata works the value out
    unit: str = ""  # what the template shows after a bare number, such as "km²" or "million €"
    samples: tuple[str, ...] = ()  # for an empty row: a few of its parameter's values in other articles
    known_as: tuple[tuple[str, str], ...] = ()  # of a source's row: an item, and the target's words for it
    habits: Habits = NO_HABITS
    like: tuple[str, str] | None = None  # the language and name of a parameter whose meaning it borrows

    def field(self, role: Role = Role.VALUE) -> Field | None:
        for field in self.fields:
            if field.role == role:
                return field
        return None

    @property
    def key(self) -> str:
        """What names this row in other articles that use the same template."""
        return self.parameter or self.label

    @property
    def lines(self) -> list[str]:
        return self.value.split(LINE_BREAK) if self.value else []


@dataclass(frozen=True, slots=True)
class BoxMark:
    """Which of a page's infoboxes is meant. `pipeline.read.locate` makes marks, and finds their boxes again.

    With only a template, as for what the first release stored, it means the first box of that template.
    """

    template: str
    is_first: bool = True  # of the page's boxes
    name: str = ""  # the wikitext of the field that names its subject
    place: int = 0  # among the boxes of this template and name
    namesakes: int = 0  # how many of those there were; 0 if that is not known
    landmarks: tuple[int, ...] = ()  # checksums of some values that no other box of its template had
    embedded: tuple[tuple[str, str], ...] = ()  # as in its `Call`

    @property
    def key(self) -> str:
        """Tells the boxes of one revision apart. It is empty for the first."""
        return "" if self.is_first else f"{self.template}|{self.name}|{self.place}|"

    @property
    def title(self) -> str:
        return " · ".join(filter(None, (self.template, self.name)))

    def is_same(self, other: "BoxMark") -> bool:
        """The two may have been made on different revisions, with another box first."""
        if self.template != other.template:
            return False
        return (self.is_first and other.is_first) or (self.name, self.place) == (other.name, other.place)


@dataclass(frozen=True, slots=True)
class Infobox:
    lang: str
    rows: tuple[Row, ...]
    template: str = ""  # without its namespace; empty for a table
    mark: BoxMark | None = None  # None for a box that is in no page, or that the first release stored

    @property
    def which(self) -> BoxMark:
        return self.mark or BoxMark(self.template)

    @classmethod
    def from_table(cls, lang: str, rows: Iterable[Sequence[str]]) -> "Infobox":
        return cls(lang, tuple(Row(label, value) for label, value in rows))
