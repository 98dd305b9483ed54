"""What every encoder shares: the device, the precision, batching and a bounded cache."""

from collections import OrderedDict
from collections.abc import Callable, Sequence

import numpy as np
import torch

Encode = Callable[[Sequence[str]], np.ndarray]

CACHED_TEXTS = 30_000  # 92 MB of 768-wide vectors


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def fastest_precision(device: str) -> torch.dtype:
    """A processor without bfloat16 instructions emulates them, which is slower than full precision."""
    if device == "cuda":
        return torch.float16
    features = torch.cpu.get_capabilities()
    return torch.bfloat16 if features.get("avx512_bf16") or features.get("amx_bf16") else torch.float32


class CachedEncoder:
    """Encodes each distinct text once, in batches of similar length, and keeps the latest vectors."""

    def __init__(
        self,
        encode: Encode,
        width: int,
        batch_size: int,
        lengths: Callable[[list[str]], list[int]] = lambda texts: list(map(len, texts)),
        capacity: int = CACHED_TEXTS,
    ) -> None:
        self.encode, self.width, self.batch_size = encode, width, batch_size
        self.lengths, self.capacity = lengths, capacity
        self.cache: OrderedDict[str, np.ndarray] = OrderedDict()

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        distinct = dict.fromkeys(texts)
        self._fill([text for text in distinct if text not in self.cache])
        vectors = np.array([self.cache[text] for text in texts], np.float32).reshape(len(texts), self.width)
        for text in distinct:
            self.cache.move_to_end(text)
        while len(self.cache) > self.capacity:
            self.cache.popitem(last=False)
        return vectors

    def _fill(self, texts: list[str]) -> None:
        if not texts:
            return
        waiting = [text for _, text in sorted(zip(self.lengths(texts), texts, strict=True))]
        while batch := waiting[: self.batch_size]:
            try:
                vectors = self.encode(batch)
            except torch.OutOfMemoryError:
                if len(batch) == 1:
                    raise
                self.batch_size = len(batch) // 2
                torch.cuda.empty_cache()
                continue
            # A view would keep its whole batch alive after its neighbours have left the cache.
            self.cache.update(zip(batch, map(np.copy, vectors), strict=True))
            del waiting[: len(batch)]
