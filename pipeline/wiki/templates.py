"""What a wiki can tell of its templates."""

from collections.abc import Collection, Sequence

from pipeline.page import Page
from pipeline.wiki.client import Json, Wiki, chunks, page_parameters
from pipeline.wiki.errors import ApiError

EXAMPLE_ARTICLES = 25


def title_of(template: str) -> str:
    """The template's full title, with the English namespace name, which every wiki understands."""
    return f"Template:{template}"


def sources(wiki: Wiki, names: Sequence[str]) -> dict[str, Page]:
    pages = wiki.pages(map(title_of, names), languages=())
    return {name: page for name in names if (page := pages[title_of(name)])}


def pages_as_they_are(wiki: Wiki, titles: Collection[str]) -> dict[str, Page | None]:
    """Redirects are not followed. None for a page that does not exist."""
    entries = wiki.query_pages(titles, **page_parameters(()), redirects=False)
    return {title: wiki.to_page(entry) for title, entry in entries.items()}


def templatedata(wiki: Wiki, titles: Sequence[str]) -> dict[str, Json]:
    found: dict[str, Json] = {}
    for chunk in chunks(titles):
        try:
            pages = wiki.call("templatedata", titles=chunk, redirects=True).get("pages", {})
        except ApiError:  # the extension is not installed, or one template's record is corrupt
            continue
        found |= {entry["title"]: entry for entry in (pages.values() if isinstance(pages, dict) else pages)}
    return found


def revisions(wiki: Wiki, titles: Collection[str]) -> dict[str, int]:
    """0 for a page that does not exist, since creating it changes what the template shows."""
    entries = wiki.query_pages(titles, prop="info", redirects=False)
    return {title: entry.get("lastrevid", 0) if entry else 0 for title, entry in entries.items()}


def articles_using(wiki: Wiki, title: str) -> list[Page]:
    """The opening sections of a few articles that use the template."""
    reply = wiki.call(
        "query",
        generator="embeddedin",
        geititle=title,
        geinamespace=0,
        geilimit=EXAMPLE_ARTICLES,
        rvsection=0,
        **page_parameters(()),
    )
    return [page for entry in reply.get("query", {}).get("pages", ()) if (page := wiki.to_page(entry))]
