"""Count how often real articles' boxes are refused as counterparts, and boxes of different kinds accepted."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

import click

from benchmarks.common import data_file, json_option, report
from pipeline.align.methods import load_aligner
from pipeline.align.resemblance import Resemblance
from pipeline.jsonlines import read_records
from pipeline.learn.corpus import Corpus
from pipeline.learn.given import GivenPages
from pipeline.learn.reading import Located, read_boxes
from pipeline.learn.specimens import Titles
from pipeline.page import Page
from pipeline.pairing.boxes import pair_boxes
from pipeline.pairing.kinds import Kinds
from pipeline.pairing.pages import are_usual
from pipeline.pairing.portrait import Portrait
from pipeline.read.find import find_infoboxes

MISMATCHES = 2_000
# Kinds of the research data that cannot be one thing.
APART = (
    "town",
    "person",
    "species",
    "language",
    "company",
    "musician or band",
    "event",
    "television",
    "airport",
)


@dataclass(frozen=True)
class Record:
    lang: str
    title: str
    wikitext: str
    entity: str
    kind: str


@click.command()
@json_option
def command(as_json: bool) -> None:
    kinds = Kinds(Resemblance(load_aligner()))
    records = list(read_records(data_file("wikis/pages.jsonl.gz"), Record))
    paired = partial(pair_boxes, are_usual=partial(are_usual, _corpus(records)))
    by_entity, by_kind = defaultdict(list), defaultdict(list)
    for record in records:
        if boxes := _portraits(Page(record.lang, record.title, record.wikitext), kinds):
            by_entity[record.entity].append(boxes)
            by_kind[record.kind].append(boxes[0])
    pairs = [pair for pages in by_entity.values() for pair in combinations(pages, 2)]
    refused = [(one, other) for one, other in pairs if not paired(one, other).counterparts]
    for one, other in refused:
        click.echo(
            " | ".join(f"{box.side.page.lang}:{box.side.page.title}" for box in (one[0], other[0])), err=True
        )
    accepted = sum(bool(paired([one], [other]).counterparts) for one, other in _mismatches(by_kind))
    figures = {"pairs": len(pairs), "refused": len(refused), "mismatches": MISMATCHES, "accepted": accepted}
    report(figures, as_json)


def _corpus(records: Sequence[Record]) -> Corpus:
    titles: dict[str, dict[str, str]] = defaultdict(dict)
    for record in records:
        titles[record.entity][record.lang] = record.title
    pages = (Page(record.lang, record.title, record.wikitext) for record in records)
    return GivenPages(pages, [*map(Titles, titles.values())]).corpus(())


def _portraits(page: Page, kinds: Kinds) -> list[Portrait]:
    located = Located(GivenPages(), (page, find_infoboxes(page.wikitext, page.lang)), ())
    return [Portrait(side, kinds) for side in read_boxes(located, {}, Corpus()).targets]


def _mismatches(by_kind: dict[str, list[Portrait]]) -> Iterable[Sequence[Portrait]]:
    """Each box keeps its page's title, so that its name cannot give it away."""
    draw = random.Random(0)
    for _ in range(MISMATCHES):
        yield [draw.choice(by_kind[kind]) for kind in draw.sample(APART, 2)]
