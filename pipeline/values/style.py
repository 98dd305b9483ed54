"""Where a value is to be written, and the examples that show how."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pipeline.message import Message
from pipeline.read import value_templates
from pipeline.read.call import Call, read_call, template_name
from pipeline.read.markup import mask, template_spans, without
from pipeline.read.shown import shown
from pipeline.values.locales import Language, language
from pipeline.values.read import Hints, read_value
from pipeline.values.types import Date, Reading

_TRAILING_ASIDES = re.compile(r"(?:\s|&nbsp;|<br ?/?>|<small>|\{\{\s*small\s*\|){0,6}[(（].*", re.S | re.I)
_FLAG_FILE = re.compile(r"\[\[[^\[\]|]+:[^\[\]|]+\.(?:svg|png)\|[^\[\]]*\]\]|[▲▼↗↘]", re.I)


class Unwritable(Exception):
    """The value cannot be put into this place by rule."""

    def __init__(self, check: str, reason: Message) -> None:
        super().__init__(str(reason))
        self.check, self.reason = check, reason


@dataclass(frozen=True, slots=True)
class Slot:
    lang: str
    hints: Hints = field(default_factory=Hints)
    examples: tuple[str, ...] = ()  # the parameter's wikitext now, then in other articles
    neighbours: tuple[str, ...] = ()  # the box's other values
    unit: str = ""  # what a bare number counts here: Pint's name,
    currency: str = ""  # a currency
    scale: int = 0  # and a power of ten
    wants_bare: bool = False  # the template formats the number itself
    rendered: bool = False  # so an empty `unit` is known to mean none
    month_first: bool | None = None  # whether the page asks for "May 3, 1971", if it says
    born: Date | None = None
    alive: bool = False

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
    doubts: dict[str, Message] = field(default_factory=dict)  # by the name of their check


def _spans_of(wikitext: str, kinds: set[str]) -> list[tuple[int, int]]:
    masked = mask(wikitext)
    return [
        span
        for span in template_spans(masked)
        if value_templates.kind_of(name := template_name(wikitext, masked, *span)) in kinds
        or value_templates.kind_of(name.partition(":")[0]) in kinds
    ]


def bare(wikitext: str) -> str:
    """A value without its references, notes, comments, flags and arrows."""
    text = without(wikitext, "!--", "ref")
    for start, end in reversed(_spans_of(text, value_templates.SILENT)):
        text = text[:start] + text[end:]
    return re.sub(r"^(?:\s|&nbsp;)+", "", text[len(decoration(text)) :]).strip()


def without_asides(wikitext: str) -> str:
    """An example without the age, year or conversion in brackets that belongs to it alone."""
    return _TRAILING_ASIDES.sub("", wikitext)


def decoration(wikitext: str) -> str:
    """The flags and arrows that a value starts with, and the space after them."""
    starts = dict(_spans_of(wikitext, {"decoration"}))
    end = 0
    while following := starts.get(end) or ((file := _FLAG_FILE.match(wikitext, end)) and file.end()):
        end = following + len(re.findall(r"^(?: |&nbsp;)*", wikitext[following:])[0])
    return wikitext[:end] if end < len(wikitext) or starts else ""


def sole_call(wikitext: str) -> Call | None:
    """The call, if the wikitext is one template and nothing else."""
    masked = mask(wikitext)
    is_one = template_spans(masked) == [(0, len(wikitext))]
    return read_call(wikitext, masked, 0, len(wikitext)) if is_one else None


def with_arguments(wikitext: str, call: Call, positional: list[str]) -> str:
    """The same call with other positional arguments."""
    name = wikitext[: call.arguments[0].pipe].rstrip() if call.arguments else wikitext[:-2]
    named = [
        wikitext[it.pipe : it.end] for it in call.arguments if it.named and not it.field.name.isdecimal()
    ]
    return name + "".join(f"|{argument}" for argument in positional) + "".join(named) + "}}"


def escape(text: str) -> str:
    """Text that stays text in a template's argument."""
    special = r"[<>\[\]{}|]|&(?=#?\w+;)|'(?=')|~(?=~~)|_(?=_)|^[*#:;=]|:(?=//)"
    return re.sub(special, lambda it: f"&#{ord(it[0])};", " ".join(text.split()))


def in_digits_of(example: str, text: str) -> str:
    """`text` in the script of the example's digits."""
    digit = re.search(r"\d", example)
    zero = ord(digit[0]) - int(digit[0]) if digit else ord("0")
    return re.sub(r"&#?\w+;|([0-9])", lambda it: chr(zero + int(it[1])) if it[1] else it[0], text)
