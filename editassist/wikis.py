"""The configured wikis and services, and addresses on them for people to open."""

from functools import cache
from urllib.parse import urlencode

from editassist import config
from editassist.workers.limiter import SharedLimiter
from pipeline.suggestion import Origin
from pipeline.translate import Translator, mint
from pipeline.wiki.client import Wiki, Wikis
from pipeline.wiki.transport import Transport
from pipeline.wiki.wikidata import WIKIDATA_API, Wikidata


def wikis() -> Wikis:
    limits = (config.requests_per_minute(), config.concurrent_requests())
    return _wikis(config.wiki_api(), config.user_agent(), config.languages(), limits)


@cache
def _wikis(api: str, user_agent: str, languages: tuple[str, ...], limits: tuple[int, int]) -> Wikis:
    return Wikis(api, user_agent, SharedLimiter(*limits) if limits[0] else None, languages)


def wikidata() -> Wikidata | None:
    url = config.wikimedia_service("WIKIDATA_API", WIKIDATA_API)
    return Wikidata(Wiki("wikidata", url, wikis().transport())) if url else None


def translator(beside_wikis: bool = True) -> Translator | None:
    """None, MinT, or a model, which is loaded here. MinT is the default only for work on Wikipedia."""
    name = config.wikimedia_service("TRANSLATOR", "mint" if beside_wikis else "none")
    if not name:
        return None
    if name == "mint":
        transport = Transport(config.user_agent(), timeout=mint.TIMEOUT)
        return mint.Mint(transport, config.text("MINT_URL", mint.MINT_URL))
    from pipeline.translate.seq2seq import Seq2Seq  # loads torch

    return Seq2Seq(name)


def page_url(lang: str, title: str) -> str:
    return _index_url(lang, title=title.replace(" ", "_"))


def origin_url(origin: Origin) -> str:
    """The revision that a value was taken from, where that is known."""
    return (
        _index_url(origin.lang, oldid=origin.revision)
        if origin.revision
        else page_url(origin.lang, origin.title)
    )


def diff_url(lang: str, revision: int) -> str:
    return _index_url(lang, diff=revision)


def _index_url(lang: str, **query: object) -> str:
    """An address on a wiki's index.php; empty if that wiki is not configured."""
    if lang not in wikis():
        return ""
    return f"{wikis().api_url(lang).removesuffix('api.php')}index.php?{urlencode(query, safe=':/')}"
