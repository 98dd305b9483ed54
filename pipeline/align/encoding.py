"""What every encoder shares: the device, the precision, batching and a bounded cache."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
import torch

Encode = Callable[[Sequence[str]], np.ndarray]
Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

CACHED_TEXTS = 30_000  # 92 MB of 768-wide vectors


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def fastest_precision(device: str) -> torch.dtype:
    """A processor without bfloat16 instructions emulates them, which is slower than full precision."""
    if device == "cuda":
        return torch.float16
    features = torch.cpu.get_capabilities()
    return torch.bfloat16 if features.get("avx512_bf16") or features.get("amx_bf16") else torch.float32


def prefers_bytes(device: str) -> bool:
    """Whether it lacks half precision but has instructions for 8-bit products, over three times as fast."""
    is_full_precision = fastest_precision(device) == torch.float32
    return is_full_precision and bool(torch.cpu.get_capabilities().get("avx512_vnni"))


class Bytes(NamedTuple):
    """A matrix as 8-bit numbers, with a scale for each row, so that no row depends on its batch."""

    numbers: torch.Tensor
    scales: torch.Tensor

    @classmethod
    def of(cls, matrix: torch.Tensor) -> "Bytes":
        scales = matrix.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
        return cls((matrix / scales).round_().to(torch.int8), scales)

    def times_transposed(self, other: "Bytes") -> torch.Tensor:
        return (torch._int_mm(self.numbers, other.numbers.T) * self.scales).mul_(other.scales.T)


class BatchCache(Generic[Key, Value]):
    """Keeps the latest values, and computes all that a call lacks together."""

    def __init__(self, compute: Callable[[list[Key]], Iterable[Value]], capacity: int) -> None:
        self.compute, self.capacity = compute, capacity
        self.kept: OrderedDict[Key, Value] = OrderedDict()

    def __call__(self, keys: Sequence[Key]) -> list[Value]:
        distinct = dict.fromkeys(keys)
        if lacking := [key for key in distinct if key not in self.kept]:
            self.kept.update(zip(lacking, self.compute(lacking), strict=True))
        values = [self.kept[key] for key in keys]
        for key in distinct:
            self.kept.move_to_end(key)
        while len(self.kept) > self.capacity:
            self.kept.popitem(last=False)
        return values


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
        self.lengths, self.cache = lengths, BatchCache(self._in_batches, capacity)

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        return np.array(self.cache(texts), np.float32).reshape(len(texts), self.width)

    def _in_batches(self, texts: list[str]) -> list[np.ndarray]:
        encoded: dict[str, np.ndarray] = {}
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
            encoded.update(zip(batch, map(np.copy, vectors), strict=True))
            del waiting[: len(batch)]
        return [encoded[text] for text in texts]
