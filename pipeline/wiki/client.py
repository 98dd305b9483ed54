"""Reading from MediaWiki's Action API, through mwclient."""

import re
import threading
import unicodedata
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar
from urllib.parse import unquote, urlencode, urlsplit

from pipeline.message import say
from pipeline.page import Page
from pipeline.wiki.errors import ApiError, RetryLater, UnknownWiki, Unreachable
from pipeline.wiki.languages import has_other_code, is_code, wiki_code
from pipeline.wiki.transport import USER_AGENT, Limiter, Transport

with warnings.catch_warnings():  # importing mwclient would turn on every library's deprecation warnings
    import mwclient
    from mwclient.errors import APIDisabledError, InvalidResponse

Json = dict[str, Any]
Item = TypeVar("Item")

PER_REQUEST = 50
MAX_LAG = 5  # seconds; the value that Wikimedia asks tools to send
_LONGEST_GET = 2000
_READS = frozenset({"query", "parse", "templatedata", "expandtemplates", "wbgetentities"})
_SEMI_PROTECTION = ("autoconfirmed", "editsemiprotected")
_NO_TITLE = re.compile(r"[|\x00-\x1f\ud800-\udfff]|^\s*$")


@dataclass(frozen=True, slots=True)
class Rendering:
    html: str  # not sanitised
    categories: tuple[str, ...]
    warnings: tuple[str, ...]
    templates: tuple[str, ...]  # full titles of every template, redirect and module used
    tracking: tuple[str, ...] = ()  # the hidden ones among the categories


class Wiki:
    """One wiki. Parameters may be lists and booleans; replies are in formatversion 2."""

    def __init__(self, lang: str, api_url: str, transport: Transport, max_lag: int = MAX_LAG) -> None:
        self.lang = lang
        self.api_url = api_url
        self.transport = transport
        self.max_lag = max_lag
        url = urlsplit(api_url)
        self.host = url.netloc
        path = url.path.removesuffix("api.php")
        self._site = mwclient.Site(
            self.host, path, scheme=url.scheme, pool=transport, max_retries=0, do_init=False
        )

    def call(self, action: str, **params: Any) -> Json:
        """One request, sent once."""
        data = _encode({"formatversion": 2, "maxlag": self.max_lag, **params})
        method = "GET" if action in _READS and len(urlencode(data)) <= _LONGEST_GET else "POST"
        try:
            reply = self._site.raw_api(action, method, False, **data)
        except (InvalidResponse, APIDisabledError):
            reply = None
        if not isinstance(reply, dict):
            raise Unreachable(say("%(host)s sent an answer that cannot be read.", host=self.host))
        if "error" in reply:
            raise self._error(reply["error"])
        return reply

    def query(self, **params: Any) -> Iterator[Json]:
        """The `query` part of each reply, until the wiki has no more."""
        position: Json = {}
        while True:
            reply = self.call("query", **{**params, **position})
            yield reply.get("query", {})
            if not (position := reply.get("continue", {})):
                return

    def query_pages(self, titles: Iterable[str], **params: Any) -> dict[str, Json | None]:
        """Each asked title's page, after redirects unless `redirects=False`.

        A title that is invalid, on another wiki or missing gives None. A file that only Commons holds
        gives its entry. A page reached through a redirect to one of its sections has `tofragment`.
        """
        found: dict[str, Json | None] = dict.fromkeys(titles)
        valid = [title for title in found if not _NO_TITLE.search(title)]
        for chunk in chunks(valid):
            sent = [unicodedata.normalize("NFC", title) for title in chunk]
            replies = self.query(**{"titles": sent, "redirects": True, "converttitles": True, **params})
            pages, hops = _merge(replies)
            found.update(zip(chunk, (_follow(title, hops, pages) for title in sent), strict=True))
        return found

    def pages(
        self, titles: Iterable[str], languages: Collection[str] | None = None
    ) -> dict[str, Page | None]:
        """Current revisions. Naming the `languages` whose links are wanted can save many requests."""
        entries = self.query_pages(titles, **page_parameters(languages))
        return {title: self.to_page(entry) for title, entry in entries.items()}

    def pages_by_id(self, page_ids: Iterable[int]) -> dict[int, Page | None]:
        """Current revisions of articles, wherever they have been moved. Language links are left out.

        A page that is deleted, is now a redirect or has left the article namespace gives None.
        """
        found: dict[int, Page | None] = dict.fromkeys(page_ids)
        for chunk in chunks(list(found)):
            entries, _ = _merge(self.query(pageids=chunk, **page_parameters(())))
            articles = (
                entry for entry in entries.values() if entry.get("ns") == 0 and not entry.get("redirect")
            )
            found.update((entry["pageid"], self.to_page(entry)) for entry in articles)
        return found

    def to_page(self, entry: Json | None) -> Page | None:
        """Takes an entry that was asked for with `page_parameters`."""
        if not entry or not entry.get("revisions"):
            return None
        revision = entry["revisions"][0]
        if (wikitext := revision["slots"]["main"].get("content")) is None:
            return None
        return Page(
            lang=self.lang,
            title=entry["title"],
            wikitext=wikitext,
            page_id=entry["pageid"],
            revision=revision["revid"],
            timestamp=datetime.fromisoformat(revision["timestamp"]),
            langlinks=links_of(entry),
            item=entry.get("pageprops", {}).get("wikibase_item"),
            protected=is_protected(entry),
        )

    def parse(self, wikitext: str, title: str) -> Rendering:
        """Renders the text as if it were the page's."""
        parsed = self.call(
            "parse",
            text=wikitext,
            title=title,
            contentmodel="wikitext",
            prop=["text", "categories", "parsewarnings", "templates"],
            parser="legacy",  # pinned, so that two renderings compare; older wikis ignore it
            disablelimitreport=True,
            disableeditsection=True,
        )["parse"]
        return Rendering(
            parsed["text"],
            tuple(category["category"] for category in parsed.get("categories", ())),
            tuple(parsed.get("parsewarnings", ())),
            tuple(template["title"] for template in parsed.get("templates", ())),
            tuple(
                category["category"] for category in parsed.get("categories", ()) if category.get("hidden")
            ),
        )

    def _error(self, error: Json) -> Exception:
        refusal = ApiError(self.host, error)
        if refusal.code.startswith("internal_api_error"):
            return Unreachable(refusal.message)
        if refusal.code in ("maxlag", "ratelimited"):
            return RetryLater(refusal.message, 60 if refusal.code == "ratelimited" else MAX_LAG)
        return refusal


class Wikis:
    """A family of wikis. `api_pattern` holds {lang}; `languages`, if given, are the only ones allowed."""

    def __init__(
        self,
        api_pattern: str,
        user_agent: str = USER_AGENT,
        limiter: Limiter | None = None,
        languages: Collection[str] = (),
    ) -> None:
        self.api_pattern = api_pattern
        self.user_agent = user_agent
        self.limiter = limiter
        self.languages = frozenset(languages)
        self._thread = threading.local()  # a requests session is not safe to share

    def __contains__(self, lang: str) -> bool:
        return is_code(lang) and (not self.languages or lang in self.languages)

    def __getitem__(self, lang: str) -> Wiki:
        opened: dict[str, Wiki] = vars(self._thread).setdefault("opened", {})
        if lang not in opened:
            opened[lang] = self.connect(lang)
        return opened[lang]

    def api_url(self, lang: str) -> str:
        if lang not in self:
            raise UnknownWiki(lang)
        return self.api_pattern.replace("{lang}", lang)

    def connect(self, lang: str) -> Wiki:
        """A connection with cookies and headers of its own."""
        return Wiki(lang, self.api_url(lang), self.transport())

    def transport(self) -> Transport:
        return Transport(self.user_agent, self.limiter)


def page_parameters(languages: Collection[str] | None) -> Json:
    """What to ask for to make a Page."""
    params: Json = {
        "prop": ["revisions", "info", "pageprops"],
        "rvprop": ["ids", "timestamp", "content"],
        "rvslots": "main",
        "inprop": "protection",
        "ppprop": "wikibase_item",
    }
    if languages is None or languages:
        params["prop"].append("langlinks")
        params |= link_parameters(languages or ())
    return params


def link_parameters(languages: Collection[str]) -> Json:
    """Asks for language links. The API can filter by one code only, and misses a wiki's other codes."""
    only = next(iter(languages)) if len(languages) == 1 else None
    return {"lllimit": "max", "lllang": only if only and not has_other_code(only) else None}


def links_of(entry: Json) -> dict[str, str]:
    """Language → title. Links to sections are left out: they lead to no article on the same subject."""
    links = (link for link in entry.get("langlinks", ()) if "#" not in link["title"])
    return {wiki_code(link["lang"]): link["title"].replace("_", " ") for link in links}


def is_protected(entry: Json) -> bool:
    """Semi-protection does not count: nearly everyone who would use this tool may edit through it."""
    return any(
        rule["type"] == "edit" and rule["level"] not in _SEMI_PROTECTION
        for rule in entry.get("protection", ())
    )


def chunks(items: Sequence[Item], size: int = PER_REQUEST) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _encode(params: Json) -> dict[str, str]:
    # The API takes a flag that is present as true, whatever its value.
    return {name: _text(value) for name, value in params.items() if value is not None and value is not False}


def _text(value: Any) -> str:
    if isinstance(value, list | tuple | set | frozenset):
        return "|".join(map(str, value))
    return "1" if value is True else str(value)


def _merge(replies: Iterable[Json]) -> tuple[dict[str, Json], dict[str, Json]]:
    """Pages by title, and the steps from an asked title toward its page, over continued replies."""
    pages: dict[str, Json] = {}
    hops: dict[str, Json] = {}
    for reply in replies:
        for hop in (*reply.get("normalized", ()), *reply.get("converted", ()), *reply.get("redirects", ())):
            hops[unquote(hop["from"]) if hop.get("fromencoded") else hop["from"]] = hop
        for entry in reply.get("pages", ()):
            merged = pages.setdefault(entry.get("title", ""), {})
            for name, value in entry.items():
                if isinstance(value, list) and merged.get(name) != value:
                    merged.setdefault(name, []).extend(value)
                else:
                    merged[name] = value
    return pages, hops


def _follow(title: str, hops: dict[str, Json], pages: dict[str, Json]) -> Json | None:
    seen = set()
    section = {}
    while title in hops and title not in seen:
        seen.add(title)
        if "tofragment" in hops[title]:
            section = {"tofragment": hops[title]["tofragment"]}
        title = hops[title]["to"]
    entry = pages.get(title)
    if not entry or entry.get("invalid") or entry.get("special"):
        return None
    return None if entry.get("missing") and not entry.get("known") else {**entry, **section}
