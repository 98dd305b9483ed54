"""Bottleneck adapters (§3.2)."""

from torch import Tensor, nn


class Adapter(nn.Module):
    """Eq. 6: h + up(relu(down(h))). It starts as the identity, so adding it changes no prediction."""

    def __init__(self, width: int, bottleneck: int) -> None:
        super().__init__()
        self.down, self.up = nn.Linear(width, bottleneck), nn.Linear(bottleneck, width)
        nn.init.zeros_(self.up.weight)
        nn.init.zeros_(self.up.bias)

    def forward(self, states: Tensor) -> Tensor:
        return states + self.up(self.down(states).relu())


class DualAdapter(nn.Module):
    """Eq. 7 and 8: a tabular and a knowledge adapter, weighted cell by cell.

    A softmax makes the two weights sum to one, which keeps the residual path at full strength.
    """

    def __init__(self, width: int, bottleneck: int) -> None:
        super().__init__()
        self.tabular, self.knowledge = Adapter(width, bottleneck), Adapter(width, bottleneck)
        self.paths = nn.Sequential(nn.Linear(width, bottleneck), nn.ReLU(), nn.Linear(bottleneck, 2))

    def forward(self, states: Tensor) -> Tensor:
        of_tables, of_knowledge = self.paths(states).softmax(-1).split(1, dim=-1)
        return of_tables * self.tabular(states) + of_knowledge * self.knowledge(states)
