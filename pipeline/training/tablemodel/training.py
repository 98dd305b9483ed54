"""Pre-training (§3.1) and knowledge infusion (Algorithm 1)."""

import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from torch import Tensor

from pipeline.align.encoding import best_device
from pipeline.jsonlines import BadInput
from pipeline.tablemodel.network import Adapters, Sizes, TableModel, is_filled
from pipeline.training.tablemodel.corpus import Corpus
from pipeline.training.tablemodel.corruption import by_either, by_entities
from pipeline.training.tablemodel.grounding import Knowledge
from pipeline.training.tablemodel.loop import Objective, Stage, optimise
from pipeline.training.tablemodel.losses import corruption_loss, transe_loss
from pipeline.training.tablemodel.sheets import EMPTY, Sheet

Variant = Literal["base", "no_kg", "dual", "knowledge_only", "tabular_only"]

ADAPTERS: dict[Variant, Adapters] = {
    "base": "none",
    "no_kg": "dual",
    "dual": "dual",
    "knowledge_only": "plain",
    "tabular_only": "plain",
}
WITHOUT_KNOWLEDGE = ("base", "no_kg")
CELLS_A_STEP, TRIPLES_A_STEP = 1000, 128
ROWS, COLUMNS = (4, 13), 5
HEADLESS = 0.3  # of the grids; a parameter's name often says nothing to the encoder
AUGMENTED, UNRELATED = 0.6, 0.2  # of the grids, and of the entities put into them
DENSEST_OF = 6  # grids; §3.2 trains the tabular adapter on tables that are rich in entities


@dataclass(frozen=True)
class Recipe:
    sizes: Sizes = Sizes()  # noqa: RUF009 (it is frozen)
    seed: int = 0
    pretraining_steps: int = 6000
    infusion_steps: int = 600
    tuning_steps: int = 100
    rate: float = 2e-3
    margin: float = 0.2
    knowledge_layers: int = 2  # how many of the last layers take the TransE loss
    most_triples: int | None = None


RECIPES = {
    "small": Recipe(),
    "paper": Recipe(Sizes(12, 768, 12, 3072, 48, 0.1), rate=2e-4, knowledge_layers=4),
}


def pretrain(corpus: Corpus, recipe: Recipe, checkpoint: Path | None = None) -> TableModel:
    torch.manual_seed(recipe.seed)
    model = TableModel(recipe.sizes, corpus.encoder.width).to(best_device())
    objective = Objective(partial(_table_loss, model, corpus, None), learning_from(model, "tabular"))
    stage = Stage("pre-training", recipe.pretraining_steps, recipe.rate, recipe.seed)
    optimise(model, [objective], stage, checkpoint)
    return model


def infuse(
    base: TableModel,
    corpus: Corpus,
    recipe: Recipe,
    variant: Variant = "dual",
    checkpoint: Path | None = None,
) -> TableModel:
    """Every variant takes the same number of steps. `base` and `no_kg` spend them on plain tables."""
    torch.manual_seed(recipe.seed)
    model = copy.deepcopy(base).add_adapters(ADAPTERS[variant])
    knowledge = None if variant in WITHOUT_KNOWLEDGE else corpus.knowledge(recipe.most_triples)
    objectives = []
    if variant != "knowledge_only":
        loss = partial(_table_loss, model, corpus, knowledge)
        objectives.append(Objective(loss, learning_from(model, "tabular")))
    if knowledge and variant != "tabular_only":
        loss = partial(_triple_loss, model, corpus, knowledge, recipe)
        objectives.append(Objective(loss, learning_from(model, "knowledge")))
    rate = rate_for(model, recipe.rate)
    optimise(model, objectives, Stage("infusion", recipe.infusion_steps, rate, recipe.seed), checkpoint)
    return model


def check_knowledge(corpus: Corpus, variant: Variant) -> None:
    if variant not in WITHOUT_KNOWLEDGE and all(triple.held_out for triple in corpus.triples):
        raise BadInput(
            "No triple mentions a cell of these tables. Give a graph with --triples, and Wikidata's labels "
            "with --labels, or train with --variant no_kg."
        )


def rate_for(model: TableModel, rate: float) -> float:
    """The learning rate: low for weights that are trained already, high for new adapters."""
    return rate / 5 if model.adapters == "none" else rate


def _table_loss(
    model: TableModel, corpus: Corpus, knowledge: Knowledge | None, rng: np.random.Generator
) -> Tensor:
    rows = int(rng.integers(*ROWS, endpoint=True))
    pairs = [_corrupted(corpus, knowledge, rows, rng) for _ in range(CELLS_A_STEP // (rows + 1) // COLUMNS)]
    grids, corrupted = (np.stack(arrays) for arrays in zip(*pairs, strict=True))
    headless = rng.random(len(grids)) < HEADLESS
    grids[headless, 0] = corrupted[headless, 0] = EMPTY
    if rng.random() < 0.5:  # a scan knows other articles' values for a parameter, but not their rows
        grids, corrupted = (array.swapaxes(1, 2).reshape(-1, rows + 1, 1) for array in (grids, corrupted))
    cells = corpus.vectors(corrupted, model.header.device)
    return corruption_loss(
        model(cells), torch.from_numpy(grids != corrupted).to(cells.device), is_filled(cells)
    )


def _corrupted(
    corpus: Corpus, knowledge: Knowledge | None, rows: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """A semantically augmented grid has its entity cells replaced, and the others corrupted as before."""
    if knowledge and rng.random() < AUGMENTED:
        sheet, grid = dense_grid([corpus.train.draw(rng) for _ in range(DENSEST_OF)], knowledge, rows, rng)
        replaced = by_entities(grid, knowledge.neighbours[sheet.lang], rng, UNRELATED)
        others = by_either(grid, sheet.lang, corpus.train, rng)
        return grid, np.where(knowledge.is_entity(grid, sheet.lang), replaced, others)
    sheet = corpus.train.draw(rng)
    grid = sheet.grid(rng, rows, COLUMNS)
    return grid, by_either(grid, sheet.lang, corpus.train, rng)


def dense_grid(
    sheets: list[Sheet], knowledge: Knowledge, rows: int, rng: np.random.Generator
) -> tuple[Sheet, np.ndarray]:
    """Of one grid from each sheet, that with the most entity cells."""
    grids = [(sheet, sheet.grid(rng, rows, COLUMNS)) for sheet in sheets]
    return max(grids, key=lambda drawn: knowledge.is_entity(drawn[1], drawn[0].lang).sum())


def _triple_loss(
    model: TableModel, corpus: Corpus, knowledge: Knowledge, recipe: Recipe, rng: np.random.Generator
) -> Tensor:
    distinct, places = np.unique(knowledge.with_false_ones(TRIPLES_A_STEP, rng), return_inverse=True)
    layers = lone_states(model, corpus.vectors(distinct, model.header.device))[-recipe.knowledge_layers :]
    return transe_loss([states[torch.from_numpy(places)] for states in layers], recipe.margin)


def lone_states(model: TableModel, cells: Tensor) -> list[Tensor]:
    """(n, cell_width) → each layer's (n, width). An entity or a relation is a table of one cell."""
    return [states[:, 0, 0] for states in model.states(cells[:, None, None], has_headers=False)]


def learning_from(model: TableModel, source: Literal["tabular", "knowledge"]) -> list[torch.nn.Parameter]:
    """The weights that are not frozen, less the adapters that belong to the other kind of data."""
    other = ".knowledge." if source == "tabular" else ".tabular."
    return [weight for name, weight in model.named_parameters() if weight.requires_grad and other not in name]
