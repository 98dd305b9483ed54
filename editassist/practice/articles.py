"""Pages for the farm from JSON Lines files of real articles and templates."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pipeline.learn.specimens import Titles
from pipeline.marks import FILE_NAME
from pipeline.page import Page

_BETWEEN_NAMES = re.compile(r"[\[\]{}<>|:=\n]")
_TEMPLATE_DATA_KEYS = ("description", "params", "paramOrder")


@dataclass(frozen=True, slots=True)
class ArticleRecord:
    """Records with one `entity` are about the same subject."""

    lang: str
    title: str
    wikitext: str
    entity: str | None = None


@dataclass(frozen=True, slots=True)
class TemplateRecord:
    """`title` has its namespace, and `templatedata` is as the API gives it."""

    lang: str
    title: str
    wikitext: str | None = None
    templatedata: dict[str, Any] | None = None


def article_pages(records: Iterable[ArticleRecord], subjects: Iterable[Titles] = ()) -> list[Page]:
    """On the records' wikis, each title of the `subjects` that has no record gets a stub or a redirect."""
    records = list(records)
    titles: dict[str | None, dict[str, str]] = defaultdict(dict)
    for record in records:
        if record.entity:
            titles[record.entity][record.lang] = record.title
    languages = {record.lang for record in records}
    pages = {(page.lang, page.title): page for one in subjects for page in _stubs(one, languages)}
    for record in records:
        stub = pages.get((record.lang, record.title))
        links = (stub.langlinks if stub else {}) | titles[record.entity]
        pages[record.lang, record.title] = _linked(record.lang, record.title, record.wikitext, links)
    return list(pages.values())


def _stubs(subject: Titles, languages: Collection[str]) -> Iterator[Page]:
    titles = {lang: title for lang, title in subject.titles.items() if lang in languages}
    for lang, title in titles.items():
        yield from (Page(lang, other, f"#REDIRECT [[{title}]]") for other in subject.redirects.get(lang, ()))
        yield _linked(lang, title, f"'''{title}'''", titles)


def _linked(lang: str, title: str, wikitext: str, titles: dict[str, str]) -> Page:
    return Page(
        lang, title, wikitext, langlinks={other: name for other, name in titles.items() if other != lang}
    )


def files_in(pages: Iterable[Page]) -> set[str]:
    """The files that the pages name, bare or in links."""
    pieces = {piece.strip() for page in pages for piece in _BETWEEN_NAMES.split(page.wikitext)}
    return set(filter(FILE_NAME.fullmatch, pieces))


def template_pages(records: Iterable[TemplateRecord]) -> list[Page]:
    return [Page(record.lang, record.title, _template_text(record)) for record in records]


def _template_text(record: TemplateRecord) -> str:
    text = record.wikitext or ""
    if not record.templatedata or "<templatedata" in text:
        return text
    data = {key: value for key in _TEMPLATE_DATA_KEYS if (value := record.templatedata.get(key))}
    data["params"] = {name: _as_written(parameter) for name, parameter in data.get("params", {}).items()}
    return f"{text}<noinclude><templatedata>{json.dumps(data)}</templatedata></noinclude>"


def _as_written(parameter: dict[str, Any]) -> dict[str, Any]:
    """The API fills in nulls that the tag refuses, and its older format spells true as ""."""
    flags = {key: True for key in ("required", "suggested") if parameter.get(key) == ""}
    return {key: value for key, value in parameter.items() if value is not None} | flags
