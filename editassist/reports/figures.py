"""Reviewers' acceptance and survival on the wiki, counted along any dimension."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Count, F, QuerySet

from editassist.reports.rates import Rate, rate
from editassist.review.models import Decision
from editassist.review.vocabulary import Outcome, Verdict

Key = tuple[Any, ...]


@dataclass(slots=True)
class Tally:
    verdicts: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    after_2_days: Counter[str] = field(default_factory=Counter)
    after_30_days: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.verdicts.update(other.verdicts)
        self.reasons.update(other.reasons)
        self.after_2_days.update(other.after_2_days)
        self.after_30_days.update(other.after_30_days)

    @property
    def decided(self) -> int:
        return self.verdicts.total()

    @property
    def rejected(self) -> int:
        return self.verdicts[Verdict.REJECTED]

    @property
    def accepted(self) -> int:
        return self.decided - self.rejected

    @property
    def acceptance(self) -> Rate | None:
        return rate(self.accepted, self.decided)

    @property
    def survival_2_days(self) -> Rate | None:
        return _survival(self.after_2_days)

    @property
    def survival_30_days(self) -> Rate | None:
        return _survival(self.after_30_days)


def _survival(outcomes: Counter[str]) -> Rate | None:
    """A value whose article or infobox is gone, or that is not due yet, says nothing either way."""
    standing = outcomes[Outcome.KEPT] + outcomes[Outcome.CHANGED]
    return rate(standing, standing + outcomes[Outcome.REVERTED])


def tallies(decisions: QuerySet[Decision], columns: Iterable[str]) -> dict[Key, Tally]:
    """One query, whatever the number of groups."""
    found: dict[Key, Tally] = defaultdict(Tally)
    groups = decisions.values_list(*columns, "verdict", "reason", "after_2_days", "after_30_days")
    for *key, verdict, reason, after_2_days, after_30_days, count in groups.annotate(count=Count("*")):
        tally = found[tuple(key)]
        tally.verdicts[verdict] += count
        tally.reasons[reason] += count
        tally.after_2_days[after_2_days] += count
        tally.after_30_days[after_30_days] += count
    return dict(found)


def regroup(fine: dict[Key, Tally], columns: tuple[str, ...], keep: tuple[str, ...]) -> dict[Key, Tally]:
    coarse: dict[Key, Tally] = defaultdict(Tally)
    for key, tally in fine.items():
        coarse[tuple(key[columns.index(name)] for name in keep)].add(tally)
    return dict(coarse)


def each_decision(decisions: QuerySet[Decision]) -> Iterator[dict[str, Any]]:
    """What the figures are counted from. It names no editor."""
    return decisions.values(
        *("week", "batch", "source_lang", "target_lang", "edit_type", "rule", "tier"),
        *("verdict", "reason", "after_2_days", "after_30_days"),
        title=F("suggestion__article__title"),
        row=F("suggestion__label"),
        revision=F("edit__revision"),
    ).iterator()
