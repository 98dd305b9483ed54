"""Fitting the heads that turn the encoder's states into vectors for labels and values."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, normalize, softplus
from torch.nn.utils.rnn import pad_sequence

from pipeline.align.encoding import fastest_precision
from pipeline.align.space import CONCEPTS, VECTOR_WIDTH, Head
from pipeline.training.aligner.networks import descend

PAIRS_A_STEP = 48
TEMPERATURE = 0.08
RIDGE = 0.05


class Matching(NamedTuple):
    """Two boxes' rows, as indexes into an array of states, and how likely each pair is a match."""

    a: Tensor
    b: Tensor
    probabilities: Tensor


@torch.no_grad()
def imitate(head: Head, states: Tensor, targets: Tensor) -> None:
    """Sets the head to the ridge regression of the targets' main components on the states."""
    head.centre.copy_(states.mean(0))
    inputs = normalize(states - head.centre) * states.shape[1] ** 0.5
    centred = targets - targets.mean(0)
    components = torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -VECTOR_WIDTH:]
    ridge = RIDGE * len(inputs) * torch.eye(inputs.shape[1])
    weights = torch.linalg.solve(inputs.T @ inputs + ridge, inputs.T @ centred @ components)
    head.linear.weight.copy_(weights.T / (inputs @ weights).std())
    if head.detour:
        for parameter in head.detour[-1].parameters():
            parameter.zero_()


def contrast(head: Head, states: Tensor, matchings: Sequence[Matching], steps: int, dropout: float) -> None:
    """Trains the head so that each row picks its partner, or no row, from the other box's rows."""
    rng = np.random.default_rng(0)
    no_partner = nn.Parameter(torch.tensor(0.4))

    def loss() -> Tensor:
        batch = [matchings[index] for index in rng.integers(len(matchings), size=PAIRS_A_STEP)]
        a, b = (pad_sequence([each[side] for each in batch], True, -1) for side in (0, 1))
        used, index = torch.cat([a, b], dim=1).unique(return_inverse=True)
        with torch.autocast("cpu", torch.bfloat16, enabled=fastest_precision("cpu") == torch.bfloat16):
            vectors = head(states[used], dropout)
        of_a, of_b = embedding(index, vectors.float()).split([a.shape[1], b.shape[1]], dim=1)
        scores = (of_a @ of_b.transpose(1, 2) - no_partner) / TEMPERATURE
        scores = scores.masked_fill((a < 0)[:, :, None] | (b < 0)[:, None], -30)
        wanted = torch.zeros_like(scores)
        for grid, each in zip(wanted, batch, strict=True):
            grid[: len(each.a), : len(each.b)] = each.probabilities
        return (_choice_loss(scores, wanted, 1) + _choice_loss(scores, wanted, 2)) / (10 * PAIRS_A_STEP)

    descend([*head.parameters(), no_partner], (loss() for _ in range(steps)), steps, rate=7e-4, decay=0.01)


def _choice_loss(scores: Tensor, wanted: Tensor, dim: int) -> Tensor:
    normaliser = softplus(scores.logsumexp(dim, keepdim=True))
    unmatched = (1 - wanted.sum(dim, keepdim=True)).clamp(min=0)
    return (wanted * (normaliser - scores)).sum() + (unmatched * normaliser).sum() / 2


def cluster(vectors: Tensor, uses: Tensor) -> Tensor:
    """Spherical k-means, in which common labels count for more."""
    weights = uses.float().sqrt()
    centres = vectors[torch.multinomial(weights, CONCEPTS, replacement=len(vectors) < CONCEPTS)]
    for _ in range(15):
        nearest = (vectors @ centres.T).argmax(1)
        centres = normalize((centres * 1e-3).index_add(0, nearest, vectors * weights[:, None]))
    return centres
