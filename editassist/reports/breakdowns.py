"""The tables of the acceptance report: tallies with their names and the filters that lead into them."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from editassist.reports.figures import Key, Tally
from editassist.reports.forms import DELETED
from editassist.reports.rates import Rate, rate
from editassist.review.vocabulary import EDIT_TYPES, RULES, TIERS, Flow, Outcome, Reason, Verdict
from editassist.wording import language_name


@dataclass(frozen=True, slots=True)
class Dimension:
    title: Any  # lazily translated
    columns: tuple[str, ...]


DIMENSIONS = {
    "flow": Dimension(_("Flow"), ("flow",)),
    "type": Dimension(_("Type of edit"), ("edit_type",)),
    "pair": Dimension(_("Language pair"), ("source_lang", "target_lang")),
    "wiki": Dimension(_("Wiki"), ("target_lang",)),
    "rule": Dimension(_("Rule"), ("rule",)),
    "tier": Dimension(_("Tier"), ("tier",)),
    "batch": Dimension(_("Batch"), ("batch",)),
    "week": Dimension(_("Week"), ("week",)),
}
_LABELS: dict[str, dict[str, Any]] = {
    "flow": dict(Flow.choices),
    "edit_type": EDIT_TYPES,
    "rule": RULES,
    "tier": TIERS,
}
HEAT_LEVELS = 5


@dataclass(frozen=True, slots=True)
class Line:
    label: str
    filters: dict[str, str]
    tally: Tally


def lines(dimension: Dimension, tallies: dict[Key, Tally], batch_names: dict[int, str]) -> list[Line]:
    columns = dimension.columns
    if labels := _LABELS.get(columns[0]):
        keys: list[Key] = [(value,) for value in labels if (value,) in tallies]
    else:
        newest_first = columns[0] in ("batch", "week")
        keys = sorted(tallies, key=lambda key: (key[0] is not None, key), reverse=newest_first)
    return [
        Line(
            " → ".join(
                _label(column, value, batch_names) for column, value in zip(columns, key, strict=True)
            ),
            {
                column: DELETED if value is None else str(value)
                for column, value in zip(columns, key, strict=True)
            },
            tallies[key],
        )
        for key in keys
    ]


def _label(column: str, value: Any, batch_names: dict[int, str]) -> str:
    if column in _LABELS:
        return str(_LABELS[column][value])
    if column == "week":
        return value.isoformat()
    if column != "batch":
        return language_name(value)
    if value is None:
        return str(_("Deleted batches"))
    return batch_names.get(value) or _("Batch %(number)s") % {"number": value}


def reasons(total: Tally) -> list[tuple[Reason, Rate]]:
    shares = [(reason, rate(total.reasons[reason], total.rejected)) for reason in Reason]
    return sorted(((reason, share) for reason, share in shares if share), key=lambda item: -item[1].count)


@dataclass(frozen=True, slots=True)
class Cell:
    filters: dict[str, str]
    rate: Rate | None

    @property
    def level(self) -> int:
        return min(int(self.rate.percent * HEAT_LEVELS / 100), HEAT_LEVELS - 1) if self.rate else 0


def heat_map(pairs: dict[Key, Tally], measure: str) -> dict[str, Any]:
    targets = sorted({target for _, target in pairs})
    rows = {
        source: [
            Cell(
                {"source_lang": source, "target_lang": target},
                getattr(pairs[source, target], measure) if (source, target) in pairs else None,
            )
            for target in targets
        ]
        for source in sorted({source for source, _ in pairs})
    }
    return {"targets": targets, "rows": list(rows.items())}


def record(name: str, line: Line) -> dict[str, object]:
    """A line with every count, for export."""
    tally = line.tally
    figures: dict[str, object] = {
        name: line.label,
        "decided": tally.decided,
        "accepted": tally.accepted,
        "accepted_with_changes": tally.verdicts[Verdict.EDITED],
        "rejected": tally.rejected,
        **rate_columns("acceptance", tally.acceptance),
    }
    for age in ("2_days", "30_days"):
        outcomes = getattr(tally, f"after_{age}")
        figures |= {f"{outcome}_{age}": outcomes[outcome] for outcome in Outcome.values}
        figures |= rate_columns(f"survival_{age}", getattr(tally, f"survival_{age}"))
    return figures


def rate_columns(name: str, share: Rate | None) -> dict[str, object]:
    return {f"{name}_{part}": share and getattr(share, part) for part in ("percent", "low", "high")}
