"""Whether another unused parameter could just as well take a missing row."""

from collections.abc import Sequence

from pipeline import glossary
from pipeline.align.agreement import lists_allow
from pipeline.align.matches import Match
from pipeline.align.resemblance import Resemblance
from pipeline.facts import Fact
from pipeline.read.call import EMBEDDED
from pipeline.side import Side

GOOD_FIT = 0.5  # the share of filled parameters in common with an article that uses the parameter
CLEAR_LEAD = 0.25  # of one match's probability over another's of the same row


def rival_of(
    source: Fact,
    source_side: Side,
    target: Side,
    matches: Sequence[Match],
    resemblance: Resemblance,
) -> Fact | None:
    """Another parameter that the value could go to. The first of the source row's `matches` is in question.

    A value that is not split goes to one parameter, however many the aligner matches it with.
    """
    match, *others = matches
    row = target.facts[match.b].beside(source_side.facts[source.index])
    close = (other for other in others if other.probability > match.probability - CLEAR_LEAD)
    matched = None if source.part else next((target.facts[other.b] for other in close), None)
    senses = {meaning for meaning in source_side.facts[source.index].meanings if meaning.kind == row.kind}
    blanks = (fact for fact in target.facts if not fact.row.value and fact.index != row.index)
    other_sense = next((blank for blank in blanks if len(senses) > 1 and blank.attribute in senses), None)
    return matched or other_sense or _unused_synonym(row, target, resemblance)


def _unused_synonym(row: Fact, target: Side, resemblance: Resemblance) -> Fact | None:
    """None also where articles like this one clearly prefer `row`'s parameter."""
    own = target.facts[row.index]
    others = [
        other
        for other in target.facts
        if not other.row.value and other is not own and _could_rival(own, other)
    ]
    synonyms = resemblance.synonyms(own.row.label, [other.row.label for other in others])
    rivals = [
        other for other, alike in zip(others, synonyms, strict=True) if alike or _share_meaning(own, other)
    ]
    filled = frozenset(
        target.schema.canonical(field.name)
        for one in target.box.rows
        for field in one.fields
        if field.wikitext
    )

    def fit(fact: Fact) -> float:
        return target.schema.fit(target.schema.canonical(fact.row.parameter), filled)

    best = max(rivals, key=fit, default=None)
    return best if best and fit(own) < max(GOOD_FIT, fit(best)) else None


def _share_meaning(one: Fact, other: Fact) -> bool:
    return not set(one.meanings).isdisjoint(other.meanings)


def _could_rival(own: Fact, other: Fact) -> bool:
    if own.row.parameter.rpartition(EMBEDDED)[0] != other.row.parameter.rpartition(EMBEDDED)[0]:
        return False  # an embedded box's parameters are for its own subject
    if own.row.fields[0].in_page and not other.row.fields[0].in_page:
        return False  # the article's own blank shows what its editors expect
    if glossary.meanings(own.row.parameter, own.lang):
        return _share_meaning(own, other)
    return lists_allow(own.meaning, other.meaning)
