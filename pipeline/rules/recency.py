"""Which of two differing values is the newer, by evidence from outside the two rows.

Each public function gives a `Lead` if its evidence settles that, and else None.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from pipeline.facts import Fact
from pipeline.message import Message, say
from pipeline.rules.holders import Holder
from pipeline.rules.relating import relate
from pipeline.values.base import Date, Relation
from pipeline.values.types import Quantity
from pipeline.wiki.wikidata import Statement


class Lead(NamedTuple):
    source_is_newer: bool
    reason: Message


class Version(NamedTuple):
    """A row as an earlier revision had it. A history lists them newest first."""

    saved: datetime
    fact: Fact


def by_other_languages(source: Fact, target: Fact, elsewhere: Sequence[Fact]) -> Lead | None:
    """An undated figure has the date that another language gives the very same figure."""

    def date_of(fact: Fact) -> Date | None:
        twins = (other.beside(fact) for other in elsewhere)
        dates = (twin.as_of for twin in twins if twin.as_of and _is_same_figure(twin, fact))
        return fact.as_of or min(dates, key=lambda date: date.parts, default=None)

    new, old = date_of(source), date_of(target)
    if not (new and old) or new.agrees(old):
        return None
    reason = say(
        "By other languages' dates, the source's value is from %(new)s and this one from %(old)s.",
        new=new,
        old=old,
    )
    return Lead(new.after(old), reason)


def _is_same_figure(one: Fact, other: Fact) -> bool:
    first, second = one.value, other.value
    if not (isinstance(first, Quantity) and isinstance(second, Quantity)):
        return False
    return (first.amount, first.unit, first.currency) == (second.amount, second.unit, second.currency)


def by_wikidata(
    statements: Iterable[Statement],
    is_source: Callable[[Statement], bool],
    is_target: Callable[[Statement], bool],
) -> Lead | None:
    """The two values need no known property: it is the one that has both."""
    new: dict[str, list[Statement]] = defaultdict(list)
    old: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        if is_source(statement) != is_target(statement):
            (new if is_source(statement) else old)[statement.property].append(statement)
    if new and not any(_holds(statement) for group in new.values() for statement in group):
        return Lead(False, say("Wikidata says that the source's value no longer holds."))
    orders = {_is_later(new[name], old[name]) for name in new.keys() & old.keys()} - {None}
    if orders == {True}:
        return Lead(True, say("Wikidata has both values, and the source's as the current or later one."))
    if orders == {False}:
        return Lead(False, say("Wikidata has both values, and the target's as the current or later one."))
    return None


def _holds(statement: Statement) -> bool:
    return not statement.has_ended and statement.rank != "deprecated"


def _is_later(ours: Sequence[Statement], theirs: Sequence[Statement]) -> bool | None:
    """By their ends, then their dates, then their ranks. Someone may have held an office twice."""
    ours, theirs = ([*filter(_holds, group)] for group in (ours, theirs))
    if not ours or not theirs:
        return bool(ours) if ours or theirs else None
    one, other = _latest(ours), _latest(theirs)
    if one and other and not one.agrees(other):
        return one.after(other)
    is_preferred, rival_is = (any(one.rank == "preferred" for one in group) for group in (ours, theirs))
    return is_preferred if is_preferred != rival_is else None


def _latest(statements: Sequence[Statement]) -> Date | None:
    times = filter(None, (statement.point_in_time or statement.start for statement in statements))
    return max(
        (Date(time.year, time.month, time.day) for time in times), key=lambda date: date.parts, default=None
    )


def by_histories(
    source: Fact, source_past: Sequence[Version], target: Fact, target_past: Sequence[Version]
) -> Lead | None:
    source_had, target_had = _last_held(target, source_past), _last_held(source, target_past)
    if source_had and target_had:
        return None  # each wiki has turned the other's value down
    if source_had:
        reason = say(
            "The source had this article's value in %(year)s, and replaced it.", year=source_had.year
        )
        return Lead(True, reason)
    if target_had:
        reason = say(
            "This article had the source's value in %(year)s, and replaced it.", year=target_had.year
        )
        return Lead(False, reason)
    # Of a value that stays true, a later edit is no likelier to be right than an earlier one.
    if not isinstance(source, Holder) and not any(meaning.changes for meaning in target.meanings):
        return None
    source_since, source_after = _held_since(source, source_past)
    target_since, target_after = _held_since(target, target_past)
    # A value that was typed before the other came to be true is the older.
    if target_since and (
        _began_after(source, target_since) or (source_after and target_since < source_after)
    ):
        reason = say(
            "This value has stood since %(year)s, and the source's came later.", year=target_since.year
        )
        return Lead(True, reason)
    if source_since and (
        _began_after(target, source_since) or (target_after and source_since < target_after)
    ):
        reason = say(
            "The source's value has stood since %(year)s, and this one came later.", year=source_since.year
        )
        return Lead(False, reason)
    return None


def _last_held(fact: Fact, past: Sequence[Version]) -> datetime | None:
    return next((version.saved for version in past if _says(version, fact)), None)


def _says(version: Version, fact: Fact) -> bool:
    return bool(version.fact.row.value) and relate(version.fact, fact) == Relation.EQUAL


def _held_since(fact: Fact, past: Sequence[Version]) -> tuple[datetime | None, datetime | None]:
    """The earliest save that is known to have the value, and the last before it that had another.

    A first value says nothing: a new article may be copied from an outdated one.
    """
    since = None
    for version in past:
        if not _says(version, fact):
            was_other = version.fact.row.value and relate(version.fact, fact) == Relation.DIFFERENT
            return since, version.saved if was_other else None
        since = version.saved
    return since, None


def _began_after(fact: Fact, moment: datetime) -> bool:
    """A holder who is only known to have been in office at some time may have been there long before."""
    is_start = not isinstance(fact, Holder) or bool(fact.term and fact.term.is_start)
    return bool(is_start and fact.as_of and fact.as_of.year > moment.year)
