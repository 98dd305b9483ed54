"""The pipeline's types as database columns."""

import json
import zlib
from hashlib import blake2b
from typing import TypeVar

import msgspec

Stored = TypeVar("Stored")

DIGEST_LENGTH = 32


def dump(value: object) -> str:
    return msgspec.json.encode(value).decode()


def load(text: str, stored_type: type[Stored]) -> Stored:
    return msgspec.json.decode(text, type=stored_type)


def pack(value: object) -> bytes:
    """For whole pages and boxes, which shrink several times over."""
    return zlib.compress(msgspec.json.encode(value), 1)


def unpack(data: bytes | memoryview | None, stored_type: type[Stored]) -> Stored:
    return msgspec.json.decode(zlib.decompress(data or b""), type=stored_type)


def digest(*parts: object) -> str:
    """A short key that compares the same under every database's collation."""
    return blake2b(
        json.dumps(msgspec.to_builtins(parts)).encode(), digest_size=DIGEST_LENGTH // 2
    ).hexdigest()
