"""Measurements that run an aligner again, on changed input or with parts removed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, product

from pipeline.align.infosync.aligner import InfosyncAligner, matches_from
from pipeline.align.infosync.modules import Module
from pipeline.align.joint import Place, group_rows
from pipeline.align.matches import Aligner, Experience, Match, RowKey, RowPair, row_pair
from pipeline.align.text import latin_words, numbers
from pipeline.infobox import Row
from pipeline.training.aligner.variants import blanked
from pipeline.training.evaluate.metrics import Outcome, outcomes_of
from pipeline.training.evaluate.pairs import Pair


def module_outcomes(aligner: InfosyncAligner, pairs: Sequence[Pair]) -> Iterator[tuple[str, list[Outcome]]]:
    """The paper's method with its modules added one by one, then with each removed."""
    similar, modules = aligner.measure([pair.boxes for pair in pairs]), list(Module)
    added = {f"+ {module}": modules[: count + 1] for count, module in enumerate(modules)}
    removed = {f"without {module}": [other for other in modules if other != module] for module in modules}
    for name, used in (added | removed).items():
        thresholds = [
            {module: aligner.settings.thresholds[pair.group][module] for module in used} for pair in pairs
        ]
        yield name, outcomes_of(pairs, list(map(matches_from, similar, thresholds)))


def label_only(aligner: Aligner, pairs: Sequence[Pair]) -> list[Outcome]:
    """Table b loses its values, as if its rows were a template's unused parameters."""
    return outcomes_of(pairs, aligner.align([(pair.a.box, blanked(pair.b.box)) for pair in pairs]))


def joint(aligner: Aligner, pairs: Sequence[Pair]) -> dict[str, list[Outcome]]:
    """Matches read off groups of rows, for the pairs whose entity is there in three languages or more.

    "Through other languages" withholds the pair's own matches, as a scan does for two sources.
    """
    results = defaultdict(list)
    for subject in _by_entity(pairs):
        boxes = list(dict.fromkeys(box for pair in subject for box in pair.boxes))
        if len(boxes) < 3:
            continue
        compared = list(combinations(range(len(boxes)), 2))
        matches = dict(zip(compared, aligner.align([(boxes[a], boxes[b]) for a, b in compared]), strict=True))
        for pair, direct in zip(subject, aligner.align([pair.boxes for pair in subject]), strict=True):
            a, b = map(boxes.index, pair.boxes)
            others = {key: found for key, found in matches.items() if set(key) != {a, b}}
            results["pair by pair"].append(Outcome(pair, direct))
            for name, used in (("all languages together", matches), ("through other languages", others)):
                cells = matches_between(group_rows(boxes, used), a, b)
                results[name].append(Outcome(pair, [Match(*cell, 1.0) for cell in cells]))
    return results


def replay(aligner: Aligner, pairs: Sequence[Pair], editors: bool) -> list[Outcome]:
    """Aligns one entity after another, remembering the earlier ones. A category stands in for a template.

    With `editors`, the gold plays the editor: it accepts each gold match that was offered, and rejects
    a wrong one as a different field unless those fields have ever agreed or been accepted.
    """
    memories: dict[str, dict[RowPair, Experience]] = defaultdict(dict)
    outcomes = []
    for subject in _by_entity(pairs):
        memory = memories[subject[0].category]
        aligned = outcomes_of(subject, aligner.align([pair.boxes for pair in subject], memory))
        for outcome in aligned:
            memory |= _learned(outcome, memory, editors)
        outcomes += aligned
    return outcomes


def _learned(
    outcome: Outcome, memory: Mapping[RowPair, Experience], editors: bool
) -> dict[RowPair, Experience]:
    a, b = outcome.pair.boxes
    learned = {}
    for i, j in outcome.cells:
        key = row_pair(RowKey.of(a, a.rows[i]), RowKey.of(b, b.rows[j]))
        known, same = memory.get(key, Experience()), _content(a.rows[i]) == _content(b.rows[j])
        known = replace(known, agreed=known.agreed + same, differed=known.differed + (not same))
        if editors and (i, j) in outcome.pair.gold:
            known = replace(known, accepted=known.accepted + 1)
        elif editors and not (known.agreed or known.accepted):
            known = replace(known, verdict=False)
        learned[key] = known
    return learned


def _content(row: Row) -> set[str]:
    return set(numbers(row.value) or latin_words(row.value))


def _by_entity(pairs: Sequence[Pair]) -> list[list[Pair]]:
    subjects = defaultdict(list)
    for pair in pairs:
        subjects[pair.category, pair.entity or pair.id].append(pair)
    return list(subjects.values())


def matches_between(groups: Sequence[set[Place]], one: int, other: int) -> set[tuple[int, int]]:
    """The row pairs of two boxes that the groups imply, whether or not those boxes were compared."""
    return {
        (a[1], b[1]) for group in groups for a, b in product(group, repeat=2) if (a[0], b[0]) == (one, other)
    }
