"""The aligner's matches, corrected by what the glossary knows of both rows' names."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pipeline import glossary
from pipeline.align.matches import Match
from pipeline.facts import Fact
from pipeline.message import say
from pipeline.side import Side

NAMED_PROBABILITY = 0.995
HOMONYM_PROBABILITY = 0.85


Verdicts = Mapping[tuple[int, int], bool]  # editors' marks, by source row and target row


def settle(source: Side, target: Side, matches: Sequence[Match], verdicts: Verdicts) -> list[Match]:
    """Two names that the glossary knows decide between them; an editor's verdict decides over both."""
    found = {(match.a, match.b): match for match in matches if verdicts.get((match.a, match.b)) is not False}
    named = [pair for pair in _named_alike(source.facts, target.facts) if verdicts.get(pair) is not False]
    taken_a, taken_b = {a for a, _ in named}, {b for _, b in named}
    settled = [_by_name(found.get(pair, Match(*pair, 0.0)), source, target) for pair in named]
    for (a, b), match in found.items():
        is_free = a not in taken_a and b not in taken_b and _compatible(source.facts[a], target.facts[b])
        if (a, b) not in named and source.facts[a].row.value and (is_free or verdicts.get((a, b))):
            settled.append(match)
    settled = [
        match if verdicts.get((match.a, match.b)) else _unless_homonym(match, settled, source, target)
        for match in settled
    ]
    # A row that already has a filled counterpart is not missing, so it fills no empty one.
    filled = {match.b for match in settled if target.facts[match.b].row.value}
    stated = {match.a for match in settled if match.b in filled and (match.a, match.b) not in named}
    return [match for match in settled if match.b in filled or match.a not in stated]


def _compatible(source: Fact, target: Fact) -> bool:
    pairs = [(a, b) for a in source.meanings for b in target.meanings]
    if not pairs:
        one, other = (f"{fact.row.label} {fact.row.parameter}" for fact in (source, target))
        sides = ((one, target.meanings), (other, source.meanings))
        is_part = any(glossary.narrows(name, meaning) for name, meanings in sides for meaning in meanings)
        return not is_part and not glossary.are_opposed(one, other)
    return any(a.is_or_holds(b) or b.is_or_holds(a) or a.case_of == b.name for a, b in pairs)


def _named_alike(sources: Sequence[Fact], targets: Sequence[Fact]) -> Iterator[tuple[int, int]]:
    """Only where each box has the attribute once: two "Total" rows need the aligner."""
    sources, targets = _unique([fact for fact in sources if fact.row.value]), _unique(targets)
    pairs = [(a, b) for a in sources for b in targets if _compatible(a, b)]
    # A name with one meaning outranks a homonym.
    exact = [(a, b) for a, b in pairs if a.attribute and a.attribute == b.attribute]
    taken = {id(fact) for pair in exact for fact in pair}
    pairs = [(a, b) for a, b in pairs if (a.attribute and b.attribute) or taken.isdisjoint((id(a), id(b)))]
    uses = Counter(key for a, b in pairs for key in (("a", a.index), ("b", b.index)))
    for a, b in pairs:
        is_composite = any(meaning.parts for meaning in (*a.meanings, *b.meanings))
        is_case = uses["a", a.index] == 1 and any(meaning.case_of for meaning in a.meanings)
        if is_composite or is_case or uses["a", a.index] == uses["b", b.index] == 1:
            yield a.index, b.index


def _unique(facts: Sequence[Fact]) -> list[Fact]:
    """`area_km2` and `area_sq_mi` count as one row, for which the first stands."""
    facts = list(
        {(glossary.stem(fact.row.parameter) or fact.index): fact for fact in reversed(facts)}.values()
    )[::-1]
    counts = Counter(fact.meanings for fact in facts)
    return [
        fact for fact in facts if fact.meanings and counts[fact.meanings] == 1 and not fact.meanings[0].local
    ]


def _unless_homonym(match: Match, matches: Sequence[Match], source: Side, target: Side) -> Match:
    """The German "Land" is a country or a state, and no value's type shows which."""
    one, other = source.facts[match.a].meanings, target.facts[match.b].meanings
    is_open = any(len({meaning.kind for meaning in meanings}) < len(meanings) for meanings in (one, other))
    readings = sum(rival.a == match.a or rival.b == match.b for rival in matches)
    return (
        replace(match, probability=min(match.probability, HOMONYM_PROBABILITY / readings))
        if is_open
        else match
    )


def _by_name(match: Match, source: Side, target: Side) -> Match:
    labels = {"one": source.box.rows[match.a].label, "other": target.box.rows[match.b].label}
    reason = say("“%(one)s” and “%(other)s” are known names of one attribute.", **labels)
    return replace(
        match, probability=max(match.probability, NAMED_PROBABILITY), evidence=(reason, *match.evidence)
    )
