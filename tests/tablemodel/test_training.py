from dataclasses import replace
from functools import partial

import msgspec
import numpy as np
import pytest
import torch
from click.testing import CliRunner

from benchmarks.tablemodel_tuning import Classifier, fine_tune
from editassist.cli import main
from pipeline.align.hub import ModelError
from pipeline.tablemodel.network import Sizes, TableModel
from pipeline.tablemodel.spotter import Spotter
from pipeline.training.tablemodel import judging, loop, training
from pipeline.training.tablemodel.corruption import by_entities, by_frequency, by_swaps
from pipeline.training.tablemodel.training import RECIPES, Recipe, infuse, pretrain
from tests.tablemodel import towns

QUICK = Recipe(Sizes(2, 16, 2, 16, 4), pretraining_steps=6, infusion_steps=6, tuning_steps=4)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(training, "CELLS_A_STEP", 70)
    monkeypatch.setattr(training, "TRIPLES_A_STEP", 8)


@pytest.fixture
def base(corpus):
    return pretrain(corpus, QUICK)


def changed(before, after):
    old = before.state_dict()
    return {
        name
        for name, weight in after.state_dict().items()
        if name in old and not torch.equal(weight, old[name])
    }


def parts(names):
    return {name.split("adapters.")[1].split(".")[1] if "adapters." in name else "base" for name in names}


def test_no_entity_is_in_two_parts(corpus):
    entities = [entity for sheets in corpus.parts.values() for sheet in sheets for entity in sheet.entities]
    assert sorted(entities) == sorted(table.entity for table in corpus.tables)


def test_corruptions_keep_headers_and_values_apart(corpus):
    rng, (sheet,) = np.random.default_rng(0), corpus.train.sheets
    for _ in range(30):
        grid = sheet.grid(rng, 12, 5)
        swapped, drawn = by_swaps(grid, rng), by_frequency(grid, "en", corpus.train, rng)
        assert (sorted(swapped[0]), sorted(swapped[1:].flat)) == (sorted(grid[0]), sorted(grid[1:].flat))
        assert set(drawn[0]) <= set(sheet.headers) and set(drawn[1:].flat) <= set(sheet.cells.flat)
    assert (swapped != grid).any() and (drawn != grid).any()


def test_augmentation_puts_linked_entities_in_entity_cells_only(corpus):
    rng, (sheet,) = np.random.default_rng(0), corpus.train.sheets
    grid = sheet.grid(rng, 40, 5)
    augmented = by_entities(grid, corpus.knowledge().neighbours["en"], rng)
    pairs = {
        (corpus.texts[old], corpus.texts[new])
        for old, new in zip(grid.flat, augmented.flat, strict=True)
        if old != new
    }
    assert pairs and all(new in (towns.CAPITALS[old], "Country") for old, new in pairs)
    assert pairs.isdisjoint((triple.tail, triple.head) for triple in corpus.triples if triple.held_out)


@pytest.mark.parametrize("variant", ["dual", "no_kg", "knowledge_only", "tabular_only"])
def test_the_base_stays_frozen(base, corpus, variant):
    model = infuse(base, corpus, QUICK, variant)
    assert not changed(base, model)
    assert any(weight.any() for name, weight in model.named_parameters() if name.endswith("up.weight"))


def test_each_adapter_learns_only_from_its_own_data(base, corpus, monkeypatch):
    steps, step = [], torch.optim.AdamW.step

    def watched(optimiser):
        weights = optimiser.param_groups[0]["params"]
        before = [weight.clone() for weight in weights]
        step(optimiser)
        steps.append({id(new) for old, new in zip(before, weights, strict=True) if not torch.equal(old, new)})

    monkeypatch.setattr(torch.optim.AdamW, "step", watched)
    names = {id(weight): name for name, weight in infuse(base, corpus, QUICK).named_parameters()}
    assert [parts(map(names.get, step)) for step in steps[2:]] == [
        {"tabular", "paths"},
        {"knowledge", "paths"},
    ] * 2


def test_fine_tuning_updates_both_adapters_and_their_attention(base, corpus):
    model = infuse(base, corpus, QUICK)
    grids = np.stack([corpus.train.sheets[0].grid(np.random.default_rng(seed), 4, 2) for seed in range(4)])
    fine_tune(
        classifier := Classifier(model, "table", 2, QUICK),
        corpus.vectors,
        grids,
        np.array([0, 1, 0, 1]),
        QUICK,
    )
    assert parts(changed(model, classifier.model)) == {"tabular", "knowledge", "paths"}


def test_a_resumed_run_ends_where_an_unbroken_one_does(base, corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_STEPS", 2)
    losses, loss = [], training.corruption_loss

    def interrupted(*arguments):
        losses.append(loss(*arguments))
        if len(losses) == 4:
            raise KeyboardInterrupt
        return losses[-1]

    monkeypatch.setattr(training, "corruption_loss", interrupted)
    with pytest.raises(KeyboardInterrupt):
        pretrain(corpus, QUICK, tmp_path / "run.pt")
    assert not changed(base, pretrain(corpus, QUICK, tmp_path / "run.pt"))
    assert len(losses) == 4 + 4
    assert changed(base, pretrain(corpus, replace(QUICK, seed=1)))


def test_the_papers_size_takes_a_step(corpus, monkeypatch):
    monkeypatch.setattr(training, "ROWS", (4, 4))
    monkeypatch.setattr(training, "CELLS_A_STEP", 25)
    recipe = replace(RECIPES["paper"], infusion_steps=2)
    model = infuse(TableModel(recipe.sizes, corpus.encoder.width), corpus, recipe)
    ups = [weight for name, weight in model.named_parameters() if name.endswith("up.weight")]
    assert len(ups) == 2 * 48 and all(weight.shape == (768, 48) and weight.any() for weight in ups)


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.setattr(judging, "STEPS", 20)

    def run(tables, *options):
        (tmp_path / "tables.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(tables))
        steps = ["--pretraining-steps", 2, "--infusion-steps", 2]
        arguments = [
            "train-tablemodel",
            tmp_path / "tables.jsonl",
            "--out",
            tmp_path / "out",
            *steps,
            *options,
        ]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return run


def test_the_command_writes_a_model_that_loads(train, corpus, tmp_path):
    load = partial(Spotter.load, tmp_path / "out", corpus.encoder)
    with pytest.raises(ModelError, match="train-tablemodel"):
        load()
    assert train(towns.tables(), "--triples", towns.write_graph(tmp_path / "graph.tsv")).exit_code == 0
    assert load().evidence.model.adapters == "dual"


def test_the_command_says_what_is_missing(train):
    assert "--triples" in train(towns.tables()).stderr
    assert "Too few tables" in train(towns.tables(2)).stderr
    assert "`entity`" in train([{"lang": "en", "rows": []}]).stderr
