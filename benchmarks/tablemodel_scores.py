"""A model's figures on the paper's tasks, and the simple baseline's."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from benchmarks.tablemodel_tasks import Examples, Task, Tasks
from benchmarks.tablemodel_tuning import IGNORED, Classifier, column_states, fine_tune
from pipeline.tablemodel.cells import SHAPE_WIDTH
from pipeline.tablemodel.network import TableModel
from pipeline.training.tablemodel.corpus import Corpus
from pipeline.training.tablemodel.judging import fitted_on
from pipeline.training.tablemodel.losses import distance
from pipeline.training.tablemodel.planting import type_of
from pipeline.training.tablemodel.sheets import EMPTY
from pipeline.training.tablemodel.training import Recipe, lone_states

RETRIEVED = 3


def percent(share: float | np.floating) -> float:
    return round(100 * float(share), 1)


def f1(said: np.ndarray, true: np.ndarray) -> float:
    return float(2 * (said & true).sum() / max(said.sum() + true.sum(), 1))


def scores_of(model: TableModel, tasks: Tasks, recipe: Recipe, names: Collection[str]) -> dict[str, float]:
    found = {name: _score(tuned(model, tasks.all[name], tasks.corpus, recipe), tasks, name) for name in names}
    untuned = Classifier(model, "cell", 2, recipe).eval()
    found |= {f"{name}_untuned": _score(untuned, tasks, name) for name in ("outlier_cell", "entity_cell")}
    return found | _retrieval(model, tasks)


def tuned(model: TableModel, task: Task, corpus: Corpus, recipe: Recipe) -> Classifier:
    classifier = Classifier(model, task.level, task.classes, recipe)
    fine_tune(classifier, corpus.vectors, task.train.grids, task.train.labels, recipe)
    return classifier


@torch.inference_mode()
def predictions(classifier: Classifier, grids: np.ndarray, corpus: Corpus) -> Tensor:
    device = classifier.model.header.device
    parts = (grids[start : start + 50] for start in range(0, len(grids), 50))
    return torch.cat([classifier(corpus.vectors(part, device)) for part in parts]).cpu()


def _score(classifier: Classifier, tasks: Tasks, name: str) -> float:
    """F1 for two classes, accuracy for relations, and F1 weighted by frequency for column types."""
    task = tasks.all[name]
    counted = task.test.labels != IGNORED
    said = predictions(classifier, task.test.grids, tasks.corpus).argmax(-1).numpy()[counted]
    true = task.test.labels[counted]
    if task.classes == 2:
        return percent(f1(said == 1, true == 1))
    if task.level == "pair":
        return percent((said == true).mean())
    return percent(sum(f1(said == label, true == label) * (true == label).mean() for label in set(true)))


@torch.inference_mode()
def _retrieval(model: TableModel, tasks: Tasks) -> dict[str, float]:
    """§4.7: whether the right relation is among those that best translate one state to the other."""

    def vectors(numbers: np.ndarray) -> Tensor:
        return tasks.corpus.vectors(numbers, model.header.device)

    def accuracy(states: Tensor, true: np.ndarray) -> float:
        nearest = distance(states[:, :1], relations, states[:, 1:]).topk(RETRIEVED, largest=False).indices
        return percent((nearest.cpu().numpy() == true[:, None]).any(1).mean())

    relations = lone_states(
        model, vectors(np.array([tasks.texts.number(relation) for relation in tasks.relations]))
    )[-1]
    (ends, of_ends), pairs = tasks.unseen_triples, tasks.all["column_relation"].test
    entities, cells = (
        lone_states(model, vectors(ends.ravel()))[-1].unflatten(0, (-1, 2)),
        vectors(pairs.grids),
    )
    return {
        "zero_shot_retrieval": accuracy(entities, of_ends),
        "zero_shot_retrieval_by_columns": accuracy(
            column_states(model.states(cells)[-1], cells), pairs.labels
        ),
    }


def baseline_evidence(corpus: Corpus, asked: Sequence[tuple[str, Sequence[str], str]]) -> np.ndarray:
    """For a value and its column's others: the cosine to their mean, and the share that have its type."""
    numbered = [
        np.array([corpus.texts.number(text) for text in (value, *others)]) for value, others, _ in asked
    ]
    found = []
    for numbers, (value, others, lang) in zip(numbered, asked, strict=True):
        meanings = corpus.vectors(numbers)[:, :-SHAPE_WIDTH]
        cosine = nn.functional.cosine_similarity(meanings[0], meanings[1:].sum(0), dim=0).item()
        types = Counter(type_of(other, lang) for other in others)
        found.append((cosine, types[type_of(value, lang)] / max(len(others), 1)))
    return np.array(found, np.float32)


def baseline_score(task: Task, corpus: Corpus) -> float:
    """F1 on a task about cells, at the threshold that is best in training."""
    (evidence, planted), (tested, true) = (_cells(examples, corpus) for examples in (task.train, task.test))
    judge = fitted_on(evidence, planted, seed=0)
    scores = judge.scores(evidence)
    best = max(
        np.quantile(scores, np.linspace(0, 1, 101)), key=lambda threshold: f1(scores >= threshold, planted)
    )
    return percent(f1(judge.scores(tested) >= best, true))


def _cells(examples: Examples, corpus: Corpus) -> tuple[np.ndarray, np.ndarray]:
    counted, asked = examples.labels != IGNORED, []
    for index, row, column in np.argwhere(counted).tolist():
        cells = examples.grids[index, :, column].tolist()
        others = [
            corpus.texts[cell] for place, cell in enumerate(cells) if place not in (0, row) and cell != EMPTY
        ]
        asked.append((corpus.texts[cells[row]], others, examples.langs[index]))
    return baseline_evidence(corpus, asked), examples.labels[counted] == 1
