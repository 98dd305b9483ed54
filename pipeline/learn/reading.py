"""Each page's infobox, with the labels and unused parameters that its template is known to have."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pipeline.infobox import Infobox
from pipeline.learn.library import Library
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import may_hide_infobox
from pipeline.read.wikitext import read_infobox
from pipeline.schema import Schema
from pipeline.side import Side

Schemas = Mapping[tuple[Library, str], Mapping[str, Schema]]  # by library and language, then by template


@dataclass(frozen=True, slots=True)
class Located:
    """A subject's pages with their infobox calls."""

    library: Library
    target: tuple[Page, Call]
    sources: Sequence[tuple[Page, Call | None]]


@dataclass(frozen=True, slots=True)
class Boxes:
    """A subject's pages with their infoboxes read."""

    library: Library
    target: Side
    sources: dict[str, Side]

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
        for page, call in (subject.target, *subject.sources) if subject.sources else ():
            if call and call.template:
                calls[subject.library, page.lang][call.template].append(call)
    return {(library, lang): library.schemas(lang, found) for (library, lang), found in calls.items()}


def read_boxes(subject: Located, schemas: Schemas) -> Boxes:
    """A source without an infobox is dropped."""

    def schema_of(page: Page, call: Call | None) -> Schema:
        return schemas.get((subject.library, page.lang), {}).get(call.template if call else "", Schema())

    sources = {}
    for page, call in subject.sources:
        schema = schema_of(page, call)
        box = read_infobox(call, page.lang, schema, with_unused=False) if call else None
        if not (box and box.rows) and may_hide_infobox(page.wikitext, page.lang):
            box = subject.library.rendered(page)
        if box and box.rows:
            sources[page.lang] = Side(page, box, schema, call)
    page, call = subject.target
    schema = schema_of(page, call)
    target = Side(page, read_infobox(call, page.lang, schema, with_unused=True), schema, call)
    return Boxes(subject.library, target, sources)


def read_plainly(sources: Sequence[tuple[Page, Call | None]]) -> dict[str, Infobox]:
    """With no request to a wiki, for the report on what a target without an infobox lacks."""
    boxes = (read_infobox(call, page.lang, Schema(), with_unused=False) for page, call in sources if call)
    return {box.lang: box for box in boxes if box.rows}
