"""The vocabulary, applied to two matched rows of one subject."""

from dataclasses import dataclass, replace
from functools import cached_property

from pipeline.facts import Fact
from pipeline.infobox import Row
from pipeline.learn import copying, vocabulary
from pipeline.learn.copying import CodeShape, Copying
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.linking import MAX_ITEMS, Differing
from pipeline.learn.reading import Boxes
from pipeline.learn.vocabulary import Columns, Entry
from pipeline.marks import LINK, written_title
from pipeline.side import Side
from pipeline.values.types import Item, Items
from pipeline.values.types.items import missing_items


@dataclass(frozen=True)
class Glossing:
    """The subject's own articles never count, or any two values would vouch for each other."""

    corpus: Corpus
    source: Side
    source_row: Row
    target: Side
    target_row: Row

    def _column(self, side: Side, row: Row) -> Column | None:
        return self.corpus.column(self.corpus.template(side.page.lang, side.box.template), row.parameter)

    @cached_property
    def target_column(self) -> Column | None:
        return self._column(self.target, self.target_row)

    @cached_property
    def _columns(self) -> Columns | None:
        source, target = self._column(self.source, self.source_row), self.target_column
        return (source, target) if source and target else None

    @cached_property
    def _subject(self) -> int | None:
        return self.corpus.place_of(self.target.page.lang, self.target.page.title)

    @property
    def copies(self) -> Copying:
        return self.corpus.once(copying.between, *self._columns) if self._columns else Copying()

    @property
    def takes_title(self) -> bool:
        """Whether the target's parameter usually holds the title of its own article."""
        return bool(self.target_column and self.corpus.once(copying.of_title, self.target_column).is_usual)

    @property
    def seldom_repeats(self) -> bool:
        column = self._column(self.source, self.source_row)
        return bool(column and self.corpus.once(copying.seldom_repeats, column))

    @property
    def code_shape(self) -> CodeShape:
        column = self.target_column
        return self.corpus.once(copying.code_shape, column) if column else CodeShape()

    def others_with(self, wikitext: str) -> int:
        """How many other subjects have this value in the source, if each has its own in the target."""
        if not self._columns or not self.corpus.once(copying.seldom_repeats, self._columns[1]):
            return 0
        source, target = self._columns
        if wikitext in target.texts.values():
            return 0
        return sum(text == wikitext for subject, text in source.texts.items() if subject != self._subject)

    def own_entry(self, item: Item) -> Entry | None:
        """What these two parameters show."""
        entry = self._columns and vocabulary.look_up(self.corpus, self._columns, item.text, self._subject)
        return entry if entry and not self._is_of_a_namesake(entry, item) else None

    def entry(self, item: Item) -> Entry | None:
        """Failing that, what the two wikis' other parameters show."""
        if entry := self.own_entry(item):
            return entry
        langs = self.source.page.lang, self.target.page.lang
        entry = vocabulary.look_up_widely(self.corpus, self._columns, langs, item.text, self._subject)
        return entry if entry and not self._is_of_a_namesake(entry, item) else None

    def _is_of_a_namesake(self, entry: Entry, item: Item) -> bool:
        """Georgia is a country in the other articles, and may be a state in this one."""
        if not entry.source_link or not (link := LINK.fullmatch(item.marked)):
            return False
        return not self._are_one(self.source, written_title(link), entry.source_link)

    def _are_one(self, side: Side, title: str, other: str) -> bool:
        subject = self.corpus.subject(side.page.lang, title)
        return title == other or (
            subject is not None and subject == self.corpus.subject(side.page.lang, other)
        )

    def has_seen(self, item: Item) -> bool:
        """Whether other articles have this label where the target wiki links that very article."""
        entry = self.own_entry(item)
        return bool(entry and self._are_one(self.target, item.link, entry.link))


def with_known_words(boxes: Boxes, differing: Differing) -> Boxes:
    """Tells each source's row what its items are called here, so that two texts can be seen to agree."""
    sources = dict(boxes.sources)
    for _, source, target in differing:
        side = sources[source.lang]
        if known := _known_words(
            Glossing(boxes.corpus, side, source.row, boxes.target, target.row), source, target
        ):
            rows = list(side.box.rows)
            rows[source.index] = replace(rows[source.index], known_as=(*rows[source.index].known_as, *known))
            sources[source.lang] = replace(side, box=replace(side.box, rows=tuple(rows)))
    return replace(boxes, sources=sources)


def _known_words(glossing: Glossing, source: Fact, target: Fact) -> list[tuple[str, str]]:
    new, old = source.value, target.value
    if not (isinstance(new, Items) and isinstance(old, Items) and old.items) or len(new.items) > MAX_ITEMS:
        return []
    here = {item.text.casefold() for item in old.items}
    entries = ((item, glossing.own_entry(item)) for item in missing_items(new, old))
    return [(item.text, entry.text) for item, entry in entries if entry and entry.text.casefold() in here]
