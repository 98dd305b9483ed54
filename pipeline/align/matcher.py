"""The last word on which rows of two articles mean the same: an aligner, the glossary and editors' marks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pipeline.align.confidence import WEAKEST_MATCH, WEAKEST_MATCH_FOR_TEXT
from pipeline.align.joint import group_rows
from pipeline.align.matches import Aligner, Match, Memory
from pipeline.align.memory import Recollection
from pipeline.align.resemblance import Resemblance
from pipeline.align.settling import Settling, Verdicts
from pipeline.facts import Fact
from pipeline.side import Side
from pipeline.values.types import Items


@dataclass(frozen=True, slots=True)
class Matching:
    """Of one source (a match's `a`) with one target (its `b`)."""

    matches: Sequence[Match]
    unmarked: Sequence[Match]  # what the matches would be if no editor had marked a mapping
    verdicts: Verdicts = field(default_factory=dict)

    def verdict(self, match: Match) -> bool | None:
        return self.verdicts.get((match.a, match.b))

    def without_verdict(self, match: Match) -> Match:
        """A match that only a mark makes has no probability of its own."""
        if not self.verdict(match):
            return match
        same = (other for other in self.unmarked if (other.a, other.b) == (match.a, match.b))
        return next(same, replace(match, probability=0.0))


def match_all(aligner: Aligner, pairs: Sequence[tuple[Side, Side]], memory: Memory) -> list[Matching]:
    """Only the pairs that a mark applies to are aligned twice."""
    marks = Recollection({pair: known for pair, known in memory.items() if known.verdict is not None})
    verdicts = [
        {cell: bool(known.verdict) for cell, known in marks.about(source.box, target.box)}
        for source, target in pairs
    ]
    forgotten = {pair: replace(known, verdict=None) for pair, known in memory.items()}
    marked = iter(_align(aligner, [pair for pair, own in zip(pairs, verdicts, strict=True) if own], memory))
    recollection, resemblance = Recollection(memory), Resemblance(aligner)
    settlings = [
        Settling(*pair, found, _proven(recollection, *pair))
        for pair, found in zip(pairs, _align(aligner, pairs, forgotten), strict=True)
    ]
    resemblance.prepare({text for settling in settlings for text in settling.texts()})
    matchings = []
    for settling, own in zip(settlings, verdicts, strict=True):
        unmarked = settling.settle(resemblance)
        matches = (
            replace(settling, proposed=next(marked), verdicts=own).settle(resemblance) if own else unmarked
        )
        matchings.append(Matching(matches, unmarked, own))
    return matchings


def _proven(recollection: Recollection, source: Side, target: Side) -> set[tuple[int, int]]:
    """Rows that editors have carried values between, or that agreed in several articles and in most."""
    experiences = recollection.about(source.box, target.box)
    return {cell for cell, known in experiences if known.accepted or known.agreed > max(known.differed, 1)}


def _align(aligner: Aligner, pairs: Sequence[tuple[Side, Side]], memory: Memory) -> list[list[Match]]:
    return aligner.align([(one.box, other.box) for one, other in pairs], memory) if pairs else []


def weakest_match(source: Fact) -> float:
    """The probability from which a match is worth a suggestion for this row."""
    is_plain_text = isinstance(source.value, Items) and not source.row.links
    return WEAKEST_MATCH_FOR_TEXT if is_plain_text else WEAKEST_MATCH


def same_rows(sides: Sequence[Side], matchings: Mapping[tuple[str, str], Matching]) -> dict[int, list[Fact]]:
    """For each row of the first side, the other sides' rows that joint alignment groups with it.

    `matchings` is keyed by the two sides' languages.
    """
    position = {side.page.lang: index for index, side in enumerate(sides)}
    matches = {(position[one], position[other]): found.matches for (one, other), found in matchings.items()}
    rows: dict[int, list[Fact]] = {}
    for group in group_rows([side.box for side in sides], matches):
        others = [sides[box].facts[row] for box, row in sorted(group) if box != 0]
        for own_row in (row for box, row in group if box == 0):
            # A third language can join two rows that an editor has marked as not the same.
            rows[own_row] = [
                fact
                for fact in others
                if matchings[fact.lang, sides[0].page.lang].verdicts.get((fact.index, own_row)) is not False
            ]
    return rows
