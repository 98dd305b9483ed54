"""One template call, or one hand-made table, as fields with their places in the page."""

import re
from dataclasses import dataclass

import mwparserfromhell
from mwparserfromhell.nodes import Template

from pipeline.infobox import Field
from pipeline.read.markup import normal_title, without

EMBEDDED = "//"  # between a parameter and one of the infobox embedded in it

_NOT_STRUCTURE = re.compile(r"[^{}\[\]|=]")
_TEMPLATE_PREFIX = re.compile(
    r"^(?:template|vorlage|modèle|plantilla|шаблон|sjabloon|mall|taiss|stamp):", re.I
)


@dataclass(frozen=True, slots=True)
class Argument:
    """A field with what surrounds it: `|` stands at `pipe`, and the next `|` or `}}` at `end`."""

    field: Field
    pipe: int
    value_start: int
    end: int
    named: bool


@dataclass(frozen=True, slots=True)
class Call:
    template: str  # empty for a table
    start: int
    end: int
    arguments: tuple[Argument, ...]

    @property
    def fields(self) -> dict[str, Field]:
        """Of two parameters with one name the last counts, as on a wiki."""
        return {argument.field.name: argument.field for argument in self.arguments}

    @property
    def positional(self) -> list[str]:
        return [it.wikitext for name, it in self.fields.items() if name.isdecimal()]


def template_name(text: str, masked: str, start: int, end: int) -> str:
    pipe = masked.find("|", start, end)
    name = without(text[start + 2 : end - 2 if pipe < 0 else pipe], "!--").strip()
    return normal_title(_TEMPLATE_PREFIX.sub("", name))


def read_call(text: str, masked: str, start: int, end: int) -> Call | None:
    # mwparserfromhell lets tags and quotes hide pipes and MediaWiki does not, so it gets the bare structure.
    skeleton = _NOT_STRUCTURE.sub("x", masked[start:end])
    nodes = mwparserfromhell.parse(skeleton, skip_style_tags=True).nodes
    if len(nodes) != 1 or not isinstance(template := nodes[0], Template):
        return None
    arguments = []
    pipe = start + 2 + len(str(template.name))
    for parameter in template.params:
        argument_end = pipe + 1 + len(str(parameter))
        if parameter.showkey:
            value_start = pipe + 2 + len(str(parameter.name))
            name = without(text[pipe + 1 : value_start - 1], "!--").strip()
        else:
            value_start, name = pipe + 1, str(parameter.name)
        field = make_field(name, text, masked, value_start, argument_end)
        arguments.append(Argument(field, pipe, value_start, argument_end, bool(parameter.showkey)))
        pipe = argument_end
    return Call(template_name(text, masked, start, end), start, end, tuple(arguments))


def make_field(name: str, text: str, masked: str, start: int, end: int) -> Field:
    content_end = start + len(masked[start:end].rstrip())
    # A comment on a later line heads the next group of parameters and is no part of this one.
    line_end = masked.find("\n", content_end, end)
    raw = text[start : end if line_end < 0 else line_end]
    value = raw.strip()
    start += len(raw) - len(raw.lstrip()) if value else int(raw.startswith(" "))
    return Field(name, value, start, start + len(value))
