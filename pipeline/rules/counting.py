"""How many of a source's rows agree with the target, differ from it, or could not be compared."""

from collections import Counter, defaultdict

from pipeline.align.matcher import Matching, weakest_match
from pipeline.align.matches import Match
from pipeline.facts import Fact
from pipeline.learn.corpus import Corpus
from pipeline.rules.relating import read_together, relate
from pipeline.side import Side
from pipeline.suggestion import RowCounts
from pipeline.values.base import Relation
from pipeline.values.types import Items

# A row with several matches counts as the first of these that any of them gives.
_GRAVEST_FIRST = ("differ", "missing", "not_compared", "agree")


def count_rows(source: Side, target: Side, matching: Matching, corpus: Corpus) -> RowCounts:
    """Each filled row of the source counts once."""
    outcomes = defaultdict(set)
    for match in matching.matches:
        if source.facts[match.a].row.value:
            outcomes[match.a].add(_outcome(*read_together(source, target, match, corpus), match, matching))
    counts = Counter(min(found, key=_GRAVEST_FIRST.index) for found in outcomes.values())
    counts["not_compared"] += sum(bool(row.value) for row in source.box.rows) - len(outcomes)
    return RowCounts(**counts)


def _outcome(new: Fact, old: Fact, match: Match, matching: Matching) -> str:
    relation = relate(new, old) if old.row.value else Relation.UNKNOWN
    if relation in (Relation.EQUAL, Relation.LESS):
        return "agree"
    if not matching.verdict(match) and match.probability < weakest_match(new, match):
        return "not_compared"
    if not old.row.value:
        return "not_compared" if old.row.computed or new.value == Items(()) else "missing"
    # Unread words may be a scale or a unit that would make the two equal.
    is_unsure = relation == Relation.UNKNOWN or (
        new.reading.remainder != old.reading.remainder and not isinstance(new.value, Items)
    )
    return "not_compared" if is_unsure else "differ"
