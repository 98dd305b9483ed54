"""The look-ups that a scan needs beyond its own pages, and a version of them that contacts no wiki."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Protocol

import msgspec

from pipeline.infobox import Infobox
from pipeline.learn.gather import gather
from pipeline.learn.outputs import read_output, rendering_of
from pipeline.learn.substitution import substitute
from pipeline.namespaces import Namespace, split_title, teach_namespaces
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infobox
from pipeline.read.markup import Unreadable, islands, normal_title
from pipeline.rendering import Rendering
from pipeline.schema import Schema
from pipeline.wiki.exports import NAMESPACES_TITLE, namespaces_in

_REDIRECT = re.compile(r"\s*#[^\s\[]+\s*:?\s*\[\[([^\]|]+)")
_DISAMBIGUATION = re.compile(r"__DISAMBIG__|\{\{\s*disambig", re.I)


@dataclass(frozen=True, slots=True)
class LinkTarget:
    """Where a link leads, after redirects."""

    title: str
    counterpart: str = ""  # its title in the other language that was asked for
    disambiguation: bool = False


class Library(Protocol):
    def learn_site(self, lang: str) -> None:
        """Teaches the readers the wiki's own names for namespaces and months."""

    def renderings(self, lang: str, calls: Collection[str]) -> dict[str, Rendering]:
        """What calls of unlisted templates show on any page. Those that it cannot tell are left out."""

    def renderings_on(self, page: Page, values: Iterable[Collection[str]]) -> dict[str, Rendering]:
        """The same for calls that depend on their page. `values` has each value's calls."""

    def schemas(self, lang: str, calls: Mapping[str, Sequence[Call]]) -> dict[str, Schema]: ...

    def articles(self, lang: str, titles: Collection[str], other_lang: str = "") -> dict[str, LinkTarget]:
        """Titles that lead nowhere, or to a section, are left out."""

    def on_commons(self, lang: str, files: Collection[str]) -> set[str]: ...

    def has_template(self, lang: str, name: str) -> bool: ...

    def as_of(self, page: Page, moment: datetime) -> str | None:
        """The page's wikitext then: empty if it did not exist, None if that cannot be known."""

    def rendered(self, page: Page) -> Infobox | None: ...


class GivenPages:
    """A library of some pages and no wiki. Templates are titled "Template:Name" in every language."""

    def __init__(self, pages: Iterable[Page] = ()) -> None:
        self.pages = {(page.lang, normal_title(page.title)): page for page in pages}
        for page in self.pages.values():
            if page.title == NAMESPACES_TITLE:
                teach_namespaces(page.lang, namespaces_in(page))
        self.calls: dict[tuple[str, str], list[Call]] = {}
        for page in self.pages.values():
            with suppress(Unreadable):
                if not page.title.startswith("Template:") and (
                    call := find_infobox(page.wikitext, page.lang)
                ):
                    self.calls.setdefault((page.lang, call.template), []).append(call)

    def learn_site(self, lang: str) -> None:
        """A dump's namespaces came with its pages, and it has no month names."""

    def renderings(self, lang: str, calls: Collection[str]) -> dict[str, Rendering]:
        def source_of(name: str) -> str | None:
            return page.wikitext if (page := self._page(lang, f"Template:{name}")) else None

        expansions = {call: substitute(call, lang, source_of) for call in calls}
        outputs = {call: read_output(text, lang) for call, text in expansions.items() if text is not None}
        return {
            call: rendering_of(call, replace(output, is_general=True), lang)
            for call, output in outputs.items()
            if output
        }

    def renderings_on(self, page: Page, values: Iterable[Collection[str]]) -> dict[str, Rendering]:
        return {}

    def schemas(self, lang: str, calls: Mapping[str, Sequence[Call]]) -> dict[str, Schema]:
        schemas = {}
        for name, at_hand in calls.items():
            source = page.wikitext if (page := self._page(lang, f"Template:{name}")) else ""
            schemas[name] = gather(self.calls.get((lang, name), at_hand), lang, source, _templatedata(source))
        return schemas

    def articles(self, lang: str, titles: Collection[str], other_lang: str = "") -> dict[str, LinkTarget]:
        return {
            title: LinkTarget(
                page.title, page.langlinks.get(other_lang, ""), bool(_DISAMBIGUATION.search(page.wikitext))
            )
            for title in titles
            if (page := self._page(lang, title))
        }

    def on_commons(self, lang: str, files: Collection[str]) -> set[str]:
        return set()

    def has_template(self, lang: str, name: str) -> bool:
        return self._page(lang, f"Template:{normal_title(name)}") is not None

    def as_of(self, page: Page, moment: datetime) -> str | None:
        return None

    def rendered(self, page: Page) -> Infobox | None:
        return None

    def _page(self, lang: str, title: str) -> Page | None:
        page = self.pages.get((lang, title))
        redirect = _REDIRECT.match(page.wikitext) if page else None
        if not redirect:
            return page
        namespace, name = split_title(redirect[1], lang)
        prefix = "Template:" if namespace == Namespace.TEMPLATE else ""
        return self.pages.get((lang, prefix + normal_title(name if prefix else redirect[1])))


def _templatedata(source: str) -> dict[str, Any] | None:
    for island in islands(source):
        if island.tag == "templatedata":
            with suppress(msgspec.DecodeError):
                return msgspec.json.decode(source[island.body_start : island.body_end], type=dict[str, Any])
    return None
