"""Which entities the published figures were fitted on, and which they were measured on."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from pipeline.training.evaluate.pairs import Pair

SPLIT_FILE = Path(__file__).with_name("split.json")


def fingerprint(entity: str) -> str:
    return sha256(entity.encode()).hexdigest()[:8]


def split(pairs: Iterable[Pair]) -> dict[str, list[Pair]]:
    """Entities in neither `train` nor `dev` go to `test`."""
    listed = json.loads(SPLIT_FILE.read_text(encoding="utf-8"))
    part_of = {mark: part for part, marks in listed.items() for mark in marks.split()}
    parts: dict[str, list[Pair]] = {"train": [], "dev": [], "test": []}
    for pair in pairs:
        parts[part_of.get(fingerprint(pair.entity), "test")].append(pair)
    return parts
