"""The signs that two rows are one attribute, as numbers. The larger any of them is, the likelier that is."""

import math
from collections.abc import Mapping

from pipeline.align.agreement import lists_allow
from pipeline.align.case import Case
from pipeline.align.ceilings import UNSURE, ceiling
from pipeline.align.claims import FAINT
from pipeline.glossary.spelling import spelling
from pipeline.learn.corpus import Column
from pipeline.learn.gists import Gist, Kind, are_alike

SUREST_NAMES = 0.995
BY_CHANCE = 0.2  # the strength of one agreement in a small number

Signs = dict[str, float]


def signs_of(case: Case) -> Signs:
    return _of_names(case) | _of_articles(case) | _of_rivals(case) | _of_values(case)


def log_odds_of(signs: Signs, weights: Mapping[str, float]) -> float:
    return weights["base"] + sum(weights[name] * sign for name, sign in signs.items())


def probability(case: Case, weights: Mapping[str, float]) -> float:
    """The aligner's figure stands where it is the higher, and gives way as the articles speak against it."""
    log_odds = log_odds_of(signs_of(case), weights)
    if not case.is_well_shown:  # an article or two cannot make a match sure
        log_odds = min(log_odds, _log_odds(UNSURE))
    if case.named:
        surety = min(max(case.named.probability, FAINT), SUREST_NAMES)
        rivals = ((case.row_rival, case.claim), (case.column_rival, case.pull))
        rivalry = sum((max(rival - BY_CHANCE, 0) / (own + 0.3)) ** 2 for rival, own in rivals)
        standing = math.exp(-3 * rivalry - case.differences / 2)
        log_odds += standing * max(_log_odds(surety) - log_odds, 0)
    return min(1 / (1 + math.exp(-log_odds)), ceiling(case))


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def _of_names(case: Case) -> Signs:
    source, target = case.source, case.target
    surety = min(case.named.probability, SUREST_NAMES) if case.named else 0.0
    return {
        "named": bool(case.named),
        "named_alone": -math.log1p(-surety) / (1 + case.evidence),
        "not_named": -(case.is_aligned and not case.named) / (1 + case.evidence),
        "named_elsewhere": -case.named_rival / (1 + case.support.tally.values + case.here),
        "same_name": spelling(source.row.parameter) == spelling(target.row.parameter),
        "same_spelling": source.row.parameter == target.row.parameter,
        "lists_object": -(not lists_allow(source.meaning, target.meaning)),
    }


def _of_articles(case: Case) -> Signs:
    support, counts = case.support, case.support.tally
    return {
        "near": math.log1p(counts.near),
        "contradicted": -min(case.differences, 10),
        "namesake": support.namesake,
        "series": -case.is_one_of_a_series * (1 - case.support.direct) / (1 + case.here),
        "claim": math.log(case.claim + FAINT),
    }


def _of_rivals(case: Case) -> Signs:
    row = math.log((case.claim + FAINT) / (case.row_rival + FAINT))
    column = math.log((case.pull + FAINT) / (case.column_rival + FAINT))
    return {
        "row_ahead": min(max(row, 0), 1),
        "row_far_ahead": max(row - 1, 0),
        "row_behind": min(row, 0),
        "column_ahead": min(max(column, 0), 1),
        "column_behind": min(column, 0),
        "expected": case.expected,
        "usually_filled": case.usually_filled,
    }


def _of_values(case: Case) -> Signs:
    """Whether the value looks like the parameter's others. With none to look at, all of these are 0."""
    gist, column = case.gist, case.column
    total = len(column.gists) + 0.5 if column else 1
    unlike = (
        sum(times for kind, times in column.kinds.items() if not are_alike(kind, gist.kind)) if column else 0
    )
    same_form = column.forms[gist.form] if column and gist.form else 0
    other_form = max(max(column.forms.values()) - 4 * same_form, 0) if column and gist.form else 0
    return {
        "other_kind": -unlike / total,
        "same_form": same_form / total,
        "other_form": -other_form / total,
        "other_size": -_orders_outside(gist, column),
    }


def _orders_outside(gist: Gist, column: Column | None) -> float:
    if gist.kind is not Kind.FIGURE or not gist.amount or not column or not column.amounts:
        return 0.0
    least, most = column.extremes
    return min(max(math.log10(least / gist.amount), math.log10(gist.amount / most), 0), 3)
