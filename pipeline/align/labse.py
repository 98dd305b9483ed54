"""LaBSE (Feng et al., 2022), run straight from its weights file.

Four fifths of that file are token vectors, of which a scan needs few. Mapping the file and leaving the
transformers library unloaded saves seconds at every start and over a gigabyte of memory.
"""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from safetensors import safe_open
from tokenizers import Tokenizer
from torch.nn import functional

from pipeline.align.encoding import CachedEncoder, best_device, fastest_precision
from pipeline.align.hub import LABSE, model_files

WIDTH, HEADS, LAYERS = 768, 12, 12
START, END = 101, 102
MAX_LABEL_TOKENS = 14
MAX_CHARACTERS = 400


class Labse:
    """Full sentence vectors for labels; bare token vectors, which cost nothing, for values."""

    def __init__(self) -> None:
        tokenizer, weights = model_files(LABSE, ["tokenizer.json", "model.safetensors"])
        self.tokenizer = Tokenizer.from_file(str(tokenizer))
        self.device = best_device()
        self.precision = fastest_precision(self.device)
        self.weights = {}
        with safe_open(weights, "pt") as file:
            for name in file.keys():  # noqa: SIM118 (not a mapping)
                if "word_embeddings" in name:
                    self.vocabulary = file.get_tensor(name).numpy()
                else:
                    self.weights[name] = self._placed(file.get_tensor(name))
        self.sentence_vectors = CachedEncoder(
            self._encode, WIDTH, 256, lambda texts: [len(ids) for ids in self.tokens(texts)]
        )

    def tokens(self, texts: Sequence[str]) -> list[list[int]]:
        clipped = [text[:MAX_CHARACTERS] for text in texts]
        return [each.ids for each in self.tokenizer.encode_batch_fast(clipped, add_special_tokens=False)]

    def _placed(self, tensor: torch.Tensor) -> torch.Tensor:
        return tensor.to(self.device, self.precision)

    @torch.inference_mode()
    def _encode(self, texts: Sequence[str]) -> np.ndarray:
        sequences = [[START, *ids[:MAX_LABEL_TOKENS], END] for ids in self.tokens(texts)]
        # Sequences of one length need neither padding nor a mask.
        vectors = torch.cat([self._forward(np.array(list(same))) for _, same in groupby(sequences, len)])
        return functional.normalize(vectors.float()).cpu().numpy()

    def _forward(self, ids: np.ndarray) -> torch.Tensor:
        states = self._placed(torch.from_numpy(self.vocabulary[ids]))
        states += self.weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
        states += self.weights["embeddings.token_type_embeddings.weight"][0]
        states = self._norm(states, "embeddings")
        for layer in range(LAYERS):
            # Only the first position is read after the last layer.
            wanted = states[:, :1].contiguous() if layer == LAYERS - 1 else states
            states = self._layer(wanted, states, f"encoder.layer.{layer}")
        return self._linear(states[:, 0], "pooler.dense").tanh()

    def _layer(self, states: torch.Tensor, context: torch.Tensor, name: str) -> torch.Tensor:
        query, key, value = (
            self._linear(source, f"{name}.attention.self.{part}").unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part, source in (("query", states), ("key", context), ("value", context))
        )
        attended = functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)
        states = self._residual(states, attended, f"{name}.attention.output")
        hidden = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
        return self._residual(states, hidden, f"{name}.output")

    def _residual(self, states: torch.Tensor, update: torch.Tensor, name: str) -> torch.Tensor:
        return self._norm(self._linear(update, f"{name}.dense").add_(states), name)

    def _linear(self, states: torch.Tensor, name: str) -> torch.Tensor:
        return functional.linear(states, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def _norm(self, states: torch.Tensor, name: str) -> torch.Tensor:
        scale, shift = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, (WIDTH,), scale, shift, 1e-12)
