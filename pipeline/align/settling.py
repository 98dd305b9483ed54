"""The aligner's matches, corrected by what both rows' names mean."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from pipeline.align.agreement import left_unsaid, lists_allow, must_be_said
from pipeline.align.confidence import READY_PROBABILITY
from pipeline.align.hits import Cell, Hit, find_hits, shares_row
from pipeline.align.matches import Match
from pipeline.align.resemblance import Resemblance
from pipeline.align.unknown_words import needs_encoder, texts_to_encode, words_agree
from pipeline.facts import Fact
from pipeline.message import say
from pipeline.side import Side
from pipeline.values.base import Relation
from pipeline.values.compare import compare
from pipeline.values.types import Ambiguous, Quantity

DOUBTFUL = 0.85  # the most for a match whose names leave a question open: it is offered, but never as certain
NEARLY_EQUAL = Decimal("0.05")

Verdicts = Mapping[Cell, bool]  # editors' marks


@dataclass(frozen=True)
class Settling:
    """One pair of boxes and the aligner's matches between them."""

    source: Side
    target: Side
    proposed: Sequence[Match]
    proven: Collection[Cell] = ()  # rows that held the same values in other articles
    verdicts: Verdicts = field(default_factory=dict)

    def texts(self) -> set[str]:
        """What `settle` will ask of the encoder."""
        pairs = (self._rows(match) for match in self.proposed if self._has_open_words(match))
        return texts_to_encode(fact.meaning for pair in pairs for fact in pair)

    def settle(self, resemblance: Resemblance) -> list[Match]:
        """Two names that the lists know decide between them; an editor's verdict decides over both."""
        found = find_hits(self.source.facts, self.target.facts, self.proposed)
        hits = {cell: hit for cell, hit in found.items() if self.verdicts.get(cell) is not False}
        settled = [self._by_name(cell, hit) for cell, hit in hits.items()]
        settled += self._by_aligner(hits, resemblance)
        settled = [
            match if self.verdicts.get((match.a, match.b)) else self._with_doubts(match, settled)
            for match in settled
        ]
        # A row that already has a filled counterpart is not missing, so it fills no empty one.
        filled = {match.b for match in settled if self.target.facts[match.b].row.value}
        stated = {match.a for match in settled if match.b in filled and (match.a, match.b) not in hits}
        return [match for match in settled if match.b in filled or match.a not in stated]

    def _rows(self, match: Match) -> tuple[Fact, Fact]:
        return self.source.facts[match.a], self.target.facts[match.b]

    def _by_name(self, cell: Cell, hit: Hit) -> Match:
        match = hit.proposed or Match(*cell, 0.0)
        one, other = (fact.row.label for fact in self._rows(match))
        reason = say("“%(one)s” and “%(other)s” are known names of one attribute.", one=one, other=other)
        return replace(match, probability=hit.probability, evidence=(reason, *match.evidence))

    def _by_aligner(self, hits: Collection[Cell], resemblance: Resemblance) -> Iterator[Match]:
        for match in self.proposed:
            cell, (source, target) = (match.a, match.b), self._rows(match)
            if cell in hits or not source.row.value or self.verdicts.get(cell) is False:
                continue
            if self.verdicts.get(cell):
                yield match
            elif shares_row(cell, hits) or not lists_allow(source.meaning, target.meaning):
                continue
            elif not self._has_open_words(match) or words_agree(source.meaning, target.meaning, resemblance):
                yield match
            elif not _is_exacting(source, target):
                yield replace(match, probability=min(match.probability, DOUBTFUL))

    def _has_open_words(self, match: Match) -> bool:
        """Equal values, here or in other articles, show that an unknown word narrows nothing."""
        source, target = self._rows(match)
        if (match.a, match.b) in self.proven or not needs_encoder(source.meaning, target.meaning):
            return False
        if match.probability < READY_PROBABILITY and not _is_exacting(source, target):
            return False  # it is uncertain already
        return not target.row.value or compare(source.value, target.value) != Relation.EQUAL

    def _with_doubts(self, match: Match, matches: Sequence[Match]) -> Match:
        """The German "Land" is a country or a state, and no value shows which. A GDP may be nominal."""
        source, target = (fact.meaning for fact in self._rows(match))
        senses = (source.attributes, target.attributes)
        if any(len({sense.kind for sense in row}) < len(row) for row in senses):
            readings = sum(rival.a == match.a or rival.b == match.b for rival in matches)
            return replace(match, probability=min(match.probability, DOUBTFUL / readings))
        if left_unsaid(source, target):
            return replace(match, probability=min(match.probability, DOUBTFUL))
        return match


def _is_exacting(source: Fact, target: Fact) -> bool:
    """Whether an unknown qualifier parts two rows, and does not only cast doubt.

    A further word beside a figure, or in brackets, nearly always makes another fact of it. Elsewhere it is
    mostly wording, as in "Musical genre". Two figures that are nearly equal are seldom a part and a whole.
    """
    one, other = source.meaning, target.meaning
    in_brackets = any(piece.in_brackets for piece in (*one.name.pieces, *other.name.pieces))
    if in_brackets or any(must_be_said(one.qualifiers, other.qualifiers)):
        return True
    return bool(_amounts(source)) and not any(
        abs(new - old) <= NEARLY_EQUAL * abs(old) for new in _amounts(source) for old in _amounts(target)
    )


def _amounts(fact: Fact) -> list[Decimal]:
    readings = fact.value.readings if isinstance(fact.value, Ambiguous) else (fact.value,)
    return [reading.amount for reading in readings if isinstance(reading, Quantity)]
