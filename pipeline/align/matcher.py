"""The last word on which rows mean the same: other articles, an aligner, the glossary and editors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pipeline.align.confidence import WEAKEST_LEARNED_MATCH, WEAKEST_MATCH, WEAKEST_MATCH_FOR_TEXT
from pipeline.align.joint import group_rows
from pipeline.align.matches import Aligner, Match, Memory
from pipeline.align.memory import Recollection
from pipeline.align.resemblance import Resemblance
from pipeline.align.settling import Settling, Verdicts
from pipeline.align.weighing import Weighing
from pipeline.facts import Fact
from pipeline.learn.corpus import Corpus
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


class Pair(NamedTuple):
    source: Side
    target: Side
    corpus: Corpus


def match_all(aligner: Aligner, pairs: Sequence[Pair], memory: Memory) -> list[Matching]:
    """Only the pairs that a mark applies to are matched twice."""
    marks = Recollection({pair: known for pair, known in memory.items() if known.verdict is not None})
    verdicts = [
        {cell: bool(known.verdict) for cell, known in marks.about(pair.source.box, pair.target.box)}
        for pair in pairs
    ]
    forgotten = {pair: replace(known, verdict=None) for pair, known in memory.items()}
    with_marks = [pair for pair, own in zip(pairs, verdicts, strict=True) if own]
    marked = iter(weigh_all(aligner, with_marks, memory))
    matchings = []
    for weighing, own in zip(weigh_all(aligner, pairs, forgotten), verdicts, strict=True):
        unmarked = weighing.matches()
        matchings.append(Matching(next(marked).matches() if own else unmarked, unmarked, own))
    return matchings


def weigh_all(aligner: Aligner, pairs: Sequence[Pair], memory: Memory) -> list[Weighing]:
    """The aligner is asked only about templates of which the articles show too little."""
    recollection, resemblance = Recollection(memory), Resemblance(aligner)
    weighings = [
        Weighing(*pair, dict(recollection.about(pair.source.box, pair.target.box))) for pair in pairs
    ]
    open_pairs = [(one.source.box, one.target.box) for one in weighings if one.needs_aligner]
    aligned = iter(aligner.align(open_pairs, memory) if open_pairs else ())
    settlings = [
        Settling(
            one.source,
            one.target,
            next(aligned) if one.needs_aligner else one.marked,
            one.proven,
            one.verdicts,
        )
        for one in weighings
    ]
    resemblance.prepare({text for settling in settlings for text in settling.texts()})
    for weighing, settling in zip(weighings, settlings, strict=True):
        weighing.named = {(match.a, match.b): match for match in settling.settle(resemblance)}
    return weighings


def weakest_match(source: Fact, match: Match) -> float:
    """The probability from which a match is worth a suggestion for this row."""
    if isinstance(source.value, Items) and not source.row.links:
        return WEAKEST_MATCH_FOR_TEXT
    return WEAKEST_LEARNED_MATCH if match.is_learned else WEAKEST_MATCH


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
