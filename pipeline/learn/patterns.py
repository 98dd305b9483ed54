"""What one shape of call shows, with slots for its arguments: found by markers, confirmed on other values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.learn.outputs import Output, read_output
from pipeline.learn.substitution import name_and_arguments

MAX_ARGUMENTS = 30

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?", re.A)
_GAP = r"[\s.,'’٬]?"
_NUMBER_MARKER = re.compile(rf"7{_GAP}3{_GAP}(\d){_GAP}(\d){_GAP}9{_GAP}1{_GAP}7")
_WORD_MARKER = re.compile(r"Qzx(\d\d)zq")
_SLOT = re.compile("\ue100(\\d+)(#?)\ue101")  # with "#" where the wiki groups the digits


@dataclass(frozen=True, slots=True)
class ValueCall:
    text: str
    template: str
    arguments: Mapping[str, str]

    @classmethod
    def read(cls, text: str) -> "ValueCall | None":
        parts = name_and_arguments(text)
        return cls(text, *parts) if parts else None

    @property
    def values(self) -> list[str]:
        return [self.arguments[name] for name in sorted(self.arguments)]

    @property
    def shape(self) -> str:
        """The template, and which of its arguments are blank, numbers or text."""
        return self._marked("0", "text").text

    @property
    def probes(self) -> tuple["ValueCall", ...]:
        """The first finds the pattern. The second is unlike it in length, case, sign and markup."""
        if len(self.arguments) > MAX_ARGUMENTS:
            return ()
        return (
            self._marked("73{:02}917", "Qzx{:02}zq"),
            self._marked(
                "-4.{:02}5", "qzy{:02}, WQ (zq) [[Qzv wq|qzw]] and far more text than most values have"
            ),
        )

    def _marked(self, number: str, words: str) -> "ValueCall":
        arguments = {}
        for index, name in enumerate(sorted(self.arguments)):
            value = self.arguments[name].strip()
            arguments[name] = value and (number if _NUMBER.fullmatch(value) else words).format(index)
        listed = "".join(f"|{name}={value}" for name, value in arguments.items())
        return ValueCall(f"{{{{{self.template}{listed}}}}}", self.template, arguments)


def find_pattern(calls: Sequence[ValueCall], expansions: Mapping[str, str], lang: str) -> Output | None:
    """None unless one pattern gives the expansions of these calls, all of one shape, and of their probes."""
    call = calls[0]
    trials = (*call.probes, *calls)
    outputs = [read_output(expansions[trial.text], lang) for trial in trials]
    if not call.probes or not (marked := outputs[0]):
        return None

    def number_slot(marker: re.Match[str]) -> str:
        return f"\ue100{marker[1]}{marker[2]}{'' if marker[0].isdecimal() else '#'}\ue101"

    slotted = _WORD_MARKER.sub("\ue100\\1\ue101", _NUMBER_MARKER.sub(number_slot, marked.wikitext))
    if any(int(index) >= len(call.arguments) for index, _ in _SLOT.findall(slotted)):
        return None
    pattern = replace(marked, wikitext=slotted)
    holds = all(_gives(pattern, trial, output, lang) for trial, output in zip(trials, outputs, strict=True))
    return pattern if holds else None


def fill(pattern: Output, call: ValueCall, lang: str) -> Output | None:
    def value(slot: re.Match[str]) -> str:
        given = call.values[int(slot[1])]
        return f"{{{{formatnum:{given.strip()}}}}}" if slot[2] else given

    if not (filled := read_output(_SLOT.sub(value, pattern.wikitext), lang)):
        return None
    return Output(
        filled.wikitext,
        pattern.has_picture or filled.has_picture,
        pattern.has_flag or filled.has_flag,
        pattern.has_footnote or filled.has_footnote,
        pattern.doubts or filled.doubts,
        is_general=True,
    )


def _gives(pattern: Output, call: ValueCall, output: Output | None, lang: str) -> bool:
    if not output or not (expected := fill(pattern, call, lang)):
        return False
    # The wiki has its own signs for grouping, decimals and minus. The digits and their order must stay.
    pieces = re.split(r"\{\{formatnum:([-\d.]+)\}\}", " ".join(expected.wikitext.split()))
    shape = "".join(
        _as_grouped(piece) if index % 2 else re.escape(piece) for index, piece in enumerate(pieces)
    )
    is_alike = replace(expected, wikitext="") == replace(output, wikitext="")
    return is_alike and bool(re.fullmatch(shape, " ".join(output.wikitext.split())))


def _as_grouped(number: str) -> str:
    whole, point, fraction = number.lstrip("-").partition(".")
    return "[-−]" * number.startswith("-") + _GAP.join(whole) + (point and f"[.,٫]{fraction}")
