"""Whether the table model would help the aligner, on `dev` pairs of entities that neither was trained on."""

from collections import defaultdict
from collections.abc import Sequence
from zlib import crc32

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.special import logit
from torch.nn.functional import normalize

from benchmarks.common import data_file
from benchmarks.tablemodel_scores import f1, percent, predictions
from benchmarks.tablemodel_tuning import Classifier
from pipeline.align.model import Model
from pipeline.infobox import Infobox, Row
from pipeline.learn.gather import MAX_EXAMPLES
from pipeline.read.wikitext import SAMPLES
from pipeline.tablemodel.network import TableModel
from pipeline.training.evaluate.pairs import Pair, Table, read_gold
from pipeline.training.tablemodel.corpus import Corpus
from pipeline.training.tablemodel.sheets import EMPTY, FEWEST_ROWS, box_of, part_of

WEIGHTS = (0, 0.1, 0.2, 0.5, 1, 2)  # for the evidence, against the aligner's log-odds


def unseen_pairs() -> list[Pair]:
    return [pair for pair in read_gold(data_file("infosync/dev.jsonl.gz")) if part_of(pair.entity) != "train"]


def _half(pair: Pair) -> int:
    return crc32(pair.entity.encode()) // 10 % 2


def _log_odds(probabilities: np.ndarray) -> np.ndarray:
    return logit(probabilities.astype(float).clip(1e-6, 1 - 1e-6))


def choosing_parameters(
    types: Classifier, aligner: Model, corpus: Corpus, pairs: Sequence[Pair]
) -> dict[str, float]:
    """The target's values are hidden, and each matched source row must pick one of the template's columns.

    The evidence is the chance that the row's value and the column's examples are of one predicted type.
    Its weight is chosen on one half of the entities and tried on the other.
    """
    seen: dict[tuple[str, str], dict[str, list[int]]] = defaultdict(dict)
    for table in (table for table in corpus.tables if part_of(table.entity) == "train"):
        for label, value in box_of(table).items():
            seen[table.lang, table.category].setdefault(label, []).append(corpus.texts.number(value))
    templates = {
        name: {label: cells[:MAX_EXAMPLES] for label, cells in columns.items() if len(cells) >= FEWEST_ROWS}
        for name, columns in seen.items()
    }
    pairs = [pair for pair in pairs if templates.get((pair.b.lang, pair.category))]
    offered = [templates[pair.b.lang, pair.category] for pair in pairs]
    boxes = [
        (pair.a.box, _blank(pair.b.lang, columns, corpus))
        for pair, columns in zip(pairs, offered, strict=True)
    ]
    right: list[list[list[bool]]] = [[], []]
    for pair, columns, grid in zip(pairs, offered, aligner.probabilities(boxes), strict=True):
        values = [[corpus.texts.number(value)] for _, value in pair.a.rows]
        agreement = np.log(_types_of(values, types, corpus) @ _types_of([*columns.values()], types, corpus).T)
        for row in {a for a, _ in pair.gold}:
            if wanted := {pair.b.rows[b][0] for a, b in pair.gold if a == row} & set(columns):
                picks = (np.argmax(_log_odds(grid[row]) + weight * agreement[row]) for weight in WEIGHTS)
                right[_half(pair)].append([list(columns)[pick] in wanted for pick in picks])
    one, other = map(np.array, right)
    helped = [*one[:, other.mean(0).argmax()], *other[:, one.mean(0).argmax()]]
    alone = [*one[:, 0], *other[:, 0]]
    return {
        "rows": len(alone),
        "aligner": percent(np.mean(alone)),
        "with_column_types": percent(np.mean(helped)),
    }


def _blank(lang: str, columns: dict[str, list[int]], corpus: Corpus) -> Infobox:
    samples = {
        label: tuple(corpus.texts[cell] for cell in cells[:SAMPLES]) for label, cells in columns.items()
    }
    return Infobox(lang, tuple(Row(label, "", samples=texts) for label, texts in samples.items()))


def _types_of(columns: Sequence[list[int]], types: Classifier, corpus: Corpus) -> np.ndarray:
    grids = np.full((len(columns), 1 + max(map(len, columns)), 1), EMPTY)
    for grid, cells in zip(grids, columns, strict=True):
        grid[1 : 1 + len(cells), 0] = cells
    return predictions(types, grids, corpus)[:, 0].softmax(-1).numpy()


def aligning_rows(
    model: TableModel, aligner: Model, corpus: Corpus, pairs: Sequence[Pair]
) -> dict[str, float]:
    """F1 of matches, by logistic regression on the aligner's log-odds, without and with the cells' cosines.

    Each half of the entities is scored by the regression that the other half gave.
    """
    features, gold, halves = [], [], []
    for pair, grid in zip(pairs, aligner.probabilities([pair.boxes for pair in pairs]), strict=True):
        cosines = _cell_states(model, pair.a, corpus) @ _cell_states(model, pair.b, corpus).swapaxes(1, 2)
        behind = 2 * cosines - cosines.max(1, keepdims=True) - cosines.max(2, keepdims=True)
        features.append(
            np.stack([np.ones_like(grid), _log_odds(grid), *cosines, *behind], -1).reshape(grid.size, -1)
        )
        gold.append(pair.gold_grid.ravel() > 0)
        halves.append(np.full(grid.size, _half(pair)))
    inputs, true, half = map(np.concatenate, (features, gold, halves))

    def score(width: int) -> float:
        said = np.zeros_like(true)
        for tried in half == 0, half == 1:
            said[tried] = inputs[tried, :width] @ _regression(inputs[~tried, :width], true[~tried]) > 0
        return percent(f1(said, true))

    return {"pairs": len(pairs), "aligner": score(2), "with_cell_embeddings": score(inputs.shape[1])}


@torch.inference_mode()
def _cell_states(model: TableModel, table: Table, corpus: Corpus) -> np.ndarray:
    """(2, rows, width): the labels' and the values' states, an infobox being a table of one article."""
    grid = np.array([[corpus.texts.number(text) for text in row] for row in table.rows]).T
    return (
        normalize(model.states(corpus.vectors(grid[None], model.header.device))[-1][0], dim=-1).cpu().numpy()
    )


def _regression(inputs: np.ndarray, true: np.ndarray) -> np.ndarray:
    signed = inputs * np.where(true, 1, -1)[:, None]
    return minimize(lambda weights: np.logaddexp(0, -signed @ weights).mean(), np.zeros(inputs.shape[1])).x
