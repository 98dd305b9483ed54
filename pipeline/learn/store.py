"""What was learned from a wiki, kept on the revisions of the pages that it rests on."""

import hashlib
from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

import msgspec

from pipeline.wiki import templates
from pipeline.wiki.client import Wiki

KEEP_SECONDS = 7 * 24 * 3600  # then it is learned again, because example articles change too
TRUST_SECONDS = 600  # how long a record is used before its revisions are checked


class Store(Protocol):
    def get(self, key: str) -> Any: ...
    def set(self, key: str, value: Any, timeout: int) -> object: ...


class MemoryStore(dict[str, Any]):
    """For one short run: nothing expires."""

    def set(self, key: str, value: Any, timeout: int) -> None:
        self[key] = value


class Record(Protocol):
    @property
    def revisions(self) -> dict[str, int]: ...


Kept = TypeVar("Kept", bound=Record)


def key_of(wiki: Wiki, name: str, kind: str) -> str:
    return f"{kind}:{hashlib.sha256(f'{wiki.api_url} {name}'.encode()).hexdigest()}"


def keep(wiki: Wiki, name: str, store: Store, kind: str, record: Record) -> None:
    store.set(key_of(wiki, name, kind), msgspec.msgpack.encode(record), KEEP_SECONDS)
    store.set(key_of(wiki, name, f"trusted-{kind}"), True, TRUST_SECONDS)


def distrust(wiki: Wiki, name: str, store: Store, kind: str) -> None:
    """Has the record's revisions checked at its next use."""
    store.set(key_of(wiki, name, f"trusted-{kind}"), False, TRUST_SECONDS)


def still_valid(
    wiki: Wiki, names: Iterable[str], store: Store, kind: str, record_type: type[Kept], trusting: bool = True
) -> dict[str, Kept]:
    """The kept records whose pages have not changed. If `trusting`, a recent check is not repeated."""
    stored = {name: store.get(key_of(wiki, name, kind)) for name in names}
    records = {
        name: msgspec.msgpack.decode(packed, type=record_type) for name, packed in stored.items() if packed
    }
    trust = {name: key_of(wiki, name, f"trusted-{kind}") for name in records}
    doubted = [name for name in records if not (trusting and store.get(trust[name]))]
    current = templates.revisions(wiki, {title for name in doubted for title in records[name].revisions})
    for name in doubted:
        is_valid = records[name].revisions.items() <= current.items()
        store.set(trust[name], is_valid, TRUST_SECONDS)
        if not is_valid:
            del records[name]
            store.set(key_of(wiki, name, kind), None, TRUST_SECONDS)
    return records
