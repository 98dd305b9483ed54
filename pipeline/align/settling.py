"""The aligner's links, corrected by what the glossary knows of both rows' names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline import glossary
from pipeline.align.matches import Match, Memory, RowKey, row_pair
from pipeline.facts import Fact
from pipeline.infobox import Infobox
from pipeline.message import say
from pipeline.side import Side

NAMED_PROBABILITY = 0.995
HOMONYM_PROBABILITY = 0.85


def settle_links(source: Side, target: Side, links: Sequence[Match], memory: Memory) -> list[Match]:
    """Two names that the glossary knows decide between them; an editor's verdict decides over both."""

    def verdict(a: int, b: int) -> bool | None:
        experience = memory.get(row_pair(_key(source.box, a), _key(target.box, b)))
        return experience.verdict if experience else None

    found = {(link.a, link.b): link for link in links}
    named = [pair for pair in _named_alike(source.facts, target.facts) if verdict(*pair) is not False]
    taken_a, taken_b = {a for a, _ in named}, {b for _, b in named}
    settled = [_by_name(found.get(pair, Match(*pair, 0.0)), source, target) for pair in named]
    for (a, b), link in found.items():
        is_free = a not in taken_a and b not in taken_b and _compatible(source.facts[a], target.facts[b])
        if (a, b) not in named and source.facts[a].row.value and (is_free or verdict(a, b)):
            settled.append(link)
    # A row that already has its counterpart is not missing.
    matched = {link.a for link in settled if target.facts[link.b].row.value and (link.a, link.b) not in named}
    settled = [it if verdict(it.a, it.b) else _unless_homonym(it, settled, source, target) for it in settled]
    return [it for it in settled if target.facts[it.b].row.value or it.a not in matched]


def _key(box: Infobox, index: int) -> RowKey:
    return RowKey.of(box, box.rows[index])


def _compatible(source: Fact, target: Fact) -> bool:
    pairs = [(a, b) for a in source.meanings for b in target.meanings]
    if not pairs:
        one, other = (f"{it.row.label} {it.row.parameter}" for it in (source, target))
        sides = ((one, target.meanings), (other, source.meanings))
        is_part = any(glossary.narrows(name, it) for name, meanings in sides for it in meanings)
        return not is_part and not glossary.are_opposed(one, other)
    return any(a.is_or_holds(b) or b.is_or_holds(a) or a.case_of == b.name for a, b in pairs)


def _named_alike(sources: Sequence[Fact], targets: Sequence[Fact]) -> Iterator[tuple[int, int]]:
    """Only where each box has the attribute once: two "Total" rows need the aligner."""
    sources, targets = _unique([it for it in sources if it.row.value]), _unique(targets)
    pairs = [(a, b) for a in sources for b in targets if _compatible(a, b)]
    # A name with one meaning outranks a homonym.
    exact = [(a, b) for a, b in pairs if a.attribute and a.attribute == b.attribute]
    taken = {id(fact) for pair in exact for fact in pair}
    pairs = [(a, b) for a, b in pairs if (a.attribute and b.attribute) or taken.isdisjoint((id(a), id(b)))]
    uses = Counter(key for a, b in pairs for key in (("a", a.index), ("b", b.index)))
    for a, b in pairs:
        is_composite = any(it.parts for it in (*a.meanings, *b.meanings))
        is_case = uses["a", a.index] == 1 and any(it.case_of for it in a.meanings)
        if is_composite or is_case or uses["a", a.index] == uses["b", b.index] == 1:
            yield a.index, b.index


def _unique(facts: Sequence[Fact]) -> list[Fact]:
    """`area_km2` and `area_sq_mi` count as one row, for which the first stands."""
    facts = list({(glossary.stem(it.row.parameter) or it.index): it for it in reversed(facts)}.values())[::-1]
    counts = Counter(fact.meanings for fact in facts)
    return [it for it in facts if it.meanings and counts[it.meanings] == 1 and not it.meanings[0].local]


def _unless_homonym(link: Match, links: Sequence[Match], source: Side, target: Side) -> Match:
    """The German "Land" is a country or a state, and no value's type shows which."""
    one, other = source.facts[link.a].meanings, target.facts[link.b].meanings
    is_open = any(len({it.kind for it in meanings}) < len(meanings) for meanings in (one, other))
    readings = sum(it.a == link.a or it.b == link.b for it in links)
    return (
        replace(link, probability=min(link.probability, HOMONYM_PROBABILITY / readings)) if is_open else link
    )


def _by_name(link: Match, source: Side, target: Side) -> Match:
    labels = {"one": source.box.rows[link.a].label, "other": target.box.rows[link.b].label}
    reason = say("“%(one)s” and “%(other)s” are known names of one attribute.", **labels)
    return replace(
        link, probability=max(link.probability, NAMED_PROBABILITY), evidence=(reason, *link.evidence)
    )
