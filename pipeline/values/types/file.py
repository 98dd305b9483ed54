"""Pictures and other files."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipeline.infobox import LINE_BREAK
from pipeline.marks import FILE_NAME, FILE_VALUE, LINK, unmark
from pipeline.message import say
from pipeline.read.value_parts import bare
from pipeline.values.base import Hints, Reading, Relation, Value, ValueType, equal_or_unknown
from pipeline.values.locales import Language
from pipeline.values.text import spelling
from pipeline.values.writing import NO_EXAMPLE, Written, escape

if TYPE_CHECKING:
    from pipeline.values.style import Slot

ENOUGH_ALIKE = 3  # file links that share a word, to show that it is an option and no caption

_SIZE = re.compile(r"\d*x?\d+ ?(?:px|пкс)|upright(?:=[\d.]+)?")
_OPTIONS = {"border", "frameless", "thumb", "center", "centre", "none"}


@dataclass(frozen=True, slots=True)
class File(Value):
    name: str


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    """Where files are expected, lines of text under one are its caption. Elsewhere it may be an icon."""
    picture, _, caption = marked.partition(LINE_BREAK) if hints.kind == "file" else (marked, "", "")
    link = LINK.fullmatch(picture)
    found = FILE_VALUE.fullmatch(link[1] if link else picture)
    has_another = any(FILE_NAME.fullmatch(target) for target, _ in LINK.findall(caption))
    if not found or found[0] != unmark(found[0]) or has_another or FILE_VALUE.fullmatch(caption):
        return None
    return Reading(File(found["name"].replace("_", " ").strip()), remark=unmark(caption))


def compare(source: File, target: File) -> Relation:
    return equal_or_unknown(spelling(source.name) == spelling(target.name))


def write(file: File, slot: "Slot") -> Written:
    """A bare name, a name with its namespace or a whole link, as most of the examples have it."""
    lines = (re.split(r"<br", bare(example, slot.lang))[0].strip() for example in slot.examples)
    examples = list(filter(None, map(FILE_VALUE.fullmatch, lines)))
    if not examples and slot.documented_type == "wiki-file-name":
        return Written(escape(file.name))
    if not examples:
        raise NO_EXAMPLE.refusal(say("No other article shows how this parameter takes a file."))
    alike = max(
        (
            [found for found in examples if (bool(found["link"]), bool(found["namespace"])) == form]
            for form in ((False, False), (True, True), (False, True))
        ),
        key=len,
    )
    title = Counter(found["namespace"] or "" for found in alike).most_common(1)[0][0] + escape(file.name)
    return Written(f"[[{'|'.join([title, *_usual_options(alike)])}]]" if alike[0]["link"] else title)


def _usual_options(links: list[re.Match[str]]) -> list[str]:
    """The commonest size, and the options that half of the links have. A caption is another subject's."""
    parts = Counter(
        part for link in links for part in dict.fromkeys(map(str.strip, link["options"].split("|")))
    )
    sizes = [part for part, _ in parts.most_common() if _SIZE.fullmatch(part)]
    shared = [
        part
        for part, count in parts.items()
        if 2 * count >= len(links)
        and (part in _OPTIONS or (count >= ENOUGH_ALIKE and part.isalpha() and part.islower()))
    ]
    return sizes[:1] + shared


TYPE = ValueType(File, frozenset({"file"}), read, compare, write)
