"""Where sampled articles come from: live wikis or a dump."""

from collections.abc import Collection, Sequence
from typing import Protocol

from pipeline.learn.kept import Family
from pipeline.learn.specimens import WIKIDATA, Titles
from pipeline.page import Page
from pipeline.wiki import templates
from pipeline.wiki.client import PER_REQUEST, Wikis, link_parameters, links_of, page_parameters
from pipeline.wiki.dumps import DumpIndex

LARGE_WIKIS = ("en", "de", "fr", "es", "it", "ru")  # most articles of other wikis have a counterpart there


class Supplier(Protocol):
    """On a live wiki each method costs one request."""

    @property
    def sample_size(self) -> int: ...

    @property
    def link_lookups(self) -> int:
        """How many times to ask about `PER_REQUEST` of a sample's links."""

    @property
    def languages(self) -> Sequence[str]:
        """Those that can serve as a third language, the best first."""

    def families(self, lang: str, names: Collection[str]) -> dict[str, Family]: ...

    def users(self, family: Family, other_lang: str) -> dict[str, str]:
        """Some hundreds of articles that use the template, each with its counterpart's title or ""."""

    def leads(self, lang: str, titles: Collection[str], other_lang: str) -> dict[str, Page | None]:
        """At least the opening section, and the language link to `other_lang`."""

    def subjects(self, lang: str, titles: Collection[str], other_lang: str) -> dict[str, Titles]:
        """Where links lead. Those that lead to no article, or to a section, are left out."""


class WikiSupplier:
    sample_size, link_lookups = PER_REQUEST, 2

    def __init__(self, wikis: Wikis) -> None:
        self.wikis = wikis
        self.languages = [lang for lang in (*LARGE_WIKIS, *sorted(wikis.languages)) if lang in wikis]

    def families(self, lang: str, names: Collection[str]) -> dict[str, Family]:
        found = templates.with_redirects(self.wikis[lang], names)
        return {asked: Family(lang, name, tuple(others)) for asked, (name, *others) in found.items()}

    def users(self, family: Family, other_lang: str) -> dict[str, str]:
        return templates.articles_using(self.wikis[family.lang], family.name, other_lang)

    def leads(self, lang: str, titles: Collection[str], other_lang: str) -> dict[str, Page | None]:
        wiki = self.wikis[lang]
        entries = wiki.query_pages(titles, rvsection=0, **page_parameters([other_lang] if other_lang else ()))
        return {title: wiki.to_page(entry) for title, entry in entries.items()}

    def subjects(self, lang: str, titles: Collection[str], other_lang: str) -> dict[str, Titles]:
        entries = self.wikis[lang].query_pages(
            titles, prop=["pageprops", "langlinks"], ppprop="wikibase_item", **link_parameters([other_lang])
        )
        return {
            title: _subject(
                {
                    lang: entry["title"],
                    other_lang: links_of(entry).get(other_lang, ""),
                    WIKIDATA: entry.get("pageprops", {}).get("wikibase_item", ""),
                }
            )
            for title, entry in entries.items()
            if entry and entry.get("ns") == 0 and "tofragment" not in entry
        }


def _subject(titles: dict[str, str]) -> Titles:
    return Titles({lang: title for lang, title in titles.items() if title})


class DumpSupplier:
    sample_size, link_lookups = 100, 20  # nobody minds how much is asked

    def __init__(self, index: DumpIndex) -> None:
        self.index = index
        self.languages = [lang for lang in (*LARGE_WIKIS, *index.languages) if lang in index.languages]

    def families(self, lang: str, names: Collection[str]) -> dict[str, Family]:
        found = {asked: self.index.with_redirects(lang, asked) for asked in names}
        return {asked: Family(lang, name, tuple(others)) for asked, (name, *others) in found.items()}

    def users(self, family: Family, other_lang: str) -> dict[str, str]:
        return self.index.articles_using(family.lang, [family.name, *family.redirects], other_lang)

    def leads(self, lang: str, titles: Collection[str], other_lang: str) -> dict[str, Page | None]:
        return {title: self.index.article(lang, title) for title in titles}

    def subjects(self, lang: str, titles: Collection[str], other_lang: str) -> dict[str, Titles]:
        pages = self.leads(lang, titles, other_lang)
        return {title: Titles({lang: page.title, **page.langlinks}) for title, page in pages.items() if page}
