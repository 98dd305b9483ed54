"""Reasons to leave a row out that lie in its value, or in the value that it would replace."""

from collections.abc import Iterator

from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.suggestion import EditType, Rule
from pipeline.values.base import Relation
from pipeline.values.dates import year_in
from pipeline.values.types import (
    Ambiguous,
    Date,
    Identifier,
    Items,
    Quantity,
    Url,
    suits,
)
from pipeline.values.types.url import ARCHIVED


@check("ambiguous", Severity.LEAVES_OUT, Moment.SCREEN)
def ambiguous(candidate: Candidate) -> Iterator[Message]:
    if isinstance(candidate.source.value, Ambiguous):
        yield say("The value can be read in more than one way.")


@check("unreadable", Severity.LEAVES_OUT, Moment.SCREEN)
def unreadable(candidate: Candidate) -> Iterator[Message]:
    if not suits(candidate.source.value, candidate.target.kind):
        yield say("The value is not one plain value of the kind that the parameter takes.")


@check("other-unit", Severity.LEAVES_OUT, Moment.SCREEN)
def other_unit(candidate: Candidate) -> Iterator[Message]:
    value, kind = candidate.source.value, candidate.target.kind
    least = attribute.least if (attribute := candidate.target.attribute) else 0
    if isinstance(value, Quantity) and kind and (not measures(value, kind) or abs(value.amount) < least):
        yield say("This parameter takes another unit or kind of figure.")


@check("archived", Severity.LEAVES_OUT, Moment.SCREEN)
def archived(candidate: Candidate) -> Iterator[Message]:
    value = candidate.source.value
    if isinstance(value, Url) and ARCHIVED.match(value.address):
        yield say("The source links an archived copy, so the site may be gone.")


@check("dated-label", Severity.LEAVES_OUT, Moment.SCREEN)
def dated_label(candidate: Candidate) -> Iterator[Message]:
    year, as_of = year_in(candidate.target.row.label, candidate.target.lang), candidate.source.as_of
    if year and not (as_of and as_of.agrees(year)):
        yield say("The target's row is for %(year)s, and the source's value is not.", year=year)


@check("not-comparable", Severity.LEAVES_OUT, Moment.SCREEN)
def not_comparable(candidate: Candidate) -> Iterator[Message]:
    source, target, difference = candidate.source, candidate.target, candidate.difference
    if not target.row.value:
        return
    if difference.rule == Rule.MULTI_MATCH and not _lacks_part(source, target):
        yield say("The target's row may already say this among other things.")
    if difference.rule != Rule.MULTI_MATCH and difference.relation == Relation.UNKNOWN:
        yield say("The two values cannot be compared by rule.")
    is_swap = difference.edit_type == EditType.SUBSTITUTION
    if is_swap and target.part and len(target.row.value.split()) > 1:
        yield say("The target's row holds more than this value, and would lose the rest.")
    if isinstance(target.value, Identifier) and target.row.links:
        yield say("The target's value is a link, which would be lost.")
    has_list = any(isinstance(fact.value, Items) and len(fact.value.items) > 1 for fact in (source, target))
    if is_swap and isinstance(source.value, Items) and has_list:
        yield say("Each list has items that the other lacks.")


@check("not-a-list", Severity.LEAVES_OUT, Moment.SCREEN)
def not_a_list(candidate: Candidate) -> Iterator[Message]:
    if candidate.difference.rule == Rule.APPEND and candidate.target.kind not in ("entities", ""):
        yield say("The source only says the same in more detail.")


def measures(quantity: Quantity, kind: str) -> bool:
    if kind == "count":
        return not quantity.unit and not quantity.currency and quantity.amount % 1 == 0
    return bool(quantity.currency) if kind == "money" else kind == "number" or bool(quantity.unit)


def _lacks_part(source: Fact, target: Fact) -> bool:
    """A "Born" row without a digit has no date, and one that is only a date has no place."""
    if target.part is None:
        return False
    if isinstance(source.value, Date):
        return not any(map(str.isdigit, target.row.value))
    return (
        all(any(map(str.isdigit, line)) for line in target.row.lines)
        and len(target.row.value) < 40
        and not target.row.links
    )
