"""Whether two rows that name office-holders are about the same office.

Each article numbers its leaders in its own order, so `leader_name1` may be the president in one and the
prime minister in the other.
"""

from collections.abc import Iterator

from rapidfuzz import fuzz

from pipeline.align.resemblance import SYNONYM
from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Role
from pipeline.message import Message, say
from pipeline.rules.holders import Holder
from pipeline.rules.offices import SAME_WORD, names_office, offices_in
from pipeline.side import Side
from pipeline.values.text import ASIDE, spelling
from pipeline.values.types import Items
from pipeline.values.types.items import same_item

CLEAR_LEAD = 0.05  # in likeness


@check("other-office", Severity.LEAVES_OUT, Moment.ENCODE)
def other_office(candidate: Candidate) -> Iterator[Message]:
    source, target = candidate.source, candidate.target
    is_titled = _is_titled(source) or _is_titled(target)
    if not isinstance(source, Holder) and not (is_titled and (names_office(source) or names_office(target))):
        return
    likeness = _likeness(source, target, candidate)
    if (
        is_titled
        and likeness < 1
        and (_name_other_offices(source, target) or _has_rival(candidate, likeness))
    ):
        labels = {"one": _title(source), "other": _title(target)}
        yield say("“%(one)s” and “%(other)s” may be different offices.", **labels)
    # Where the titles agree, a prime minister may well have become president.
    elif likeness < SYNONYM and (
        _is_named_elsewhere(source, target, candidate.article)
        or _is_named_elsewhere(target, source, candidate.source_side)
    ):
        yield say("One of the two people has another row in the other infobox, so the offices may differ.")


@check("unsure-office", Severity.WARNS, Moment.SCAN)
def unsure_office(candidate: Candidate) -> Iterator[Message]:
    """A parameter with a title of its own holds another office in each article, whatever its mapping."""
    source, target = candidate.source, candidate.target
    is_titled = _is_titled(source) or _is_titled(target)
    if isinstance(source, Holder) and is_titled and _likeness(source, target, candidate) < SYNONYM:
        labels = {"one": _title(source), "other": _title(target)}
        yield say("Check that “%(one)s” and “%(other)s” are the same office.", **labels)


def _is_titled(fact: Fact) -> bool:
    return bool(fact.title if isinstance(fact, Holder) else fact.row.field(Role.LABEL))


def _title(fact: Fact) -> str:
    return ASIDE.sub("", (isinstance(fact, Holder) and fact.title) or fact.row.label).strip()


def _name_other_offices(one: Fact, other: Fact) -> bool:
    ours, theirs = offices_in(_title(one)), offices_in(_title(other))
    return bool(ours and theirs) and (ours.isdisjoint(theirs) or "deputy" in ours ^ theirs)


def _likeness(one: Fact, other: Fact, candidate: Candidate) -> float:
    ours, theirs = _title(one), _title(other)
    if _name_other_offices(one, other):
        return 0
    are_mayors = all(
        any(meaning.name == "mayor" for meaning in fact.meaning.attributes) for fact in (one, other)
    )
    is_one_office = offices_in(ours) and offices_in(ours) == offices_in(theirs)
    if are_mayors or is_one_office or fuzz.ratio(spelling(ours), spelling(theirs)) >= SAME_WORD:
        return 1
    return min(candidate.resemblance.likeness(ours, [theirs])[0], 0.99)


def _has_rival(candidate: Candidate, likeness: float) -> bool:
    """Whether another title in either box is plainly nearer to the other box's."""
    source, target = candidate.source, candidate.target
    sides = ((source, target, candidate.article), (target, source, candidate.source_side))
    pairs = [
        (fact, rival)
        for fact, own, side in sides
        for rival in side.facts
        if rival.index != own.index and rival.row.field(Role.LABEL)
    ]
    candidate.resemblance.prepare({_title(rival) for _, rival in pairs})
    return any(_likeness(*pair, candidate) >= max(SYNONYM, likeness + CLEAR_LEAD) for pair in pairs)


def _is_named_elsewhere(holder: Fact, counterpart: Fact, side: Side) -> bool:
    return isinstance(holder, Holder) and any(
        same_item(holder.name, item)
        for fact in side.facts
        if fact.index != counterpart.index and isinstance(fact.value, Items)
        for item in fact.value.items
    )
