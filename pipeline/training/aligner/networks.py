"""Fitting a MatchNetwork."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from pipeline.align.cells import Cells
from pipeline.align.network import ROUNDS, MatchNetwork, Standardise

GRIDS_A_STEP = 24
LEARNING_RATE = 4e-3


class Lesson(NamedTuple):
    cells: Cells
    gold: np.ndarray  # by cell
    weights: np.ndarray


def fit_network(lessons: Sequence[Lesson], epochs: int, seed: int) -> MatchNetwork:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    sample = Cells.joined([lesson.cells for lesson in lessons[:: len(lessons) // 500 + 1]])
    network = MatchNetwork(sample.mutual.shape[1], sample.forward.shape[1])
    _fit_scale(network.mutual_scale, sample.mutual)
    _fit_scale(network.directed_scale, np.concatenate([sample.forward, sample.backward]))
    order = np.concatenate([rng.permutation(len(lessons)) for _ in range(epochs)])
    batches = np.array_split(order, len(order) // GRIDS_A_STEP + 1)
    losses = (_loss(network, [lessons[index] for index in batch]) for batch in batches)
    descend(network.parameters(), losses, len(batches), LEARNING_RATE, decay=0.1)
    return network.eval()


def _fit_scale(scale: Standardise, samples: np.ndarray) -> None:
    scale.mean.copy_(torch.from_numpy(samples.mean(0)))
    scale.spread.copy_(torch.from_numpy(samples.std(0) + 0.05))


def descend(
    parameters: Iterable[Tensor], losses: Iterator[Tensor], steps: int, rate: float, decay: float
) -> None:
    """One step for each loss, which must be computed only when it is asked for."""
    weights = list(parameters)
    optimiser = torch.optim.AdamW(weights, rate, weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=max(steps, 20), pct_start=0.1)
    for loss in losses:
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        schedule.step()


def _loss(network: MatchNetwork, lessons: Sequence[Lesson]) -> Tensor:
    logits = network(Cells.joined([lesson.cells for lesson in lessons]))
    gold = torch.from_numpy(np.concatenate([lesson.gold for lesson in lessons]))
    weights = np.concatenate([lesson.weights for lesson in lessons])
    # Rounds weigh rivals by the previous round's odds, so those must be sensible too.
    weights = torch.from_numpy(np.outer(weights, [0.2] * ROUNDS + [1.0]).astype(np.float32))
    loss = binary_cross_entropy_with_logits(logits, gold[:, None].expand_as(logits), weights, reduction="sum")
    return loss / (6 * GRIDS_A_STEP)
