"""Fitting the judge, on entities that the table model has not seen."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pipeline.evaluate.pairs import Table
from pipeline.jsonlines import BadInput
from pipeline.tablemodel.columns import EXAMPLE_ARTICLES, FEWEST_EXAMPLES
from pipeline.tablemodel.loop import Objective, Stage, optimise
from pipeline.tablemodel.planting import Trial, trials
from pipeline.tablemodel.sheets import part_of
from pipeline.tablemodel.spotter import Judge

FALSE_ALARMS = 0.01  # of real values; an alarm takes a suggestion out of the `ready` tier
REAL_WEIGHT = 3
FOLDS, STEPS, BATCH, RATE = 3, 800, 256, 5e-3


def fitting_trials(tables: Sequence[Table], seed: int) -> list[Trial]:
    """With many examples and with few. The test entities are not even examples."""
    known = [it for it in tables if part_of(it.entity) != "test"]
    found = [
        trial
        for articles in (EXAMPLE_ARTICLES, 15, 8)
        for trial in trials(known, lambda it: part_of(it) == "valid", seed + articles, articles)
    ]
    if len({it.kind for it in found}) < 2:
        raise BadInput(f"Too few tables: no label has {FEWEST_EXAMPLES} values besides a held-out entity's.")
    return found


def fit_judge(evidence: np.ndarray, of_trials: Sequence[Trial], seed: int) -> Judge:
    """The threshold comes from columns that a judge was not fitted on, as a new template's are."""
    planted = np.array([it.kind != "real" for it in of_trials])
    is_open = np.array([it.question.is_open for it in of_trials])
    folds = np.array([crc32(it.question.column.label.encode()) % FOLDS for it in of_trials])
    scores = np.full(len(evidence), -np.inf)
    for fold in range(FOLDS):
        fitted, tried = is_open & (folds != fold), is_open & (folds == fold)
        if fitted.any():
            scores[tried] = fitted_on(evidence[fitted], planted[fitted], seed).scores(evidence[tried])
    judge = fitted_on(evidence[is_open], planted[is_open], seed)
    judge.threshold.fill_(max(threshold_for(scores[~planted]), 0))
    return judge


def threshold_for(real_scores: np.ndarray, false_alarms: float = FALSE_ALARMS) -> float:
    return float(np.quantile(real_scores, 1 - false_alarms, method="higher"))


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
