"""What aligners take and give. Importing this loads no model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pipeline.align.confidence import READY_LEARNED_PROBABILITY, READY_PROBABILITY
from pipeline.infobox import Infobox, Row
from pipeline.message import Message

MAX_ROWS = 600  # comparing two boxes takes time and memory in proportion to the product of their sizes


@dataclass(frozen=True, slots=True)
class Match:
    """Rows `a` and `b`, as indexes into their boxes, state the same attribute."""

    a: int
    b: int
    probability: float
    evidence: tuple[Message, ...] = ()
    is_learned: bool = False  # it rests on other articles, which have spoken on its rivals too

    @property
    def is_sure(self) -> bool:
        return self.probability >= (READY_LEARNED_PROBABILITY if self.is_learned else READY_PROBABILITY)


class RowKey(NamedTuple):
    """A row of a template, in whichever article."""

    lang: str
    template: str
    key: str

    @classmethod
    def of(cls, box: Infobox, row: Row) -> "RowKey":
        return cls(box.lang, box.template, row.key)


RowPair = tuple[RowKey, RowKey]


def row_pair(one: RowKey, other: RowKey) -> RowPair:
    """What is known of two rows holds in both directions, so a pair has one spelling."""
    return (one, other) if one <= other else (other, one)


@dataclass(frozen=True, slots=True)
class Experience:
    """What earlier scans and editors have shown about two templates' rows."""

    agreed: int = 0  # articles in which both rows held the same value
    differed: int = 0
    accepted: int = 0  # suggestions from one to the other that an editor accepted
    verdict: bool | None = None  # an editor's word that they are, or are not, the same field


Memory = Mapping[RowPair, Experience]


def flow_group(one: str, other: str) -> str:
    """The paper tunes and reports pairs with and without English apart."""
    return "en-x" if "en" in (one, other) else "x-y"


class Aligner(Protocol):
    def align(
        self, pairs: Sequence[tuple[Infobox, Infobox]], memory: Memory | None = None
    ) -> list[list[Match]]: ...
