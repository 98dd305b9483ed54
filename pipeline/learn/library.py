"""The look-ups that a scan needs beyond its own pages."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from pipeline.infobox import Infobox
from pipeline.learn.corpus import Corpus
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.rendering import Rendering
from pipeline.schema import Schema


@dataclass(frozen=True, slots=True)
class LinkTarget:
    """Where a link leads, after redirects."""

    title: str
    counterpart: str = ""  # its title in the other language that was asked for
    disambiguation: bool = False
    item: str = ""  # its id on Wikidata


class Library(Protocol):
    def learn_site(self, lang: str) -> None:
        """Teaches the readers the wiki's own names for namespaces and months."""

    def renderings(self, lang: str, calls: Collection[str]) -> dict[str, Rendering]:
        """What calls of unlisted templates show on any page. Those that it cannot tell are left out."""

    def renderings_on(self, page: Page, values: Iterable[Collection[str]]) -> dict[str, Rendering]:
        """The same for calls that depend on their page. `values` has each value's calls."""

    def study(self, subjects: Sequence[Sequence[tuple[Page, Call]]], pages: Iterable[Page]) -> None:
        """Comes before `schemas`. Each subject has its target's own box first; `pages` are all the scan's."""

    def corpus(self, subjects: Sequence[Sequence[tuple[Page, Call]]]) -> Corpus:
        """Articles that show how these subjects' templates correspond. Their targets call one template."""

    def schemas(self, lang: str, calls: Mapping[str, Sequence[Call]]) -> dict[str, Schema]: ...

    def articles(self, lang: str, titles: Collection[str], other_lang: str = "") -> dict[str, LinkTarget]:
        """Titles that lead nowhere, or to a section, are left out."""

    def vacant(self, lang: str, titles: Collection[str]) -> set[str]:
        """The titles that are known to have no page at all."""

    def on_commons(self, lang: str, files: Collection[str]) -> set[str]: ...

    def has_template(self, lang: str, name: str) -> bool: ...

    def as_of(self, page: Page, moment: datetime) -> str | None:
        """The page's wikitext then: empty if it did not exist, None if that cannot be known."""

    def histories(self, lang: str, pages: Collection[Page]) -> dict[Page, list[Page]]:
        """A few earlier versions of each page's first section, newest first, where they can be known."""

    def rendered(self, page: Page) -> Infobox | None: ...
