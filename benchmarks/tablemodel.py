"""The table model on the paper's tasks, and as a spotter of values in the wrong parameter.

The base is the shipped model's, without its adapters. Infusion and fine-tuning are done afresh.
"""

import copy
from dataclasses import replace
from statistics import mean, stdev
from typing import Any

import click

from benchmarks.common import data_file, held_out_model, json_option, report
from benchmarks.tablemodel_aligning import aligning_rows, choosing_parameters, unseen_pairs
from benchmarks.tablemodel_scores import baseline_score, scores_of, tuned
from benchmarks.tablemodel_spotting import planted_values, scan_cost
from benchmarks.tablemodel_tasks import Tasks
from pipeline.align.methods import load_aligner
from pipeline.jsonlines import read_records
from pipeline.tablemodel.loading import load_spotter
from pipeline.tablemodel.network import TableModel
from pipeline.training.evaluate.pairs import Table
from pipeline.training.tablemodel.corpus import Corpus
from pipeline.training.tablemodel.training import Recipe, Variant, infuse

TASKS = (
    "column_type",
    "column_relation",
    "outlier_cell",
    "entity_cell",
    "table_class",
    "zero_shot_retrieval",
)
VARIANTS: tuple[Variant, ...] = ("base", "no_kg", "dual")
ABLATIONS: dict[str, tuple[Variant, dict[str, Any]]] = {
    "knowledge_adapter_only": ("knowledge_only", {}),
    "tabular_adapter_only": ("tabular_only", {}),
    "2000_triples": ("dual", {"most_triples": 2000}),
    "20000_triples": ("dual", {"most_triples": 20_000}),
    "margin_0.1": ("dual", {"margin": 0.1}),
    "margin_0.4": ("dual", {"margin": 0.4}),
}
GRAPHS = ("conceptnet-en", "conceptnet-multilingual", "wikidata-triples")
LABELS = ("wikidata-entity-labels", "wikidata-entity-aliases", "wikidata-property-labels")
PARTS = ("tasks", "product", "aligning", "ablations")


@click.command()
@click.option(
    "--seeds", type=click.IntRange(1), default=1, show_default=True, help="Average the tasks over these."
)
@click.option(
    "--part", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS[:2], show_default=True
)
@json_option
def command(seeds: int, parts: tuple[str, ...], as_json: bool) -> None:
    aligner = load_aligner("default", held_out_model())
    spotter = load_spotter(aligner)
    assert spotter
    figures: dict[str, Any] = {"scan": scan_cost(aligner)} if "product" in parts else {}
    graphs, labels = ([data_file(f"knowledge/{stem}.tsv.gz") for stem in names] for names in (GRAPHS, LABELS))
    tables = list(read_records(data_file("infosync/tables.jsonl.gz"), Table))
    corpus, model = Corpus(tables, graphs, labels, spotter.evidence.encoder), spotter.evidence.model
    tasks, base = Tasks(corpus), copy.deepcopy(model).add_adapters("none")
    if "product" in parts:
        figures["planted"] = planted_values(spotter, corpus)
    if "tasks" in parts:
        figures |= _on_tasks(base, tasks, seeds)
    if "aligning" in parts:
        types, pairs = tuned(model, tasks.all["column_type"], corpus, Recipe()), unseen_pairs()
        figures["choosing_parameters"] = choosing_parameters(types, aligner.model, corpus, pairs)
        figures["aligning_rows"] = aligning_rows(model, aligner.model, corpus, pairs)
    if "ablations" in parts:
        figures["ablations"] = {
            name: _run(base, tasks, variant, replace(Recipe(), **changes), ["entity_cell"])
            for name, (variant, changes) in ABLATIONS.items()
        }
    report(figures, as_json)


def _run(
    base: TableModel, tasks: Tasks, variant: Variant, recipe: Recipe, names: list[str]
) -> dict[str, float]:
    scores = scores_of(infuse(base, tasks.corpus, recipe, variant), tasks, recipe, names)
    click.echo(f"{variant}, seed {recipe.seed}: {scores}", err=True)
    return scores


def _on_tasks(base: TableModel, tasks: Tasks, seeds: int) -> dict[str, Any]:
    runs = {
        variant: [_run(base, tasks, variant, Recipe(seed=seed), list(tasks.all)) for seed in range(seeds)]
        for variant in VARIANTS
    }

    def summary(statistic: Any) -> dict[str, dict[Variant, float]]:
        return {
            name: {variant: round(statistic(run[name] for run in runs[variant]), 1) for variant in VARIANTS}
            for name in runs["base"][0]
        }

    means = summary(mean)
    return {
        "tasks": {name: means.pop(name) for name in TASKS},
        "further_tasks": means,
        "baseline": {
            task: baseline_score(tasks.all[task], tasks.corpus) for task in ("outlier_cell", "entity_cell")
        },
    } | ({"standard_deviations": summary(stdev)} if seeds > 1 else {})
