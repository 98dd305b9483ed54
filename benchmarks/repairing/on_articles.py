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
from pipeline.learn.given import GivenPages
from pipeline.page import Page
from pipeline.read.find import find_infobox
from pipeline.scan import Scanner

SOURCES_PER_TARGET = 5  # or Berlin's 60 languages would be nearly all of the figure
TELLING_DIGITS = 4  # shorter numbers, such as picture widths, agree by chance


def all_pairs(records: Sequence[ArticleRecord]) -> list[tuple[Page, Page]]:
    subjects = defaultdict(list)
    for record in records:
        if record.entity and find_infobox(record.wikitext, record.lang):
            subjects[record.entity].append(Page(record.lang, record.title, record.wikitext))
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
    call = find_infobox(page.wikitext, page.lang)
    values = [(field, classify(text_of(field.wikitext))) for field in (call.fields.values() if call else ())]
    return [
        (field, value) for field, value in values if value and len("".join(value.digits)) >= TELLING_DIGITS
    ]


def trials_of(source: Page, target: Page) -> Iterator[Trial]:
    sources, targets = _telling_values(source), _telling_values(target)
    for field, value in targets:
        matches = [one for one, other in sources if agree(other, value)]
        if len(matches) == 1 and sum(agree(other, value) for _, other in targets) == 1:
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
    subjects = Counter(record.entity for record in records)
    others = (record for record in records if not record.entity or subjects[record.entity] == 1)
    return Scanner(
        aligner, library=GivenPages(Page(record.lang, record.title, record.wikitext) for record in others)
    )


def run(aligner: Aligner, records: Sequence[ArticleRecord], seed: int) -> dict[str, float]:
    pairs = paired(records, seed)
    by_pair = [list(trials_of(*pair)) for pair in pairs]
    trials = [trial for found in by_pair for trial in found]
    scanner = scanner_for(aligner, records)
    repaired = compare_all(scanner, [(trial.source, trial.damaged) for trial in trials])
    agreed = [{trial.parameter for trial in found} for found in by_pair]
    return score(trials, repaired) | false_changes(agreed, compare_all(scanner, pairs))
