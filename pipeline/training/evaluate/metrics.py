"""The paper's match and unmatch scores, and how far probabilities can be trusted."""

from collections.abc import Callable, Sequence, Set
from statistics import fmean
from typing import NamedTuple

import numpy as np

from pipeline.align.matches import Match
from pipeline.training.evaluate.pairs import Pair


class Outcome(NamedTuple):
    pair: Pair
    matches: Sequence[Match]

    @property
    def cells(self) -> set[tuple[int, int]]:
        return {(match.a, match.b) for match in self.matches}


Score = dict[str, float]


def outcomes_of(pairs: Sequence[Pair], matches: Sequence[Sequence[Match]]) -> list[Outcome]:
    return [Outcome(*both) for both in zip(pairs, matches, strict=True)]


def score(outcomes: Sequence[Outcome]) -> dict[str, Score]:
    """Precision and recall are averaged over table pairs, and F1 is taken of the two averages."""
    matching = [_precision_recall(outcome.cells, outcome.pair.gold) for outcome in outcomes]
    unmatch = [
        _precision_recall(unmatched(outcome.pair, outcome.cells), unmatched(outcome.pair, outcome.pair.gold))
        for outcome in outcomes
    ]
    return {
        name: with_f1(*map(fmean, zip(*values, strict=True)))
        for name, values in (("match", matching), ("unmatch", unmatch))
    }


def score_by(
    outcomes: Sequence[Outcome], name: Callable[[Pair], str] = lambda pair: pair.group
) -> dict[str, dict[str, Score]]:
    names = sorted({name(outcome.pair) for outcome in outcomes})
    return {group: score([outcome for outcome in outcomes if name(outcome.pair) == group]) for group in names}


def with_f1(precision: float, recall: float) -> Score:
    f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
    return {"p": percent(precision), "r": percent(recall), "f1": percent(f1)}


def pooled(right: int, predicted: int, gold: int) -> Score:
    """Over all matches together, not averaged by pair."""
    return with_f1(right / predicted if predicted else 0.0, right / gold if gold else 0.0)


def at_confidence(outcomes: Sequence[Outcome], least: float) -> Score:
    kept = [right for probability, right in judged(outcomes) if probability >= least]
    return pooled(sum(kept), len(kept), sum(len(outcome.pair.gold) for outcome in outcomes))


def judged(outcomes: Sequence[Outcome]) -> list[tuple[float, bool]]:
    """Each match's probability and whether it is gold, surest first."""
    golds = [outcome.pair.gold for outcome in outcomes]
    return sorted(
        (
            (match.probability, (match.a, match.b) in gold)
            for outcome, gold in zip(outcomes, golds, strict=True)
            for match in outcome.matches
        ),
        key=lambda verdict: -verdict[0],
    )


def confidence_for(outcomes: Sequence[Outcome], precision: float) -> float:
    """The lowest probability above which the matches are that precise; 1 if there is none."""
    probabilities, right = np.array(judged(outcomes)).reshape(-1, 2).T
    precise = right.cumsum() / np.arange(1, len(right) + 1) >= precision
    return float(probabilities[precise].min(initial=1.0))


def calibration(outcomes: Sequence[Outcome]) -> dict[str, dict[str, float]]:
    bands: dict[int, list[tuple[float, bool]]] = {}
    for verdict in judged(outcomes):
        bands.setdefault(min(int(verdict[0] * 10), 9), []).append(verdict)
    return {
        f"{band / 10:.1f}–{(band + 1) / 10:.1f}": {
            "links": len(verdicts),
            "claimed": percent(fmean(probability for probability, _ in verdicts)),
            "gold": percent(fmean(right for _, right in verdicts)),
        }
        for band, verdicts in bands.items()
    }


def unmatched(pair: Pair, cells: Set[tuple[int, int]]) -> set[tuple[str, int]]:
    rows = {("a", row) for row in range(len(pair.a.rows))} | {("b", row) for row in range(len(pair.b.rows))}
    return rows - {("a", a) for a, _ in cells} - {("b", b) for _, b in cells}


def percent(share: float) -> float:
    return round(100 * share, 2)


def _precision_recall(predicted: Set[object], gold: Set[object]) -> tuple[float, float]:
    right = len(predicted & gold)
    return right / len(predicted) if predicted else float(not gold), right / len(gold) if gold else 1.0
