"""Matching the rows of two boxes, where either has other boxes embedded in it.

An embedded box is about a part or a side of the subject, so each is matched apart, and only with its like.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.align.matcher import Matching, Pair, match_all
from pipeline.align.matches import Aligner, Match, Memory
from pipeline.facts import Fact
from pipeline.pairing.evidence import Likeness
from pipeline.pairing.kinds import HERITAGE, PERSON, Kinds
from pipeline.pairing.portrait import Portrait, portrait_of
from pipeline.side import Side
from pipeline.values.types import Period


@dataclass(frozen=True, slots=True)
class Parts:
    """A part of the source's box, and the part of the target's that its rows may go to."""

    source: Portrait
    target: Portrait
    are_alike: bool = True  # if not, one is a person and the other one of their careers

    @property
    def sides(self) -> tuple[Side, Side]:
        return _alone(self.source), _alone(self.target)


def match_by_parts(aligner: Aligner, kinds: Kinds, pairs: Sequence[Pair], memory: Memory) -> list[Matching]:
    divided = [list(_parts(source, target, kinds)) for source, target, _ in pairs]
    apart = [
        Pair(*parts.sides, pair.corpus) for pair, own in zip(pairs, divided, strict=True) for parts in own
    ]
    found = iter(match_all(aligner, apart, memory))
    return [_joined([(parts, next(found)) for parts in of_pair]) for of_pair in divided]


def _parts(source: Side, target: Side, kinds: Kinds) -> Iterator[Parts]:
    """The surest first."""
    (host, *guests), (other_host, *other_guests) = _portraits(source, kinds), _portraits(target, kinds)
    yield Parts(host, other_host)
    likes = {guest: [other for other in other_guests if _are_alike(guest, other)] for guest in guests}
    liked = [other for others in likes.values() for other in others]
    for guest, others in likes.items():
        if len(others) == 1 and liked.count(others[0]) == 1:
            yield Parts(guest, others[0])
    for guest in (guest for guest in guests if not likes[guest]):
        if (alike := _fits_host(guest, host, other_host)) is not None:
            yield Parts(guest, other_host, alike)
    for guest in (guest for guest in other_guests if guest not in liked):
        if (alike := _fits_host(guest, other_host, host)) is not None:
            yield Parts(host, guest, alike)


def _portraits(side: Side, kinds: Kinds) -> list[Portrait]:
    holders = (parameter for parameter, _ in side.call.embedded) if side.call else ()
    return [portrait_of(side, kinds), *(Portrait(side, kinds, parameter) for parameter in holders)]


def _are_alike(one: Portrait, other: Portrait) -> bool:
    likeness = Likeness(one, other)
    is_career = PERSON in one.kinds | other.kinds  # a soldier's box is not like a singer's
    are_listings = all(HERITAGE in box.catalogue.named(box.topic) for box in (one, other))
    is_named_alike = likeness.is_one_kind and likeness.names_agree and not is_career
    is_like = likeness.have_like_templates or are_listings or is_named_alike
    return is_like and not likeness.objection


def _fits_host(guest: Portrait, own_host: Portrait, other_host: Portrait) -> bool | None:
    """Whether an embedded box is like the other page's box, or a career of its person; None if neither."""
    if guest.names and not Likeness(guest, own_host).names_agree:
        return None
    likeness = Likeness(guest, other_host)
    is_person = all(PERSON in box.kinds for box in (guest, own_host, other_host))
    # A town that is embedded in a town is another one.
    if likeness.have_like_templates and (is_person or not Likeness(guest, own_host).have_like_templates):
        return None if likeness.objection else True
    return False if is_person else None


def _alone(part: Portrait) -> Side:
    side = part.side
    if len(part.facts) == len(side.box.rows):
        return side
    return replace(side, box=replace(side.box, rows=tuple(fact.row for fact in part.facts)))


def _joined(found: Sequence[tuple[Parts, Matching]]) -> Matching:
    """With the rows' indexes in the whole boxes."""
    (hosts, of_hosts), *guests = found
    if not guests and hosts.sides == (hosts.source.side, hosts.target.side):
        return of_hosts
    verdicts = {
        (parts.source.facts[a].index, parts.target.facts[b].index): verdict
        for parts, matching in found
        for (a, b), verdict in matching.verdicts.items()
    }
    return replace(
        found[0][1],
        matches=_first_claims([(parts, matching.matches) for parts, matching in found]),
        unmarked=_first_claims([(parts, matching.unmarked) for parts, matching in found]),
        verdicts=verdicts,
    )


def _first_claims(found: Sequence[tuple[Parts, Sequence[Match]]]) -> list[Match]:
    """A row that a surer pair of parts has matched is not matched again."""
    kept: list[Match] = []
    for parts, matches in found:
        taken_a, taken_b = {match.a for match in kept}, {match.b for match in kept}
        for match in matches:
            source, target = parts.source.facts[match.a], parts.target.facts[match.b]
            is_free = source.index not in taken_a and target.index not in taken_b
            if is_free and (parts.are_alike or not (_is_of_one_career(source) or _is_of_one_career(target))):
                kept.append(replace(match, a=source.index, b=target.index))
    return kept


def _is_of_one_career(fact: Fact) -> bool:
    """Someone's years as a soldier are not their years active, and their medals not all their awards."""
    is_general = any(meaning.name in ("years_active", "awards", "occupation") for meaning in fact.meanings)
    return is_general or (bool(fact.row.value) and isinstance(fact.value, Period))
