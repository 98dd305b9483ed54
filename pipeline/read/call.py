"""One template call, or one hand-made table, as fields with their places in the page."""

import dataclasses
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count, pairwise
from typing import NamedTuple

from pipeline.infobox import Field
from pipeline.namespaces import Namespace, split_title
from pipeline.read.markup import MAX_NESTING, blank_out, link_spans, normal_title, template_spans, without

EMBEDDED = "//"  # between a parameter and one of the infobox embedded in it

# For pages that come from a file, where no wiki has told its namespaces.
_TEMPLATE_PREFIX = re.compile(
    r"^(?:template|vorlage|modèle|plantilla|шаблон|sjabloon|mall|taiss|stamp):", re.I
)


class Argument(NamedTuple):
    """A field with what surrounds it: `|` stands at `pipe`, and the next `|` or `}}` at `end`."""

    field: Field
    pipe: int
    value_start: int
    end: int
    named: bool


@dataclass(frozen=True)
class Call:
    template: str  # empty for a table
    start: int
    end: int
    arguments: tuple[Argument, ...] = dataclasses.field(hash=False)
    heading: str = ""  # of its section; empty above the first heading
    embedded: tuple[tuple[str, str], ...] = ()  # each parameter that holds an infobox, and its template

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        """Of two parameters with one name the last counts, as on a wiki."""
        return {argument.field.name: argument.field for argument in self.arguments}

    @property
    def positional(self) -> list[str]:
        return [field.wikitext for name, field in self.fields.items() if name.isdecimal()]


def template_name(text: str, masked: str, start: int, end: int) -> str:
    pipe = masked.find("|", start, end)
    name = without(text[start + 2 : end - 2 if pipe < 0 else pipe], "!--").strip()
    namespace, bare = split_title(name, "")
    return normal_title(bare if namespace == Namespace.TEMPLATE else _TEMPLATE_PREFIX.sub("", name))


def read_call(text: str, masked: str, start: int, end: int) -> Call | None:
    """Splits as MediaWiki does: only links and templates hide a pipe. None if the name is no title."""
    inside = masked[start + 2 : end - 2]
    if inside.count("[[") > MAX_NESTING:
        link_spans(inside)  # refuses links that are nested too deep, in inner templates too
    outline = blank_out(inside, template_spans(inside))
    outline = blank_out(outline, link_spans(outline))
    pipes = [found.start() for found in re.finditer(r"\|", outline)]
    name = inside[: pipes[0]] if pipes else inside
    if not name.strip() or re.search(r"[{}\[\]]", outline[: len(name)]):
        return None
    arguments, positions, offset = [], count(1), start + 2
    for pipe, following in pairwise([*pipes, len(inside)]):
        equals = outline.find("=", pipe, following)
        is_named = equals >= 0
        key = (
            without(text[offset + pipe + 1 : offset + equals], "!--").strip()
            if is_named
            else str(next(positions))
        )
        value_start = offset + max(pipe, equals) + 1
        field = make_field(key, text, masked, value_start, offset + following)
        arguments.append(Argument(field, offset + pipe, value_start, offset + following, is_named))
    return Call(template_name(text, masked, start, end), start, end, tuple(arguments))


def make_field(name: str, text: str, masked: str, start: int, end: int) -> Field:
    # A comment on a later line heads the next group of parameters and is no part of this one.
    line_end = masked.find("\n", start + len(masked[start:end].rstrip()), end)
    raw = text[start : end if line_end < 0 else line_end]
    value = raw.strip()
    start += len(raw) - len(raw.lstrip()) if value else int(raw.startswith(" "))
    return Field(name, value, start, start + len(value))
