"""Texts as bags of the encoder's token vectors, which need no transformer."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import regex
import torch
from torch.nn.functional import embedding_bag

from pipeline.align.labse import Labse
from pipeline.align.space import unit
from pipeline.align.text import MAX_VALUE_CHARACTERS

MAX_TOKENS = 24
NO_TOKEN = 0  # stands in for a text without any; its vector is zero

_PUNCTUATION = regex.compile(r"[\p{P}\p{Cf}|]+")


def token_ids(texts: Sequence[str], encoder: Labse) -> list[np.ndarray]:
    """The first distinct tokens of each text."""
    bare = [_PUNCTUATION.sub(" ", text[:MAX_VALUE_CHARACTERS]) for text in texts]
    return [np.array(list(dict.fromkeys(ids))[:MAX_TOKENS] or [NO_TOKEN]) for ids in encoder.tokens(bare)]


@dataclass(frozen=True)
class Tokens:
    """The tokens of several texts, end to end."""

    vectors: np.ndarray  # one unit vector for each distinct token
    places: np.ndarray  # into `vectors`
    starts: np.ndarray
    counts: np.ndarray

    @classmethod
    def of(cls, texts: Sequence[np.ndarray], encoder: Labse) -> "Tokens":
        distinct, places = np.unique(np.concatenate(texts), return_inverse=True)
        vectors, counts = unit(encoder.vocabulary[distinct]), np.array([len(ids) for ids in texts])
        vectors[distinct == NO_TOKEN] = 0
        return cls(vectors, places, counts.cumsum() - counts, counts)

    def means(self, fading: float = 0.0) -> np.ndarray:
        """One unit vector a text. With `fading`, later tokens count for less."""
        positions = np.arange(len(self.places)) - self.starts.repeat(self.counts)
        weights = torch.from_numpy(1 / (1 + fading * positions)).float()
        places, vectors, starts = map(torch.from_numpy, (self.places, self.vectors, self.starts))
        return unit(embedding_bag(places, vectors, starts, mode="sum", per_sample_weights=weights).numpy())
