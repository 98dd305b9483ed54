"""Putting every link in the target wiki's terms, so that links compare and can be carried."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pipeline.learn.library import Library, LinkTarget
from pipeline.marks import LINK, NO_COUNTERPART
from pipeline.scan.work import Work, for_each, unfinished
from pipeline.side import Side
from pipeline.values.compare import names_subject
from pipeline.values.types import File, Items
from pipeline.write.wording import MAX_ITEMS


def follow_language_links(works: Sequence[Work]) -> None:
    titles: dict[tuple[Library, str, str], set[str]] = defaultdict(set)
    for work in unfinished(works):
        for lang, side in work.sources.items():
            titles[work.library, lang, work.lang].update(_worth_following(side))
    found = {key: key[0].articles(key[1], wanted, key[2]) for key, wanted in titles.items()}

    def relink(work: Work) -> None:
        for lang, side in work.sources.items():
            articles = found[work.library, lang, work.lang]
            relinked = side.relinked(partial(_counterpart, articles=articles))
            work.sides[lang] = replace(relinked, misleading_links=frozenset(_misleading(side, articles)))

    for_each(works, relink)


def _worth_following(side: Side) -> Iterator[str]:
    for fact in side.facts:
        is_local = any(it.local for it in fact.meanings)
        if 0 < len(fact.row.links) <= MAX_ITEMS and not is_local and isinstance(fact.value, Items):
            yield from fact.row.links


def _misleading(side: Side, articles: dict[str, LinkTarget]) -> Iterator[str]:
    """A pipe or a redirect can take "Leningrad" to Saint Petersburg, and a singer to her band."""
    for row in side.box.rows:
        for title, label in LINK.findall(row.marked):
            if title in articles and not names_subject(label, articles[title].title):
                yield label


def _counterpart(title: str, articles: dict[str, LinkTarget]) -> str:
    article = articles.get(title)
    is_usable = article and article.counterpart and not article.disambiguation
    return article.counterpart if article and is_usable else NO_COUNTERPART + title


def confirm_links(works: Sequence[Work]) -> None:
    """Asks the target wiki about the links in rows that differ: redirects, missing pages, disambiguations."""
    titles: dict[tuple[Library, str], set[str]] = defaultdict(set)
    for work in unfinished(works):
        for _, difference in work.differences:
            if difference.target and isinstance(difference.source.value, Items):
                offered = [it for it in difference.source.row.links if not it.startswith(NO_COUNTERPART)]
                titles[work.library, work.lang].update(
                    offered, difference.target.row.links if offered else ()
                )
    found = {(library, lang): library.articles(lang, wanted) for (library, lang), wanted in titles.items()}

    def relink(work: Work) -> None:
        asked, articles = (
            titles.get((work.library, work.lang), set()),
            found.get((work.library, work.lang), {}),
        )

        def confirmed(title: str) -> str:
            article = articles.get(title)
            if article and not article.disambiguation:
                return article.title
            return NO_COUNTERPART + title if title in asked else title

        sides = {lang: side.relinked(confirmed) for lang, side in work.sides.items()}
        if any(sides[lang] is not side for lang, side in work.sides.items()):
            work.sides = sides
            work.find_differences()

    for_each(works, relink)


def files_on_commons(works: Sequence[Work]) -> frozenset[str]:
    """The files that would be offered, if both wikis take them from Commons."""
    names: dict[tuple[Library, str], set[str]] = defaultdict(set)
    for work in unfinished(works):
        for side, difference in work.differences:
            if (
                isinstance(file := difference.source.value, File)
                and difference.target
                and not difference.target.row.value
            ):
                names[work.library, side.page.lang].add(file.name)
                names[work.library, work.lang].add(file.name)
    refused = (files - library.on_commons(lang, files) for (library, lang), files in names.items())
    return frozenset().union(*names.values()).difference(*refused)
