"""One item of a work list: a title, a URL, `nl:Title` or a Wikidata id. No URL is ever fetched."""

import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import parse_qs, unquote, urlsplit

from pipeline.message import Message, say
from pipeline.wiki.languages import is_language, wiki_code
from pipeline.wiki.wikidata import ITEM_ID

WIKIDATA = "wikidata"
MAX_TITLE_BYTES = 255  # MediaWiki's own limit

_URL = re.compile(r"(https?:)?//|[\w.-]+\.wiki(pedia|data)\.org/", re.IGNORECASE)
_WIKIPEDIA_HOST = re.compile(r"([a-z-]+)(?:\.m)?\.wikipedia\.org\.?")
_ILLEGAL = re.compile(r"[<>\[\]{}|\x00-\x1f\x7f\ufffd\ud800-\udfff]")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\ufeff]")
_OTHER_NAMESPACE = re.compile(
    r"(user|wikipedia|file|image|mediawiki|template|help|category|portal|draft|module|special)( talk)? ?:",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Entry:
    lang: str  # a language, or WIKIDATA for an item id
    title: str


def read_entry(text: str, lang: str, own_pattern: str = "") -> Entry | Message:
    """The entry, or why there is none. `own_pattern` is the API address of wikis other than Wikipedia."""
    text = _DIRECTION_MARKS.sub("", text).strip()
    if text.startswith("<") and text.endswith(">"):
        text = text[1:-1]
    if _URL.match(text):
        return _read_url(text, own_pattern)
    prefix, _, rest = text.removeprefix(":").partition(":")
    if ITEM_ID.fullmatch(item := rest if prefix in ("d", "wd", WIKIDATA) else text):
        return Entry(WIKIDATA, item)
    if is_language(prefix) and rest.strip():
        lang, text = prefix, rest
    return _read_title(unquote(text) if re.search("%[0-9A-F]{2}", text) else text, lang)


def _read_url(text: str, own_pattern: str) -> Entry | Message:
    try:
        url = urlsplit(text if "//" in text[:8] else f"//{text}")
    except ValueError:
        return say("It is no valid address.")
    host = url.hostname or ""
    if host.endswith(".wikidata.org") or host == "wikidata.org":
        item = url.path.rpartition("/")[2]
        return Entry(WIKIDATA, item) if ITEM_ID.fullmatch(item) else say("It is no Wikidata item.")
    own = re.escape(own_pattern.removesuffix("api.php")).replace(r"\{lang\}", "([a-z-]+)")
    site = _WIKIPEDIA_HOST.fullmatch(host) or ("{lang}" in own_pattern and re.match(own, text))
    if not site or not is_language(site[1]):
        return say("It is no address of a Wikipedia article.")
    # /zh-hans/Title and the like name a script variant.
    in_path = re.match(r"/(?:wiki|[a-z]{2,3}-[a-z]{2,4})/(.+)", url.path)
    title = parse_qs(url.query).get("title", [unquote(in_path[1]) if in_path else ""])[0]
    return _read_title(title, site[1]) if title else say("The address names no title.")


def _read_title(text: str, lang: str) -> Entry | Message:
    title = " ".join(unicodedata.normalize("NFC", text).partition("#")[0].replace("_", " ").split())
    title = re.sub(r"^:? ?(talk ?: ?)?", "", title, flags=re.IGNORECASE)
    if not title:
        return say("It names no title.")
    if illegal := _ILLEGAL.search(title):
        return say("A title cannot hold the character %(character)s.", character=ascii(illegal[0]))
    if len(title.encode()) > MAX_TITLE_BYTES:
        return say("It is longer than any title.")
    if _OTHER_NAMESPACE.match(title):
        return say("It is not an article.")
    if lang == WIKIDATA and not ITEM_ID.fullmatch(title):
        return say("It is no Wikidata item.")
    return Entry(wiki_code(lang), title)
