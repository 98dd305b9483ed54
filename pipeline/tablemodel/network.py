"""The base model (§3.1), with places for adapters."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

from pipeline.tablemodel.adapters import Adapter, DualAdapter

Adapters = Literal["none", "plain", "dual"]

_ADAPTERS: dict[Adapters, Callable[[int, int], nn.Module]] = {
    "none": nn.Identity,
    "plain": Adapter,
    "dual": DualAdapter,
}
_UNSEEN = -1e4  # not minus infinity: a row of empty cells would attend to nothing and give NaN


@dataclass(frozen=True)
class Sizes:
    layers: int = 3
    width: int = 96
    heads: int = 4
    feed_forward: int = 192
    bottleneck: int = 48
    dropout: float = 0.0
    cell_dropout: float = 0.35


class Block(nn.Module):
    """A transformer layer, with an adapter between each dropout and its layer norm (fig. 5a)."""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        width, self.heads = sizes.width, sizes.heads
        self.query_key_value, self.attended = nn.Linear(width, 3 * width), nn.Linear(width, width)
        with torch.no_grad():  # keys start as queries, so that like cells attend to each other from the start
            self.query_key_value.weight[width : 2 * width] = self.query_key_value.weight[:width]
        self.feed_forward = nn.Sequential(
            nn.Linear(width, sizes.feed_forward), nn.ReLU(), nn.Linear(sizes.feed_forward, width)
        )
        self.dropout = nn.Dropout(sizes.dropout)
        self.adapters = nn.ModuleList([nn.Identity(), nn.Identity()])
        self.norms = nn.ModuleList([nn.LayerNorm(width), nn.LayerNorm(width)])

    def forward(self, states: Tensor, filled: Tensor) -> Tensor:
        """(tables, sequences, cells, width) → the same. Cells attend within their sequence."""
        for sublayer, adapter, norm in zip(
            (lambda cells: self._attend(cells, filled), self.feed_forward),
            self.adapters,
            self.norms,
            strict=True,
        ):
            states = norm(states + adapter(self.dropout(sublayer(states))))
        return states

    def _attend(self, states: Tensor, filled: Tensor) -> Tensor:
        projected = self.query_key_value(states.flatten(0, 1)).unflatten(2, (3, self.heads, -1))
        query, key, value = projected.permute(2, 0, 3, 1, 4)
        if states.shape[2] > 1:  # a lone cell attends to itself
            mask = (~filled).flatten(0, 1)[:, None, None].to(query.dtype) * _UNSEEN
            value = functional.scaled_dot_product_attention(query, key, value, mask)
        return self.attended(value.transpose(1, 2).reshape(states.shape))


class Layer(nn.Module):
    """Eq. 1 to 3: the average of a transformer along the rows and one down the columns."""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.row, self.column = Block(sizes), Block(sizes)

    def forward(self, states: Tensor, filled: Tensor) -> Tensor:
        down_columns = self.column(states.transpose(1, 2), filled.transpose(1, 2)).transpose(1, 2)
        return (self.row(states, filled) + down_columns) / 2


class TableModel(nn.Module):
    """Takes cell vectors of shape (tables, rows, columns, cell_width), zero for an empty cell.

    The first row holds the headers. No other position is marked: articles and parameters have no order.
    """

    def __init__(self, sizes: Sizes, cell_width: int) -> None:
        super().__init__()
        self.sizes, self.cell_width = sizes, cell_width
        self.adapters: Adapters = "none"
        self.project = nn.Sequential(nn.Linear(cell_width, sizes.width), nn.LayerNorm(sizes.width))
        self.header = nn.Parameter(torch.randn(sizes.width) / 2)
        self.layers = nn.ModuleList(Layer(sizes) for _ in range(sizes.layers))
        self.corruption = nn.Linear(sizes.width, 1)

    def forward(self, cells: Tensor) -> Tensor:
        """Eq. 4 before its sigmoid: for each cell, the log-odds that it is corrupted."""
        return self.corruption(self.states(cells)[-1]).squeeze(-1)

    def states(self, cells: Tensor, has_headers: bool = True) -> list[Tensor]:
        """Each layer's output, of shape (tables, rows, columns, width)."""
        # One mask for a whole table keeps its cells comparable, and stops their being learned by heart.
        kept = functional.dropout(torch.ones_like(cells[:, :1, :1]), self.sizes.cell_dropout, self.training)
        filled, states, outputs = is_filled(cells), self.project(cells * kept), []
        if has_headers:
            states = torch.cat([states[:, :1] + self.header, states[:, 1:]], dim=1)
        for layer in self.layers:
            outputs.append(states := layer(states, filled))
        return outputs

    def add_adapters(self, kind: Adapters) -> "TableModel":
        """Adds adapters to every block and freezes the other weights. "none" leaves all of them trainable."""
        self.adapters, device = kind, self.header.device
        self.requires_grad_(kind == "none")
        for block in [module for module in self.modules() if isinstance(module, Block)]:
            made = (_ADAPTERS[kind](self.sizes.width, self.sizes.bottleneck) for _ in block.norms)
            block.adapters = nn.ModuleList(made).to(device)
        return self


def is_filled(cells: Tensor) -> Tensor:
    """Which cells hold text. CellEncoder ends the vector of every such cell with a non-zero constant."""
    return cells[..., -1] != 0
