"""Where a value is to be written, and the examples that show how."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.values.base import Date, Hints, Reading, Relation, Value
from pipeline.values.compare import compare
from pipeline.values.locales import Language, language
from pipeline.values.read import read_value


@dataclass(frozen=True, slots=True)
class Slot:
    lang: str
    hints: Hints = field(default_factory=Hints)
    examples: tuple[str, ...] = ()  # the parameter's wikitext now, then in other articles
    has_own: bool = False  # the first example is the value that is there now
    neighbours: tuple[str, ...] = ()  # the box's other values
    unit: str = ""  # what a bare number counts here: Pint's name,
    currency: str = ""  # a currency
    scale: int = 0  # and a power of ten
    wants_bare: bool = False  # the template formats the number itself
    rendered: bool = False  # so an empty `unit` is known to mean none
    month_first: bool | None = None  # whether the page asks for "May 3, 1971", if it says
    born: Date | None = None
    alive: bool = False  # so a date may show a running age
    takes_year: bool = False  # by its name
    documented_type: str = ""  # TemplateData's
    uses: Mapping[str, int] = field(default_factory=dict)  # how many articles have an example, if several
    # How the wiki's other parameters write such values.
    usual_dates: tuple[str, ...] = ()
    scale_words: tuple[tuple[int, str], ...] = ()

    @property
    def language(self) -> Language:
        return language(self.lang)

    def readings(self, texts: tuple[str, ...], hints: Hints | None = None) -> Iterator[tuple[str, Reading]]:
        """Each text that we can read, bare of references and decoration, with what it says."""
        hints = hints._replace(habits=self.hints.habits) if hints else self.hints
        return filter(None, (_example(text, self.language, hints) for text in texts))

    def articles_with(self, examples: Iterable[str]) -> int:
        return sum(self.uses.get(example, 1) for example in examples)

    def reads_as(self, wikitext: str, kind: str, value: Value) -> bool:
        hints = Hints(kind, in_wikitext=True, habits=self.hints.habits)
        found = read_value(shown(wikitext, self.lang).marked, self.lang, hints)
        return not found.remainder and compare(found.value, value) == Relation.EQUAL

    def without_examples(self) -> "Slot":
        """For a part of a value, which only the wiki and the box's other values can lend a style."""
        return Slot(self.lang, neighbours=self.neighbours, month_first=self.month_first)


@lru_cache(maxsize=50_000)
def _example(wikitext: str, language: Language, hints: Hints) -> tuple[str, Reading] | None:
    text = bare(wikitext, language.code)
    value = shown(text, language.code)
    return (text, read_value(value.marked, language.code, hints)) if text and not value.computed else None
