"""All that is known for and against two rows being one attribute."""

from dataclasses import dataclass
from functools import cached_property

from pipeline.align.agreement import share_attribute
from pipeline.align.matches import Match
from pipeline.facts import Fact
from pipeline.learn.corpus import Column
from pipeline.learn.gists import Gist, Kind
from pipeline.learn.mappings import Support
from pipeline.meaning import HitKind
from pipeline.values.types import Quantity


@dataclass(frozen=True)
class Case:
    """One row of the source, and one of the target that it may be."""

    source: Fact
    target: Fact
    gist: Gist  # of the source's value
    column: Column | None  # the target parameter's values in other articles
    shared: int  # subjects that have both templates
    support: Support
    here: float  # how strongly other languages' articles on this subject put this very value there
    expected: float  # how usual the parameter is in articles like the target
    usually_filled: float
    pull: float  # `support` and `here` together
    claim: float  # and with `expected`
    row_rival: float  # the best claim of the source's row on another parameter
    column_rival: float  # the strongest pull of another of the source's parameters on this one
    neighbour_fit: float  # the same, by direct agreement alone
    named: Match | None  # by the aligner or the glossary
    is_aligned: bool  # whether the aligner was asked
    named_rival: float  # their best match of either row with another
    is_one_of_a_series: bool
    is_under_other_label: bool  # than in the articles where the two agreed

    @property
    def evidence(self) -> float:
        """How much the articles have to say, in either direction."""
        counts = self.support.tally
        return (
            counts.agreed
            + counts.near / 2
            + self.claim
            + self.row_rival
            + self.column_rival
            + self.differences
        )

    @property
    def is_well_shown(self) -> bool:
        """One value that all the articles share is a single example."""
        counts = self.support.tally
        is_varied = counts.values + counts.near >= 3
        return (self.support.direct >= 0.7 and is_varied) or self.support.indirect >= 0.4 or self.here >= 1

    @property
    def is_listed(self) -> bool:
        """Whether the word lists themselves give both rows one attribute."""
        meanings = (self.source.meaning, self.target.meaning)
        return share_attribute(*meanings) and all(meaning.kind != HitKind.BORROWED for meaning in meanings)

    @property
    def is_converted(self) -> bool:
        """Whether both rows say what they count in, and the writer will turn the one into the other."""
        value, wanted = self.source.value, self.target.stated_unit
        if not isinstance(value, Quantity) or self.source.unit_is_assumed:
            return False
        return bool(value.scale) or bool(wanted and (wanted.unit, wanted.scale) != (value.unit, 0))

    @cached_property
    def differences(self) -> float:
        """Those in other articles that the agreements do not outweigh. Pictures and holders often differ."""
        counts = self.support.tally
        # One may be a slip, or the very value that is to be updated.
        unexplained = counts.differed - 1 - 3 * (counts.agreed + counts.near)
        if unexplained <= 0 or (counts.is_shifted and self.is_converted):
            return 0
        is_volatile = self.gist.kind is Kind.FILE or any(one.changes for one in self.source.meanings)
        return unexplained / (4 if is_volatile else 2.5 if self.is_listed else 1)
