"""The default aligner's fitted parts, and the folder that holds them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
from safetensors.torch import load_file, save_file
from torch import nn

from pipeline.align.cells import Cells
from pipeline.align.features import compare, contenders
from pipeline.align.labse import Labse
from pipeline.align.network import LinkNetwork, link_probabilities
from pipeline.align.profile import profile_boxes
from pipeline.infobox import Infobox


def grids(pairs: Sequence[tuple[Infobox, Infobox]], encoder: Labse) -> Iterator[Cells]:
    boxes = list(dict.fromkeys(chain.from_iterable(pairs)))
    profiles = dict(zip(boxes, profile_boxes(boxes, encoder), strict=True))
    for a, b in pairs:
        features = compare(profiles[a], profiles[b], encoder.vocabulary)
        yield Cells.of(features, contenders(features))


@dataclass
class Model:
    encoder: Labse
    networks: list[LinkNetwork]

    @classmethod
    def load(cls, folder: Path) -> "Model":
        tensors = load_file(folder / "networks.safetensors")
        networks = nn.ModuleList(
            [LinkNetwork(len(tensors["0.mutual_scale.mean"]), len(tensors["0.directed_scale.mean"]))]
        )
        networks.load_state_dict(tensors)
        return cls(Labse(), list(networks.eval()))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        save_file(nn.ModuleList(self.networks).state_dict(), folder / "networks.safetensors")

    def probabilities(self, pairs: Sequence[tuple[Infobox, Infobox]]) -> list[np.ndarray]:
        return [link_probabilities(self.networks, [grid])[0] for grid in grids(pairs, self.encoder)]
