"""Articles against their counterparts: read → pair → match → rules → write → check.

Each stage takes all the subjects at once, so that look-ups and the models work in batches.
A subject that drops out early becomes its `Comparison`, which later stages pass over.
From the pairing on, each box of a target goes through the stages by itself.
"""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import TypeVar

from pipeline.align.matcher import Matching, Pair, same_rows
from pipeline.align.matches import Aligner, Memory
from pipeline.align.resemblance import Resemblance
from pipeline.checks.candidate import Candidate
from pipeline.checks.precedence import Records, in_order, look_up, may_be_on_wikidata
from pipeline.checks.screen_rows import unknown_labels
from pipeline.checks.suggesting import draft_all, suggest_all
from pipeline.checks.unusual import spot_unusual
from pipeline.facts import Fact
from pipeline.learn import data_values, glossing, linking, naming, unknown
from pipeline.learn.answers import Question
from pipeline.learn.given import GivenPages
from pipeline.learn.library import Library
from pipeline.learn.lookups import WikiLibrary
from pipeline.learn.reading import (
    AllBoxes,
    Boxes,
    Located,
    ReadSources,
    learn_corpora,
    learn_schemas,
    read_boxes,
    read_plainly,
)
from pipeline.learn.store import MemoryStore, Store
from pipeline.page import Page
from pipeline.pairing.embedded import match_by_parts
from pipeline.pairing.kinds import Kinds
from pipeline.pairing.pages import divide, join, prepare
from pipeline.policy import Policies, opts_out
from pipeline.read.find import find_infoboxes
from pipeline.read.markup import Unreadable
from pipeline.rules.apply import Difference, agreements, differences_under_marks
from pipeline.rules.counting import count_rows
from pipeline.suggestion import Comparison, LeftOut, Result
from pipeline.tablemodel.loading import load_spotter
from pipeline.translate import Translator
from pipeline.wiki.client import Wikis
from pipeline.wiki.errors import ApiError, WikiError
from pipeline.wiki.wikidata import Statement, Wikidata
from pipeline.write.writer import Writer

MAX_JOINT_SOURCES = 6  # the pairs grow with the square; past this, sources meet the target only

logger = logging.getLogger(__name__)

Before = TypeVar("Before")
After = TypeVar("After")
Matchings = Mapping[tuple[str, str], Matching]  # by the languages of the two boxes


@dataclass(frozen=True, slots=True)
class Subject:
    target: Page
    sources: tuple[Page, ...]


@dataclass(frozen=True, slots=True)
class Matched:
    boxes: Boxes
    matchings: Matchings
    differences: Sequence[Difference]


@dataclass(frozen=True, slots=True)
class Drafted:
    boxes: Boxes
    matchings: Matchings
    candidates: Sequence[Candidate]
    left_out: Sequence[LeftOut]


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
        library: Library | None = None,
    ) -> None:
        self.aligner, self.translator, self.wikidata, self.recall = aligner, translator, wikidata, recall
        self.policies = policies or Policies()
        self.resemblance, self.unusual = Resemblance(aligner), partial(spot_unusual, load_spotter(aligner))
        self.kinds = Kinds(self.resemblance)
        self.library = library
        if wikis is not None:
            self.library = WikiLibrary(wikis, MemoryStore() if store is None else store, wikidata=wikidata)

    @property
    def answers(self) -> dict[Question, str]:
        """What the wikis have rendered for the comparisons so far."""
        return self.library.answers if isinstance(self.library, WikiLibrary) else {}

    def compare(self, subjects: Sequence[Subject]) -> list[Comparison]:
        read = self._read(subjects)
        prepare(_open(read), self.kinds)
        divided = _each(read, partial(divide, kinds=self.kinds))
        compared = iter(self._compare([boxes for one in _open(divided) for boxes in one.paired]))
        comparisons = _each(divided, lambda one: join(one, [next(compared) for _ in one.paired]))
        for subject, comparison in zip(subjects, comparisons, strict=True):
            if comparison.error:
                logger.info("%s:%s failed: %s", subject.target.lang, subject.target.title, comparison.error)
        return comparisons

    def _read(self, subjects: Sequence[Subject]) -> list[AllBoxes | Comparison]:
        if self.library:
            for lang in sorted(
                {page.lang for one in subjects if one.sources for page in (one.target, *one.sources)}
            ):
                self.library.learn_site(lang)
        located = _each(subjects, lambda subject: _locate(subject, self.library or GivenPages()))
        if self.library:
            pages = [page for one in subjects for page in (one.target, *one.sources)]
            self.library.study([boxes for one in _open(located) if (boxes := one.own_boxes)], pages)
        schemas = learn_schemas(_open(located))
        corpora = learn_corpora(_open(located))
        sources: ReadSources = {}
        return _each(
            located, lambda subject: read_boxes(subject, schemas, corpora[subject.corpus_key], sources)
        )

    def _compare(self, paired: Sequence[Boxes]) -> list[Comparison]:
        renderings = unknown.learn_renderings(paired)
        boxes = _each(paired, lambda one: unknown.with_renderings(one, renderings))
        counterparts = linking.find_counterparts(_open(boxes))
        boxes = _each(boxes, lambda one: linking.with_counterparts(one, counterparts))
        templates = {(side.page.lang, side.box.template) for one in paired for side in one.sides}
        memory = self.recall(templates) if self.recall and templates else {}
        return self._check(self._write(self._match(boxes, memory)), memory)

    def _match(self, subjects: Sequence[Boxes | Comparison], memory: Memory) -> list[Matched | Comparison]:
        pairs = [
            [Pair(side, boxes.target, boxes.corpus) for side in boxes.sources.values()]
            for boxes in _open(subjects)
        ]
        matchings = iter(self._matchings(pairs, memory))
        matched = _each(subjects, lambda boxes: _apply_rules(boxes, next(matchings)))
        fed = data_values.render_differing(_differing(matched))
        matched = _each(matched, lambda one: _with_boxes(one, data_values.with_data_values(one.boxes, fed)))
        # A link that turns out to be a redirect can make two values equal, so the rules run again.
        confirmations = linking.confirm_links(_differing(matched))
        matched = _each(
            matched, lambda one: _with_boxes(one, linking.with_confirmed_links(one.boxes, confirmations))
        )
        return _each(
            matched, lambda one: _with_boxes(one, glossing.with_known_words(one.boxes, _differing([one])))
        )

    def _matchings(self, subjects: Sequence[Sequence[Pair]], memory: Memory) -> list[Matchings]:
        found = iter(
            match_by_parts(self.aligner, self.kinds, [pair for pairs in subjects for pair in pairs], memory)
        )
        return [
            {(one.page.lang, other.page.lang): next(found) for one, other, _ in pairs} for pairs in subjects
        ]

    def _write(self, subjects: Sequence[Matched | Comparison]) -> list[Drafted | Comparison]:
        commons = linking.files_on_commons(_differing(subjects))
        names = naming.find_names(_differing(subjects), self.wikidata)
        differences = (difference for matched in _open(subjects) for difference in matched.differences)
        self.resemblance.prepare({label for one in differences for label in unknown_labels(one)})
        return _each(subjects, lambda matched: self._draft(matched, commons, names))

    def _draft(self, matched: Matched, commons: frozenset[str], names: naming.Names) -> Drafted:
        boxes, policy = matched.boxes, self.policies[matched.boxes.lang]
        writer = Writer(boxes.target, policy, boxes.library, self.translator, commons, boxes.corpus, names)
        candidates, left_out = draft_all(matched.differences, boxes, writer, self.resemblance)
        return Drafted(boxes, matched.matchings, candidates, left_out)

    def _check(self, subjects: Sequence[Drafted | Comparison], memory: Memory) -> list[Comparison]:
        drafts = _open(subjects)
        spotted = iter(self.unusual([one for draft in drafts for one in draft.candidates]))
        among_sources = iter(self._matchings([_source_pairs(draft) for draft in drafts], memory))
        statements = self._statements(drafts)
        records = look_up([(draft.boxes.library, draft.candidates) for draft in drafts], statements)

        def finish(draft: Drafted) -> Comparison:
            candidates = [next(spotted) for _ in draft.candidates]
            matchings = {**next(among_sources), **draft.matchings}
            return _comparison(replace(draft, candidates=candidates, matchings=matchings), records)

        return _each(subjects, finish)

    def _statements(self, drafts: Sequence[Drafted]) -> dict[str, list[Statement]]:
        items = {
            item
            for draft in drafts
            if draft.boxes.target.is_own_box
            and (item := draft.boxes.target.page.item)
            and any(map(may_be_on_wikidata, draft.candidates))
        }
        try:
            return self.wikidata.statements(items) if self.wikidata and items else {}
        except ApiError:  # Wikidata's word is a hint that a scan can do without
            return {}


def _locate(subject: Subject, library: Library) -> Located | Comparison:
    target = subject.target
    if target.protected:
        return Comparison(Result.PROTECTED)
    if opts_out(target.wikitext):
        return Comparison(Result.OPTED_OUT)
    pages = [page for page in subject.sources if page.lang != target.lang]
    if not (calls := find_infoboxes(target.wikitext, target.lang)):
        return Comparison(Result.NO_INFOBOX, sources=read_plainly(pages))
    return Located(
        library, (target, calls), [(page, find_infoboxes(page.wikitext, page.lang)) for page in pages]
    )


def _apply_rules(boxes: Boxes, matchings: Matchings) -> Matched:
    differences = [
        difference
        for lang, side in boxes.sources.items()
        for difference in differences_under_marks(
            side, boxes.target, matchings[lang, boxes.lang], boxes.corpus
        )
    ]
    return Matched(boxes, matchings, differences)


def _with_boxes(matched: Matched, boxes: Boxes) -> Matched:
    return matched if boxes == matched.boxes else _apply_rules(boxes, matched.matchings)


def _differing(subjects: Sequence[Matched | Comparison]) -> Iterator[tuple[Boxes, Fact, Fact]]:
    for matched in _open(subjects):
        yield from ((matched.boxes, one.source, one.target) for one in matched.differences if one.target)


def _source_pairs(draft: Drafted) -> list[Pair]:
    """Sources are matched with one another to find witnesses, which only a candidate needs."""
    sources = draft.boxes.sources.values()
    is_needed = draft.candidates and len(sources) <= MAX_JOINT_SOURCES
    return [Pair(*sides, draft.boxes.corpus) for sides in combinations(sources, 2)] if is_needed else []


def _comparison(draft: Drafted, records: Records) -> Comparison:
    boxes = draft.boxes
    rows = same_rows(boxes.sides, draft.matchings) if draft.candidates else {}
    candidates, older = in_order(draft.candidates, rows, records)
    suggestions = suggest_all(candidates, rows, records.statements_on(boxes.target), boxes.library)
    matches = {lang: tuple(draft.matchings[lang, boxes.lang].matches) for lang in boxes.sources}
    return Comparison(
        Result.IN_SYNC if all(suggestion.withheld for suggestion in suggestions) else Result.SUGGESTIONS,
        boxes.target.box,
        {lang: side.box for lang, side in boxes.sources.items()},
        matches,
        tuple(suggestions),
        tuple(dict.fromkeys((*draft.left_out, *older))),
        tuple(
            seen
            for lang, side in boxes.sources.items()
            for seen in agreements(side, boxes.target, matches[lang], boxes.corpus)
        ),
        rows_by_source={
            lang: count_rows(side, boxes.target, draft.matchings[lang, boxes.lang], boxes.corpus)
            for lang, side in boxes.sources.items()
        },
    )


def _open(subjects: Iterable[Before | Comparison]) -> list[Before]:
    return [subject for subject in subjects if not isinstance(subject, Comparison)]


def _each(
    subjects: Iterable[Before | Comparison], stage: Callable[[Before], After | Comparison]
) -> list[After | Comparison]:
    """A page that breaks a stage fails alone; a wiki that fails stops the whole scan."""
    results: list[After | Comparison] = []
    for subject in subjects:
        try:
            results.append(subject if isinstance(subject, Comparison) else stage(subject))
        except WikiError:
            raise
        except Exception as error:
            if not isinstance(error, Unreadable):
                logger.exception("Could not compare an article")
            results.append(Comparison(Result.FAILED, error=str(error) or type(error).__name__))
    return results
