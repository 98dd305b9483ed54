"""Putting every link in the target wiki's terms, so that links compare and can be carried.

The wikis are asked about all subjects at once, and each subject is then relinked with the answers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pipeline.facts import Fact
from pipeline.learn.library import Library, LinkTarget
from pipeline.learn.reading import Boxes
from pipeline.marks import LINK, NO_COUNTERPART
from pipeline.side import Side
from pipeline.values.types import File, Items
from pipeline.values.types.items import names_subject

MAX_ITEMS = 10  # an infobox summarises; a longer list was cut short on purpose or needs a person

Counterparts = Mapping[tuple[Library, str, str], dict[str, LinkTarget]]  # by source and target language
Confirmations = Mapping[tuple[Library, str], dict[str, str]]  # by language: a title → what to link instead
Differing = Iterable[tuple[Boxes, Fact, Fact]]  # a source's row, and the target's that differs from it


def find_counterparts(subjects: Sequence[Boxes]) -> Counterparts:
    titles: dict[tuple[Library, str, str], set[str]] = defaultdict(set)
    for boxes in subjects:
        for lang, side in boxes.sources.items():
            titles[boxes.library, lang, boxes.lang].update(_worth_following(side))
    return {
        (library, source, target): library.articles(source, wanted, target)
        for (library, source, target), wanted in titles.items()
    }


def with_counterparts(boxes: Boxes, counterparts: Counterparts) -> Boxes:
    sources = {}
    for lang, side in boxes.sources.items():
        articles = counterparts[boxes.library, lang, boxes.lang]
        relinked = side.relinked(partial(counterpart, articles=articles))
        sources[lang] = replace(relinked, misleading_links=frozenset(_misleading(side, articles)))
    return replace(boxes, sources=sources)


def _worth_following(side: Side) -> Iterator[str]:
    for fact in side.facts:
        is_local = any(meaning.local for meaning in fact.meanings)
        if 0 < len(fact.row.links) <= MAX_ITEMS and not is_local and isinstance(fact.value, Items):
            yield from fact.row.links


def _misleading(side: Side, articles: dict[str, LinkTarget]) -> Iterator[str]:
    """A pipe or a redirect can take "Leningrad" to Saint Petersburg, and a singer to her band."""
    for row in side.box.rows:
        for title, label in LINK.findall(row.marked):
            if title in articles and not names_subject(label, articles[title].title):
                yield label


def counterpart(title: str, articles: dict[str, LinkTarget]) -> str:
    article = articles.get(title)
    is_usable = article and article.counterpart and not article.disambiguation
    return article.counterpart if article and is_usable else NO_COUNTERPART + title


def confirm_links(differing: Differing) -> Confirmations:
    """Asks the target wiki about the links in rows that differ: redirects, missing pages, disambiguations."""
    titles: dict[tuple[Library, str], set[str]] = defaultdict(set)
    for boxes, source, target in differing:
        if isinstance(source.value, Items):
            offered = [title for title in source.row.links if not title.startswith(NO_COUNTERPART)]
            titles[boxes.library, boxes.lang].update(offered, target.row.links if offered else ())
    confirmations = {}
    for (library, lang), wanted in titles.items():
        articles = library.articles(lang, wanted)
        usable = {title: article.title for title, article in articles.items() if not article.disambiguation}
        confirmations[library, lang] = {title: NO_COUNTERPART + title for title in wanted} | usable
    return confirmations


def with_confirmed_links(boxes: Boxes, confirmations: Confirmations) -> Boxes:
    titles = confirmations.get((boxes.library, boxes.lang), {})
    target, *sources = (side.relinked(lambda title: titles.get(title, title)) for side in boxes.sides)
    return replace(boxes, target=target, sources=dict(zip(boxes.sources, sources, strict=True)))


def files_on_commons(differing: Differing) -> frozenset[str]:
    """The files that would be offered, if both wikis take them from Commons."""
    names: dict[tuple[Library, str], set[str]] = defaultdict(set)
    for boxes, source, target in differing:
        if isinstance(source.value, File) and not target.row.value:
            names[boxes.library, source.lang].add(source.value.name)
            names[boxes.library, boxes.lang].add(source.value.name)
    refused = (files - library.on_commons(lang, files) for (library, lang), files in names.items())
    return frozenset().union(*names.values()).difference(*refused)
