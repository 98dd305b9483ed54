"""What can be wrong with a suggestion: findings, the registry of the checks that give them, and the runner.

A check is declared in one place. Most are functions that yield a message for each fault:

    @check("undated", Severity.WARNS, Moment.SCAN | Moment.EDIT)
    def undated(candidate: Candidate) -> Iterator[Message]: ...

What only a writer can notice is declared beside that writer, with `writer_check`.
Several checks may share an id, each with a severity and moments of its own.
Importing `pipeline.checks` declares them all.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Flag, StrEnum, auto
from functools import cache
from typing import Any, TypeVar

from pipeline.message import Message


class Severity(StrEnum):
    LEAVES_OUT = "leaves_out"
    BLOCKS = "blocks"
    WARNS = "warns"


class Moment(Flag):
    """When a check can run. Its function is given a `Candidate`, unless another type is named here."""

    UNMATCHED = auto()  # in a scan, on the `Fact` of a source row that has no counterpart
    SCREEN = auto()  # in a scan, before anything is written
    ENCODE = auto()  # on what has passed the screen; for checks that ask the encoder, which is dear
    WRITE = auto()  # in a scan, on our own wording; the finding lapses when an editor rewords it
    SCAN = auto()  # in a scan, once the value is written
    EDIT = auto()  # when an editor has reworded the value or its date
    SAVE = auto()  # after any edit, and on the live page before saving
    RULING = auto()  # on a `Ruling`, whenever policy or an editor's mark may have changed
    RENDER = auto()  # on a `Trial`, when the wiki has rendered the change
    TEMPLATE = auto()  # on a `TemplateEdits`, when the box's template may have been edited since the scan
    ALWAYS = SCAN | EDIT | SAVE


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    message: Message
    severity: Severity = Severity.WARNS
    parameter: str = ""  # set if it is about another field than the value's

    @property
    def blocking(self) -> bool:
        return self.severity != Severity.WARNS


class Unwritable(Exception):
    """A writer cannot put the value into its place by rule."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(str(finding.message))
        self.finding = finding


@dataclass(frozen=True, slots=True)
class Check:
    id: str
    severity: Severity
    moments: Moment
    function: Callable[[Any], Iterable[Message]] | None = None  # None if a writer gives the finding

    def finding(self, message: Message) -> Finding:
        return Finding(self.id, message, self.severity)

    def refusal(self, message: Message) -> Unwritable:
        return Unwritable(self.finding(message))


REGISTRY: list[Check] = []

Function = TypeVar("Function", bound=Callable[[Any], Iterable[Message]])


def check(check_id: str, severity: Severity, moments: Moment) -> Callable[[Function], Function]:
    def declare(function: Function) -> Function:
        _register(Check(check_id, severity, moments, function))
        return function

    return declare


def writer_check(check_id: str, severity: Severity) -> Check:
    """The writer raises its `refusal`, or returns its `finding` with the wikitext."""
    return _register(Check(check_id, severity, Moment.WRITE))


def _register(declared: Check) -> Check:
    REGISTRY.append(declared)
    _checks_at.cache_clear()
    _redone_at.cache_clear()
    return declared


def run(moments: Moment, subject: object) -> Iterator[Finding]:
    """By module name, then as declared. Lazy, so that a caller can stop at the first finding."""
    for declared in _checks_at(moments):
        if declared.function:
            for message in declared.function(subject):
                yield declared.finding(message)


def rerun(moments: Moment, subject: object, earlier: Iterable[Finding]) -> tuple[Finding, ...]:
    """New findings in place of the earlier ones of the same checks. The gravest come first."""
    findings = dict.fromkeys([*outlasting(moments, earlier), *run(moments, subject)])
    return tuple(
        sorted(findings, key=lambda found: (_GRAVITY[found.severity], found.check, found.message.text))
    )


def outlasting(moments: Moment, findings: Iterable[Finding]) -> list[Finding]:
    """Those that running the checks of `moments` could not give again."""
    redone = _redone_at(moments)
    return [finding for finding in findings if (finding.check, finding.severity) not in redone]


_GRAVITY = {severity: rank for rank, severity in enumerate(Severity)}


@cache
def _checks_at(moments: Moment) -> tuple[Check, ...]:
    # Sorted by module, so that the order does not depend on which module was imported first.
    due = (declared for declared in REGISTRY if declared.moments & moments)
    return tuple(sorted(due, key=lambda declared: declared.function.__module__ if declared.function else ""))


@cache
def _redone_at(moments: Moment) -> frozenset[tuple[str, Severity]]:
    # A finding names only its id, so it stays if another check of that id may have given it.
    # That cannot be one that leaves the row out in a scan, since then there is no suggestion.
    others = {
        (declared.id, declared.severity)
        for declared in REGISTRY
        if not declared.moments & moments and declared.severity != Severity.LEAVES_OUT
    }
    return frozenset((declared.id, declared.severity) for declared in _checks_at(moments)) - others
