"""The signs that two rows are one attribute, as numbers. The larger any of them is, the likelier that is."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from pipeline.align.agreement import lists_allow, share_attribute
from pipeline.align.matches import Match
from pipeline.facts import Fact
from pipeline.glossary.spelling import spelling
from pipeline.learn.corpus import Column
from pipeline.learn.gists import Gist, Kind, are_alike
from pipeline.learn.mappings import Support
from pipeline.meaning import HitKind

SUREST_NAMES = 0.995
BY_CHANCE = 0.2  # the strength of one agreement in a small number
THIN_LOG_ODDS = 3  # 0.95: an article or two cannot make a match sure
DOUBTED = 0.6  # enough to call two values compared, too little to offer one
FAINT = 0.03  # a claim that rivals nothing

Signs = dict[str, float]


@dataclass(frozen=True, slots=True)
class Case:
    """One row of the source, and one of the target that it may be."""

    source: Fact
    target: Fact
    gist: Gist  # of the source's value
    column: Column | None  # the target parameter's values in other articles
    support: Support
    here: float  # how strongly other languages' articles on this subject put this very value there
    expected: float  # how usual the parameter is in articles like the target
    usually_filled: float
    pull: float  # `support` and `here` together
    claim: float  # and with `expected`
    row_rival: float  # the best claim of the source's row on another parameter
    column_rival: float  # the strongest pull of another of the source's parameters on this one
    named: Match | None  # by the aligner or the glossary
    is_aligned: bool  # whether the aligner was asked
    named_rival: float  # their best match of either row with another
    is_one_of_a_series: bool

    @property
    def evidence(self) -> float:
        """How much the articles have to say, in either direction."""
        counts = self.support.tally
        return (
            counts.agreed
            + counts.near / 2
            + self.claim
            + self.row_rival
            + self.column_rival
            + self.differences
        )

    @property
    def is_well_shown(self) -> bool:
        return self.support.direct >= 0.7 or self.support.indirect >= 0.4 or self.here >= 1

    @property
    def is_listed(self) -> bool:
        """Whether the word lists themselves give both rows one attribute."""
        meanings = (self.source.meaning, self.target.meaning)
        return share_attribute(*meanings) and all(meaning.kind != HitKind.BORROWED for meaning in meanings)

    @property
    def differences(self) -> float:
        """Those in other articles that the agreements do not outweigh. Pictures and holders often differ."""
        counts = self.support.tally
        elsewhere = counts.differed - 1  # one may be a slip, or the very value that is to be updated
        is_volatile = self.gist.kind is Kind.FILE or any(one.changes for one in self.source.meanings)
        return max(elsewhere - 3 * (counts.agreed + counts.near), 0) / (
            4 if is_volatile else 2.5 if self.is_listed else 1
        )


def signs_of(case: Case) -> Signs:
    return _of_names(case) | _of_articles(case) | _of_rivals(case) | _of_values(case)


def log_odds_of(signs: Signs, weights: Mapping[str, float]) -> float:
    return weights["base"] + sum(weights[name] * sign for name, sign in signs.items())


def probability(case: Case, weights: Mapping[str, float]) -> float:
    """The aligner's figure stands where it is the higher, and gives way as the articles speak against it."""
    log_odds = log_odds_of(signs_of(case), weights)
    if not case.is_well_shown:
        log_odds = min(log_odds, THIN_LOG_ODDS)
    if case.named:
        surety = min(max(case.named.probability, FAINT), SUREST_NAMES)
        rivals = ((case.row_rival, case.claim), (case.column_rival, case.pull))
        rivalry = sum((max(rival - BY_CHANCE, 0) / (own + 0.3)) ** 2 for rival, own in rivals)
        standing = math.exp(-3 * rivalry - case.differences / 2)
        log_odds += standing * max(math.log(surety / (1 - surety)) - log_odds, 0)
    return min(1 / (1 + math.exp(-log_odds)), DOUBTED if _is_narrower(case) else 1)


def _is_narrower(case: Case) -> bool:
    """An estimate is near a census and often copied into its place, yet it is none."""
    source, target = case.source.meaning, case.target.meaning
    return share_attribute(source, target) and not lists_allow(source, target) and case.support.direct < 0.8


def _of_names(case: Case) -> Signs:
    source, target = case.source, case.target
    surety = min(case.named.probability, SUREST_NAMES) if case.named else 0.0
    return {
        "named": bool(case.named),
        "named_alone": -math.log1p(-surety) / (1 + case.evidence),
        "not_named": -(case.is_aligned and not case.named) / (1 + case.evidence),
        "named_elsewhere": -case.named_rival / (1 + case.support.tally.telling + case.here),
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
