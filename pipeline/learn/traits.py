"""What a template could do with other arguments or on another page, judged from the pages that it used.

No number of trials can rule out a switch on one word, or a test for one range of years. The source can.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from pipeline.learn.substitution import transcluded
from pipeline.namespaces import Namespace, split_title
from pipeline.page import Page
from pipeline.read.markup import normal_title

MAX_KEYWORDS = 2000

_TOKEN = re.compile(r"[^\W_]+")
_CALLED = re.compile(r"(?<!\{)\{\{\s*+([^{}|\n]++)")
_NAMED = re.compile(r"""^\s*#\w+\s*:?\s*\[\[([^\[\]|\n]+)|(?=["']([^"'\n]{1,255})["'])""")
_MADE_UP_NAME = re.compile(r"(?<!\{)\{\{[^{}|:]*+\{\{")
_LINK = re.compile(r"\[\[([^\[\]]*+)\]\]")
_ONLY_FORMATS = {"#if", "#tag", "formatnum", "lc", "uc", "lcfirst", "ucfirst", "ns", "#invoke"}
_COMPARES = {"#ifeq", "#switch"}
_LOOKS_UP = {"#ifexist", "#language", "int"}
_READS_PAGE = re.compile(r"\w*pagenamee?|#property|#statements|#lst\w?|#section\S*")
_LUA_READS_ITEM = re.compile(r"\bwikibase\b|mw\.ext\.data|#property|#statements|PAGENAME")
_LUA_READS_TITLE = re.compile(r"\.(?:\w+T|t)ext\b|\.id\b|:getContent")
_LUA_COMPUTES = re.compile(
    r"tonumber|%d|0-9|\bmath\.|format(?:Date|Num)|[<>]=?\s*-?\d|callParserFunction|preprocess"
)


@dataclass(frozen=True, slots=True)
class Traits:
    is_missing: bool = False
    reads_page: bool = False  # its page's title or Wikidata item can change what it shows
    computes: bool = False  # it may treat one figure otherwise than another
    looks_up: bool = False  # it may treat any word otherwise than another
    keywords: frozenset[str] = frozenset()  # the words and figures that it may compare an argument with

    def may_single_out(self, argument: str) -> bool:
        tokens = set(_TOKEN.findall(argument.casefold()))
        is_compared = bool(self.keywords) and tokens <= self.keywords
        return self.looks_up or is_compared or (self.computes and any(map(str.isdigit, argument)))


class _Source:
    def __init__(self, title: str, page: Page | None, lang: str) -> None:
        self.title, self.revision = title, (page.revision or 0) if page else 0
        self.is_lua = split_title(title, lang)[0] == Namespace.MODULE
        text = page.wikitext if page else ""
        self.text = text if self.is_lua else _without_categories(transcluded(text), lang)
        called = [name.strip() for name in _CALLED.findall(self.text)]
        self.words = {name.partition(":")[0].strip().casefold() for name in called}
        self.functions = {
            name.partition(":")[0].strip().casefold()
            for name in called
            if ":" in name and not split_title(name, lang)[0]
        }
        named = ("".join(groups) for groups in _NAMED.findall(self.text))
        self.names = {_bare(name) for name in (*called, *named)} | set(map(normal_title, called))
        self.makes_up_names = self.is_lua or bool(_MADE_UP_NAME.search(self.text))

    @cached_property
    def keywords(self) -> frozenset[str]:
        compares = self.is_lua or self.functions - _ONLY_FORMATS
        return frozenset(_TOKEN.findall(self.text.casefold()) if compares else ())

    def reads_page(self, page_words: Collection[str]) -> bool:
        if self.is_lua:
            reads_title = "getCurrentTitle" in self.text and _LUA_READS_TITLE.search(self.text)
            return bool(reads_title or _LUA_READS_ITEM.search(self.text))
        return any(_READS_PAGE.fullmatch(word) or word.lstrip("#") in page_words for word in self.words)

    @property
    def computes(self) -> bool:
        if self.is_lua:
            return bool(_LUA_COMPUTES.search(self.text))
        return bool(self.functions - _ONLY_FORMATS - _COMPARES - _LOOKS_UP)

    @property
    def looks_up(self) -> bool:
        if self.is_lua:
            return bool(re.search(r"\.exists\b|expandTemplate|mw\.language\.fetch", self.text))
        return self.makes_up_names or bool(self.functions & _LOOKS_UP)


class UsedPages:
    """The pages that one request used. The wiki does not say which call used which, so their texts must."""

    def __init__(
        self, pages: Mapping[str, Page | None], called: Iterable[str], lang: str, page_words: Iterable[str]
    ) -> None:
        self.page_words = {word.strip("#:").casefold() for word in page_words}
        self.by_name: dict[str, list[_Source]] = {}
        for title, page in pages.items():
            self.by_name.setdefault(_bare(title), []).append(_Source(title, page, lang))
        self.unexplained = set(self.by_name) - self._reached(called)

    def judge(self, template: str) -> tuple[Traits, dict[str, int]]:
        """With the revisions that the judgement rests on."""
        sources = self._sources(self._reached([template]))
        if any(source.makes_up_names for source in sources):
            sources = self._sources(self._reached([template, *self.unexplained]))
        # A template that is no page is a magic word, such as {{PAGENAME}}.
        own = self.by_name.get(template, [])
        keywords = frozenset().union(*(source.keywords for source in sources))
        # One page can compare an argument with words that another passes to it.
        keywords |= {
            word for source in sources if keywords for word in _TOKEN.findall(source.text.casefold())
        }
        looks_up = len(keywords) > MAX_KEYWORDS or any(source.looks_up for source in sources)
        traits = Traits(
            is_missing=bool(own) and not any(source.revision for source in own),
            reads_page=not own or any(source.reads_page(self.page_words) for source in sources),
            computes=any(source.computes for source in sources),
            looks_up=looks_up,
            keywords=frozenset() if looks_up else keywords,
        )
        return traits, {source.title: source.revision for source in sources}

    def _sources(self, names: Iterable[str]) -> list[_Source]:
        return [source for name in names for source in self.by_name[name]]

    def _reached(self, names: Iterable[str]) -> set[str]:
        reached: set[str] = set()
        new = self.by_name.keys() & set(names)
        while new:
            reached |= new
            new = {
                name for source in self._sources(new) for name in source.names & self.by_name.keys()
            } - reached
        return reached


def _bare(title: str) -> str:
    """Without its namespace, or "#invoke:"."""
    return normal_title(title.split(":", 1)[-1])


def _without_categories(text: str, lang: str) -> str:
    """A sort key is often the page's name, and changes nothing that is shown."""
    return _LINK.sub(
        lambda link: "" if split_title(link[1], lang)[0] == Namespace.CATEGORY else link[0], text
    )
