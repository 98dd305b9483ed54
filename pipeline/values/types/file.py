"""Pictures and other files."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipeline.marks import FILE_NAME, LINK, unmark
from pipeline.message import say
from pipeline.read.value_parts import bare
from pipeline.values.base import Hints, Reading, Relation, Value, ValueType, equal_or_unknown
from pipeline.values.locales import Language
from pipeline.values.text import spelling
from pipeline.values.writing import NO_EXAMPLE, Written, escape

if TYPE_CHECKING:
    from pipeline.values.style import Slot


@dataclass(frozen=True, slots=True)
class File(Value):
    name: str


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    name = link[1] if (link := LINK.fullmatch(marked)) else marked
    return (
        Reading(File(name.replace("_", " "))) if FILE_NAME.fullmatch(name) and name == unmark(name) else None
    )


def compare(source: File, target: File) -> Relation:
    return equal_or_unknown(spelling(source.name) == spelling(target.name))


def write(file: File, slot: "Slot") -> Written:
    """One wiki wants a bare name, another a whole file link."""
    for example in (bare(example, slot.lang) for example in slot.examples):
        if FILE_NAME.fullmatch(example):
            return Written(escape(file.name))
        if link := re.fullmatch(r"\[\[([^:|\]]+):[^|\]]+((?:\|[^|\[\]]*)*)\]\]", example):
            sizes = [option for option in link[2].split("|") if re.fullmatch(r"\d*x?\d+ ?px|border", option)]
            return Written(f"[[{link[1]}:{'|'.join([escape(file.name), *sizes])}]]")
    raise NO_EXAMPLE.refusal(say("No other article shows how this parameter takes a file."))


TYPE = ValueType(File, frozenset({"file"}), read, compare, write)
