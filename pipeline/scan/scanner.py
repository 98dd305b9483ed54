"""The stages of a scan. Each takes all the subjects at once, so look-ups and the encoder work in batches."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations

from pipeline.align.joint import group_rows
from pipeline.align.matches import Aligner, Match, Memory, RowKey, RowPair, row_pair
from pipeline.align.resemblance import Resemblance
from pipeline.align.settling import settle_links
from pipeline.checks import evidence
from pipeline.checks.screen import Screen
from pipeline.checks.unusual import Unusual
from pipeline.facts import Fact
from pipeline.learn.library import GivenPages, Library
from pipeline.learn.lookups import WikiLibrary
from pipeline.learn.schemas import MemoryStore, Store
from pipeline.page import Page
from pipeline.policy import Policies
from pipeline.rules.apply import relate
from pipeline.scan.choose import Chooser, draft_all
from pipeline.scan.linking import confirm_links, files_on_commons, follow_language_links
from pipeline.scan.reading import read_all
from pipeline.scan.work import Subject, Work, for_each, unfinished
from pipeline.side import Side
from pipeline.suggestion import Comparison, Result
from pipeline.translate import Translator
from pipeline.values.compare import Relation
from pipeline.wiki.client import Wikis
from pipeline.wiki.errors import ApiError
from pipeline.wiki.wikidata import Statement, Wikidata
from pipeline.write.draft import Drafter

MAX_JOINT_SOURCES = 6  # the pairs grow with the square; past this, sources meet the target only

SourceLinks = dict[tuple[str, str], list[Match]]


class Scanner:
    """With neither `wikis` nor `library`, each subject knows only its own pages."""

    def __init__(
        self,
        aligner: Aligner,
        wikis: Wikis | None = None,
        store: Store | None = None,
        translator: Translator | None = None,
        wikidata: Wikidata | None = None,
        policies: Policies | None = None,
        recall: Callable[[set[tuple[str, str]]], Memory] | None = None,
        library: Iterable[Page] | None = None,
    ) -> None:
        self.aligner, self.translator, self.wikidata, self.recall = aligner, translator, wikidata, recall
        self.policies = policies or Policies()
        self.resemblance, self.unusual = Resemblance(aligner), Unusual(aligner)
        self.library: Library | None = None if library is None else GivenPages(library)
        if wikis is not None:
            self.library = WikiLibrary(wikis, MemoryStore() if store is None else store)

    def compare(self, subjects: Sequence[Subject]) -> list[Comparison]:
        works = [Work(it, self.library or GivenPages()) for it in subjects]
        read_all(works)
        follow_language_links(works)
        memory = self._memory(works)
        self._align(works, memory)
        for_each(works, Work.find_differences)
        confirm_links(works)
        commons = files_on_commons(works)
        self.resemblance.prepare(_linked_labels(works))
        for_each(works, lambda work: self._draft(work, commons))
        self.unusual((work.target.schema, work.drafts) for work in unfinished(works))
        between_sources, statements = self._align_sources(works, memory), self._statements(works)
        for_each(works, lambda work: self._choose(work, between_sources.get(work, {}), statements))
        return [work.outcome for work in works if work.outcome]

    def _memory(self, works: Sequence[Work]) -> Memory:
        templates = {
            (lang, side.box.template) for work in unfinished(works) for lang, side in work.sides.items()
        }
        return self.recall(templates) if self.recall and templates else {}

    def _linked(self, pairs: Sequence[tuple[Side, Side]], memory: Memory) -> list[list[Match]]:
        found = self.aligner.align([(one.box, other.box) for one, other in pairs], memory) if pairs else []
        return [settle_links(*pair, links, memory) for pair, links in zip(pairs, found, strict=True)]

    def _align(self, works: Sequence[Work], memory: Memory) -> None:
        keys = [(work, lang) for work in unfinished(works) for lang in work.sources]
        pairs = [(work.sides[lang], work.target) for work, lang in keys]
        for (work, lang), links in zip(keys, self._linked(pairs, memory), strict=True):
            work.links[lang] = links

    def _align_sources(self, works: Sequence[Work], memory: Memory) -> dict[Work, SourceLinks]:
        """Only where there is something to bear witness to."""
        wanted = [it for it in unfinished(works) if it.drafts and len(it.sources) <= MAX_JOINT_SOURCES]
        keys = [(work, pair) for work in wanted for pair in combinations(work.sources, 2)]
        pairs = [(work.sides[one], work.sides[other]) for work, (one, other) in keys]
        found: dict[Work, SourceLinks] = {}
        for (work, pair), links in zip(keys, self._linked(pairs, memory), strict=True):
            found.setdefault(work, {})[pair] = links
        return found

    def _draft(self, work: Work, commons: frozenset[str]) -> None:
        policy = self.policies[work.lang]
        drafter = Drafter(work.target, policy, work.library, self.translator, commons)
        work.drafts, work.left_out = draft_all(
            work.differences, Screen(work.target, policy, self.resemblance), drafter
        )

    def _statements(self, works: Sequence[Work]) -> dict[str, list[Statement]]:
        items = {
            item
            for work in unfinished(works)
            if (item := work.subject.target.item)
            and any(it.target.attribute and it.target.attribute.property for it in work.drafts)
        }
        try:
            return self.wikidata.statements(items) if self.wikidata and items else {}
        except ApiError:  # Wikidata's word is a hint that a scan can do without
            return {}

    def _choose(
        self, work: Work, between_sources: SourceLinks, statements: dict[str, list[Statement]]
    ) -> None:
        days = self.policies[work.lang].recent_days

        @cache
        def earlier(lang: str) -> str | None:
            page = work.sides[lang].page
            return (
                work.library.as_of(page, evidence.days_ago(days)) if evidence.is_recent(page, days) else None
            )

        said = statements.get(work.subject.target.item or "", [])
        chooser = Chooser(work.target, _same_row(work, between_sources), said, earlier, days)
        suggestions, passed_over = chooser.choose(work.drafts)
        work.finish(
            Result.SUGGESTIONS if suggestions else Result.IN_SYNC,
            matches={lang: tuple(links) for lang, links in work.links.items()},
            suggestions=tuple(suggestions),
            left_out=tuple(dict.fromkeys([*work.left_out, *passed_over])),
            observations=tuple(_observations(work)),
        )


def _linked_labels(works: Sequence[Work]) -> set[str]:
    linked = (it for work in unfinished(works) for _, it in work.differences)
    return {fact.row.label for it in linked if it.target for fact in (it.source, it.target)}


def _same_row(work: Work, between_sources: SourceLinks) -> dict[int, list[Fact]]:
    """For each of the target's rows, the other languages' facts that joint alignment groups with it."""
    if not work.drafts:
        return {}
    langs = list(work.sides)
    links = between_sources | {(lang, work.lang): found for lang, found in work.links.items()}
    by_index = {(langs.index(one), langs.index(other)): found for (one, other), found in links.items()}
    sides, target = list(work.sides.values()), langs.index(work.lang)
    return {
        own_row: [sides[box].facts[row] for box, row in sorted(group) if box != target]
        for group in group_rows([side.box for side in sides], by_index)
        for own_box, own_row in group
        if own_box == target
    }


def _observations(work: Work) -> Iterable[tuple[RowPair, bool]]:
    target = work.target
    for lang, side in work.sources.items():
        for link in work.links[lang] if side.box.template and target.box.template else ():
            new, old = side.facts[link.a], target.facts[link.b]
            relation = relate(new.beside(old), old.beside(new)) if old.row.value else Relation.UNKNOWN
            if relation != Relation.UNKNOWN:
                pair = row_pair(RowKey.of(side.box, new.row), RowKey.of(target.box, old.row))
                yield pair, relation != Relation.DIFFERENT
