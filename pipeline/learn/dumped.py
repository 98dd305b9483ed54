"""Learning from a dump. It is sampled while its index is open, and its scans then read the samples."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from pipeline.learn.collecting import Boxed, examples, take_in
from pipeline.learn.corpora import Corpora
from pipeline.learn.corpus import Corpus
from pipeline.learn.families import family_of
from pipeline.learn.given import GivenPages
from pipeline.learn.kept import SpecimenStore, note, noted
from pipeline.learn.sampling import THIN
from pipeline.learn.specimens import Template, own_box
from pipeline.learn.studies import Studies
from pipeline.learn.suppliers import DumpSupplier
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infoboxes
from pipeline.read.markup import Unreadable
from pipeline.schema import Schema
from pipeline.wiki.dumps import DumpIndex


def study_dump(index: DumpIndex, store: SpecimenStore, subjects: Iterable[Sequence[Page]]) -> None:
    """Samples the whole dump for the templates of these subjects, each a target and its counterparts."""
    boxed = []
    calls: dict[str, dict[str, list[Call]]] = defaultdict(dict)
    for pages in (pages for pages in subjects if len(pages) > 1):
        for page in pages:
            with suppress(Unreadable):
                found = find_infoboxes(page.wikitext, page.lang)
                calls[page.lang] |= {call.template: [] for call in found if call.template}
        boxes = [(page, call) for page in pages if (call := own_box(page))]
        if len(boxes) > 1 and boxes[0][0] is pages[0]:
            boxed.append(boxes)
    studies = Studies(Corpora(store), DumpSupplier(index))
    studies.study(boxed)
    for lang, by_template in calls.items():
        studies.fetch_examples(lang, by_template)


class DumpLibrary(GivenPages):
    """Some of a dump's pages, with what was sampled of all of it."""

    def __init__(self, pages: Iterable[Page], corpora: Corpora) -> None:
        super().__init__(pages)
        self.corpora, self.store = corpora, corpora.store

    def study(self, subjects: Sequence[Boxed], pages: Iterable[Page]) -> None:
        take_in(self.store, subjects, (), self.corpora.is_novel)

    def corpus(self, subjects: Sequence[Boxed]) -> Corpus:
        return self.corpora.corpus(subjects)

    def schemas(self, lang: str, calls: Mapping[str, Sequence[Call]]) -> dict[str, Schema]:
        return {name: self._schema(Template(lang, name), at_hand) for name, at_hand in calls.items()}

    def _schema(self, template: Template, at_hand: Sequence[Call]) -> Schema:
        """A dump does not change, so a schema that rests on enough articles serves the whole batch."""
        if schema := noted(self.store, ("schema", template), Schema):
            return schema
        calls = examples(self.store, family_of(self.store, template), at_hand)
        schema = self.gathered(*template, calls)
        if len(calls) >= THIN:
            note(self.store, ("schema", template), schema)
        return schema
