"""The default aligner's fitted parts, and the folder that holds them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from threadpoolctl import ThreadpoolController
from torch import nn

from pipeline.align.cells import Cells
from pipeline.align.features import compare, contenders
from pipeline.align.hub import unreadable
from pipeline.align.labse import Labse
from pipeline.align.lexicon import Lexicon
from pipeline.align.network import LinkNetwork, link_probabilities
from pipeline.align.profile import Profile, profile_box
from pipeline.align.space import Heads, Space
from pipeline.align.text import plain_label
from pipeline.infobox import Infobox

BoxPair = tuple[Infobox, Infobox]

WEIGHTS_FILE = "aligner.safetensors"
NETWORKS = 3
ROWS_ENCODED_TOGETHER = 25_000  # within the label cache
ROWS_COMPARED_TOGETHER = 1_000


@dataclass
class Model:
    space: Space
    lexicon: Lexicon
    networks: Sequence[LinkNetwork]

    @classmethod
    def load(cls, folder: Path) -> "Model":
        try:
            tensors = load_file(folder / WEIGHTS_FILE)
            lexicon = Lexicon(tensors.pop("codes").numpy(), tensors.pop("counts").numpy())
            widths = [len(tensors[f"networks.0.{part}_scale.mean"]) for part in ("mutual", "directed")]
            heads, networks = Heads(), [LinkNetwork(*widths) for _ in range(NETWORKS)]
            _modules(heads, networks).eval().load_state_dict(tensors)
        except (OSError, SafetensorError, KeyError, RuntimeError) as error:
            raise unreadable(folder / WEIGHTS_FILE, error) from error
        return cls(Space(Labse(), heads), lexicon, networks)

    def save(self, folder: Path) -> None:
        state = _modules(self.space.heads, self.networks).state_dict()
        tensors = {name: tensor.half().contiguous() for name, tensor in state.items()}
        tensors |= {name: torch.from_numpy(array) for name, array in vars(self.lexicon).items()}
        save_file(tensors, folder / WEIGHTS_FILE)

    def probabilities(self, pairs: Sequence[BoxPair]) -> Iterator[np.ndarray]:
        """One matrix a pair. Every box must have a row."""
        for batch in profiled(pairs, self.space):
            yield from link_probabilities(self.networks, [cells_of(a, b, self.lexicon) for a, b in batch])


def cells_of(a: Profile, b: Profile, lexicon: Lexicon) -> Cells:
    features = compare(a, b, lexicon)
    return Cells.of(features, contenders(features))


def profiled(pairs: Sequence[BoxPair], space: Space) -> Iterator[list[tuple[Profile, Profile]]]:
    """In batches, because a profile takes about a megabyte."""
    _single_threaded_numpy()
    for many in _batches(pairs, ROWS_ENCODED_TOGETHER):
        space.labels(list({plain_label(row.label) for pair in many for box in pair for row in box.rows}))
        for few in _batches(many, ROWS_COMPARED_TOGETHER):
            profile = cache(partial(profile_box, space=space))
            yield [(profile(a), profile(b)) for a, b in few]


def _batches(pairs: Sequence[BoxPair], most_rows: int) -> Iterator[Sequence[BoxPair]]:
    start, rows = 0, 0
    for end, (a, b) in enumerate(pairs, 1):
        rows += len(a.rows) + len(b.rows)
        if rows >= most_rows or end == len(pairs):
            yield pairs[start:end]
            start, rows = end, 0


@cache
def _single_threaded_numpy() -> None:
    """Its products here are small, and its idle threads would spin on the cores that torch needs."""
    ThreadpoolController().select(internal_api="openblas").limit(limits=1)


def _modules(heads: Heads, networks: Sequence[LinkNetwork]) -> nn.Module:
    return nn.ModuleDict({"heads": heads, "networks": nn.ModuleList(networks)})
