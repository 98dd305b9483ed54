"""Each page's infoboxes, with the labels and unused parameters that their templates are known to have."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.infobox import Infobox
from pipeline.learn.borrowing import loans
from pipeline.learn.corpus import Corpus
from pipeline.learn.habits import habits_of
from pipeline.learn.library import Library
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infobox, may_hide_infobox
from pipeline.read.locate import mark_of
from pipeline.read.wikitext import read_infobox
from pipeline.schema import Schema
from pipeline.side import Side

Schemas = Mapping[tuple[Library, str], Mapping[str, Schema]]  # by library and language, then by template
ReadSources = dict[tuple[Page, Corpus], list[Side]]


@dataclass(frozen=True, slots=True)
class Located:
    """A subject's pages with their infobox calls."""

    library: Library
    target: tuple[Page, Sequence[Call]]
    sources: Sequence[tuple[Page, Sequence[Call]]]

    @property
    def own_boxes(self) -> list[tuple[Page, Call]]:
        """The target's and then the sources', or none if the two sides do not both have one."""
        firsts = ((page, call) for page, calls in (self.target, *self.sources) for call in calls[:1])
        own = [(page, call) for page, call in firsts if call.template and not call.heading]
        return own if len(own) > 1 and own[0][0] is self.target[0] else []

    @property
    def corpus_key(self) -> tuple[Library, str, str]:
        """Subjects whose targets call one template share a corpus."""
        page, calls = self.target
        return self.library, page.lang, calls[0].template


@dataclass(frozen=True, slots=True)
class AllBoxes:
    """A subject's pages with their infoboxes read, each page's own box first."""

    library: Library
    targets: Sequence[Side]
    sources: dict[str, Sequence[Side]]
    corpus: Corpus


@dataclass(frozen=True, slots=True)
class Boxes:
    """One box of the target, with its counterpart in each language that has one."""

    library: Library
    target: Side
    sources: dict[str, Side]
    corpus: Corpus

    @property
    def lang(self) -> str:
        return self.target.page.lang

    @property
    def sides(self) -> list[Side]:
        return [self.target, *self.sources.values()]


def learn_schemas(subjects: Sequence[Located]) -> Schemas:
    calls: dict[tuple[Library, str], dict[str, list[Call]]] = defaultdict(lambda: defaultdict(list))
    for subject in subjects:
        # Learning a template costs requests, which are wasted on a target with no source.
        for page, of_page in (subject.target, *subject.sources) if subject.sources else ():
            for call in (call for call in of_page if call.template):
                calls[subject.library, page.lang][call.template].append(call)
    return {(library, lang): library.schemas(lang, found) for (library, lang), found in calls.items()}


def learn_corpora(subjects: Sequence[Located]) -> dict[tuple[Library, str, str], Corpus]:
    boxes: dict[tuple[Library, str, str], list[list[tuple[Page, Call]]]] = defaultdict(list)
    for subject in subjects:
        boxes[subject.corpus_key] += filter(None, [subject.own_boxes])
    return {key: key[0].corpus(found) for key, found in boxes.items()}


def read_boxes(
    subject: Located, schemas: Schemas, corpus: Corpus, read_before: ReadSources | None = None
) -> AllBoxes:
    """A source without an infobox is dropped. `read_before` is for subjects that may share a source."""
    read = {} if read_before is None else read_before

    def sides(page: Page, calls: Sequence[Call], with_unused: bool) -> Iterator[Side]:
        for call in calls:
            schema = schemas.get((subject.library, page.lang), {}).get(call.template, Schema())
            template = corpus.template(page.lang, call.template)
            schema = replace(
                schema, habits=corpus.once(habits_of, template), loans=corpus.once(loans, template)
            )
            box = read_infobox(call, page.lang, schema, with_unused)
            yield Side(page, replace(box, mark=mark_of(call, calls)), schema, call)

    sources: dict[str, Sequence[Side]] = {}
    for page, calls in subject.sources:
        if (page, corpus) not in read:
            read[page, corpus] = list(sides(page, calls, with_unused=False))
        found = list(read[page, corpus])
        own = (
            found[0] if calls and not calls[0].heading else Side(page, Infobox(page.lang, ()), Schema(), None)
        )
        may_show_more = not own.box.rows and may_hide_infobox(page.wikitext, page.lang)
        if may_show_more and (rendered := subject.library.rendered(page)):
            found.insert(0, replace(own, box=rendered))
        if filled := [side for side in found if side.box.rows]:
            sources[page.lang] = filled
    return AllBoxes(subject.library, list(sides(*subject.target, with_unused=True)), sources, corpus)


def read_plainly(sources: Iterable[Page]) -> dict[str, Infobox]:
    """With no request to a wiki, for the report on what a target without an infobox lacks."""
    calls = ((page.lang, find_infobox(page.wikitext, page.lang)) for page in sources)
    boxes = (read_infobox(call, lang, Schema(), with_unused=False) for lang, call in calls if call)
    return {box.lang: box for box in boxes if box.rows}
