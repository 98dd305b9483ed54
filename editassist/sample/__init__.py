"""Invented subjects in eight languages, as MediaWiki exports with their templates and link targets."""

from pathlib import Path

from pipeline.page import Page
from pipeline.wiki.exports import read_export

EXPORTS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.xml"))}


def pages() -> list[Page]:
    return [page for path in EXPORTS.values() for page in read_export(path)]


def subjects(lang: str) -> list[Page]:
    """The articles that have an infobox; the others are there to be linked to."""
    return [page for page in read_export(EXPORTS[lang], namespaces=[0]) if page.wikitext.startswith("{{")]


def sources(lang: str) -> list[str]:
    return sorted({other for page in subjects(lang) for other in page.langlinks})
