"""The lower layers of LaBSE (Feng et al., 2022), run straight from its weights file.

Four fifths of that file are token vectors, of which a scan needs few. Mapping the file and leaving the
transformers library unloaded saves seconds at every start and over a gigabyte of memory.
"""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from safetensors import safe_open
from threadpoolctl import ThreadpoolController
from tokenizers import Tokenizer
from torch.nn import functional

from pipeline.align.encoding import Bytes, CachedEncoder, best_device, fastest_precision, prefers_bytes
from pipeline.align.hub import LABSE, model_files

WIDTH, HEADS = 768, 12
LAYERS = 4  # of 12: under a fitted head, the rest add nothing on labels
STATE_WIDTH = 2 * WIDTH
START, END = 101, 102
MAX_LABEL_TOKENS = 14

Runs = list[tuple[int, int]]  # neighbouring sequences of one length: how many, and how long


class Labse:
    """Transformer states for labels; bare token vectors, which cost nothing, for values."""

    def __init__(self, cached_labels: int = 0) -> None:
        # NumPy's products on these vectors are small, and its idle threads take cores from torch.
        ThreadpoolController().select(internal_api="openblas").limit(limits=1)
        tokenizer, weights = model_files(LABSE, ["tokenizer.json", "model.safetensors"])
        self.tokenizer = Tokenizer.from_file(str(tokenizer))
        self.device = best_device()
        self.precision = fastest_precision(self.device)
        used = ("embeddings.", *(f"encoder.layer.{layer}." for layer in range(LAYERS)))
        with safe_open(weights, "pt") as file:
            tensors = {name: file.get_tensor(name) for name in file.offset_keys() if name.startswith(used)}
        self.vocabulary = tensors.pop("embeddings.word_embeddings.weight").numpy()
        self.weights = {name: self._placed(tensor) for name, tensor in tensors.items()}
        matrices = (name for name in tensors if name.startswith("encoder.") and tensors[name].ndim == 2)
        self.bytes = {name: Bytes.of(tensors[name]) for name in matrices if prefers_bytes(self.device)}
        self.label_states = CachedEncoder(self._encode, STATE_WIDTH, 256, self._lengths, cached_labels)

    def tokens(self, texts: Sequence[str]) -> list[list[int]]:
        return [each.ids for each in self.tokenizer.encode_batch_fast(list(texts), add_special_tokens=False)]

    def _lengths(self, texts: list[str]) -> list[int]:
        return [len(ids) for ids in self.tokens(texts)]

    def _placed(self, tensor: torch.Tensor) -> torch.Tensor:
        return tensor.to(self.device, self.precision)

    @torch.inference_mode()
    def _encode(self, texts: Sequence[str]) -> np.ndarray:
        sequences = [[START, *ids[:MAX_LABEL_TOKENS], END] for ids in self.tokens(texts)]
        # End to end, sequences need neither padding nor a mask, and each weight is read once for all of them.
        runs = [(len(list(same)), length) for length, same in groupby(sequences, len)]
        positions = np.concatenate([np.tile(np.arange(length), count) for count, length in runs])
        states = self._placed(torch.from_numpy(self.vocabulary[np.concatenate(sequences)]))
        states += self.weights["embeddings.position_embeddings.weight"][positions]
        states += self.weights["embeddings.token_type_embeddings.weight"][0]
        states = self._norm(states, "embeddings")
        for layer in range(LAYERS):
            states = self._layer(states, runs, f"encoder.layer.{layer}")
        # The first position's state beside the mean of the others'.
        pooled = [torch.cat([run[:, 0], run[:, 1:].mean(1)], dim=1) for run in _by_run(states.float(), runs)]
        return torch.cat(pooled).cpu().numpy()

    def _layer(self, states: torch.Tensor, runs: Runs, name: str) -> torch.Tensor:
        parts = (self._linear(states, f"{name}.attention.self.{part}") for part in ("query", "key", "value"))
        attended = torch.cat(list(map(_attend, *(_by_run(part, runs) for part in parts))))
        states = self._residual(states, attended, f"{name}.attention.output")
        hidden = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
        return self._residual(states, hidden, f"{name}.output")

    def _residual(self, states: torch.Tensor, update: torch.Tensor, name: str) -> torch.Tensor:
        return self._norm(self._linear(update, f"{name}.dense").add_(states), name)

    def _linear(self, states: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = f"{name}.weight", self.weights[f"{name}.bias"]
        if self.bytes:
            return Bytes.of(states).times_transposed(self.bytes[weight]).add_(bias)
        return functional.linear(states, self.weights[weight], bias)

    def _norm(self, states: torch.Tensor, name: str) -> torch.Tensor:
        scale, shift = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, (WIDTH,), scale, shift, 1e-12)


def _by_run(states: torch.Tensor, runs: Runs) -> list[torch.Tensor]:
    parts = states.split([count * length for count, length in runs])
    return [part.unflatten(0, run) for part, run in zip(parts, runs, strict=True)]


def _attend(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor) -> torch.Tensor:
    heads = (part.unflatten(2, (HEADS, -1)).transpose(1, 2) for part in (query, key, value))
    return functional.scaled_dot_product_attention(*heads).transpose(1, 2).reshape(-1, WIDTH)
