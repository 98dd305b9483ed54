"""A corpus from the specimen store for each target template, reused while little has changed."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from pipeline.learn.collecting import EXAMPLES, MAX_SHARED, Boxed, template_of
from pipeline.learn.corpus import Corpus
from pipeline.learn.families import family_of, retired_parameters
from pipeline.learn.kept import Family, Kept, SpecimenStore
from pipeline.learn.specimens import Template, Titles, plain_value
from pipeline.learn.store import TRUST_SECONDS

MAX_WITNESSES = 300  # specimens of other templates, for one corpus
MAX_HELD = 5_000  # specimens in all the corpora that are held for reuse
MAX_SOURCES = 8  # with more, a corpus that is built again lets go of those that the scan does not need
TOLERATED_CHANGE = 0.1
RARE = 5  # values of a parameter


def load_corpus(
    store: SpecimenStore,
    target: Family,
    sources: Collection[Family],
    retired: frozenset[str] = frozenset(),
    witnesses: int = MAX_WITNESSES,
) -> Corpus:
    """The templates' specimens, shared subjects first, and other languages' about the same subjects."""
    families = [target, *sources]
    kept = []
    for source in sources:
        ours = store.of(target, MAX_SHARED, beside=source)
        theirs = store.about({one.subject for one in ours}, MAX_SHARED, within=source)
        kept += [*ours, *theirs]
    for family in families:
        kept += store.of(family, EXAMPLES)
    kept += store.about({one.subject for one in kept}, witnesses, without=families)
    names = {member: family.template for family in families for member in family.members}
    specimens = []
    for one in kept:
        template, values = names.get(one.template, one.template), one.specimen.values
        if template == target.template and not retired.isdisjoint(values):
            if one.seen < target.changed:  # it would only make the new name look rare
                continue
            values = {name: text for name, text in values.items() if name not in retired}
        specimens.append(replace(one.specimen, template=template.name, values=values))
    return Corpus(specimens, _subjects(kept), names)


def _subjects(kept: Iterable[Kept]) -> list[Titles]:
    titles: dict[str, dict[str, str]] = defaultdict(dict)
    for one in kept:
        titles[one.subject].setdefault(*one.place)
    return [Titles(by_language) for by_language in titles.values()]


@dataclass(frozen=True, slots=True)
class _Held:
    corpus: Corpus
    built: float
    counts: dict[Family, int]  # of stored specimens, the target's first
    retired: frozenset[str]


HeldCorpora = dict[Template, _Held]  # by target template, in the order of their last use


class Corpora:
    """`held` outlives a scan, since most of a corpus's worth is in what has been worked out from it."""

    def __init__(self, store: SpecimenStore, held: HeldCorpora | None = None) -> None:
        self.store = store
        self._held = {} if held is None else held

    def corpus(self, subjects: Iterable[Boxed]) -> Corpus:
        """For subjects whose targets call one template."""
        templates = dict.fromkeys(template_of(page, call) for boxes in subjects for page, call in boxes)
        if not templates:
            return Corpus()
        target, *sources = dict.fromkeys(family_of(self.store, template) for template in templates)
        retired = retired_parameters(self.store, next(iter(templates)))
        held = self._held.pop(target.template, None)
        if not (held and held.retired == retired and self._serves(held, [target, *sources])):
            earlier = [family_of(self.store, one.template) for one in held.counts][1:] if held else []
            sources = list(dict.fromkeys([*sources, *earlier]))[: max(MAX_SOURCES, len(sources))]
            built, counts = time.time(), {family: self.store.count(family) for family in (target, *sources)}
            held = _Held(load_corpus(self.store, target, sources, retired), built, counts, retired)
        while (
            self._held and sum(len(one.corpus.specimens) for one in (held, *self._held.values())) > MAX_HELD
        ):
            del self._held[next(iter(self._held))]
        self._held[target.template] = held
        return held.corpus

    def _serves(self, held: _Held, families: Iterable[Family]) -> bool:
        def has_changed(family: Family) -> bool:
            newer = self.store.count(family, since=held.built)
            lost = held.counts[family] - (self.store.count(family) - newer)  # replaced or forgotten
            in_use = len(held.corpus.articles.get(family.template, ()))
            return max(newer, abs(lost)) > TOLERATED_CHANGE * in_use

        is_recent = time.time() - held.built < TRUST_SECONDS
        return is_recent and all(family in held.counts and not has_changed(family) for family in families)

    def is_novel(self, boxes: Boxed) -> bool:
        """Whether the subject fills a parameter of which few values are known."""
        if not (held := self._held.get(family_of(self.store, template_of(*boxes[0])).template)):
            return True
        columns = (
            held.corpus.column(held.corpus.template(page.lang, call.template), name)
            for page, call in boxes
            for name, field in call.fields.items()
            if plain_value(field.wikitext)
        )
        return any(not column or len(column.gists) < RARE for column in columns)
