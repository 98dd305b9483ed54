"""Emptying a parameter and scoring what the product then offers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tqdm import tqdm

from benchmarks.repairing.judge import Shown, restores
from pipeline.checks import best_of
from pipeline.page import Page
from pipeline.scan import Scanner, Subject
from pipeline.suggestion import Comparison
from pipeline.wiki.client import chunks


@dataclass(frozen=True, slots=True)
class Trial:
    source: Page
    target: Page  # whole
    damaged: Page
    source_parameter: str
    parameter: str
    original: Shown


def compare_all(scanner: Scanner, pairs: Sequence[tuple[Page, Page]]) -> list[Comparison]:
    subjects = [Subject(target, (source,)) for source, target in pairs]
    batches = tqdm(list(chunks(subjects)), leave=False)
    return [_as_offered(comparison) for batch in batches for comparison in scanner.compare(batch)]


def _as_offered(comparison: Comparison) -> Comparison:
    offered, passed_over = best_of(comparison.suggestions)
    return replace(comparison, suggestions=tuple(offered), left_out=(*comparison.left_out, *passed_over))


def with_text(page: Page, start: int, end: int, text: str) -> Page:
    return replace(page, wikitext=page.wikitext[:start] + text + page.wikitext[end:])


def verdicts(trial: Trial, comparison: Comparison) -> list[bool]:
    """For each default-queue suggestion that takes the source's row or fills the emptied one: is it right?"""
    rows = comparison.sources[trial.source.lang].rows if comparison.sources else ()
    return [
        change.parameter == trial.parameter and restores(trial.original, change.new)
        for suggestion in comparison.suggestions
        if suggestion.proposed and not suggestion.conflict
        for change in suggestion.changes
        if change.parameter == trial.parameter
        or (
            change is suggestion.changes[0]
            and rows[suggestion.origin.row].parameter == trial.source_parameter
        )
    ]


def score(trials: Sequence[Trial], comparisons: Sequence[Comparison]) -> dict[str, float]:
    found = [verdicts(*pair) for pair in zip(trials, comparisons, strict=True)]
    offered, right = sum(map(len, found)), sum(map(any, found))
    return {
        "trials": len(trials),
        "offered": offered,
        "precision": round(right / max(offered, 1), 4),
        "recall": round(right / max(len(trials), 1), 4),
    }


def false_changes(agreed: Sequence[set[str]], comparisons: Sequence[Comparison]) -> dict[str, float]:
    """How often an untouched row that agrees with its source gets any suggestion, a conflict included."""
    changed = sum(
        len(parameters & {suggestion.changes[0].parameter for suggestion in comparison.suggestions})
        for parameters, comparison in zip(agreed, comparisons, strict=True)
    )
    rows = sum(map(len, agreed))
    return {"untouched_rows": rows, "false_change_rate": round(changed / max(rows, 1), 4)}
