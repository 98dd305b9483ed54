"""Fitting the default aligner.

A first network, fitted on the gold pairs, aligns a corpus of unlabelled tables. Its matches teach the heads
which labels and values go together. The final networks then learn from the gold pairs how far to trust them.
"""

import logging
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from zlib import crc32

import numpy as np
import torch

from pipeline.align.cells import Cells
from pipeline.align.default import DefaultAligner
from pipeline.align.features import compare, contenders
from pipeline.align.hub import LABSE
from pipeline.align.labse import Labse
from pipeline.align.lexicon import Lexicon
from pipeline.align.model import NETWORKS, Model, cells_of
from pipeline.align.profile import BoxPair, Profile, Profiler
from pipeline.align.rows import row_states
from pipeline.align.sentences import sentence_encoder
from pipeline.align.space import Heads, Space
from pipeline.align.text import plain_label
from pipeline.align.tokens import Tokens, token_ids
from pipeline.infobox import Infobox, Row
from pipeline.training.aligner.heads import Matching, cluster, contrast, imitate
from pipeline.training.aligner.lexicons import count_lexicon, without_exact_labels
from pipeline.training.aligner.networks import Lesson, fit_network
from pipeline.training.aligner.variants import Example, Templates, variants
from pipeline.training.evaluate.metrics import Outcome, outcomes_of
from pipeline.training.evaluate.pairs import Pair, Table

log = logging.getLogger(__name__)

FOLDS = 12
IMITATED_CHARACTERS = 120
# A cell without a gold answer is judged by its labels' cosine, and is ignored between these two values.
UNRELATED_LABELS, SYNONYMOUS_LABELS = 0.55, 0.75
SYNONYM_CREDIT = 0.7  # less than a gold match's, so that the usual name stays ahead


@dataclass(frozen=True)
class Effort:
    corpus_pairs: int = 1000  # for each category
    imitated_rows: int = 30_000
    head_steps: int = 700
    epochs: int = 4


FULL_EFFORT = Effort()


def fit_default(pairs: Sequence[Pair], tables: Sequence[Table], heads: Heads | None = None) -> Model:
    """Given `heads`, only the lexicon and the networks are fitted."""
    encoder = Labse(cached_labels=100_000)
    space = Space(encoder, heads) if heads else fit_space(pairs, tables, encoder, FULL_EFFORT)
    return fit_model(pairs, tables, space, FULL_EFFORT)


def cross_validate(pairs: Sequence[Pair], tables: Sequence[Table], space: Space) -> list[Outcome]:
    """Each third of the entities, aligned by a lexicon and networks fitted on the rest."""
    outcomes = []
    for third in range(3):
        held, rest = (
            [pair for pair in pairs if (_fold(_entity(pair)) % 3 == third) == side] for side in (True, False)
        )
        if held and rest:
            aligner = DefaultAligner(fit_model(rest, tables, space, FULL_EFFORT))
            outcomes += outcomes_of(held, aligner.align([pair.boxes for pair in held]))
    return outcomes


def fit_space(pairs: Sequence[Pair], tables: Sequence[Table], encoder: Labse, effort: Effort) -> Space:
    torch.manual_seed(0)
    examples = _examples(pairs)
    corpus = _corpus_pairs(tables, effort.corpus_pairs) or [(each.a, each.b) for each in examples]
    boxes = list(dict.fromkeys(chain.from_iterable(corpus)))
    uses = Counter(plain_label(row.label) for box in boxes for row in box.rows)

    log.info("Encoding %d labels", len(uses))
    label_states = torch.from_numpy(encoder.label_states(list(uses)))
    value_states = torch.from_numpy(np.concatenate([_values(box.rows, encoder).means() for box in boxes]))
    heads, taught = Heads(), torch.from_numpy(sentence_encoder(LABSE)(list(uses)))
    imitate(heads.general, label_states, taught)
    imitate(heads.label, label_states, taught)
    imitate(heads.value, value_states, value_states)

    space = Space(encoder, heads)
    fit_row_head(boxes, space, effort.imitated_rows)

    log.info("Aligning %d unlabelled pairs", len(corpus))
    lessons = _lessons(examples, [Lexicon()] * len(examples), space)
    first = Model(space, Lexicon(), [fit_network(lessons, 2 * effort.epochs, seed=0)])
    found = list(zip(corpus, map(torch.from_numpy, first.probabilities(corpus)), strict=True))

    log.info("Fitting the heads")
    places = {label: place for place, label in enumerate(uses)}
    labels = {box: torch.tensor([places[plain_label(row.label)] for row in box.rows]) for box in boxes}
    rows = dict(
        zip(boxes, torch.arange(len(value_states)).split([len(box.rows) for box in boxes]), strict=True)
    )
    for head, states, index in ((heads.label, label_states, labels), (heads.value, value_states, rows)):
        matchings = [Matching(index[a], index[b], grid) for (a, b), grid in found]
        contrast(head, states, matchings, effort.head_steps, dropout=0.2)
    with torch.no_grad():
        heads.concepts.copy_(cluster(heads.label(label_states), torch.tensor(list(uses.values()))))
    return Space(encoder, heads)


def fit_row_head(boxes: Sequence[Infobox], space: Space, most: int) -> None:
    distinct = list(dict.fromkeys(row for box in boxes for row in box.rows))
    filled = [row for row in distinct if row.value.strip()] or distinct
    rows = random.Random(0).sample(filled, min(most, len(filled)))
    log.info("Encoding %d rows", len(rows))
    taught = sentence_encoder(LABSE)([f"{row.label}: {row.value[:IMITATED_CHARACTERS]}" for row in rows])
    labels = space.labels([plain_label(row.label) for row in rows]).general
    states = row_states(labels, _values(rows, space.encoder))
    imitate(space.heads.row, torch.from_numpy(states), torch.from_numpy(taught))


def fit_model(pairs: Sequence[Pair], tables: Sequence[Table], space: Space, effort: Effort) -> Model:
    log.info("Fitting the networks on %d gold pairs", len(pairs))
    examples, rng = _examples(pairs), random.Random(0)
    profiles = _profiles(examples, space)
    counted = [
        (_fold(each.entity), (a.names, b.names, each.gold, contenders(compare(a, b, Lexicon()))))
        for each, (a, b) in zip(examples, profiles, strict=True)
    ]
    # An example must not find its own matches in the lexicon, or the networks would trust that too far.
    known = [count_lexicon(counts for other, counts in counted if other != fold) for fold in range(FOLDS)]
    foreign = [without_exact_labels(lexicon) for lexicon in known]
    templates = Templates(tables)
    remade = [variant for each in examples for variant in variants(each, templates, rng)]
    lessons = _lessons(examples, [known[_fold(each.entity)] for each in examples], space) + _lessons(
        remade, [rng.choice((known, foreign))[_fold(each.entity)] for each in remade], space, weight=0.4
    )
    networks = [fit_network(lessons, effort.epochs, seed) for seed in range(NETWORKS)]
    return Model(space, count_lexicon(counts for _, counts in counted), networks)


def _examples(pairs: Sequence[Pair]) -> list[Example]:
    usable = (pair for pair in pairs if pair.a.rows and pair.b.rows)
    return [Example(*pair.boxes, pair.gold_grid, _entity(pair), pair.category) for pair in usable]


def _entity(pair: Pair) -> str:
    return pair.entity or str(pair.id)


def _fold(entity: str) -> int:
    return crc32(entity.encode()) % FOLDS


def _profiles(examples: Sequence[Example], space: Space) -> Iterator[tuple[Profile, Profile]]:
    return chain.from_iterable(Profiler(space).batches([(each.a, each.b) for each in examples]))


def _lessons(
    examples: Sequence[Example], lexicons: Sequence[Lexicon], space: Space, weight: float = 1.0
) -> list[Lesson]:
    profiles = _profiles(examples, space)
    grids = (cells_of(a, b, lexicon) for (a, b), lexicon in zip(profiles, lexicons, strict=True))
    return [_lesson(each, cells, weight) for each, cells in zip(examples, grids, strict=True)]


def _lesson(example: Example, cells: Cells, weight: float) -> Lesson:
    gold = example.gold[cells.rows, cells.columns].astype(np.float32)
    matches, label_cosines = np.nansum(gold), cells.mutual[:, 0]
    gold[np.isnan(gold) & (label_cosines < UNRELATED_LABELS)] = 0
    gold[np.isnan(gold) & (label_cosines > SYNONYMOUS_LABELS)] = SYNONYM_CREDIT
    # Scores are averaged by pair, so a match counts for more in a pair that has few.
    return Lesson(cells, np.nan_to_num(gold), ~np.isnan(gold) * weight * (7 / max(matches, 3)) ** 0.5)


def _corpus_pairs(tables: Sequence[Table], most: int) -> list[BoxPair]:
    subjects: dict[str, dict[str, list[Infobox]]] = defaultdict(lambda: defaultdict(list))
    for table in tables:
        if table.rows and table.entity:
            subjects[table.category][table.entity].append(table.box)
    rng, chosen = random.Random(0), list[BoxPair]()
    for entities in subjects.values():
        pairs = [pair for boxes in entities.values() for pair in combinations(boxes, 2)]
        chosen += [pairs[index] for index in sorted(rng.sample(range(len(pairs)), min(most, len(pairs))))]
    return chosen


def _values(rows: Sequence[Row], encoder: Labse) -> Tokens:
    return Tokens.of(token_ids([row.value for row in rows], encoder), encoder)
