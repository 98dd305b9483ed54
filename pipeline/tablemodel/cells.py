"""The frozen encoder: a cell's text → one vector."""

import math
import re
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import Protocol

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pipeline.infobox import LINE_BREAK
from pipeline.tablemodel.columns import MAX_CHARACTERS

MAGNITUDES = np.arange(0, 10.5, 0.5)  # powers of ten
SHAPE_WIDTH = len(MAGNITUDES) + 10
MEANING_WEIGHT, SHAPE_WEIGHT = 8, 3

_NUMBER = re.compile(r"(\d{1,3}(?:[\s,.'،٬]\d{3})+(?!\d)|\d+)([.,]\d+)?")
_NOT_DIGIT = re.compile(r"\D")


class Tokens(Protocol):
    """The part of pipeline.align.labse.Labse that the cell encoder uses."""

    vocabulary: np.ndarray

    def tokens(self, texts: Sequence[str]) -> list[list[int]]: ...


class CellEncoder:
    """Joins the mean of LaBSE's token vectors with the text's shape, which tells numbers apart."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.vocabulary = tokens.tokens, torch.from_numpy(tokens.vocabulary)
        self.centre = self.vocabulary[:: len(self.vocabulary) // 1000 + 1].mean(0)
        self.width = self.vocabulary.shape[1] + SHAPE_WIDTH

    def __call__(self, texts: Sequence[str]) -> Tensor:
        """Zeros for the empty text."""
        clipped = [text[:MAX_CHARACTERS] for text in texts]
        shapes = torch.from_numpy(_shapes(clipped))
        vectors = torch.cat([self._meanings(clipped) * MEANING_WEIGHT, shapes * SHAPE_WEIGHT], dim=1)
        return vectors.mul_(torch.tensor([bool(text) for text in texts])[:, None])

    def _meanings(self, texts: list[str]) -> Tensor:
        sequences = self.tokens(texts)
        ids = torch.tensor(list(chain.from_iterable(sequences)), dtype=torch.long)
        offsets = torch.tensor([0, *accumulate(map(len, sequences))])
        means = functional.embedding_bag(ids, self.vocabulary, offsets, include_last_offset=True)
        return functional.normalize(means - self.centre)


def _shapes(texts: list[str]) -> np.ndarray:
    measures = np.array([_measures(text) for text in texts]).reshape(-1, SHAPE_WIDTH - len(MAGNITUDES) + 1)
    nearness = np.exp(-((measures[:, :1] - MAGNITUDES) ** 2))
    return np.hstack([nearness / 1.5, measures[:, 1:]]).astype(np.float32)


def _measures(text: str) -> list[float]:
    """The first number's power of ten, then figures from about 0 to 1."""
    numbers, length = _NUMBER.findall(text), max(len(text), 1)
    whole, fraction = numbers[0] if numbers else ("", "")
    return [
        min(math.log10(int(_NOT_DIGIT.sub("", whole)) + 1), MAGNITUDES[-1]) if whole else -10,
        math.log(length) / 3,
        sum(map(str.isdecimal, text)) / length,
        sum(map(str.isalpha, text)) / length,
        sum(map(str.isupper, text)) / length,
        math.log1p(len(numbers)) / 2,
        math.log1p(text.count(LINE_BREAK) + text.count(", ")) / 2,
        any(len(digits) == 4 and 1000 <= int(digits) < 2100 for digits, _ in numbers if digits.isdecimal()),
        bool(fraction),
        text[:1].isdecimal(),
        0.1,  # never zero, which marks an empty cell
    ]
