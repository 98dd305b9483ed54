"""Running the rules over two aligned boxes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.align.matcher import Matching
from pipeline.align.matches import Match, RowKey, RowPair, row_pair
from pipeline.facts import Fact, facts_of
from pipeline.infobox import Infobox
from pipeline.message import Message, say
from pipeline.rules.updates import IN_PRIORITY_ORDER, Mismatch
from pipeline.side import Side
from pipeline.suggestion import EditType, Rule
from pipeline.values.base import Relation
from pipeline.values.compare import compare
from pipeline.values.measures import fineness
from pipeline.values.text import spelling
from pipeline.values.types import Ambiguous, Items, Quantity


@dataclass(frozen=True, slots=True)
class Difference:
    rule: Rule
    reason: Message
    source: Fact
    target: Fact | None = None  # None where the target has no row for it, not even an empty one
    match: Match | None = None
    relation: Relation = Relation.UNKNOWN
    other_matches: tuple[Match, ...] = ()  # of the same source row
    verdict: bool | None = None  # an editor's mark on the two rows' mapping

    @property
    def edit_type(self) -> EditType:
        if self.target is None or not self.target.row.value:
            return EditType.ROW_TRANSFER
        return EditType.APPEND if self.rule in (Rule.APPEND, Rule.MULTI_MATCH) else EditType.SUBSTITUTION

    @property
    def is_heuristic(self) -> bool:
        """These rules only say which value is probably the newer."""
        return self.edit_type == EditType.SUBSTITUTION and self.rule != Rule.TIME


def find_differences(source: Infobox, target: Infobox, matches: Sequence[Match]) -> list[Difference]:
    """What the source has that the target lacks or has otherwise. A match's `a` is a row of the source."""
    return list(differences(source, target, facts_of(source), facts_of(target), matches))


def differences_under_marks(source: Side, target: Side, matching: Matching) -> Iterator[Difference]:
    """With those of matches that a mark overrules, so that clearing the mark needs no new scan."""
    boxes = source.box, target.box, source.facts, target.facts
    for difference in differences(*boxes, matching.matches):
        if difference.match and matching.verdict(difference.match):
            match = matching.without_verdict(difference.match)
            # The mark settles where the value goes, so only other marked matches still compete.
            others = tuple(filter(matching.verdict, difference.other_matches))
            yield replace(difference, match=match, other_matches=others, verdict=True)
        else:
            yield difference
    for difference in differences(*boxes, matching.unmarked) if False in matching.verdicts.values() else ():
        if difference.match and matching.verdict(difference.match) is False:
            yield replace(difference, verdict=False)


def agreements(source: Side, target: Side, matches: Sequence[Match]) -> Iterator[tuple[RowPair, bool]]:
    """The matched rows of two templates whose values can be compared, and whether they agree."""
    for match in matches if source.box.template and target.box.template else ():
        new, old = source.facts[match.a], target.facts[match.b]
        relation = relate(new.beside(old), old.beside(new)) if old.row.value else Relation.UNKNOWN
        if relation != Relation.UNKNOWN:
            pair = row_pair(RowKey.of(source.box, new.row), RowKey.of(target.box, old.row))
            yield pair, relation != Relation.DIFFERENT


def differences(
    source: Infobox,
    target: Infobox,
    sources: Sequence[Fact],
    targets: Sequence[Fact],
    matches: Sequence[Match],
) -> Iterator[Difference]:
    matches_from, matches_to = Counter(match.a for match in matches), Counter(match.b for match in matches)
    missing = say("The source has this row and the target does not.")
    for fact in sources:
        if fact.row.value and not matches_from[fact.index]:
            yield Difference(Rule.ROW_TRANSFER, missing, fact)
    for match in matches:
        new, old = sources[match.a].beside(targets[match.b]), targets[match.b].beside(sources[match.a])
        has_unread_date = new.kind == "date" and not old.row.value and any(map(str.isdigit, new.row.value))
        if not new.row.value or (new.part and new.value == Items(()) and not has_unread_date):
            continue
        is_shared = (
            matches_from[match.a] > 1
            or matches_to[match.b] > 1
            or bool((new.part or old.part) and new.meanings)
        )
        relation = relate(new, old)
        if is_shared and (reason := _multi_match(new, old, relation, splits=matches_to[match.b] == 1)):
            others = tuple(other for other in matches if other.a == match.a and other is not match)
            yield Difference(Rule.MULTI_MATCH, reason, new, old, match, relation, others)
        elif not old.row.value:
            yield Difference(Rule.ROW_TRANSFER, missing, new, old, match)
        elif relation not in (Relation.EQUAL, Relation.LESS) and not _is_older(new, old):
            rule, reason = _first_rule(Mismatch(new, old, relation, source, target))
            yield Difference(rule, reason, new, old, match, relation)


def relate(source: Fact, target: Fact) -> Relation:
    new, old = source.value, target.value
    relation = compare(new, old)
    # 240 and "240 (loss)" are not known to agree.
    if relation == Relation.EQUAL and source.reading.remainder != target.reading.remainder:
        return Relation.UNKNOWN
    if relation == Relation.UNKNOWN and spelling(source.row.value) == spelling(target.row.value):
        return Relation.UNKNOWN if isinstance(new, Ambiguous) else Relation.EQUAL
    # 41,230 in 2024 is news beside 41,000 in 2015, though one rounds to the other.
    if (
        relation == Relation.EQUAL
        and isinstance(new, Quantity)
        and isinstance(old, Quantity)
        and _is_older(target, source)
    ):
        is_finer = (new.unit, new.currency) == (old.unit, old.currency) and fineness(new) <= fineness(old)
        return Relation.DIFFERENT if is_finer and new.amount != old.amount else relation
    return relation


def _is_older(one: Fact, other: Fact) -> bool:
    return bool(one.as_of and other.as_of and other.as_of.after(one.as_of))


def _multi_match(source: Fact, target: Fact, relation: Relation, splits: bool) -> Message | None:
    """R2 splits or merges values, and deletes no row."""
    if not target.row.value and splits:
        return say(
            "The source's row “%(row)s” holds what the target keeps in several rows.", row=source.row.label
        )
    lacks_part = target.value == Items(()) or (target.part is None and relation == Relation.UNKNOWN)
    if not target.row.value or lacks_part:
        return say(
            "The target's row “%(row)s” holds what the source keeps in several rows.", row=target.row.label
        )
    return None


def _first_rule(mismatch: Mismatch) -> tuple[Rule, Message]:
    for rule, applies in IN_PRIORITY_ORDER.items():
        if reason := applies(mismatch):
            return rule, reason
    return Rule.UNDECIDED, say("The values differ, and nothing shows which is right.")
