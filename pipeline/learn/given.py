"""A library of pages from a file or a dump, which contacts no wiki."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

import msgspec

from pipeline.infobox import Infobox
from pipeline.learn.corpus import Corpus
from pipeline.learn.gather import gather
from pipeline.learn.library import LinkTarget
from pipeline.learn.outputs import read_output, rendering_of
from pipeline.learn.specimens import Specimen, Titles, own_box
from pipeline.learn.substitution import substitute
from pipeline.namespaces import Namespace, split_title, teach_namespaces
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.markup import islands, normal_title
from pipeline.rendering import Rendering
from pipeline.schema import Schema
from pipeline.wiki.exports import NAMESPACES_TITLE, namespaces_in

_REDIRECT = re.compile(r"\s*#[^\s\[]+\s*:?\s*\[\[([^\]|]+)")
_DISAMBIGUATION = re.compile(r"__DISAMBIG__|\{\{\s*disambig", re.I)


class GivenPages:
    """Templates are titled "Template:Name" in every language. Of two with one title, the later counts."""

    def __init__(
        self, pages: Iterable[Page] = (), subjects: Sequence[Titles] = (), commons: Iterable[str] = ()
    ) -> None:
        self.pages = {(page.lang, normal_title(page.title)): page for page in pages}
        self.commons = set(map(normal_title, commons))
        self.subjects: dict[tuple[str, str], dict[str, str]] = {}
        for subject in subjects:
            for lang in subject.redirects.keys() & subject.titles.keys():
                for title in subject.redirects[lang]:
                    self.subjects.setdefault((lang, title), subject.titles)
            self.subjects |= dict.fromkeys(subject.titles.items(), subject.titles)
        for page in self.pages.values():
            if page.title == NAMESPACES_TITLE:
                teach_namespaces(page.lang, namespaces_in(page))
        self.calls: dict[tuple[str, str], list[Call]] = {}
        self._schemas: dict[tuple[str, str], Schema] = {}
        specimens = []
        for page in self.pages.values():
            if call := own_box(page):
                self.calls.setdefault((page.lang, call.template), []).append(call)
                specimens.append(Specimen.of(page, call))
        linked = (
            Titles({**page.langlinks, page.lang: page.title})
            for page in self.pages.values()
            if page.langlinks
        )
        self._corpus = Corpus(specimens, [*subjects, *linked])

    def study(self, subjects: Sequence[Sequence[tuple[Page, Call]]], pages: Iterable[Page]) -> None:
        """It has had all its pages from the start."""

    def corpus(self, subjects: Sequence[Sequence[tuple[Page, Call]]]) -> Corpus:
        return self._corpus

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
        schemas = {name: self._schemas[lang, name] for name in calls if (lang, name) in self._schemas}
        for name in calls.keys() - schemas.keys():
            schemas[name] = self.gathered(lang, name, self.calls.get((lang, name), calls[name]))
            if (lang, name) in self.calls:
                self._schemas[lang, name] = schemas[name]
        return schemas

    def gathered(self, lang: str, name: str, calls: Sequence[Call]) -> Schema:
        source = page.wikitext if (page := self._page(lang, f"Template:{name}")) else ""
        return gather(calls, lang, source, _templatedata(source))

    def articles(self, lang: str, titles: Collection[str], other_lang: str = "") -> dict[str, LinkTarget]:
        found = {title: self._article(lang, normal_title(title), other_lang) for title in titles}
        return {title: article for title, article in found.items() if article}

    def _article(self, lang: str, title: str, other_lang: str) -> LinkTarget | None:
        page = self._page(lang, title)
        titles = self.subjects.get((lang, page.title if page else title), {})
        if not page:
            return LinkTarget(titles[lang], titles.get(other_lang, "")) if titles else None
        counterpart = page.langlinks.get(other_lang) or titles.get(other_lang, "")
        return LinkTarget(page.title, counterpart, bool(_DISAMBIGUATION.search(page.wikitext)))

    def vacant(self, lang: str, titles: Collection[str]) -> set[str]:
        """A page that was not given may still exist."""
        return set()

    def on_commons(self, lang: str, files: Collection[str]) -> set[str]:
        return {name for name in files if normal_title(name) in self.commons}

    def has_template(self, lang: str, name: str) -> bool:
        return self._page(lang, f"Template:{normal_title(name)}") is not None

    def as_of(self, page: Page, moment: datetime) -> str | None:
        return None

    def histories(self, lang: str, pages: Collection[Page]) -> dict[Page, list[Page]]:
        return {}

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
