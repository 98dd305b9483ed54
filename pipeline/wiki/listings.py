"""Work lists that a wiki or a tool gives. They are read a request at a time, so reading can resume."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from pipeline.jsonlines import BadInput
from pipeline.message import say
from pipeline.wiki.client import Json, Wiki
from pipeline.wiki.errors import ApiError, WikiError
from pipeline.wiki.titles import Entry
from pipeline.wiki.transport import Transport
from pipeline.wiki.worklists import read_work_list

PETSCAN_URL = "https://petscan.wmcloud.org"
PAGEPILE_URL = "https://pagepile.toolforge.org"
MAX_DEPTH = 5
MAX_CATEGORIES = 2000
_CATEGORIES = 14  # the namespace


class Kind(StrEnum):
    CATEGORY = "category"
    TEMPLATE = "template"
    LINKS_HERE = "links_here"
    SEARCH = "search"
    WATCHLIST = "watchlist"
    PETSCAN = "petscan"
    PAGEPILE = "pagepile"
    WHOLE_WIKI = "whole_wiki"


@dataclass(frozen=True, slots=True)
class Listing:
    kind: Kind
    value: str = ""  # a title, search words or an id
    depth: int = 0  # levels of subcategories


@dataclass(frozen=True, slots=True)
class Cursor:
    position: Json = field(default_factory=dict)  # the API's continuation
    categories: tuple[tuple[str, int], ...] = ()  # every one found so far, with its depth
    category: int = 0  # the one being read


@dataclass(frozen=True, slots=True)
class Step:
    entries: list[Entry]
    cursor: Cursor | None  # None after the last step


def wiki_step(wiki: Wiki, listing: Listing, cursor: Cursor) -> Step:
    """For a watchlist, the wiki must be signed in."""
    if listing.kind is Kind.CATEGORY:
        return _category_step(wiki, listing, cursor)
    name, prefix, params = _list_module(wiki, listing)
    pages, position = _read(wiki, name, prefix, cursor, {"namespace": 0, **params})
    return Step([Entry(wiki.lang, page["title"]) for page in pages], Cursor(position) if position else None)


def tool_step(transport: Transport, base_url: str, listing: Listing, lang: str) -> Step:
    """A PetScan query or a PagePile, by its id. The reply says which wiki its titles are on."""
    if listing.kind is Kind.PETSCAN:
        path, query = "/", {"psid": listing.value, "output_compatability": "quick-intersection"}
    else:
        path, query = "/api.php", {"id": listing.value, "action": "get_data"}
    reply = transport.get(base_url.rstrip("/") + path, params={**query, "format": "json"})
    text = reply.content.decode(errors="replace")
    if not text.startswith("{") or '"pages"' not in text:
        raise WikiError(say("The tool has no list with the id %(id)s.", id=listing.value))
    try:
        return Step(read_work_list(text, lang).entries, None)
    except BadInput as error:
        raise WikiError(say("The tool's list cannot be used. %(cause)s", cause=error)) from error


def _list_module(wiki: Wiki, listing: Listing) -> tuple[str, str, Json]:
    match listing.kind:
        case Kind.TEMPLATE:
            return "embeddedin", "ei", {"title": _full_title(wiki, listing.value, "Template")}
        case Kind.LINKS_HERE:
            return "backlinks", "bl", {"title": listing.value, "filterredir": "nonredirects"}
        case Kind.SEARCH:
            return "search", "sr", {"search": listing.value, "prop": "", "what": "text"}
        case Kind.WATCHLIST:
            return "watchlistraw", "wr", {}
    return "allpages", "ap", {"filterredir": "nonredirects"}


def _category_step(wiki: Wiki, listing: Listing, cursor: Cursor) -> Step:
    categories = dict(cursor.categories or [(_full_title(wiki, listing.value, "Category"), 0)])
    title, depth = list(categories.items())[cursor.category]
    pages, position = _read(wiki, "categorymembers", "cm", cursor, {"title": title, "namespace": [0, 14]})
    for page in pages:
        if page["ns"] == _CATEGORIES and depth < min(listing.depth, MAX_DEPTH):
            categories.setdefault(page["title"], depth + 1)
    if len(categories) > MAX_CATEGORIES:
        raise WikiError(
            say("The tree has over %(most)s categories. Choose a smaller depth.", most=MAX_CATEGORIES)
        )
    following = cursor.category + (0 if position else 1)
    cursor = replace(cursor, position=position, categories=tuple(categories.items()), category=following)
    entries = [Entry(wiki.lang, page["title"]) for page in pages if page["ns"] == 0]
    return Step(entries, cursor if following < len(categories) else None)


def _read(wiki: Wiki, name: str, prefix: str, cursor: Cursor, params: Json) -> tuple[list[Json], Json]:
    prefixed = {prefix + key: value for key, value in {**params, "limit": "max"}.items()}
    try:
        reply = wiki.call("query", list=name, **prefixed, **cursor.position)
    except ApiError as error:
        if error.code != "cirrussearch-offset-too-large":  # how Wikipedia ends a search at 10,000 results
            raise
        return [], {}
    # watchlistraw alone answers outside "query".
    return reply.get("query", {}).get(name) or reply.get(name, []), reply.get("continue", {})


def _full_title(wiki: Wiki, title: str, namespace: str) -> str:
    """The title as the wiki spells it, whether or not it was given with its namespace in any language."""
    number = {"Template": 10, "Category": _CATEGORIES}[namespace]
    pages = wiki.call("query", titles=[title, f"{namespace}:{title}"], redirects=True)["query"].get(
        "pages", ()
    )
    names = [page["title"] for page in pages if page.get("ns") == number]
    if not names:
        raise WikiError(say("“%(title)s” is no valid title.", title=title))
    return min(names, key=len)
