"""From tables and knowledge graphs to a folder that the product can use."""

from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

import msgspec

from pipeline.tablemodel.evidence import Evidence
from pipeline.tablemodel.spotter import Spotter
from pipeline.training.tablemodel.corpus import Corpus
from pipeline.training.tablemodel.judging import fit_judge, fitting_trials
from pipeline.training.tablemodel.training import Recipe, Variant, check_knowledge, infuse, pretrain


def fit_spotter(corpus: Corpus, recipe: Recipe, variant: Variant, folder: Path) -> None:
    """A checkpoint is named after all that it depends on, so only the same run resumes from it."""
    trials = fitting_trials(corpus.tables, recipe.seed)
    check_knowledge(corpus, variant)
    first = (
        corpus.tables,
        replace(recipe.sizes, bottleneck=0),
        recipe.seed,
        recipe.pretraining_steps,
        recipe.rate,
    )
    base = pretrain(corpus, recipe, _checkpoint(folder, "pre-training", first))
    second = corpus.tables, corpus.triples, recipe, variant
    model = infuse(base, corpus, recipe, variant, _checkpoint(folder, "infusion", second))
    evidence = Evidence(model.cpu(), corpus.encoder, cached_texts=len(corpus.texts.texts))
    judge = fit_judge(evidence([trial.question for trial in trials]), trials, recipe.seed)
    Spotter(evidence, judge).save(folder)


def _checkpoint(folder: Path, stage: str, inputs: object) -> Path:
    return folder / f"{stage}-{blake2b(msgspec.json.encode(inputs), digest_size=6).hexdigest()}.pt"
