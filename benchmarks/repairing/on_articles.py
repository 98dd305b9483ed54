"""Trials on real articles. With no gold links, parameters pair up by a value that is unique in both."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations

from benchmarks.repairing.judge import Shown, agree, classify, text_of
from benchmarks.repairing.trials import Trial, compare_all, false_changes, score, with_text
from editassist.practice.articles import ArticleRecord
from pipeline.align.matches import Aligner
from pipeline.infobox import Field
from pipeline.page import Page
from pipeline.read.find import find_infobox
from pipeline.scan import Scanner

SOURCES_PER_TARGET = 5  # or Berlin's 60 languages would be nearly all of the figure
TELLING_DIGITS = 4  # shorter numbers, such as picture widths, agree by chance


def all_pairs(records: Sequence[ArticleRecord]) -> list[tuple[Page, Page]]:
    subjects = defaultdict(list)
    for it in records:
        if it.entity and find_infobox(it.wikitext):
            subjects[it.entity].append(Page(it.lang, it.title, it.wikitext))
    return [pair for pages in subjects.values() for pair in permutations(pages, 2)]


def paired(records: Sequence[ArticleRecord], seed: int) -> list[tuple[Page, Page]]:
    pairs = all_pairs(records)
    random.Random(seed).shuffle(pairs)
    taken: Counter[tuple[str, str]] = Counter()
    kept = []
    for source, target in pairs:
        taken[target.lang, target.title] += 1
        if taken[target.lang, target.title] <= SOURCES_PER_TARGET:
            kept.append((source, target))
    return kept


def _telling_values(page: Page) -> list[tuple[Field, Shown]]:
    call = find_infobox(page.wikitext)
    values = [(it, classify(text_of(it.wikitext))) for it in (call.fields.values() if call else ())]
    return [(field, it) for field, it in values if it and len("".join(it.digits)) >= TELLING_DIGITS]


def trials_of(source: Page, target: Page) -> Iterator[Trial]:
    sources, targets = _telling_values(source), _telling_values(target)
    for field, value in targets:
        matches = [one for one, it in sources if agree(it, value)]
        if len(matches) == 1 and sum(agree(it, value) for _, it in targets) == 1:
            yield Trial(
                source,
                target,
                with_text(target, field.start, field.end, ""),
                matches[0].name,
                field.name,
                value,
            )


def scanner_for(aligner: Aligner, records: Sequence[ArticleRecord]) -> Scanner:
    """Articles with no counterpart stand in for the wiki's other articles."""
    subjects = Counter(it.entity for it in records)
    others = (it for it in records if not it.entity or subjects[it.entity] == 1)
    return Scanner(aligner, library=[Page(it.lang, it.title, it.wikitext) for it in others])


def run(aligner: Aligner, records: Sequence[ArticleRecord], seed: int) -> dict[str, float]:
    pairs = paired(records, seed)
    by_pair = [list(trials_of(*pair)) for pair in pairs]
    trials = [trial for found in by_pair for trial in found]
    scanner = scanner_for(aligner, records)
    repaired = compare_all(scanner, [(it.source, it.damaged) for it in trials])
    agreed = [{it.parameter for it in found} for found in by_pair]
    return score(trials, repaired) | false_changes(agreed, compare_all(scanner, pairs))
