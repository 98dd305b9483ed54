"""The words that one wiki's articles have where another's have a given word. See docs/learning.md.

Nothing is built in advance: a word is looked up in the articles that hold it, once.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.gists import Kind
from pipeline.learn.mappings import partners
from pipeline.read.shown import shown
from pipeline.values.base import Hints
from pipeline.values.locales import normalise
from pipeline.values.read import read_value
from pipeline.values.text import spelling
from pipeline.values.types import Item, Items

FEWEST_ARTICLES = 2
SURE_ARTICLES = 3
LEAST_SHARE = 0.75  # of the articles with the word that have its translation
LEAST_CONVERSE = 0.5  # of those with the translation that have the word; a default value fails this
SURE_SHARE = 0.9
MAX_SIGHTINGS = 20  # more would change no decision
LONGEST_TERM = 80
MATCHED = 0.3  # how steadily two other parameters must agree for their words to count

_LONE_TEMPLATE = re.compile(r"\{\{[^\W\d_][\w -]*\}\}")

Columns = tuple[Column, Column]  # the source's and the target's


class Sighting(NamedTuple):
    """One subject's items on both wikis."""

    subject: int
    ours: tuple[Item, ...]
    theirs: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    text: str  # plain text, or a template without arguments such as {{DEU}}
    link: str  # where most of the articles link it to
    source_link: str  # the same for the source's word
    articles: int
    is_sure: bool
    is_borrowed: bool = False  # from other parameters

    @property
    def is_template(self) -> bool:
        return bool(_LONE_TEMPLATE.fullmatch(self.text))


def look_up(corpus: Corpus, columns: Columns, word: str, apart_from: int | None = None) -> Entry | None:
    """The entry of these two parameters. `apart_from` is a subject whose own articles do not count."""
    return _entry(corpus, (columns,), _key(word), apart_from)


def look_up_widely(
    corpus: Corpus, columns: Columns | None, langs: tuple[str, str], word: str, apart_from: int | None = None
) -> Entry | None:
    """From all matched parameters of the two wikis, if the word has one translation in all of them."""
    others = corpus.once(_matched_columns_with, *langs, spelling(word))
    pairs = tuple(dict.fromkeys((*others, columns) if columns else others))
    return _entry(corpus, pairs, _key(word), apart_from, is_borrowed=True) if others else None


def _key(text: str) -> str:
    return text.casefold().replace("i\u0307", "i")  # the Turkish capital İ folds to two characters


@lru_cache(maxsize=50_000)
def items_in(wikitext: str, lang: str) -> tuple[Item, ...]:
    """A lone template that only the wiki can read stands for itself."""
    value = shown(wikitext, lang)
    if value.computed:
        return (Item(wikitext),) if _LONE_TEMPLATE.fullmatch(wikitext) else ()
    read = read_value(value.marked, lang, Hints("text")).value
    return read.items if isinstance(read, Items) else ()


def _entry(
    corpus: Corpus, pairs: tuple[Columns, ...], word: str, apart_from: int | None, is_borrowed: bool = False
) -> Entry | None:
    def sightings(text: str, side: int) -> list[Sighting]:
        found = (seen for pair in pairs for seen in corpus.once(_sightings, pair, text, side))
        return [seen for seen in found if seen.subject != apart_from]

    # Most words are in no other article, which shows without reading any value.
    holders = {subject for pair in pairs for subject in corpus.once(_holders, pair, word, 0)} - {apart_from}
    with_word = sightings(word, 0) if len(holders) >= FEWEST_ARTICLES and len(word) <= LONGEST_TERM else []
    if not (translation := _commonest([seen.theirs for seen in with_word])):
        return None
    agreeing = [seen for seen in with_word if _has(seen.theirs, translation)]
    articles = len({seen.subject for seen in agreeing})
    theirs = [item for seen in agreeing for item in seen.theirs if _key(item.text) == translation]
    ours = [item for seen in agreeing for item in seen.ours if _key(item.text) == word]
    link = _usual_link(theirs)
    # The same article under another label is no contradiction.
    share = sum(
        seen in agreeing or any(link and item.link == link for item in seen.theirs) for seen in with_word
    ) / len(with_word)
    if articles < FEWEST_ARTICLES or share < (1 if is_borrowed else LEAST_SHARE):
        return None
    with_translation = [seen.ours for seen in sightings(translation, 1)]
    converse = sum(_has(items, word) for items in with_translation)
    # In lists, a word that merely keeps company with the true one has a rival that does as well.
    if _commonest(with_translation) != word or converse < LEAST_CONVERSE * len(with_translation):
        return None
    text = Counter(item.text for item in theirs).most_common(1)[0][0]
    source, target = (column.template.lang for column in pairs[0])
    subjects = {
        corpus.subject(source, _usual_link(ours) or ours[0].text),
        corpus.subject(target, link or text),
    }
    # Two office-holders stand opposite each other in many articles while one wiki is behind.
    if len(subjects - {None}) > 1 or _numbers(word) != _numbers(text):
        return None
    # If every article has the two words, only the match of the parameters says that they belong together.
    has_contrast = any(_has_other_values(corpus, pair, word) for pair in pairs)
    is_sure = articles >= SURE_ARTICLES and share >= SURE_SHARE and has_contrast and not is_borrowed
    return Entry(text, link, _usual_link(ours), articles, is_sure, is_borrowed)


def _sightings(corpus: Corpus, columns: Columns, word: str, side: int) -> list[Sighting]:
    """The subjects that have both parameters, and the word in the source's (0) or the target's (1)."""

    def find() -> Iterator[Sighting]:
        for subject in corpus.once(_holders, columns, word, side):
            items = [items_in(column.texts[subject], column.template.lang) for column in columns]
            if all(items) and _has(items[side], word):
                yield Sighting(subject, *items)

    return list(islice(find(), MAX_SIGHTINGS))


def _holders(corpus: Corpus, columns: Columns, word: str, side: int) -> list[int]:
    return [subject for subject, text in corpus.once(_shared_texts, columns, side).items() if word in text]


def _has(items: tuple[Item, ...], word: str) -> bool:
    return any(_key(item.text) == word for item in items)


def _shared_texts(corpus: Corpus, columns: Columns, side: int) -> dict[int, str]:
    shared = sorted(columns[0].texts.keys() & columns[1].texts.keys())
    return {subject: _key(columns[side].texts[subject]) for subject in shared}


def _has_other_values(corpus: Corpus, columns: Columns, word: str) -> bool:
    return any(word not in text for text in corpus.once(_shared_texts, columns, 0).values())


def _commonest(values: list[tuple[Item, ...]]) -> str:
    """Empty if two are as common."""
    counts = Counter(key for items in values for key in {_key(item.text) for item in items}).most_common(2)
    return counts[0][0] if counts and (len(counts) == 1 or counts[0][1] > counts[1][1]) else ""


def _usual_link(items: list[Item]) -> str:
    """None for a word such as "President", which each article links to a page of its own."""
    links = Counter(item.link for item in items if item.link)
    link, times = links.most_common(1)[0] if links else ("", 0)
    return link if times >= FEWEST_ARTICLES and times >= LEAST_SHARE * links.total() else ""


def _numbers(text: str) -> list[str]:
    return re.findall(r"\d+", normalise(text))


def _matched_columns_with(corpus: Corpus, source: str, target: str, word: str) -> list[Columns]:
    holders = corpus.once(_columns_by_word, source).get(word, ())
    return [
        (column, corpus.columns[template][max(names, key=names.__getitem__)])
        for column in holders
        for template, names in corpus.once(partners, column).items()
        if template.lang == target and max(names.values()) >= MATCHED
    ]


def _columns_by_word(corpus: Corpus, lang: str) -> dict[str, dict[Column, None]]:
    found: dict[str, dict[Column, None]] = defaultdict(dict)
    for template, columns in corpus.columns.items():
        for column in columns.values() if template.lang == lang else ():
            for gist in column.gists.values():
                if gist.keys and gist.kind in (Kind.TEXT, Kind.LINK):
                    found[gist.keys[0]][column] = None
    return found
