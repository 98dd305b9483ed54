"""Where an aligner's matches go right and wrong. Table numbers are the InfoSync paper's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from pipeline.align.matches import Match
from pipeline.rules import find_differences
from pipeline.suggestion import Rule
from pipeline.training.evaluate.metrics import Outcome, Score, percent, pooled, unmatched
from pipeline.training.evaluate.pairs import Pair

KEY_BANDS = {100: "100 or more", 50: "50 to 99", 0: "under 50"}


def by_key_frequency(outcomes: Sequence[Outcome]) -> dict[str, Score]:
    """Table 15. A match falls in the band of its commoner key, counted over these pairs."""
    uses = Counter(
        (table.lang, key) for outcome in outcomes for table in outcome.pair.tables for key, _ in table.rows
    )

    def band(pair: Pair, cell: tuple[int, int]) -> str:
        count = max(
            uses[table.lang, table.rows[row][0]] for table, row in zip((pair.a, pair.b), cell, strict=True)
        )
        return next(name for least, name in KEY_BANDS.items() if count >= least)

    right = Counter(
        band(outcome.pair, cell) for outcome in outcomes for cell in outcome.cells & outcome.pair.gold
    )
    predicted = Counter(band(outcome.pair, cell) for outcome in outcomes for cell in outcome.cells)
    gold = Counter(band(outcome.pair, cell) for outcome in outcomes for cell in outcome.pair.gold)
    return {
        name: pooled(right[name], predicted[name], gold[name]) for name in KEY_BANDS.values() if gold[name]
    }


def missed_by_challenge(outcomes: Sequence[Outcome]) -> dict[str, dict[str, Counter[str]]]:
    """Table 5: of the gold matches that the annotators marked as hard in some way, how many were missed."""
    counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for outcome in outcomes:
        for kind, cells in outcome.pair.challenges.items():
            counts[kind][outcome.pair.group].update(marked=len(cells), missed=len(set(cells) - outcome.cells))
    return dict(sorted(counts.items()))


def wrongly_matched_rows(outcomes: Sequence[Outcome]) -> int:
    """Table 6: how many rows were matched although they have no gold match."""
    return sum(
        len(unmatched(outcome.pair, outcome.pair.gold) - unmatched(outcome.pair, outcome.cells))
        for outcome in outcomes
    )


def coverage(outcomes: Sequence[Outcome]) -> float:
    """Table 12: the share of each pair's smaller table that has a match."""
    matched = rows = 0
    for outcome in outcomes:
        size, side = min(
            (len(table.rows), side) for side, table in enumerate((outcome.pair.a, outcome.pair.b))
        )
        matched, rows = matched + len({cell[side] for cell in outcome.cells}), rows + size
    return percent(matched / max(rows, 1))


def rule_counts(outcomes: Sequence[Outcome]) -> dict[str, dict[str, Any]]:
    """Table 7: the updates from table a to table b that each rule gives, on gold and on predicted matches."""
    counts: dict[str, dict[str, Any]] = {name: defaultdict(Counter) for name in (*Rule, "links")}
    for pair, predicted in outcomes:
        gold = [Match(a, b, 1.0) for a, b in sorted(pair.gold)]
        for origin, matches in (("gold", gold), ("predicted", predicted)):
            fired = Counter[str](difference.rule for difference in find_differences(*pair.boxes, matches))
            fired["links"] = len(matches)
            for name, by_group in counts.items():
                by_group[pair.group][origin] += fired[name]
    return counts
