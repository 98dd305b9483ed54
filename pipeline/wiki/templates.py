"""What a wiki can tell of its templates."""

from collections.abc import Collection, Sequence

from pipeline.namespaces import Namespace
from pipeline.page import Page
from pipeline.wiki.client import Json, Wiki, chunks, links_of, page_parameters
from pipeline.wiki.errors import ApiError
from pipeline.wiki.languages import codes_of

LISTED_ARTICLES = 500
MAX_REDIRECTS = 100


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


def with_redirects(wiki: Wiki, names: Collection[str]) -> dict[str, list[str]]:
    """For each name, that of the template to which it leads, and then those of that template's redirects."""
    entries = wiki.query_pages(
        map(title_of, names),
        prop="redirects",
        rdprop="title",
        rdnamespace=Namespace.TEMPLATE.value,
        rdlimit="max",
    )
    found = {}
    for name in names:
        entry = entries[title_of(name)]
        pages = [entry, *entry.get("redirects", ())] if entry and entry["ns"] == Namespace.TEMPLATE else []
        titles = [page["title"].partition(":")[2] for page in pages]
        found[name] = list(dict.fromkeys([*titles[:MAX_REDIRECTS], name]))
    return found


def articles_using(wiki: Wiki, name: str, other_lang: str = "") -> dict[str, str]:
    """The first few hundred articles that use the template, each with its counterpart's title or ""."""
    found: dict[str, str] = {}
    # Unfiltered, one reply would hold the language links of only a few articles.
    for code in codes_of(other_lang):
        reply = wiki.call(
            "query",
            generator="embeddedin",
            geititle=title_of(name),
            geinamespace=0,
            geifilterredir="nonredirects",
            geilimit=LISTED_ARTICLES,
            **({"prop": "langlinks", "lllang": code, "lllimit": "max"} if code else {}),
        )
        entries = reply.get("query", {}).get("pages", ())
        found = {entry["title"]: links_of(entry).get(other_lang, "") for entry in entries}
        if any(found.values()):
            break
    return found
