"""The default aligner's fitted parts, and the folder that holds them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import nn

from pipeline.align.cells import Cells
from pipeline.align.features import compare, contenders
from pipeline.align.hub import unreadable
from pipeline.align.labse import Labse
from pipeline.align.lexicon import Lexicon
from pipeline.align.listed import load_listed
from pipeline.align.network import MatchNetwork, match_probabilities
from pipeline.align.profile import BoxPair, Profile, Profiler
from pipeline.align.space import Heads, Space

WEIGHTS_FILE = "aligner.safetensors"
NETWORKS = 3


class Model:
    def __init__(self, space: Space, lexicon: Lexicon, networks: Sequence[MatchNetwork]) -> None:
        self.space, self.lexicon, self.networks = space, lexicon, networks
        self._profiler = Profiler(space)

    @classmethod
    def load(cls, folder: Path) -> "Model":
        try:
            tensors = load_file(folder / WEIGHTS_FILE)
            lexicon = Lexicon(tensors.pop("codes").numpy(), tensors.pop("counts").numpy())
            widths = [len(tensors[f"networks.0.{part}_scale.mean"]) for part in ("mutual", "directed")]
            heads, networks = Heads(), [MatchNetwork(*widths) for _ in range(NETWORKS)]
            _modules(heads, networks).eval().load_state_dict(tensors)
        except (OSError, SafetensorError, KeyError, RuntimeError) as error:
            raise unreadable(folder / WEIGHTS_FILE, error) from error
        return cls(Space(Labse(), heads, load_listed(folder)), lexicon, networks)

    def save(self, folder: Path) -> None:
        state = _modules(self.space.heads, self.networks).state_dict()
        tensors = {name: tensor.half().contiguous() for name, tensor in state.items()}
        tensors |= {name: torch.from_numpy(array) for name, array in vars(self.lexicon).items()}
        save_file(tensors, folder / WEIGHTS_FILE)

    def probabilities(self, pairs: Sequence[BoxPair]) -> Iterator[np.ndarray]:
        """One matrix a pair. Every box must have a row."""
        for batch in self._profiler.batches(pairs):
            yield from match_probabilities(self.networks, [cells_of(a, b, self.lexicon) for a, b in batch])


def cells_of(a: Profile, b: Profile, lexicon: Lexicon) -> Cells:
    features = compare(a, b, lexicon)
    return Cells.of(features, contenders(features))


def _modules(heads: Heads, networks: Sequence[MatchNetwork]) -> nn.Module:
    return nn.ModuleDict({"heads": heads, "networks": nn.ModuleList(networks)})
