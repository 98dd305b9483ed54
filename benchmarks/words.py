"""How far a hit in the word lists can be trusted, by kind of hit. docs/words.md gives the method."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Literal

import click

from benchmarks.common import data_file, held_out_model, json_option, report
from editassist.practice.articles import ArticleRecord
from pipeline.align.confidence import READY_PROBABILITY
from pipeline.align.hits import Cell, Hit, find_hits, shares_row
from pipeline.align.matches import Aligner
from pipeline.align.methods import load_aligner
from pipeline.align.resemblance import Resemblance
from pipeline.align.settling import Settling
from pipeline.align.text import numbers
from pipeline.facts import Fact, facts_of
from pipeline.infobox import Infobox
from pipeline.jsonlines import read_records
from pipeline.meaning import HitKind
from pipeline.page import Page
from pipeline.read.wikitext import read_wikitext
from pipeline.schema import Schema
from pipeline.side import Side
from pipeline.training.evaluate.pairs import Pair, read_gold
from pipeline.values.measures import in_units_of
from pipeline.values.types import Date, Quantity

BLANKED = 1 / 3  # of the target's values, since most suggestions fill a blank
PRIOR_HITS = 100  # the weight of all hits' precision in the estimate of one kind's
FEWEST_DIGITS = 5  # of a value that no other row would share by chance

Judgement = Literal["right", "wrong", "unjudged"]
Judged = tuple[Hit, Judgement]
Aligned = tuple[Settling, set[Cell]]  # with the gold matches


@click.command()
@json_option
def command(as_json: bool) -> None:
    aligner = load_aligner("default", held_out_model())
    train, dev = (read_gold(data_file(f"infosync/{split}.jsonl.gz")) for split in ("train", "dev"))
    aligned_dev = aligned(aligner, dev)
    fitting, reported = list(judged_hits(aligned(aligner, train))), list(judged_hits(aligned_dev))
    noise = gold_noise(train)
    pages = read_records(data_file("wikis/pages.jsonl.gz"), ArticleRecord)
    figures = {
        "train": {"gold_noise": round(noise, 4), **by_kind(fitting)},
        "fitted": {"precision": precisions(fitting, noise), "odds_factor": odds_factors(fitting)},
        "dev": {
            "gold_noise": round(gold_noise(dev), 4),
            **by_kind(reported),
            "opposed": tally(reported, lambda hit: hit.is_opposed),
            "ready": tally(reported, lambda hit: hit.probability >= READY_PROBABILITY),
            "proposals": fate_of_proposals(aligned_dev, Resemblance(aligner)),
        },
        "real_pairs": agreement_of_values(pages),
    }
    report(figures, as_json)


def judge(cell: Cell, gold: set[Cell], hits: Collection[Cell] = ()) -> Judgement:
    """The gold misses many right matches, so it speaks against one only by matching either row elsewhere.

    Another hit is no such match: "Born" is rightly matched with both a date and a place.
    """
    return "right" if cell in gold else "wrong" if shares_row(cell, gold - set(hits)) else "unjudged"


def aligned(aligner: Aligner, pairs: Sequence[Pair]) -> list[Aligned]:
    chance = random.Random(0)

    def blanked(box: Infobox) -> Infobox:
        rows = (replace(row, value="") if chance.random() < BLANKED else row for row in box.rows)
        return replace(box, rows=tuple(rows))

    def side(box: Infobox) -> Side:
        return Side(Page(box.lang, "", ""), box, Schema(), None)

    boxes = [(pair.a.box, blanked(pair.b.box)) for pair in pairs]
    return [
        (Settling(side(source), side(target), matches), pair.gold)
        for pair, (source, target), matches in zip(pairs, boxes, aligner.align(boxes), strict=True)
    ]


def judged_hits(pairs: Sequence[Aligned]) -> Iterator[Judged]:
    for settling, gold in pairs:
        hits = find_hits(settling.source.facts, settling.target.facts, settling.proposed)
        yield from ((hit, judge(cell, gold, hits)) for cell, hit in hits.items())


def fate_of_proposals(pairs: Sequence[Aligned], resemblance: Resemblance) -> dict[str, Counter[str]]:
    """What the lists and the qualifiers cost and gain, among the aligner's own matches."""
    resemblance.prepare({text for settling, _ in pairs for text in settling.texts()})
    fates: dict[str, Counter[str]] = {"kept": Counter(), "dropped": Counter()}
    for settling, gold in pairs:
        kept = {(match.a, match.b) for match in settling.settle(resemblance)}
        for cell in ((match.a, match.b) for match in settling.proposed):
            fates["kept" if cell in kept else "dropped"][judge(cell, gold)] += 1
    return fates


def gold_noise(pairs: Sequence[Pair]) -> float:
    """How often the gold speaks against a certain match: the only two rows with the same long numbers."""
    judgements: Counter[Judgement] = Counter()
    for pair in pairs:
        one, other = map(_rows_by_numbers, pair.boxes)
        judgements.update(judge((one[key], other[key]), pair.gold) for key in one.keys() & other.keys())
    return judgements["wrong"] / (judgements["wrong"] + judgements["right"])


def _rows_by_numbers(box: Infobox) -> dict[tuple[str, ...], int]:
    keys = [tuple(sorted(numbers(row.value))) for row in box.rows]
    return {
        key: index
        for index, key in enumerate(keys)
        if keys.count(key) == 1 and len("".join(key)) >= FEWEST_DIGITS
    }


def tally(hits: Sequence[Judged], is_wanted: Callable[[Hit], bool]) -> Counter[str]:
    return Counter(judgement for hit, judgement in hits if is_wanted(hit))


def by_kind(hits: Sequence[Judged]) -> dict[str, Counter[str]]:
    return {kind.name.lower(): Counter(said for hit, said in hits if hit.kind == kind) for kind in HitKind}


def precisions(hits: Sequence[Judged], noise: float) -> dict[str, float]:
    """Each kind's share of right hits, corrected for the right matches that the gold calls wrong.

    A kind with few hits is drawn towards the share of all, and none is trusted above the wikis' own words.
    """
    every = tally(hits, lambda hit: True)
    usual = every["right"] / (every["right"] + every["wrong"])
    shares = {
        kind: (counts["right"] + PRIOR_HITS * usual) / (counts["right"] + counts["wrong"] + PRIOR_HITS)
        for kind, counts in by_kind(hits).items()
    }
    return {kind: round(min(share, shares["own"]) / (1 - noise), 3) for kind, share in shares.items()}


def odds_factors(hits: Sequence[Judged]) -> dict[str, float]:
    """How many times likelier the aligner is to oppose a right hit than a wrong one, and not to."""
    every, opposed = tally(hits, lambda hit: True), tally(hits, lambda hit: hit.is_opposed)
    if_right, if_wrong = (opposed[judgement] / every[judgement] for judgement in ("right", "wrong"))
    return {"unopposed": round((1 - if_right) / (1 - if_wrong), 2), "opposed": round(if_right / if_wrong, 3)}


def agreement_of_values(pages: Iterable[ArticleRecord]) -> dict[str, Counter[str]]:
    """Real pairs have no gold. Stale values differ too: two copies of `one_parameter` show how often."""
    subjects: dict[str | None, list[list[Fact]]] = defaultdict(list)
    for page in pages:
        if box := read_wikitext(Page(page.lang, page.title, page.wikitext)):
            subjects[page.entity].append(facts_of(box))
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for sources, targets in (pair for boxes in subjects.values() for pair in combinations(boxes, 2)):
        for (a, b), hit in find_hits(sources, targets, ()).items():
            agree = _roughly_agree(sources[a].beside(targets[b]), targets[b].beside(sources[a]))
            if agree is not None:
                is_copy = sources[a].row.parameter == targets[b].row.parameter
                group = "one_parameter" if is_copy else hit.kind.name.lower()
                counts[group]["agree" if agree else "differ"] += 1
    return dict(counts)


def _roughly_agree(source: Fact, target: Fact) -> bool | None:
    """Dates of one year, or figures within a factor of two. None for other values."""
    one, other = source.value, target.value
    if isinstance(one, Date) and isinstance(other, Date):
        return one.year == other.year
    if isinstance(one, Quantity) and isinstance(other, Quantity) and (converted := in_units_of(one, other)):
        return abs(other.amount) / 2 <= abs(converted[0]) <= abs(other.amount) * 2
    return None
