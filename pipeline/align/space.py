"""Vectors for labels and values, in which rows of one meaning lie close in any language."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from pipeline.align.encoding import CachedEncoder
from pipeline.align.labse import STATE_WIDTH, WIDTH, Labse

VECTOR_WIDTH = 256
CONCEPTS = 512


class Head(nn.Module):
    """From the encoder's states to unit vectors: a linear map, and optionally a hidden layer beside it."""

    def __init__(self, width: int, hidden: int = 0) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.linear = nn.Linear(width, VECTOR_WIDTH, bias=False)
        self.detour = None
        if hidden:
            self.detour = nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, VECTOR_WIDTH))

    def forward(self, states: Tensor, dropout: float = 0.0) -> Tensor:
        centred = nn.functional.dropout(normalize(states - self.centre) * len(self.centre) ** 0.5, dropout)
        return normalize(self.linear(centred) + (self.detour(centred) if self.detour else 0))


class Heads(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.general = Head(STATE_WIDTH)  # imitates the whole of LaBSE
        self.label = Head(STATE_WIDTH, hidden=384)  # fitted to infoboxes
        self.value = Head(WIDTH)
        self.row = Head(WIDTH + VECTOR_WIDTH)  # imitates the whole of LaBSE on "label: value"
        self.register_buffer("concepts", torch.zeros(CONCEPTS, VECTOR_WIDTH))  # centres of clusters of labels


class LabelVectors(NamedTuple):
    general: np.ndarray
    fitted: np.ndarray
    concepts: np.ndarray  # the nearest cluster


class Space:
    def __init__(self, encoder: Labse, heads: Heads, listed: Mapping[str, np.ndarray] | None = None) -> None:
        self.encoder, self.heads, self._listed = encoder, heads, listed or {}
        self._labels = CachedEncoder(self._encode, 2 * VECTOR_WIDTH + 1, batch_size=8192)

    def labels(self, labels: Sequence[str]) -> LabelVectors:
        found = self._labels(labels)
        return LabelVectors(found[:, :VECTOR_WIDTH], found[:, VECTOR_WIDTH:-1], found[:, -1].astype(int))

    def fitted(self, labels: Sequence[str]) -> np.ndarray:
        """As in `labels`, but with no encoding for those that were encoded beforehand."""
        others = iter(self._labels.cache([label for label in labels if label not in self._listed]))
        found = [
            self._listed[label] if label in self._listed else next(others)[VECTOR_WIDTH:-1]
            for label in labels
        ]
        return np.array(found, np.float32).reshape(len(labels), VECTOR_WIDTH)

    @torch.inference_mode()
    def values(self, token_means: np.ndarray) -> np.ndarray:
        return self.heads.value(torch.from_numpy(token_means)).numpy()

    @torch.inference_mode()
    def rows(self, states: np.ndarray) -> np.ndarray:
        return self.heads.row(torch.from_numpy(states)).numpy()

    @torch.inference_mode()
    def _encode(self, labels: Sequence[str]) -> np.ndarray:
        states = torch.from_numpy(self.encoder.label_states(labels))
        fitted = self.heads.label(states)
        concepts = (fitted @ self.heads.concepts.T).argmax(1, keepdim=True)
        return torch.cat([self.heads.general(states), fitted, concepts], dim=1).numpy()


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.sqrt(np.einsum("ij,ij->i", vectors, vectors)), 1e-9)[:, None]
