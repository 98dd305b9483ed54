"""What a template shows, from its source alone, where that only puts its arguments into a text."""

import re
from collections.abc import Callable, Mapping

from pipeline.read.call import read_call
from pipeline.read.markup import mask, without
from pipeline.read.shown import MAX_VALUE_CHARACTERS, shown

MAX_SOURCE_CHARACTERS = 2000
MAX_CALLS = 20  # that one call may lead to

_ONLY_INCLUDED = re.compile(r"<onlyinclude>(.*?)(?:</onlyinclude>|\Z)", re.S)
_NOT_INCLUDED = re.compile(
    r"<noinclude\s*>.*?(?:</noinclude\s*>|\Z)|<noinclude\s*/>|</?includeonly\s*>", re.S | re.I
)
_SAFE_SUBSTITUTION = re.compile(r"\{\{\{\|safesubst:\}\}\}|safesubst:", re.I)
_INNERMOST_PARAMETER = re.compile(r"\{\{\{([^{}|]*+)(?:\|([^{}]*+))?\}\}\}")
_SLOT = re.compile("\x00(\\d+)\x00")


def transcluded(source: str) -> str:
    """The part of a template's source that its calls get."""
    source = without(source, "!--").rstrip()
    source = "".join(_ONLY_INCLUDED.findall(source)) if "<onlyinclude>" in source else source
    return _SAFE_SUBSTITUTION.sub("", _NOT_INCLUDED.sub("", source))


def name_and_arguments(call: str) -> tuple[str, dict[str, str]] | None:
    """Unnamed arguments keep the space around them, as on a wiki."""
    if not (read := read_call(call, mask(call), 0, len(call))):
        return None
    return read.template, {
        given.field.name: given.field.wikitext if given.named else call[given.value_start : given.end]
        for given in read.arguments
    }


def substitute(call: str, lang: str, source_of: Callable[[str], str | None]) -> str | None:
    """The call's expansion, in which only listed templates are left. None if it takes a wiki."""
    text = call
    for _ in range(MAX_CALLS):
        value = shown(text, lang)
        if not value.unknown:
            return None if value.computed else text
        inner = value.unknown[0]
        name, arguments = name_and_arguments(inner) or ("", {})
        source = source_of(name) if name else None
        if source is None or (filled := _filled(transcluded(source), arguments)) is None:
            return None
        if len(text) + text.count(inner) * len(filled) > MAX_VALUE_CHARACTERS:
            return None
        # `unknown` spells calls without bold and italics.
        text = re.sub("'{2,5}", "", text.replace(inner, filled))
    return None


def _filled(body: str, arguments: Mapping[str, str]) -> str | None:
    if len(body) > MAX_SOURCE_CHARACTERS or re.search(r"\{\{\s*#|\x00", body):
        return None
    values = list(arguments.values())
    slots = {name: f"\x00{index}\x00" for index, name in enumerate(arguments)}

    def slot(parameter: re.Match[str]) -> str:
        return slots.get(parameter[1].strip(), parameter[0] if parameter[2] is None else parameter[2])

    while body != (body := _INNERMOST_PARAMETER.sub(slot, body)):
        pass
    # Passed on to another template, "a=b" stays one value on a wiki, but not in a text.
    is_passed_on = "{{" in body and any("=" in value for value in values)
    if "{{{" in body or is_passed_on:
        return None
    return _SLOT.sub(lambda found: values[int(found[1])], body)
