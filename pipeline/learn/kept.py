"""Where specimens are kept between scans. The app keeps them in its database."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

import msgspec

from pipeline.learn.answers import checksum
from pipeline.learn.specimens import Specimen, Template
from pipeline.learn.store import KEEP_SECONDS, MemoryStore, Store

MAX_PER_TEMPLATE = 2_000  # a large wiki's template has partners on many wikis, each with subjects of its own
MAX_AGE_SECONDS = 90 * 24 * 3600

Place = tuple[str, str]  # an article's language and title
Noted = TypeVar("Noted")


@dataclass(frozen=True, slots=True)
class Family:
    """A template with its redirects."""

    lang: str
    name: str
    redirects: tuple[str, ...] = ()
    changed: float = 0.0  # when a scan last found that it had been edited

    @property
    def template(self) -> Template:
        return Template(self.lang, self.name)

    @property
    def members(self) -> list[Template]:
        return [Template(self.lang, name) for name in (self.name, *self.redirects)]


@dataclass(frozen=True, slots=True)
class Kept:
    specimen: Specimen  # its template is named as the article names it
    subject: str  # the same for an article and its counterparts
    seen: float
    revision: int | None = None
    box: str = ""  # the call's wikitext, as an example for the template's schema

    @property
    def place(self) -> Place:
        return self.specimen.lang, self.specimen.title

    @property
    def template(self) -> Template:
        return Template(self.specimen.lang, self.specimen.template)


class SpecimenStore(Protocol):
    """It holds one specimen of an article. Lists have those that were seen last first."""

    @property
    def notes(self) -> Store:
        """How far sampling has come. They are kept with the specimens, since they speak of them."""

    def find(self, places: Collection[Place]) -> list[Kept]: ...

    def about(
        self,
        subjects: Collection[str],
        most: int,
        within: Family | None = None,
        without: Collection[Family] = (),
    ) -> list[Kept]: ...

    def of(self, family: Family, most: int, beside: Family | None = None) -> list[Kept]:
        """With `beside`, only those whose subject has that template too."""

    def count(self, family: Family, beside: Family | None = None, since: float = 0.0) -> int: ...

    def put(self, kept: Collection[Kept]) -> None:
        """Their templates then lose what is past `MAX_PER_TEMPLATE` or `MAX_AGE_SECONDS`."""

    def forget(self, places: Collection[Place]) -> None: ...


def note(store: SpecimenStore, key: object, value: object, seconds: int = KEEP_SECONDS) -> None:
    store.notes.set(checksum(key), msgspec.json.encode(value).decode(), seconds)


def noted(store: SpecimenStore, key: object, note_type: type[Noted]) -> Noted | None:
    text = store.notes.get(checksum(key))
    return msgspec.json.decode(text, type=note_type) if text else None


class MemorySpecimens:
    """For one short run."""

    def __init__(self) -> None:
        self.notes = MemoryStore()
        self._templates: dict[Template, dict[Place, Kept]] = {}
        self._places: dict[Place, Kept] = {}

    def find(self, places: Collection[Place]) -> list[Kept]:
        return latest_first(self._places[place] for place in set(places) if place in self._places)

    def about(
        self,
        subjects: Collection[str],
        most: int,
        within: Family | None = None,
        without: Collection[Family] = (),
    ) -> list[Kept]:
        wanted, unwanted = set(subjects), {member for family in without for member in family.members}
        found = (
            one for one in (self.of(within) if within else self._places.values()) if one.subject in wanted
        )
        return latest_first(one for one in found if one.template not in unwanted)[:most]

    def of(self, family: Family, most: int | None = None, beside: Family | None = None) -> list[Kept]:
        found = [one for member in family.members for one in self._templates.get(member, {}).values()]
        shared = {one.subject for one in (self.of(beside) if beside else found)}
        return latest_first(one for one in found if one.subject in shared)[:most]

    def count(self, family: Family, beside: Family | None = None, since: float = 0.0) -> int:
        return sum(one.seen >= since for one in self.of(family, beside=beside))

    def put(self, kept: Collection[Kept]) -> None:
        for one in kept:
            self.forget([one.place])
            self._places[one.place] = self._templates.setdefault(one.template, {})[one.place] = one
        for template in {one.template for one in kept}:
            held = latest_first(self._templates[template].values())
            aged = (one for one in held if one.seen < held[0].seen - MAX_AGE_SECONDS)
            self.forget([one.place for one in (*held[MAX_PER_TEMPLATE:], *aged)])

    def forget(self, places: Collection[Place]) -> None:
        for one in self.find(places):
            del self._places[one.place], self._templates[one.template][one.place]


def latest_first(kept: Iterable[Kept]) -> list[Kept]:
    return sorted(kept, key=lambda one: (-one.seen, one.place))
