"""Infoboxes in the parameters of another. Their fields join the outer call's, as `module//height`."""

import re
from dataclasses import replace

from pipeline.infobox import Field
from pipeline.read.box_names import says_infobox
from pipeline.read.call import EMBEDDED, Argument, Call, read_call, template_name
from pipeline.read.markup import template_spans

_ASKS_TO_EMBED = re.compile(r"\|\s*(?:embed|embedded|child|subbox)\s*=\s*(?:yes|y|true|1)\b", re.I)


def with_embedded(call: Call, text: str, masked: str, lang: str) -> Call:
    arguments, embedded = [], {}
    for argument in call.arguments:
        holder = argument.field.name
        if not (inner := "{{" in argument.field.wikitext and _box_in(argument.field, text, masked, lang)):
            arguments.append(argument)
            continue
        embedded[holder] = inner.template
        for moved in inner.arguments:
            field = replace(moved.field, name=f"{holder}{EMBEDDED}{moved.field.name}")
            arguments.append(moved._replace(field=field))
    return replace(call, arguments=tuple(arguments), embedded=tuple(embedded.items())) if embedded else call


def taken_apart(call: Call) -> list[Call]:
    """The outer box and each embedded one, with their parameters' own names."""
    arguments: dict[str, list[Argument]] = {holder: [] for holder in ("", *dict(call.embedded))}
    for argument in call.arguments:
        holder, name = split_parameter(argument.field.name, call)
        arguments[holder].append(argument._replace(field=replace(argument.field, name=name)))
    templates = {"": call.template, **dict(call.embedded)}
    return [
        replace(call, template=templates[holder], arguments=tuple(own), embedded=())
        for holder, own in arguments.items()
    ]


def split_parameter(name: str, call: Call | None) -> tuple[str, str]:
    """The parameter that holds a field's box, empty for the outer box, and the field's own name."""
    holder, _, own = name.partition(EMBEDDED)
    return (holder, own) if own and call and holder in dict(call.embedded) else ("", name)


def _box_in(field: Field, text: str, masked: str, lang: str) -> Call | None:
    for span in template_spans(masked, field.start, field.end):
        if says_infobox(template_name(text, masked, *span), lang) or _ASKS_TO_EMBED.search(masked, *span):
            inner = read_call(text, masked, *span)
            if inner and any(argument.named for argument in inner.arguments):
                return inner
    return None
