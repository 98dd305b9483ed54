"""Fitted tables on disk, as compressed JSON."""

import gzip
from pathlib import Path
from typing import TypeVar

import msgspec

from pipeline.align.hub import unreadable

Stored = TypeVar("Stored")


def read_json(path: Path, stored_type: type[Stored]) -> Stored:
    try:
        return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=stored_type)
    except (OSError, EOFError, msgspec.DecodeError) as error:
        raise unreadable(path, error) from error


def write_json(path: Path, value: object) -> None:
    path.write_bytes(gzip.compress(msgspec.json.encode(value, order="deterministic"), mtime=0))
