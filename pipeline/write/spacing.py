"""Putting a value into a call in the call's own spacing."""

import re
from collections import Counter

from pipeline.read.call import EMBEDDED, Argument, Call
from pipeline.write.spans import Span

_PIPE = re.compile(r"^\|\s*")


def fill(text: str, call: Call, argument: Argument, value: str) -> Span:
    field = argument.field
    if field.wikitext or not value:
        return Span(field.start, field.end, value)
    filled = [argument for argument in call.arguments if argument.named and argument.field.wikitext]
    before = (
        _usual([text[argument.value_start : argument.field.start] for argument in filled])
        if field.start == argument.value_start
        else ""
    )
    ends_on_line = [
        text[argument.field.end : argument.end]
        for argument in filled
        if "\n" not in text[argument.field.end : argument.end]
    ]
    after = _usual(ends_on_line) if field.end == argument.end and len(ends_on_line) > 1 else ""
    return Span(field.start, field.end, before.strip("\r\n") + value + after)


def insert(text: str, call: Call, after: str, name: str, value: str) -> Span:
    """A new parameter, after the line that holds `after`, or after the last."""
    named = [
        argument for argument in call.arguments if argument.named and EMBEDDED not in argument.field.name
    ]
    if not named:
        return Span(call.end - 2, call.end - 2, f"|{name}={value}")
    index = next(
        (index for index, argument in enumerate(named) if argument.field.name == after), len(named) - 1
    )
    line_starters = [argument for argument in named if "\n" in _lead(text, argument)]
    is_multiline = 2 * len(line_starters) >= len(named)
    while is_multiline and index + 1 < len(named) and "\n" not in _lead(text, named[index + 1]):
        index += 1
    anchor = named[index]
    model = anchor if not is_multiline or "\n" in _lead(text, anchor) else line_starters[-1]
    position = anchor.field.end
    if is_multiline and (rest := re.compile(r"[ \t]*(?=\r?\n)").match(text, position)):
        position = rest.end()
    spaces = _usual(
        [text[argument.value_start : argument.field.start] for argument in named if argument.field.wikitext]
    ).strip("\r\n")
    return Span(position, position, f"{_lead(text, model)}{_padded(text, named, name)}={spaces}{value}")


def _lead(text: str, argument: Argument) -> str:
    """The pipe with the white space on both sides of it, from the last line break on."""
    above = text[max(0, argument.pipe - 40) : argument.pipe]
    line = above.rstrip(" \t")
    before = above[len(line) - line.endswith("\n") - line.endswith("\r\n") :]
    before = before if "\n" in before or not text[: argument.pipe].rstrip(" ").endswith("=") else ""
    return before + _PIPE.findall(text[argument.pipe : argument.value_start])[0]


def _padded(text: str, named: list[Argument], name: str) -> str:
    keys = [text[argument.pipe + 1 : argument.value_start - 1].lstrip() for argument in named]
    width, count = Counter(map(len, keys)).most_common(1)[0]
    gaps = [key[len(key.rstrip()) :] for key in keys]
    if 2 * count > len(keys) and len(set(gaps)) > 1:  # the equals signs stand in a column
        return f"{name} ".ljust(width)
    return name + _usual(gaps)


def _usual(spellings: list[str]) -> str:
    return Counter(spellings).most_common(1)[0][0] if spellings else ""
