"""What the checks judge: a difference between two rows, with all that is known of it so far."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from pipeline.align.matches import Match
from pipeline.align.resemblance import Resemblance
from pipeline.facts import Fact
from pipeline.findings import Finding
from pipeline.infobox import Field, Row
from pipeline.learn.corpus import Corpus
from pipeline.policy import Policy
from pipeline.read.markup_safety import markup_fault
from pipeline.read.reread import with_fields
from pipeline.rules import Difference
from pipeline.side import Side
from pipeline.suggestion import EditType, Origin, Witness
from pipeline.values.base import Relation
from pipeline.values.compare import compare
from pipeline.values.types import Ambiguous, Date
from pipeline.write.writer import Writing


@dataclass(frozen=True)
class Candidate:
    """A scan makes one from each difference. An edit or a save makes one from a stored suggestion."""

    difference: Difference
    origin: Origin
    article: Side  # the target
    source_side: Side
    policy: Policy
    verdict: bool | None = None  # an editor's mark on the two rows' mapping
    writing: Writing = field(default_factory=Writing)
    findings: tuple[Finding, ...] = ()  # from the writers, or from earlier runs
    reworded: bool = False  # an editor has just changed what the value or its date says
    witnesses: tuple[Witness, ...] = ()
    elsewhere: tuple[Fact, ...] = ()  # the same row in other languages
    # Only a scan knows these.
    resemblance: Resemblance = field(default_factory=lambda: Resemblance(None))
    corpus: Corpus = field(default_factory=Corpus)
    unlike: tuple[str, ...] = ()  # typical values, if the table model finds this one unusual
    earlier_source: str | None = None  # a recently edited source's wikitext some days ago

    @property
    def source(self) -> Fact:
        return self.difference.source

    @cached_property
    def target(self) -> Fact:
        """The row as it is before the change; one with no fields if the target has none."""
        return self.difference.target or Fact(self.article.page.lang, -1, Row("", ""), (), frozenset())

    @property
    def match(self) -> Match:
        return self.difference.match or Match(self.source.index, -1, 0.0)

    @property
    def edit_type(self) -> EditType:
        return self.difference.edit_type

    @cached_property
    def written(self) -> Fact:
        """The target's row as it reads once the changes are made. Broken markup reads as nothing."""
        texts = {
            change.parameter: "" if markup_fault(change.new, change.old or "") else change.new
            for change in self.writing.changes
        }

        def changed(old: Field) -> Field:
            return replace(old, wikitext=texts.get(old.name, old.wikitext))

        old = self.article.facts[self.target.index]
        row = with_fields(old.row, tuple(map(changed, old.row.fields)), old.lang)
        fact = replace(old, row=row).beside(self.source_side.facts[self.source.index])
        return fact if self.reworded else _read_like(fact, self.source)

    @property
    def as_of(self) -> Date | None:
        """When the value held. The source says so, even if the target has no place for it."""
        return self.written.as_of if self.reworded else self.source.as_of

    @property
    def support(self) -> int:
        """How many more witnesses agree than do not."""
        return sum(1 if witness.supports == "proposed" else -1 for witness in self.witnesses)

    @property
    def is_conflict(self) -> bool:
        """A reference and agreeing languages lift what a heuristic alone leaves open."""
        return self.difference.is_heuristic and not (self.writing.reference and self.support > 0)


def _read_like(written: Fact, source: Fact) -> Fact:
    """Of two readings, as of 1.234, the one that the source has is meant."""
    if not isinstance(written.value, Ambiguous) or not isinstance(written.reading.value, Ambiguous):
        return written
    for value, as_written in zip(written.value.readings, written.reading.value.readings, strict=True):
        if compare(value, source.value) == Relation.EQUAL:
            return replace(written, part=replace(written.reading, value=as_written))
    return written
