"""Fine-tuning for a task (§3.2): both adapters and their attention learn, or all of a bare base."""

import copy
from collections.abc import Callable
from typing import Literal

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from pipeline.tablemodel.network import TableModel, is_filled
from pipeline.training.tablemodel.loop import Objective, Stage, optimise
from pipeline.training.tablemodel.training import Recipe, rate_for

Level = Literal["cell", "column", "pair", "table"]  # what gets a label; a pair is a table's two columns

IGNORED = -100  # as a label
GRIDS_A_STEP = 20
HEAD_RATE = 2e-2  # a new head's output is scaled so that it learns this fast in every variant


class Classifier(nn.Module):
    def __init__(self, model: TableModel, level: Level, classes: int, recipe: Recipe) -> None:
        super().__init__()
        self.model, self.level = copy.deepcopy(model), level
        self.head = nn.Linear(model.sizes.width * (2 if level == "pair" else 1), classes).to(
            model.header.device
        )
        self.rate = rate_for(model, recipe.rate)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def forward(self, cells: Tensor) -> Tensor:
        """Logits, the classes last. For cells, those of pre-training are the starting point."""
        states = self.model.states(cells)[-1]
        if self.level == "cell":
            return self.head(states) + functional.pad(self.model.corruption(states), (1, 0))
        columns = column_states(states, cells)
        pooled = {"column": columns, "pair": columns.flatten(1), "table": columns.mean(1)}[self.level]
        return self.head(pooled) * (HEAD_RATE / self.rate)


def column_states(states: Tensor, cells: Tensor) -> Tensor:
    """(tables, columns, width): the mean over each column's filled cells."""
    filled = is_filled(cells)[..., None]
    return (states * filled).sum(1) / filled.sum(1).clamp(min=1)


def fine_tune(
    classifier: Classifier,
    vectors: Callable[[np.ndarray], Tensor],
    grids: np.ndarray,
    labels: np.ndarray,
    recipe: Recipe,
) -> None:
    device = classifier.model.header.device

    def loss(rng: np.random.Generator) -> Tensor:
        batch = rng.integers(len(grids), size=GRIDS_A_STEP)
        logits, wanted = (
            classifier(vectors(grids[batch]).to(device)),
            torch.from_numpy(labels[batch]).to(device),
        )
        return functional.cross_entropy(logits.flatten(0, -2).float(), wanted.flatten(), ignore_index=IGNORED)

    weights = [weight for weight in classifier.parameters() if weight.requires_grad]
    stage = Stage("fine-tuning", recipe.tuning_steps, classifier.rate, recipe.seed)
    optimise(classifier, [Objective(loss, weights)], stage)
