"""Running the rules over two aligned boxes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.align.matcher import Matching
from pipeline.align.matches import Match, RowKey, RowPair, row_pair
from pipeline.facts import Fact
from pipeline.infobox import Infobox
from pipeline.learn.corpus import Corpus
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.rules.relating import is_older, read_together, relate
from pipeline.rules.updates import IN_PRIORITY_ORDER, Mismatch
from pipeline.schema import Schema
from pipeline.side import Side
from pipeline.suggestion import EditType, Rule
from pipeline.values.base import Relation
from pipeline.values.types import Items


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
    one, other = (Side(Page(box.lang, "", ""), box, Schema(), None) for box in (source, target))
    return list(differences(one, other, matches, Corpus()))


def differences_under_marks(
    source: Side, target: Side, matching: Matching, corpus: Corpus
) -> Iterator[Difference]:
    """With those of matches that a mark overrules, so that clearing the mark needs no new scan."""
    for difference in differences(source, target, matching.matches, corpus):
        if difference.match and matching.verdict(difference.match):
            match = matching.without_verdict(difference.match)
            # The mark settles where the value goes, so only other marked matches still compete.
            others = tuple(filter(matching.verdict, difference.other_matches))
            yield replace(difference, match=match, other_matches=others, verdict=True)
        else:
            yield difference
    for difference in (
        differences(source, target, matching.unmarked, corpus) if False in matching.verdicts.values() else ()
    ):
        if difference.match and matching.verdict(difference.match) is False:
            yield replace(difference, verdict=False)


def agreements(
    source: Side, target: Side, matches: Sequence[Match], corpus: Corpus
) -> Iterator[tuple[RowPair, bool]]:
    """The matched rows of two templates whose values can be compared, and whether they agree."""
    for match in matches if source.box.template and target.box.template else ():
        new, old = read_together(source, target, match, corpus)
        relation = relate(new, old) if old.row.value else Relation.UNKNOWN
        if relation != Relation.UNKNOWN:
            pair = row_pair(RowKey.of(source.box, new.row), RowKey.of(target.box, old.row))
            yield pair, relation != Relation.DIFFERENT


def differences(source: Side, target: Side, matches: Sequence[Match], corpus: Corpus) -> Iterator[Difference]:
    matches_from, matches_to = Counter(match.a for match in matches), Counter(match.b for match in matches)
    missing = say("The source has this row and the target does not.")
    for fact in source.facts:
        if fact.row.value and not matches_from[fact.index]:
            yield Difference(Rule.ROW_TRANSFER, missing, fact)
    for match in matches:
        new, old = read_together(source, target, match, corpus)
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
        elif relation not in (Relation.EQUAL, Relation.LESS) and not is_older(new, old):
            rule, reason = _first_rule(Mismatch(new, old, relation, source, target))
            yield Difference(rule, reason, new, old, match, relation)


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
