"""A small network that gives each row pair its odds of being a match.

Each round shows a cell its rivals for the same two rows and its neighbours along the diagonal. Both boxes
are treated alike, so swapping them only transposes the result.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import silu

from pipeline.align.cells import Cells

WIDTH = 48
ROUNDS = 2
DROPOUT = 0.1


class Standardise(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))

    def forward(self, samples: np.ndarray) -> Tensor:
        return (torch.from_numpy(samples) - self.mean) / self.spread


class Round(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.own, self.output = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.near, self.far, self.neighbours = (nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(3))
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states: Tensor, logits: Tensor, cells: Cells) -> Tensor:
        normal = self.norm(states)
        odds = logits.clamp(max=8).exp()
        weighted = torch.cat([normal * odds, odds], dim=1)
        in_row, in_column = map(_rivals, (weighted, weighted), (cells.rows, cells.columns), cells.shape)
        likely = torch.cat([normal.new_zeros(1, WIDTH), normal * logits.sigmoid()])
        before, after = (likely.index_select(0, index) for index in torch.from_numpy(cells.neighbours.T + 1))
        own = self.own(normal) + self.neighbours(before + after)
        mixed = _both_ways(own, self.near, self.far, in_row, in_column)
        return states + self.output(self.dropout(mixed))


class MatchNetwork(nn.Module):
    def __init__(self, mutual: int, directed: int) -> None:
        super().__init__()
        self.mutual_scale, self.directed_scale = Standardise(mutual), Standardise(directed)
        self.mutual = nn.Linear(mutual, 2 * WIDTH)
        self.near, self.far = (nn.Linear(directed, 2 * WIDTH, bias=False) for _ in range(2))
        self.narrow = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(2 * WIDTH, WIDTH))
        self.rounds = nn.ModuleList(Round() for _ in range(ROUNDS))
        self.verdict = nn.Linear(WIDTH, 1)

    def forward(self, cells: Cells) -> Tensor:
        """Logits by cell, one column before the first round and one after each."""
        mutual = self.mutual(self.mutual_scale(cells.mutual))
        forward, backward = self.directed_scale(cells.forward), self.directed_scale(cells.backward)
        states = self.narrow(_both_ways(mutual, self.near, self.far, forward, backward))
        logits = [self.verdict(states)]
        for step in self.rounds:
            states = step(states, logits[-1], cells)
            logits.append(self.verdict(states))
        return torch.cat(logits, dim=1)


@torch.inference_mode()
def match_probabilities(networks: Sequence[MatchNetwork], grids: Sequence[Cells]) -> list[np.ndarray]:
    """The networks' mean opinion, as one matrix a grid."""
    cells = Cells.joined(grids)
    mean = torch.stack([network(cells)[:, -1] for network in networks]).sigmoid().mean(0).numpy()
    parts = np.split(mean, np.cumsum([len(grid) for grid in grids[:-1]], dtype=int))
    return [grid.spread(part) for grid, part in zip(grids, parts, strict=True)]


def _both_ways(base: Tensor, near: nn.Linear, far: nn.Linear, one: Tensor, other: Tensor) -> Tensor:
    return silu(base + near(one) + far(other)) + silu(base + near(other) + far(one))


def _rivals(weighted: Tensor, lines: np.ndarray, count: int) -> Tensor:
    """The mean of the other cells in each cell's line, weighted by their odds. "No match" has odds of 1."""
    index = torch.from_numpy(lines)
    totals = weighted.new_zeros(count, WIDTH + 1).index_add_(0, index, weighted)
    others = totals.index_select(0, index) - weighted
    return others[:, :-1] / (1 + others[:, -1:])
