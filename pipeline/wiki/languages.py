"""Language codes as Wikipedia uses them, and the language links that a page holds in its text."""

import html
import re

from babel import Locale

from pipeline.page import Page

_CODE = re.compile(r"[a-z]{2,3}(-[a-z]{1,9}){0,2}|simple")
_LINK = re.compile(r"\[\[\s*([a-z][a-z-]{1,15})\s*:\s*([^\[\]|#\n]{1,255})\]\]")
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<nowiki>.*?(?:</nowiki>|\Z)", re.DOTALL)
_NAMES = Locale("en").languages
# Wikipedias whose code the locale data lacks, in full or up to its first hyphen.
_UNLISTED_CODES = (
    "als ami avk azb bat bbc bcl bdr bh btm bxr cbk cdo dag dga diq dty eml fiu gcr gpe guw hyw igl jam kbp "
    "kge knc kus lbe lld map mhr mnw mrj nah nia nrm nup olo pih pnb pwn rki rmy roa rsk simple skr syl szy "
    "tay tdd tly"
)
_UNLISTED = frozenset(_UNLISTED_CODES.split())
# Other codes of a Wikipedia, and the one in its address. The API's language links use some of the former.
_ALIASES = {
    "be-x-old": "be-tarask",
    "bho": "bh",
    "gsw": "als",
    "lzh": "zh-classical",
    "nan": "zh-min-nan",
    "nb": "no",
    "rup": "roa-rup",
    "sgs": "bat-smg",
    "vro": "fiu-vro",
    "yue": "zh-yue",
}


def wiki_code(code: str) -> str:
    return _ALIASES.get(code, code)


def label_language(lang: str) -> str:
    """The code of a Wikipedia's language among Wikidata's labels."""
    others = {wiki: code for code, wiki in _ALIASES.items() if code != "be-x-old"}
    return (others | {"simple": "en"}).get(lang, lang)


def has_other_code(lang: str) -> bool:
    return lang in _ALIASES.values()


def codes_of(lang: str) -> list[str]:
    return [lang, *(code for code, meant in _ALIASES.items() if meant == lang)]


def database_name(lang: str) -> str:
    """What Wikidata and the dumps call a Wikipedia. Renaming a wiki leaves this as it was."""
    return {"be-tarask": "be-x-old"}.get(lang, lang).replace("-", "_") + "wiki"


def database_language(name: str) -> str | None:
    """The code in a name such as "nlwiki"; None for another project."""
    code = wiki_code(name.removesuffix("wiki").replace("_", "-"))
    return code if name.endswith("wiki") and is_code(code) else None


def is_code(text: str) -> bool:
    """Whether the text is safe to put in a wiki's address."""
    return _CODE.fullmatch(text) is not None


def is_language(text: str) -> bool:
    """Whether the text names a language, as "nl" in "nl:Den Haag" does and "doi" or "mw" does not."""
    base = text.partition("-")[0]
    return is_code(text) and text != "doi" and (base in _NAMES or base in _UNLISTED)


def language_links(wikitext: str) -> dict[str, str]:
    """Language → title. As in MediaWiki, the first link to a language counts."""
    links: dict[str, str] = {}
    for lang, title in _LINK.findall(_HIDDEN.sub("", wikitext)):
        if is_language(lang) and (title := html.unescape(title).replace("_", " ").strip()):
            links.setdefault(wiki_code(lang), title)
    return links


def is_counterpart(target: Page, source: Page) -> bool:
    """Whether the pages share a subject. A language link to a redirect often leads to a wider one."""
    if target.item and source.item:
        return target.item == source.item
    direct = target.langlinks.get(source.lang, "").casefold() == source.title.casefold()
    return direct or source.langlinks.get(target.lang) == target.title
