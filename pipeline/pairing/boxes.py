"""Giving each box of the target its counterpart among a source's boxes, or none."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pipeline.findings import Severity, writer_check
from pipeline.message import Message, say
from pipeline.pairing.evidence import Likeness
from pipeline.pairing.kin import are_a_generation_apart
from pipeline.pairing.portrait import Portrait
from pipeline.side import Side
from pipeline.suggestion import LeftOut

OTHER_BOX = writer_check("other-box", Severity.LEAVES_OUT)
UNCLEAR_BOX = writer_check("unclear-box", Severity.LEAVES_OUT)

CLEAR_LEAD = 0.75  # in score; more than one agreeing name of a place or a parent


@dataclass(frozen=True, slots=True)
class Pairing:
    counterparts: dict[Portrait, Portrait]  # a box of the target → the source's
    left_out: list[LeftOut]  # one for each of the source's other boxes


def pair_boxes(
    targets: Sequence[Portrait],
    sources: Sequence[Portrait],
    are_usual: Callable[[Side, Side], bool] = lambda source, target: False,
) -> Pairing:
    """The best fit first. Boxes that fit equally well all stay without a counterpart.

    `are_usual` says whether other subjects show the two boxes' templates to be for one kind of thing.
    """
    every = [
        Likeness(source, target, are_usual(source.side, target.side))
        for source in sources
        for target in targets
    ]
    possible = [pair for pair in every if pair.is_shown and not pair.objection]
    if len(possible) > 1:
        possible.sort(key=lambda pair: -pair.score)
    counterparts: dict[Portrait, Portrait] = {}
    unclear: set[Portrait] = set()
    while possible:
        ties = list(_ties(possible[0], possible[1:]))
        # Of one subject's two boxes, such as a politician's and a footballer's, the article's own is taken.
        if all(_is_same_subject(possible[0], tie) for tie in ties):
            best = max([possible[0], *ties], key=lambda pair: pair.one.is_own + pair.other.is_own)
            counterparts[best.other] = best.one
            settled = {best.one, best.other}
        else:
            settled = {box for pair in (possible[0], *ties) for box in (pair.one, pair.other)}
            unclear |= settled
        possible = [pair for pair in possible if settled.isdisjoint((pair.one, pair.other))]
    unpaired = (source for source in sources if source not in counterparts.values())
    return Pairing(counterparts, [_left_out(source, every, source in unclear) for source in unpaired])


def _ties(best: Likeness, others: Sequence[Likeness]) -> Iterator[Likeness]:
    for pair in others:
        if (pair.one is best.one or pair.other is best.other) and best.score - pair.score < CLEAR_LEAD:
            yield pair


def _is_same_subject(best: Likeness, tie: Likeness) -> bool:
    one, other = (best.other, tie.other) if best.one is tie.one else (best.one, tie.one)
    likeness = Likeness(one, other)
    are_others = likeness.kinds_differ or likeness.are_kin or are_a_generation_apart(one, other)
    if are_others or one.template == other.template:
        return False
    return (one.is_own or other.is_own) and one.bears_title and other.bears_title


def _left_out(source: Portrait, every: Sequence[Likeness], is_unclear: bool) -> LeftOut:
    check = UNCLEAR_BOX if is_unclear else OTHER_BOX
    name = source.names[0].text if source.names else source.side.page.title
    pairs = [pair for pair in every if pair.one is source]
    return LeftOut(source.side.page.lang, source.template, name, check.id, _reason(pairs, is_unclear))


def _reason(pairs: Sequence[Likeness], is_unclear: bool) -> Message:
    if is_unclear:
        return say("Several boxes fit equally well, so none of them is compared.")
    if len(pairs) == 1 and pairs[0].objection:
        return pairs[0].objection
    return say("No box of the target is clearly about the same thing as this one.")
