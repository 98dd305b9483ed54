"""The paper's equations on tensors small enough to work out by hand."""

import math

import pytest
import torch
from torch import nn, tensor
from torch.testing import assert_close

from pipeline.tablemodel.adapters import Adapter, DualAdapter
from pipeline.tablemodel.network import Layer, Sizes, TableModel
from pipeline.training.tablemodel.losses import corruption_loss, transe_loss

TINY = Sizes(layers=1, width=8, heads=2, feed_forward=8, bottleneck=2)


def set_linear(layer, weight, bias):
    layer.load_state_dict({"weight": tensor(weight), "bias": tensor(bias)})


def set_adapter(adapter, up):
    set_linear(adapter.down, [[1.0, -1.0]], [1.0])
    set_linear(adapter.up, up, [0.5, 0.0])


def test_a_layer_averages_the_row_and_the_column_transformer():
    class RunningSum(nn.Module):
        def forward(self, states, filled):
            return states.cumsum(2)

    layer = Layer(TINY)
    layer.row = layer.column = RunningSum()
    cells = tensor([[1.0, 2.0], [3.0, 4.0]])[None, ..., None]
    # Along the rows [[1, 3], [3, 7]], and down the columns [[1, 2], [4, 6]].
    assert layer(cells, cells[..., 0] > 0).flatten().tolist() == [1, 2.5, 3.5, 6.5]


def test_in_one_layer_a_cell_hears_only_its_row_and_its_column():
    torch.manual_seed(0)
    model, cells = TableModel(TINY, 4).eval(), torch.rand(1, 3, 3, 4)
    changed = cells.clone()
    changed[0, 1, 2] = torch.rand(4)
    moved = (model(cells) - model(changed))[0].abs() > 1e-6
    assert moved.int().tolist() == [[0, 0, 1], [1, 1, 1], [0, 0, 1]]


def test_empty_cells_change_nothing():
    torch.manual_seed(0)
    model, padded = TableModel(TINY, 4).eval(), torch.zeros(1, 5, 4, 4)
    padded[:, :3, :2] = cells = torch.rand(1, 3, 2, 4)
    assert_close(model(padded)[:, :3, :2], model(cells))


def test_the_corruption_loss_is_the_mean_cross_entropy_of_the_cells_that_count():
    logits = tensor([0.0, math.log(3), math.log(3), 9.0])  # probabilities of 1/2, 3/4 and 3/4
    loss = corruption_loss(logits, tensor([1, 1, 0, 0]), tensor([1, 1, 1, 0]))
    assert loss.item() == pytest.approx(-(math.log(1 / 2) + math.log(3 / 4) + math.log(1 / 4)) / 3)


def test_an_adapter_adds_its_bottleneck_to_its_input():
    set_adapter(adapter := Adapter(2, 1), up=[[2.0], [-1.0]])
    # The bottleneck holds relu(3 - 1 + 1) = 3, then relu(0 - 5 + 1) = 0.
    assert adapter(tensor([[3.0, 1.0], [0.0, 5.0]])).tolist() == [[9.5, -2.0], [0.5, 5.0]]


def test_attention_weighs_the_two_paths():
    dual = DualAdapter(2, 1)
    set_adapter(dual.tabular, up=[[2.0], [-1.0]])  # gives [9.5, -2]
    set_adapter(dual.knowledge, up=[[0.0], [1.0]])  # gives [3.5, 4]
    set_linear(dual.paths[0], [[0.0, 1.0]], [0.0])
    set_linear(dual.paths[2], [[math.log(3)], [0.0]], [0.0, 0.0])  # weights of 3/4 and 1/4
    assert_close(dual(tensor([3.0, 1.0])), tensor([8.0, -0.5]))


def test_transe_is_a_hinge_averaged_over_layers():
    east, north, west = [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]
    # d(east + north, east) = 1 and d(east + north, west) = √5.
    right = tensor([east, north, east, east, west])[:, None]
    wrong = tensor([east, north, west, east, east])[:, None]
    assert transe_loss([right], 0.2).item() == 0
    assert transe_loss([wrong], 0.2).item() == pytest.approx(0.2 + 5**0.5 - 1)
    assert transe_loss([right, 7 * wrong], 0.2).item() == pytest.approx((0.2 + 5**0.5 - 1) / 2)
