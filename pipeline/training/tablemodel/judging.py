"""Fitting the judge, on entities that the table model has not seen."""

import re
from collections.abc import Sequence
from zlib import crc32

import numpy as np
import torch
from msgspec.structs import replace
from torch import Tensor
from torch.nn import functional

from pipeline.jsonlines import BadInput
from pipeline.tablemodel.columns import EXAMPLE_ARTICLES, FEWEST_EXAMPLES
from pipeline.tablemodel.spotter import Judge
from pipeline.training.evaluate.pairs import Table
from pipeline.training.tablemodel.loop import Objective, Stage, optimise
from pipeline.training.tablemodel.planting import Trial, trials
from pipeline.training.tablemodel.sheets import part_of

FALSE_ALARMS = 0.016  # of real values; an alarm takes a suggestion out of the `ready` tier
REAL_WEIGHT = 3
FOLDS, STEPS, BATCH, RATE = 3, 800, 256, 5e-3

_NUMBER, _YEAR = re.compile(r"\d+(?:[,. ]\d+)*"), re.compile(r"\b(?:1\d|20)\d\d\b")
_AFTER_FIRST_ITEM = re.compile(r" \| |\(")


def fitting_trials(tables: Sequence[Table], seed: int) -> list[Trial]:
    """Trials with many and with few examples, on rendered and on bare values. Test entities are unused."""
    known = [table for table in tables if part_of(table.entity) != "test"]
    bare = [replace(table, rows=[(label, _bare(value)) for label, value in table.rows]) for table in known]
    found = [
        trial
        for these, articles in ((known, EXAMPLE_ARTICLES), (known, 15), (known, 8), (bare, 20))
        for trial in trials(these, lambda entity: part_of(entity) == "valid", seed + articles, articles)
    ]
    if not found:
        raise BadInput(f"Too few tables: no label has {FEWEST_EXAMPLES} values besides a held-out entity's.")
    return found


def _bare(value: str) -> str:
    """As wikitext often has it: a number without its unit, or one item without a remark."""
    number = _NUMBER.match(value)
    return number[0] if number and not _YEAR.search(value) else _AFTER_FIRST_ITEM.split(value)[0].strip()


def fit_judge(evidence: np.ndarray, of_trials: Sequence[Trial], seed: int) -> Judge:
    """The threshold comes from columns that a judge was not fitted on, as a new template's are."""
    planted = np.array([trial.kind != "real" for trial in of_trials])
    is_open = np.array([trial.question.is_open for trial in of_trials])
    folds = np.array([crc32(trial.question.column.label.encode()) % FOLDS for trial in of_trials])
    scores = np.full(len(evidence), -np.inf)
    for fold in range(FOLDS):
        fitted, tried = is_open & (folds != fold), is_open & (folds == fold)
        if fitted.any():
            scores[tried] = fitted_on(evidence[fitted], planted[fitted], seed).scores(evidence[tried])
    judge = fitted_on(evidence[is_open], planted[is_open], seed)
    judge.threshold.fill_(max(np.quantile(scores[~planted], 1 - FALSE_ALARMS, method="higher"), 0))
    return judge


def fitted_on(evidence: np.ndarray, planted: np.ndarray, seed: int) -> Judge:
    torch.manual_seed(seed)
    judge, inputs, labels = (
        Judge(evidence.shape[1]),
        torch.from_numpy(evidence),
        torch.from_numpy(planted).float(),
    )
    judge.centre, judge.scale = inputs.mean(0), inputs.std(0, correction=0) + 0.01

    def loss(rng: np.random.Generator) -> Tensor:
        batch = torch.from_numpy(rng.integers(len(inputs), size=BATCH))
        weights = torch.where(labels[batch] > 0, 1.0, REAL_WEIGHT)
        return functional.binary_cross_entropy_with_logits(judge(inputs[batch]), labels[batch], weights)

    optimise(judge, [Objective(loss, list(judge.parameters()))], Stage("judge", STEPS, RATE, seed))
    return judge
