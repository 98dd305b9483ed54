"""Links and free text, alone or in a list. Writing them needs the wikis, and is left to `pipeline.write`."""

import re
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

import regex
from rapidfuzz import fuzz
from rapidfuzz.distance import Prefix

from pipeline.marks import LINK, NO_COUNTERPART, RAISED, is_page, page_links, unmark
from pipeline.values.base import Hints, Reading, Relation, Value, ValueType
from pipeline.values.dates import read_as_of
from pipeline.values.locales import Language, word_key
from pipeline.values.text import ASIDE, spelling

MAX_COMPARED_ITEMS = 100
SAME_SPELLING = 85  # of 100, after transliteration
SAME_STEM = 80
SHORTEST_STEM = 4  # letters


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    link: str = ""  # set when the item is one link and nothing else
    mentions: tuple[str, ...] = ()  # every link in it
    may_be_several: bool = False  # as in "[[Ann]] and Carl"
    known_as: str = ""  # the other wiki's words for it
    marked: str = field(default="", compare=False)

    @property
    def links_here(self) -> bool:
        """Whether it has links, and the target wiki has an article for each."""
        return bool(self.mentions) and not any(title.startswith(NO_COUNTERPART) for title in self.mentions)


@dataclass(frozen=True, slots=True)
class Items(Value):
    items: tuple[Item, ...]


def with_known_words(value: Items, known: dict[str, str]) -> Items:
    return Items(tuple(replace(item, known_as=known.get(item.text, "")) for item in value.items))


def read(marked: str, language: Language, hints: Hints) -> Reading:
    aside = re.search(r"\(([^()]*)\)$", marked)
    if as_of := read_as_of(aside[1], language.code) if aside else None:
        marked = marked[: marked.rindex("(")]
    marked = LINK.sub(lambda link: link[0] if is_page(link[1]) else link[2], marked)
    pieces, position = [], 0
    for separator in _separators(language.spellings("and")).finditer(marked):
        pieces.append(marked[position : separator.start()])
        position = separator.end()
    items = (_item(piece.strip(" |*")) for piece in [*pieces, marked[position:]])
    # An item's text cannot show that a footnote's letter was raised.
    raised = (text for text in RAISED.findall(marked) if word_key(text) not in language.words("ordinals"))
    return Reading(Items(tuple(item for item in items if item.text)), as_of).noting(raised)


@cache
def _separators(conjunctions: tuple[str, ...]) -> regex.Pattern[str]:
    """None inside a link or brackets. "And" is one only between two links."""
    between_links = rf"(?<={LINK.pattern},?) (?:{'|'.join(conjunctions)}) (?={LINK.pattern})"
    return regex.compile(rf"(?:{LINK.pattern}|\([^()]*\))(*SKIP)(*FAIL)| \| |[,;،、，·•]|{between_links}")


def _item(marked: str) -> Item:
    link = LINK.fullmatch(marked)
    links = page_links(marked)
    beside = bool(links) and any(map(str.isalpha, ASIDE.sub("", LINK.sub("", marked))))
    return Item(
        unmark(marked), link[1] if link else "", links, may_be_several=beside or len(links) > 1, marked=marked
    )


def split_aside(item: Item) -> tuple[Item, Item | None]:
    """The item without the brackets that end it, and what they hold."""
    found = regex.fullmatch(r"([^()（）]*[^()（）\s])\s*[(（]\s*([^()（）]*[^()（）\s])\s*[)）]", item.marked)
    return (_item(found[1]), _item(found[2])) if found else (item, None)


@lru_cache(maxsize=50_000)
def _spelled_name(text: str) -> str:
    return spelling(re.sub(r" \(.*", "", text))


def names_subject(label: str, title: str) -> bool:
    """Whether a link's label is its title, shortened, inflected, lengthened or as initials."""
    said, named = _spelled_name(unmark(label)).split(), _spelled_name(title).split()
    if label.isupper() and "".join(said).startswith("".join(word[0] for word in named if len(word) > 3)):
        return True
    few, many = sorted((said, named), key=lambda words: len("".join(words)))
    return all(
        fuzz.partial_ratio(word, " ".join(many)) >= SAME_STEM or any(_share_stem(word, one) for one in many)
        for word in few
    )


def _share_stem(word: str, other: str) -> bool:
    """Two endings of one stem, as a language's name has as a noun and as an adverb."""
    stem = Prefix.similarity(word, other)
    return stem >= max(SHORTEST_STEM, 0.7 * min(len(word), len(other)))


def same_item(one: Item, other: Item) -> bool:
    """Links must be in one wiki's titles by now."""
    if not set(one.mentions).isdisjoint(other.mentions):
        return True
    names, others = (
        [*map(_spelled_name, (item.text, item.known_as, *item.mentions))] for item in (one, other)
    )
    return any(
        name and fuzz.token_sort_ratio(name, rival) >= SAME_SPELLING for name in names for rival in others
    )


def missing_items(source: Items, target: Items) -> list[Item]:
    return [item for item in source.items if not any(same_item(item, other) for other in target.items)]


@lru_cache(maxsize=4_096)
def compare(source: Items, target: Items) -> Relation:
    if not all(0 < len(side.items) <= MAX_COMPARED_ITEMS for side in (source, target)):
        return Relation.UNKNOWN
    more, less = missing_items(source, target), missing_items(target, source)
    if more and any(item.may_be_several for item in target.items):
        return Relation.UNKNOWN
    if more and less:
        # Two unmatched texts may be translations of each other; two links are known to differ.
        return Relation.DIFFERENT if all(item.links_here for item in more + less) else Relation.UNKNOWN
    return Relation.MORE if more else Relation.LESS if less else Relation.EQUAL


TYPE = ValueType(Items, frozenset(), read, compare, None)
