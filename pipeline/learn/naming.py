"""What the target wiki could call a subject that no language link of the source's row leads to."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from pipeline.facts import Fact
from pipeline.learn.library import Library
from pipeline.learn.linking import MAX_ITEMS, Differing
from pipeline.marks import NO_COUNTERPART
from pipeline.read.markup import normal_title
from pipeline.side import Side
from pipeline.values.types import Item, Items
from pipeline.values.types.items import missing_items, names_subject, split_aside
from pipeline.wiki.errors import RetryLater, Unreachable, WikiError
from pipeline.wiki.wikidata import Wikidata

_PLAIN_TITLE = re.compile(r"[^\[\]{}<>|#:/_%&~]+")


@dataclass(frozen=True, slots=True)
class Name:
    source: str = ""  # the title of its article there, after redirects
    title: str = ""  # of its article here
    label: str = ""  # Wikidata's, if it has no article
    is_vacant: bool = False  # no page has the label as its title, so a link to it would be red


Names = Mapping[tuple[str, str, str], Name]  # by source language, the title there and target language


def name_of(item: Item, side: Side, target_lang: str, names: Names) -> Name:
    """An empty one if the item's text is not a name of the article that it leads to."""
    name = names.get((side.page.lang, _source_title(item, side), target_lang))
    return name if name and names_subject(item.text, name.source) else Name()


def _source_title(item: Item, side: Side) -> str:
    """The source's article for an item that has no link here. A page links a name only once."""
    if item.link:
        return item.link.removeprefix(NO_COUNTERPART) if not item.links_here else ""
    text, wikitext = item.text, side.page.wikitext
    if item.mentions or text[0].islower() or not any(map(str.isalpha, text)):
        return ""
    if f"[[{text}]]" in wikitext:
        return normal_title(text)
    end = wikitext.find(f"|{text}]]")
    title = wikitext[wikitext.rfind("[[", 0, end) + 2 : end] if end > 0 else ""
    return normal_title(title) if title.startswith((f"{text} (", f"{text}, ")) else ""


def find_names(differing: Differing, wikidata: Wikidata | None) -> Names:
    wanted: dict[tuple[Library, str, str], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for boxes, source, target in differing:
        for item in _offered_items(source, target):
            if title := _source_title(item, boxes.sources[source.lang]):
                wanted[boxes.library, source.lang, boxes.lang][title].add(item.text)
    return {
        (source_lang, title, target_lang): name
        for (library, source_lang, target_lang), titles in wanted.items()
        for title, name in _names(library, wikidata, source_lang, titles, target_lang)
    }


def _offered_items(source: Fact, target: Fact) -> list[Item]:
    new, old = source.value, target.value
    if not isinstance(new, Items) or len(new.items) > MAX_ITEMS or any(one.local for one in source.meanings):
        return []
    if target.row.value:
        if not isinstance(old, Items):
            return []
        may_be_successor = len(new.items) == len(old.items) == 1 and new.items[0].link
        if missing_items(old, new) and not may_be_successor:
            return []
    added = missing_items(new, old) if isinstance(old, Items) else new.items
    return [split_aside(item)[0] for item in added]


def _names(
    library: Library, wikidata: Wikidata | None, source: str, texts: Mapping[str, set[str]], target: str
) -> Iterator[tuple[str, Name]]:
    """`texts` has what the rows call each title."""
    articles = {
        title: article
        for title, article in library.articles(source, texts, target).items()
        if not article.disambiguation and any(names_subject(text, article.title) for text in texts[title])
    }
    here = library.articles(target, {one.counterpart for one in articles.values() if one.counterpart})
    labels = _labels(
        wikidata, source, {one.title for one in articles.values() if not one.counterpart}, target
    )
    vacant = library.vacant(target, set(filter(_PLAIN_TITLE.fullmatch, labels.values())))
    for title, article in articles.items():
        if (counterpart := here.get(article.counterpart)) and not counterpart.disambiguation:
            yield title, Name(article.title, counterpart.title)
        elif label := labels.get(article.title):
            yield title, Name(article.title, label=label, is_vacant=label in vacant)


def _labels(wikidata: Wikidata | None, source: str, titles: Collection[str], target: str) -> dict[str, str]:
    """A scan can do without them. Only a request to wait puts it off, as it would for any wiki."""
    try:
        return wikidata.labels(source, titles, target) if wikidata else {}
    except WikiError as error:
        if isinstance(error, RetryLater) and not isinstance(error, Unreachable):
            raise
        return {}
