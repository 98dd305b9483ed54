"""What the writers of all types share."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipeline.findings import Finding, Severity, writer_check
from pipeline.message import say
from pipeline.read.call import Call, read_call
from pipeline.read.markup import mask, template_spans
from pipeline.read.markup_safety import markup_fault
from pipeline.values.base import Value

if TYPE_CHECKING:
    from pipeline.values.style import Slot

NO_STYLE = writer_check("no-style", Severity.LEAVES_OUT)
NO_EXAMPLE = writer_check("no-example", Severity.LEAVES_OUT)

_TRAILING_ASIDES = re.compile(
    r"(?:\s|&nbsp;|<br ?/?>|<small>|'{2,3}|\{\{\s*small\s*\|){0,6}[(（].*", re.S | re.I
)


@dataclass(frozen=True, slots=True)
class Written:
    wikitext: str
    findings: tuple[Finding, ...] = ()


def read_back(written: Written, slot: "Slot", kind: str, value: Value | None) -> Written:
    """A fault in the locale data or an odd example must not reach a page. A bare figure has no `value`."""
    if not (slot.reads_as(written.wikitext, kind, value) if value else re.search(r"\d", written.wikitext)):
        raise NO_STYLE.refusal(say("The value cannot be written reliably in this parameter's style."))
    return written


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
    named = [wikitext[old.pipe : old.end] for old in call.arguments if old.named and old.field.name in keep]
    return name + "".join(f"|{argument}" for argument in arguments) + "".join(named) + "}}"


def escape(text: str) -> str:
    """Text that stays text in a template's argument."""
    special = r"[<>\[\]{}|]|&(?=#?\w+;)|'(?=')|~(?=~~)|_(?=_)|^[*#:;=]|:(?=//)"
    return re.sub(special, lambda sign: f"&#{ord(sign[0])};", " ".join(text.split()))


def in_digits_of(example: str, text: str) -> str:
    """`text` in the script of the example's digits."""
    digit = re.search(r"\d", example)
    zero = ord(digit[0]) - int(digit[0]) if digit else ord("0")
    return re.sub(r"&#?\w+;|([0-9])", lambda found: chr(zero + int(found[1])) if found[1] else found[0], text)
