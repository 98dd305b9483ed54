"""One suggestion for each fact, from its best source."""

import re
from collections.abc import Iterable

from pipeline.findings import Severity, writer_check
from pipeline.message import say
from pipeline.suggestion import LeftOut, Rule, Suggestion

BETTER_SOURCE = writer_check("better-source", Severity.LEAVES_OUT)
BETTER_PLACE = writer_check("two-parameters", Severity.LEAVES_OUT)

_YEAR_IN_BRACKETS = re.compile(r"\((\d{4})\)$")


def are_rivals(one: Suggestion, other: Suggestion) -> bool:
    """Whether at most one of two suggestions for an article can be right."""
    if not one.box.is_same(other.box):
        return False
    return _share_parameter(one, other) or (
        _row(one) == _row(other) and not (_is_split(one) or _is_split(other))
    )


def merit(suggestion: Suggestion) -> tuple[bool, bool, bool, bool, int, float]:
    """Of two rivals, the one with the larger merit is offered."""
    is_offered, has_value = not suggestion.withheld, bool(suggestion.proposed)
    is_possible = all(finding.check != "impossible-date" for finding in suggestion.findings)
    return is_offered, has_value, is_possible, not suggestion.conflict, _year(suggestion), suggestion.score


def best_of(suggestions: Iterable[Suggestion]) -> tuple[list[Suggestion], list[LeftOut]]:
    """What to offer, best first, and why the rest is not. A loser with the winner's value needs no reason."""
    chosen: list[Suggestion] = []
    left_out = []
    for suggestion in sorted(suggestions, key=merit, reverse=True):
        rival = next((better for better in chosen if are_rivals(better, suggestion)), None)
        if suggestion.withheld:
            reason = next(found for found in suggestion.findings if found.severity == Severity.LEAVES_OUT)
        elif rival is None:
            chosen.append(suggestion)
            continue
        elif not _share_parameter(rival, suggestion):
            reason = BETTER_PLACE.finding(
                say("The value is offered for “%(label)s” instead.", label=rival.label)
            )
        elif _agree(rival, suggestion):
            continue
        else:
            reason = BETTER_SOURCE.finding(
                say("The value from %(lang)s is offered instead.", lang=rival.origin.lang)
            )
        left_out.append(LeftOut.of(suggestion.origin, reason))
    return sorted(chosen, key=lambda suggestion: -suggestion.score), left_out


def _share_parameter(one: Suggestion, other: Suggestion) -> bool:
    return any(a.parameter == b.parameter for a in one.changes for b in other.changes)


def _row(suggestion: Suggestion) -> tuple[str, int, str]:
    return suggestion.origin.lang, suggestion.origin.row, suggestion.origin.label


def _is_split(suggestion: Suggestion) -> bool:
    return suggestion.rule == Rule.MULTI_MATCH if suggestion.split is None else suggestion.split


def _year(suggestion: Suggestion) -> int:
    if suggestion.year is not None:
        return suggestion.year
    shown = _YEAR_IN_BRACKETS.search(suggestion.origin.value)
    return int(shown[1]) if shown else 0


def _agree(winner: Suggestion, loser: Suggestion) -> bool:
    """A rounded or converted figure has another fingerprint, and still bears witness."""
    supporters = {witness.name for witness in winner.witnesses if witness.supports == "proposed"}
    is_same_row = winner.changes[0].parameter == loser.changes[0].parameter
    return winner.fingerprint == loser.fingerprint or (is_same_row and loser.origin.lang in supporters)
