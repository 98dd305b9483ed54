"""Any sentence-transformers model as a cached encoder."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import numpy as np
from sentence_transformers import SentenceTransformer
from torch.nn.functional import normalize

from pipeline.align.encoding import CachedEncoder, Encode, best_device, fastest_precision
from pipeline.align.hub import cached_file, unavailable

BATCH_SIZE = 32


@cache
def sentence_encoder(name: str) -> Encode:
    model = _load(name)
    model.to(fastest_precision(best_device()))

    def encode(texts: Sequence[str]) -> np.ndarray:
        vectors = model.encode(
            list(texts), batch_size=len(texts), convert_to_tensor=True, show_progress_bar=False
        )
        return normalize(vectors.float()).cpu().numpy()

    def lengths(texts: list[str]) -> list[int]:
        if not callable(model.tokenizer):  # static models pad nothing
            return [0] * len(texts)
        return [len(ids) for ids in model.tokenizer(texts, truncation=True)["input_ids"]]

    return CachedEncoder(encode, model.get_embedding_dimension(), BATCH_SIZE, lengths)


def _load(name: str) -> SentenceTransformer:
    # Without its list of modules a model would load all the same, with the wrong pooling.
    if cached_file(name, "modules.json") or cached_file(f"sentence-transformers/{name}", "modules.json"):
        with suppress(OSError, ValueError):  # a download that was cut short
            return SentenceTransformer(name, device=best_device(), local_files_only=True)
    try:
        return SentenceTransformer(name, device=best_device())
    except Exception as error:  # the hub passes on whatever its HTTP client raises
        raise unavailable(name, error) from error
