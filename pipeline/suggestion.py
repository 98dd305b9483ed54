"""What the pipeline hands to an editor. All of it converts to and from JSON with msgspec."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from pipeline.align.confidence import WEAKEST_MATCH
from pipeline.align.matches import Match, RowPair
from pipeline.findings import Finding, Severity
from pipeline.infobox import BoxMark, Infobox
from pipeline.message import Message

LEFT_OUT_CHARACTERS = 200


class Rule(StrEnum):
    """The update rules of InfoSync (Khincha et al. 2023, §4.2), in priority order."""

    ROW_TRANSFER = "R1"
    MULTI_MATCH = "R2"
    TIME = "R3"
    TREND = "R4"
    APPEND = "R5"
    RESOURCE = "R6"
    ROW_COUNT = "R7"
    RARE_KEYS = "R8"
    UNDECIDED = "R0"  # the values differ and no rule favours the source


class EditType(StrEnum):
    ROW_TRANSFER = "row_transfer"
    SUBSTITUTION = "value_substitution"
    APPEND = "append_value"


class Tier(StrEnum):
    READY = "ready"
    CHECK = "check"
    CONFLICT = "conflict"


@dataclass(frozen=True, slots=True)
class Change:
    """One field's wikitext, without the white space around it. `old` is None for a new parameter."""

    parameter: str
    old: str | None
    new: str
    after: str = ""  # the parameter that a new one follows; empty for the end of the call


@dataclass(frozen=True, slots=True)
class Reference:
    """An outside source. `wikitext` is the whole <ref> as the target will hold it."""

    wikitext: str
    url: str = ""  # http or https only
    title: str = ""


@dataclass(frozen=True, slots=True)
class Origin:
    """The exact row that a value comes from."""

    lang: str
    title: str
    revision: int | None
    row: int  # index into its box
    label: str
    value: str
    wikitext: str
    box: BoxMark | None = None  # None where the first release stored it


@dataclass(frozen=True, slots=True)
class Witness:
    """What another language, or "wikidata", says. A hint, never a source."""

    name: str
    value: str
    supports: str  # "proposed", "current" or "neither"


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One fact to change. A figure, its year and its reference are changes of one suggestion."""

    fingerprint: str  # equal, on one article, whenever the same value is offered for the same field
    rule: Rule
    edit_type: EditType
    reason: Message
    label: str
    row: int  # index into its box
    current: str  # plain text; empty for a missing row
    proposed: str  # plain text; empty where the editor has to translate
    changes: tuple[Change, ...]  # the first holds the value
    origin: Origin
    match: Match  # with the probability that it has without any editor's mark
    mapping: RowPair  # the two templates' rows, for "not the same field"
    score: float  # how likely the edit is right and wanted, from 0 to 1
    conflict: bool = False
    reference: Reference | None = None
    reference_parameter: str = ""  # where a reference goes; empty for right after the value
    needs_reference: bool = False  # whatever the policy, since the subject may be a living person
    translated: bool = False
    witnesses: tuple[Witness, ...] = ()
    notes: tuple[Message, ...] = ()  # further evidence that is no finding
    findings: tuple[Finding, ...] = ()
    rendered: bool = False
    unusable_reference: str = ""  # what an editor gave as a reference, if it could not be cited
    # What later rulings and the choice between sources go by. None where an earlier version stored it.
    weakest_match: float = WEAKEST_MATCH  # the probability that the match has to reach
    attributes: tuple[str, ...] = ()  # what the two rows may mean
    aliases: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)  # of the row's parameters
    free_text: bool | None = None
    split: bool | None = None  # the value is one part of the source's row
    year: int | None = None  # when the value held; 0 if the source does not say
    mark: BoxMark | None = None
    template_revisions: dict[str, int] = field(default_factory=dict, hash=False)  # as in the box's `Schema`
    usually_cited: bool = True  # else lacking a reference is no finding, unless one is required

    @property
    def box(self) -> BoxMark:
        """The target's box that it is for."""
        own = next((row for row in self.mapping if row.lang != self.origin.lang), self.mapping[0])
        return self.mark or BoxMark(own.template)

    @property
    def tier(self) -> Tier:
        if self.conflict:
            return Tier.CONFLICT
        return Tier.CHECK if self.findings else Tier.READY

    @property
    def blocked(self) -> bool:
        return any(finding.blocking for finding in self.findings)

    @property
    def withheld(self) -> bool:
        """Policy or a mark on its mapping keeps it from editors for now."""
        return any(finding.severity == Severity.LEAVES_OUT for finding in self.findings)


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A source row that differs from the target and gave no suggestion, or a box that was not compared."""

    lang: str
    label: str
    value: str
    check: str
    reason: Message

    @classmethod
    def of(cls, origin: Origin, finding: Finding) -> "LeftOut":
        return cls(
            origin.lang, origin.label, origin.value[:LEFT_OUT_CHARACTERS], finding.check, finding.message
        )


class Result(StrEnum):
    SUGGESTIONS = "suggestions"
    IN_SYNC = "in_sync"  # nothing to offer; whether the rows agree is for `RowCounts` to say
    NO_INFOBOX = "no_infobox"
    NO_COUNTERPART = "no_counterpart"  # no source language has an infobox about the same thing
    PROTECTED = "protected"
    OPTED_OUT = "opted_out"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class RowCounts:
    """The filled rows of a source's boxes, by how they stand to the target."""

    agree: int = 0  # the target says all that the row says
    differ: int = 0  # both values were read, and they are not the same
    missing: int = 0  # the target has a place for the row, and leaves it empty
    not_compared: int = 0  # no sure match, no counterpart of its box, or values that no rule can compare

    @classmethod
    def sum_of(cls, parts: Iterable["RowCounts"]) -> "RowCounts":
        columns = zip(*((one.agree, one.differ, one.missing, one.not_compared) for one in parts), strict=True)
        return cls(*map(sum, columns))

    @property
    def total(self) -> int:
        return self.agree + self.differ + self.missing + self.not_compared

    @property
    def in_sync(self) -> bool:
        return 0 < self.agree == self.total


@dataclass(frozen=True, slots=True)
class BoxPair:
    """A box of the target, other than its first, with its counterpart in one language."""

    target: Infobox
    source: Infobox
    matches: tuple[Match, ...]


@dataclass(frozen=True, slots=True)
class Comparison:
    """One target article against its counterparts.

    `suggestions` has those of every source, best first, withheld ones too. `best_of` chooses among them.
    `target` is the page's first box. A source none of whose boxes is its counterpart has a box without rows.
    """

    result: Result
    target: Infobox | None = None
    sources: dict[str, Infobox] = field(default_factory=dict)
    matches: dict[str, tuple[Match, ...]] = field(default_factory=dict)  # a: source row, b: target row
    suggestions: tuple[Suggestion, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    observations: tuple[tuple[RowPair, bool], ...] = ()  # matched rows, and whether they agreed
    error: str = ""
    further: tuple[BoxPair, ...] = ()
    rows_by_source: dict[str, RowCounts] = field(default_factory=dict)  # of all its boxes

    @property
    def rows(self) -> RowCounts | None:
        """Of all sources together. None unless the target and a source both have a box."""
        return RowCounts.sum_of(self.rows_by_source.values()) if self.rows_by_source else None
