"""The attributes and qualifiers that common.toml defines."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

import msgspec

from pipeline import data


@dataclass(frozen=True, slots=True)
class Qualifier:
    """An entry of [qualifiers] in common.toml, which explains these."""

    name: str
    contrast: str = ""
    unsaid: Literal["", "harmless", "common"] = ""
    other_figure: bool = False
    local: bool = False
    inputs: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Attribute:
    """An entry of [attributes] in common.toml. With other qualifiers it is another attribute."""

    name: str
    kind: str
    unit: str = ""
    least: int = 0
    changes: bool = False
    local: bool = False
    derived: bool = False
    personal: bool = False
    heads_group: bool = False
    place: bool = False
    of_edition: bool = False
    parts: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    property: str = ""
    qualifiers: frozenset[Qualifier] = frozenset()

    def is_or_holds(self, other: "Attribute") -> bool:
        return self == other or other.name in self.parts

    def follows_from(self, other: "Attribute") -> bool:
        """The metropolitan density follows from the metropolitan population, and the town's does not."""
        parts = {qualifier for qualifier in other.qualifiers if not qualifier.unsaid}
        return other.name in self.inputs and parts <= self.qualifiers

    def __hash__(self) -> int:
        return hash((self.name, self.qualifiers))

    def all_names(self) -> tuple[str, ...]:
        """The metropolitan population is a "population" and a "metro_population"."""
        return _names(self.name, self.qualifiers)

    def qualified(self, added: frozenset[Qualifier]) -> "Attribute":
        if not added:
            return self
        inputs = tuple(
            name for qualifier in added for name in (self.name, *qualifier.inputs) if qualifier.inputs
        )
        # Wikidata's property is the whole's.
        whole = replace(self, least=0) if inputs else self
        return replace(whole, qualifiers=self.qualifiers | added, inputs=inputs or self.inputs, property="")


@lru_cache(maxsize=4_096)
def _names(attribute: str, having: frozenset[Qualifier]) -> tuple[str, ...]:
    same = ((name, other) for name, other in attributes().items() if other.name == attribute)
    return tuple(name for name, other in same if other.qualifiers <= having)


@cache
def qualifiers() -> dict[str, Qualifier]:
    entries = data.load("common")["qualifiers"].items()
    return {name: msgspec.convert(entry | {"name": name}, Qualifier) for name, entry in entries}


@cache
def attributes() -> dict[str, Attribute]:
    """By the names that the word lists, policy.toml and rules.toml use, "metro_population" among them."""
    common = data.load("common")
    plain = {
        name: msgspec.convert(entry | {"name": name}, Attribute)
        for name, entry in common["attributes"].items()
    }
    return plain | {
        name: plain[attribute].qualified(frozenset({qualifiers()[qualifier]}))
        for name, (attribute, qualifier) in common["qualified"].items()
    }
