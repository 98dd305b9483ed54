"""The kinds of value that rules can compare and write."""

from dataclasses import dataclass
from decimal import Decimal

from pipeline.marks import NO_COUNTERPART


@dataclass(frozen=True, slots=True)
class Date:
    """As precise as it was written, and no more."""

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
class Period:
    start: Date
    end: Date | None  # None while it lasts


@dataclass(frozen=True, slots=True)
class Quantity:
    """`amount`'s exponent is the last digit written: 2.40 million is Decimal("240E4")."""

    amount: Decimal
    unit: str = ""  # Pint's name
    currency: str = ""  # an ISO code, or "$" for an unnamed dollar
    scale: int = 0  # the power of ten that a word stood for
    grouped: bool = False
    approximate: bool = False


@dataclass(frozen=True, slots=True)
class Url:
    address: str  # as written; it may lack a scheme


@dataclass(frozen=True, slots=True)
class Coordinates:
    latitude: tuple[Decimal, ...]  # degrees, then perhaps minutes and seconds
    north: bool
    longitude: tuple[Decimal, ...]
    east: bool


@dataclass(frozen=True, slots=True)
class Identifier:
    code: str


@dataclass(frozen=True, slots=True)
class File:
    name: str


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    link: str = ""  # set when the item is one link and nothing else
    mentions: tuple[str, ...] = ()  # every link in it
    may_be_several: bool = False  # as in "[[Ann]] and Carl"

    @property
    def links_here(self) -> bool:
        """Whether it has links, and the target wiki has an article for each."""
        return bool(self.mentions) and not any(it.startswith(NO_COUNTERPART) for it in self.mentions)


@dataclass(frozen=True, slots=True)
class Items:
    """Links and free text, alone or in a list."""

    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Ambiguous:
    """1.234 or 01/02/2024, where nothing shows which reading is meant."""

    readings: tuple[Date | Quantity, ...]


Value = Date | Period | Quantity | Url | Coordinates | Identifier | File | Items | Ambiguous


@dataclass(frozen=True, slots=True)
class Reading:
    value: Value
    as_of: Date | None = None
    remark: str = ""  # words in brackets that qualify the value and are not carried with it
