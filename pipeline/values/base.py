"""What all types of value share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from pipeline.habits import NO_HABITS, Habits
from pipeline.values.locales import Language

if TYPE_CHECKING:
    from pipeline.values.style import Slot
    from pipeline.values.writing import Written

# Kinds of attribute, as the glossary names them.
FIGURES = frozenset({"count", "length", "area", "mass", "time", "density", "number", "money"})
TIMES = frozenset({"date", "period"})
WORDS = frozenset({"entity", "entities", "text", "offset"})


class Value:
    """The base of every type of value."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Ambiguous(Value):
    """1.234 or 01/02/2024, where nothing shows which reading is meant."""

    readings: tuple[Value, ...]


def readings_of(value: Value) -> tuple[Value, ...]:
    return value.readings if isinstance(value, Ambiguous) else (value,)


@dataclass(frozen=True, slots=True)
class Date(Value):
    """As precise as it was written, and no more. Any value may have one, to say when it held."""

    year: int
    month: int | None = None
    day: int | None = None

    @property
    def parts(self) -> tuple[int, ...]:
        return tuple(part for part in (self.year, self.month, self.day) if part is not None)

    def agrees(self, other: "Date") -> bool:
        return all(one == two for one, two in zip(self.parts, other.parts, strict=False))

    def after(self, other: "Date") -> bool:
        """2020 is neither before nor after May 2020."""
        return not self.agrees(other) and self.parts > other.parts

    def __str__(self) -> str:
        return "-".join(f"{part:02}" for part in self.parts)


@dataclass(frozen=True, slots=True)
class Reading:
    """A value, and all else that its text says."""

    value: Value
    as_of: Date | None = None
    remark: str = ""  # known words that say which value it is, such as "worldwide"; they are not carried
    remainder: str = ""  # what has no known meaning; no rule may write such a value, or write over it
    has_history: bool = False  # the value is the latest of several years'

    def noting(self, remainders: Iterable[str] = (), remarks: Iterable[str] = ()) -> "Reading":
        remainder, remark = _listed(self.remainder, *remainders), _listed(self.remark, *remarks)
        return replace(self, remainder=remainder, remark=remark) if remainder or remark else self


def _listed(*texts: str) -> str:
    return ", ".join(filter(None, dict.fromkeys(texts)))


class Hints(NamedTuple):
    kind: str = ""  # the attribute's kind, if it is known
    in_wikitext: bool = False  # so a template may still have to format a bare number
    decimals_nearby: frozenset[str] = frozenset()  # the decimal signs of the box's other bare numbers
    habits: Habits = NO_HABITS


class Relation(Enum):
    EQUAL = auto()
    MORE = auto()  # the source has all the target's items, and others
    LESS = auto()
    DIFFERENT = auto()
    UNKNOWN = auto()  # free text in two languages, or values of different types


def equal_or_different(equal: bool) -> Relation:
    return Relation.EQUAL if equal else Relation.DIFFERENT


def equal_or_unknown(equal: bool) -> Relation:
    return Relation.EQUAL if equal else Relation.UNKNOWN


@dataclass(frozen=True, slots=True)
class ValueType:
    """How one type is read, compared and written. `types.TYPES` lists them all."""

    of: type[Value]
    kinds: frozenset[str]  # attributes of these kinds take only the types that name them
    read: Callable[[str, Language, Hints], Reading | None]  # from marked text; None if it is no such value
    compare: Callable[[Any, Any], Relation]  # the source's value and the target's
    write: "Callable[[Any, Slot], Written] | None"  # None where writing needs the wikis
