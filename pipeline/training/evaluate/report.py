"""An evaluation as named sections, each a table of rows by name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from pipeline.align.confidence import READY_PROBABILITY
from pipeline.align.infosync.aligner import InfosyncAligner
from pipeline.align.matches import Aligner
from pipeline.training.evaluate import breakdown, experiments
from pipeline.training.evaluate.metrics import (
    Outcome,
    at_confidence,
    calibration,
    confidence_for,
    outcomes_of,
    score_by,
)
from pipeline.training.evaluate.pairs import Pair

Section = Mapping[str, Mapping[str, Any]]


class Evaluation:
    def __init__(self, aligner: Aligner, pairs: Sequence[Pair]) -> None:
        self.aligner, self.pairs = aligner, pairs

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return outcomes_of(self.pairs, self.aligner.align([pair.boxes for pair in self.pairs]))

    @cached_property
    def stages(self) -> dict[str, list[Outcome]]:
        if isinstance(self.aligner, InfosyncAligner):
            return dict(experiments.module_outcomes(self.aligner, self.pairs))
        return {"whole method": self.outcomes}

    def modules(self) -> Section:
        return {name: _f1s(outcomes) for name, outcomes in self.stages.items()}

    def errors(self) -> Section:
        return {
            f"{name}, {group}": {
                "coverage": breakdown.coverage(part),
                "rows wrongly linked": breakdown.wrongly_matched_rows(part),
            }
            for name, outcomes in self.stages.items()
            for group in ("en-x", "x-y")
            if (part := [each for each in outcomes if each.pair.group == group])
        }

    def challenges(self) -> Section:
        return {
            f"{name}: {kind}": counts
            for name, outcomes in self.stages.items()
            if not name.startswith("without")
            for kind, counts in breakdown.missed_by_challenge(outcomes).items()
        }

    def confidence(self) -> Section:
        cuts = {
            "ready": READY_PROBABILITY,
            "0.9": 0.9,
            "99% precise here": confidence_for(self.outcomes, 0.99),
        }
        return {
            name: {"from": round(cut, 4), **at_confidence(self.outcomes, cut)} for name, cut in cuts.items()
        }

    def label_only(self) -> Section:
        outcomes = experiments.label_only(self.aligner, self.pairs)
        return {f"from {cut}": at_confidence(outcomes, cut) for cut in (0, 0.7, 0.9, READY_PROBABILITY)}

    def joint(self) -> Section:
        return {name: _f1s(found) for name, found in experiments.joint(self.aligner, self.pairs).items()}

    def memory(self) -> Section:
        runs = {
            "no memory": self.outcomes,
            "scans": experiments.replay(self.aligner, self.pairs, editors=False),
            "scans and editors": experiments.replay(self.aligner, self.pairs, editors=True),
        }
        return {
            name: _f1s(run) | {"ready": at_confidence(run, READY_PROBABILITY)} for name, run in runs.items()
        }


SECTIONS: dict[str, Callable[[Evaluation], Section]] = {
    "overall": lambda evaluation: score_by(evaluation.outcomes),
    "languages": lambda evaluation: score_by(
        evaluation.outcomes, lambda pair: f"{pair.a.lang}-{pair.b.lang}"
    ),
    "categories": lambda evaluation: score_by(evaluation.outcomes, lambda pair: pair.category or "none"),
    "keys": lambda evaluation: breakdown.by_key_frequency(evaluation.outcomes),
    "modules": Evaluation.modules,
    "errors": Evaluation.errors,
    "challenges": Evaluation.challenges,
    "rules": lambda evaluation: breakdown.rule_counts(evaluation.outcomes),
    "confidence": Evaluation.confidence,
    "calibration": lambda evaluation: calibration(evaluation.outcomes),
    "label-only": Evaluation.label_only,
    "joint": Evaluation.joint,
    "memory": Evaluation.memory,
}
# The other methods give cosines, read no empty rows and keep no memory.
DEFAULT_METHOD_ONLY = ("confidence", "calibration", "label-only", "joint", "memory")


def as_text(section: Section) -> str:
    rows = {name: dict(_flat(row)) for name, row in section.items()}
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    lines = [
        ["", *columns],
        *([name, *(row.get(column, "") for column in columns)] for name, row in rows.items()),
    ]
    first, *others = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in lines)


def _flat(row: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in row.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{name} ")
        else:
            yield prefix + name, f"{value:.2f}" if isinstance(value, float) and value > 1 else str(value)


def _f1s(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    return {
        group: {kind: each["f1"] for kind, each in scores.items()}
        for group, scores in score_by(outcomes).items()
    }
