"""Where a value is to be written, and the examples that show how."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field

from pipeline.findings import Finding
from pipeline.read.call import Call, read_call
from pipeline.read.markup import mask, template_spans
from pipeline.read.markup_safety import markup_fault
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.values.locales import Language, language
from pipeline.values.read import Hints, read_value
from pipeline.values.types import Date, Reading

_TRAILING_ASIDES = re.compile(
    r"(?:\s|&nbsp;|<br ?/?>|<small>|'{2,3}|\{\{\s*small\s*\|){0,6}[(（].*", re.S | re.I
)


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

    @property
    def language(self) -> Language:
        return language(self.lang)

    def readings(self, texts: tuple[str, ...], hints: Hints | None = None) -> Iterator[tuple[str, Reading]]:
        """Each text that we can read, bare of references and decoration, with what it says."""
        for text in map(bare, texts):
            if text and not (value := shown(text)).computed:
                yield text, read_value(value.marked, self.lang, hints or self.hints)


@dataclass(frozen=True, slots=True)
class Written:
    wikitext: str
    findings: tuple[Finding, ...] = ()


def without_asides(wikitext: str) -> str:
    """An example without the age, year or conversion in brackets; empty if that leaves markup open."""
    text = _TRAILING_ASIDES.sub("", wikitext)
    return "" if text != wikitext and markup_fault(text) else text


def sole_call(wikitext: str) -> Call | None:
    """The call, if the wikitext is one template and nothing else."""
    masked = mask(wikitext)
    is_one = template_spans(masked) == [(0, len(wikitext))]
    return read_call(wikitext, masked, 0, len(wikitext)) if is_one else None


def with_arguments(wikitext: str, call: Call, arguments: Iterable[str], keep: Container[str] = ()) -> str:
    """The same template with other arguments. Named ones describe the example's subject, unless kept."""
    name = wikitext[: call.arguments[0].pipe].rstrip() if call.arguments else wikitext[:-2]
    named = [wikitext[it.pipe : it.end] for it in call.arguments if it.named and it.field.name in keep]
    return name + "".join(f"|{argument}" for argument in arguments) + "".join(named) + "}}"


def escape(text: str) -> str:
    """Text that stays text in a template's argument."""
    special = r"[<>\[\]{}|]|&(?=#?\w+;)|'(?=')|~(?=~~)|_(?=_)|^[*#:;=]|:(?=//)"
    return re.sub(special, lambda it: f"&#{ord(it[0])};", " ".join(text.split()))


def in_digits_of(example: str, text: str) -> str:
    """`text` in the script of the example's digits."""
    digit = re.search(r"\d", example)
    zero = ord(digit[0]) - int(digit[0]) if digit else ord("0")
    return re.sub(r"&#?\w+;|([0-9])", lambda it: chr(zero + int(it[1])) if it[1] else it[0], text)
