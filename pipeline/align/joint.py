"""One subject's rows across any number of languages, as groups that state the same attribute."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product

from pipeline.align.matches import Match
from pipeline.infobox import Infobox

Place = tuple[int, int]  # a box's index and a row's index in it

LEAST_SUPPORT = 0.3


def group_rows(
    boxes: Sequence[Infobox], links: Mapping[tuple[int, int], Sequence[Match]]
) -> list[set[Place]]:
    """Every row in exactly one group, alone if nothing matches it.

    `links[i, j]` links box i's rows to box j's; boxes that were not compared say nothing about each other.
    Groups merge along the surest links first, and only if the compared rows between them support it on
    average, so that one stray link cannot chain two attributes together.
    """
    compared = {frozenset(pair) for pair in links}
    strengths: dict[frozenset[Place], float] = defaultdict(float)
    for (one, other), found in links.items():
        for link in found:
            ends = frozenset({(one, link.a), (other, link.b)})
            strengths[ends] = max(strengths[ends], link.probability)

    def support(first: set[Place], second: set[Place]) -> float:
        votes = [
            strengths.get(frozenset({a, b}), 0.0)
            for a, b in product(first, second)
            if frozenset({a[0], b[0]}) in compared
        ]
        return sum(votes) / len(votes)

    group_of = {(box, row): {(box, row)} for box in range(len(boxes)) for row in range(len(boxes[box].rows))}
    for ends in sorted(strengths, key=lambda ends: (-strengths[ends], sorted(ends))):
        first, second = group_of[min(ends)], group_of[max(ends)]
        if first is not second and support(first, second) >= LEAST_SUPPORT:
            first |= second
            group_of.update(dict.fromkeys(second, first))
    return [group for place, group in group_of.items() if place == min(group)]


def links_between(groups: Sequence[set[Place]], one: int, other: int) -> set[tuple[int, int]]:
    """The row pairs of two boxes that the groups imply, whether or not those boxes were compared."""
    return {
        (a[1], b[1]) for group in groups for a, b in product(group, repeat=2) if (a[0], b[0]) == (one, other)
    }
