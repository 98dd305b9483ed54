"""From all the differences with one article to one suggestion per fact, from its best source."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.checks import evidence
from pipeline.checks.prose import with_prose
from pipeline.checks.screen import Screen
from pipeline.checks.written import checked
from pipeline.facts import Fact
from pipeline.findings import Unwritable
from pipeline.message import Message, say
from pipeline.rules import Difference
from pipeline.side import Side
from pipeline.suggestion import LeftOut, Suggestion
from pipeline.values.compare import Relation, compare
from pipeline.wiki.wikidata import Statement
from pipeline.write.draft import Draft, Drafter
from pipeline.write.patch import CannotPatch, build_patch


def _left_out(fact: Fact, check: str, reason: Message) -> LeftOut:
    return LeftOut(fact.lang, fact.row.label, fact.row.value[:200], check, reason)


def draft_all(
    differences: Sequence[tuple[Side, Difference]], screen: Screen, drafter: Drafter
) -> tuple[list[Draft], list[LeftOut]]:
    drafts, left_out = [], []
    for side, difference in differences:
        if reason := screen.reason(difference, side):
            left_out.append(_left_out(difference.source, *reason))
            continue
        try:
            drafts.append(drafter.draft(difference, side))
        except Unwritable as refusal:
            left_out.append(_left_out(difference.source, refusal.finding.check, refusal.finding.message))
    return drafts, left_out


@dataclass(frozen=True, slots=True)
class Chooser:
    target: Side
    same_row: Mapping[int, Sequence[Fact]]  # for a target row, the facts of other languages in its group
    statements: Sequence[Statement]
    earlier: Callable[[str], str | None]  # by language: a recently edited source's wikitext some days ago
    recent_days: int

    def choose(self, drafts: Sequence[Draft]) -> tuple[list[Suggestion], list[LeftOut]]:
        weighed = sorted(((self._weighed(it), it) for it in drafts), key=lambda it: _merit(*it), reverse=True)
        chosen: dict[str, tuple[Suggestion, Draft]] = {}
        suggestions, left_out = [], []
        for suggestion, draft in weighed:
            parameters = {change.parameter for change in suggestion.changes}
            if rival := next((chosen[name][1] for name in parameters if name in chosen), None):
                if compare(draft.source.value, rival.source.value) != Relation.EQUAL:
                    reason = say("The value from %(lang)s is offered instead.", lang=rival.source.lang)
                    left_out.append(_left_out(draft.source, "better-source", reason))
                continue
            try:
                build_patch(self.target.page, [suggestion])
            except CannotPatch as refusal:
                left_out.append(_left_out(draft.source, "markup", refusal.message))
                continue
            chosen |= dict.fromkeys(parameters, (suggestion, draft))
            suggestions.append(self._finished(suggestion, draft))
        return sorted(suggestions, key=lambda it: -it.score), left_out

    def _weighed(self, draft: Draft) -> Suggestion:
        others = self.same_row.get(draft.target.index, ())
        witnesses = evidence.language_witnesses(draft, others) + evidence.wikidata_witness(
            draft, self.statements
        )
        return evidence.scored(evidence.with_witnesses(checked(draft, self.target), draft, witnesses, others))

    def _finished(self, suggestion: Suggestion, draft: Draft) -> Suggestion:
        suggestion = with_prose(suggestion, draft, self.target)
        suggestion = evidence.with_history(
            suggestion, draft, self.earlier(draft.source.lang), self.recent_days
        )
        return evidence.scored(replace(suggestion, findings=tuple(dict.fromkeys(suggestion.findings))))


def _merit(suggestion: Suggestion, draft: Draft) -> tuple[object, ...]:
    as_of = draft.source.as_of
    return bool(suggestion.proposed), not suggestion.conflict, as_of.year if as_of else 0, suggestion.score
