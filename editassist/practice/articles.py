"""Pages for the farm from JSON Lines files of real articles and templates."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pipeline.page import Page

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


def article_pages(records: Iterable[ArticleRecord]) -> list[Page]:
    records = list(records)
    titles: dict[str | None, dict[str, str]] = defaultdict(dict)
    for record in records:
        if record.entity:
            titles[record.entity][record.lang] = record.title
    return [
        Page(
            record.lang,
            record.title,
            record.wikitext,
            langlinks={lang: title for lang, title in titles[record.entity].items() if lang != record.lang},
        )
        for record in records
    ]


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
