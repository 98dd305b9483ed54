"""One subject's rows across any number of languages, as groups that state the same attribute."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product

from pipeline.align.matches import Match
from pipeline.infobox import Infobox

Place = tuple[int, int]  # a box's index and a row's index in it

LEAST_SUPPORT = 0.3


def group_rows(
    boxes: Sequence[Infobox], matches: Mapping[tuple[int, int], Sequence[Match]]
) -> list[set[Place]]:
    """Every row in exactly one group, alone if nothing matches it.

    `matches[i, j]` pairs box i's rows to box j's; boxes that were not compared say nothing about each other.
    Groups merge along the surest matches first, and only if the compared rows between them support it on
    average, so that one stray match cannot chain two attributes together.
    """
    compared = {frozenset(pair) for pair in matches}
    strengths: dict[frozenset[Place], float] = defaultdict(float)
    for (one, other), found in matches.items():
        for match in found:
            ends = frozenset({(one, match.a), (other, match.b)})
            strengths[ends] = max(strengths[ends], match.probability)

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
