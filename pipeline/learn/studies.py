"""One scan's learning from other articles, in the same way on live wikis and from a dump."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from pipeline.learn import collecting
from pipeline.learn.collecting import Boxed, template_of
from pipeline.learn.corpora import Corpora
from pipeline.learn.families import family_of, learn_families
from pipeline.learn.kept import Place
from pipeline.learn.sampling import Sampler
from pipeline.learn.specimens import Template, Titles
from pipeline.learn.suppliers import Supplier
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.wiki.wikidata import Wikidata

ENOUGH_AT_HAND = 8  # calls of a template; with this many, none are fetched only to serve as examples


class Studies:
    def __init__(self, corpora: Corpora, supplier: Supplier, wikidata: Wikidata | None = None) -> None:
        self.corpora, self.store, self.supplier = corpora, corpora.store, supplier
        self.sampler = Sampler(supplier, self.store, wikidata)
        self._taken_in: list[Place] = []

    def study(
        self, subjects: Sequence[Boxed], pages: Iterable[Page] = (), changed: Collection[Template] = ()
    ) -> None:
        """Keeps the scan's own pages, and samples each pair of templates that is new, old or `changed`."""
        for lang, names in templates_by_language(subjects).items():
            edited = [name for name in names if Template(lang, name) in changed]
            learn_families(self.supplier, self.store, lang, names, edited)
        taken_in = collecting.take_in(self.store, subjects, pages, self.corpora.is_novel)
        self._taken_in = [kept.place for kept in taken_in]
        pairs = (
            (template_of(*target), template_of(*source))
            for target, *sources in subjects
            for source in sources
        )
        for pair in dict.fromkeys(pairs):
            self.sampler.sample(*(family_of(self.store, template) for template in pair))

    def fetch_examples(self, lang: str, calls: Mapping[str, Sequence[Call]]) -> None:
        """For the templates of which neither the scan nor a pair's sample has enough."""
        names = [name for name, at_hand in calls.items() if len(at_hand) < ENOUGH_AT_HAND]
        learn_families(self.supplier, self.store, lang, names)
        for name in names:
            self.sampler.sample_alone(family_of(self.store, Template(lang, name)))

    def examples(self, template: Template, at_hand: Sequence[Call]) -> list[Call]:
        return collecting.examples(self.store, family_of(self.store, template), at_hand)

    def count(self, template: Template) -> int:
        return self.store.count(family_of(self.store, template))

    def note_links(self, lang: str, found: Mapping[str, Titles]) -> None:
        """A scan looks up its sources' links anyway, and its specimens keep the answers."""
        collecting.add_linked(self.store, [place for place in self._taken_in if place[0] == lang], found)


def templates_by_language(subjects: Iterable[Boxed]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for lang, name in dict.fromkeys(template_of(page, call) for boxes in subjects for page, call in boxes):
        names[lang].append(name)
    return names
