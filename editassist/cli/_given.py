"""The lines of the files that `suggest` reads."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated

import msgspec

from pipeline.jsonlines import read_records
from pipeline.learn.given import GivenPages
from pipeline.learn.specimens import Titles
from pipeline.namespaces import Namespace, split_title
from pipeline.page import Page
from pipeline.read.markup import normal_title

Lang = Annotated[str, msgspec.Meta(pattern=r"^\s*[A-Za-z][A-Za-z_-]{1,19}\s*$")]

_PREFIXES: dict[int, str] = {Namespace.TEMPLATE: "Template:", Namespace.MODULE: "Module:"}


@dataclass(frozen=True)
class GivenPage:
    lang: Lang
    title: str
    wikitext: str

    def page(self) -> Page:
        lang = _code(self.lang)
        namespace, name = split_title(self.title, lang)
        title = (
            _PREFIXES[namespace] + normal_title(name) if namespace in _PREFIXES else normal_title(self.title)
        )
        return Page(lang, title, self.wikitext)


@dataclass(frozen=True)
class Pair:
    id: str | int
    source: GivenPage
    target: GivenPage

    def __post_init__(self) -> None:
        if _code(self.source.lang) == _code(self.target.lang):
            raise ValueError("source and target are in the same language")

    def pages(self) -> tuple[Page, Page]:
        """The target and the source, linked to each other."""
        target, source = self.target.page(), self.source.page()
        return (
            replace(target, langlinks={source.lang: source.title}),
            replace(source, langlinks={target.lang: target.title}),
        )


@dataclass(frozen=True)
class LibraryLine:
    lang: Lang | None = None
    title: str | None = None
    wikitext: str | None = None
    titles: dict[Lang, str] | None = None
    redirects: dict[Lang, list[str]] = field(default_factory=dict)
    commons: str | None = None

    def __post_init__(self) -> None:
        if None in (self.lang, self.title, self.wikitext) and self.titles is None and self.commons is None:
            raise ValueError("a line needs `lang`, `title` and `wikitext`, or `titles`, or `commons`")


def read_library(path: str, own_pages: Iterable[Page]) -> GivenPages:
    """`own_pages` outrank the file's."""
    pages, subjects, commons = read_lines(path)
    return GivenPages([*pages, *own_pages], subjects, commons)


def read_lines(*paths: str) -> tuple[list[Page], list[Titles], list[str]]:
    """The pages, the subjects and the files on Commons."""
    pages, subjects, commons = [], [], []
    for line in (line for path in paths for line in read_records(path, LibraryLine)):
        if line.lang is not None and line.title is not None and line.wikitext is not None:
            pages.append(GivenPage(line.lang, line.title, line.wikitext).page())
        if line.titles is not None:
            titles = {_code(lang): normal_title(title) for lang, title in line.titles.items()}
            redirects = {_code(lang): [*map(normal_title, names)] for lang, names in line.redirects.items()}
            subjects.append(Titles(titles, redirects))
        if line.commons is not None:
            namespace, name = split_title(line.commons, "")
            commons.append(name if namespace == Namespace.FILE else line.commons)
    return pages, subjects, commons


def _code(lang: str) -> str:
    return lang.strip().lower().replace("_", "-")
