"""A citation as an editor gives it, and as a wiki writes it."""

import datetime
import re
from dataclasses import replace
from typing import Any

from pipeline import data
from pipeline.citations.citation import (
    DOI,
    MAX_CITATION_CHARACTERS,
    URL,
    Citation,
    doi_url,
    hosts_in,
    valid_isbn,
)
from pipeline.page import Page
from pipeline.values.types.url import safe_url
from pipeline.values.writing import escape


def citation_from_editor(text: str) -> Citation | None:
    """A URL, a DOI or an ISBN."""
    text = text.strip()
    if len(text) > MAX_CITATION_CHARACTERS:
        return None
    if doi := DOI.fullmatch(text):
        return Citation(doi_url(doi[1]), f"doi:{doi[1]}")
    if isbn := valid_isbn(text):
        return Citation(isbn=isbn.replace(" ", "-"))
    url = safe_url(f"https://{text}" if text.lower().startswith("www.") else text)
    return Citation(url) if URL.fullmatch(url) and not re.search(r"\s", text) else None


def _form(lang: str) -> dict[str, Any]:
    """A lender's template may not have been copied, so only the wiki's own file counts."""
    return data.load("common")["citation"] | data.own(lang).get("citation", {})


def template_for(lang: str) -> str:
    return _form(lang)["template"]


def uses_template(page: Page) -> bool:
    return bool(re.search(rf"\{{\{{\s*{re.escape(template_for(page.lang))}\s*\|", page.wikitext, re.I))


def write_citation(citation: Citation, lang: str, with_template: bool) -> str:
    """The wiki's template with its own parameters, or else a plain link: never one without the other."""
    safe = replace(
        citation, **{key: escape(getattr(citation, key)) for key in ("title", "author", "publisher", "page")}
    )
    url = safe_url(citation.url)
    if with_template and url and citation.title and not citation.isbn:
        names = _form(lang)["parameters"]
        # The editor opens the source before saving, so it is accessed today.
        values = {key: getattr(safe, key, str(datetime.date.today())) for key in names} | {"url": url}
        return (
            "{{"
            + template_for(lang)
            + "".join(f" |{names[key]}={value}" for key, value in values.items() if value)
            + "}}"
        )
    link = f"[{url} {safe.title or hosts_in(url)[0]}]" if url else safe.title and f"''{safe.title}''"
    page = safe.page and _form(lang)["page"].format(safe.page)
    parts = [safe.author, link, safe.publisher, safe.date, page, safe.isbn and f"ISBN {safe.isbn}"]
    return ", ".join(part for part in parts if part)
