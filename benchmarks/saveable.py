"""Print 200 suggestions from the default queue, for someone to read and label as saveable or not."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterator, Sequence

import click
import msgspec

from benchmarks.common import data_file, held_out_model, json_option, report
from benchmarks.repairing import on_articles, on_farm
from benchmarks.repairing.trials import compare_all
from editassist.practice.articles import ArticleRecord
from editassist.practice.farm import Farm
from pipeline import data
from pipeline.align.methods import load_aligner
from pipeline.jsonlines import read_records
from pipeline.page import Page
from pipeline.scan import Scanner
from pipeline.suggestion import Suggestion
from pipeline.training.evaluate.pairs import read_gold

# Of each of the two sources: those that are ready or lack only a reference, and the others.
SIZES = {True: 60, False: 40}
# The half of Berlin's languages that the rules were developed on.
WORKING_LANGUAGES = data.entries(
    "af,ar,ceb,cs,cy,de,el,en,es,fa,fi,fr,fy,gd,hi,hr,ia,it,ja,ko,ky,li,ltg,mzn,nl,ru,sv,te,tr,ur,zh"
)

Found = tuple[Page, Suggestion]


@click.command()
@click.option("--half", type=click.Choice(["working", "held-out"]), default="held-out", show_default=True)
@click.option("--seed", default=0, show_default=True)
@json_option
def command(half: str, seed: int, as_json: bool) -> None:
    working, counts = half == "working", {}
    for name, found in (("articles", _from_articles(working)), ("infosync", _from_farm(working))):
        for is_ready, size in SIZES.items():
            stratum = [entry for entry in found if _is_ready(entry[1]) == is_ready]
            counts[f"{name}_{'ready' if is_ready else 'other'}"] = len(stratum)
            for target, suggestion in random.Random(seed).sample(stratum, min(size, len(stratum))):
                click.echo(msgspec.json.encode(_line(name, target, suggestion)))
    report(counts, as_json)


def _is_ready(suggestion: Suggestion) -> bool:
    return all(finding.check == "no-reference" for finding in suggestion.findings)


def _default_queue(scanner: Scanner, pairs: Sequence[tuple[Page, Page]]) -> list[Found]:
    """Each value for each parameter once, however many languages offer it."""
    found = {}
    for (_, target), comparison in zip(pairs, compare_all(scanner, pairs), strict=True):
        for suggestion in comparison.suggestions:
            if not suggestion.conflict:
                found[target.lang, target.title, suggestion.fingerprint] = target, suggestion
    return list(found.values())


def _from_articles(working: bool) -> list[Found]:
    articles = list(read_records(data_file("wikitext/articles.jsonl.gz"), ArticleRecord))
    pairs = on_articles.all_pairs(list(_half_of(articles, working)))
    return _default_queue(on_articles.scanner_for(load_aligner("default", held_out_model()), articles), pairs)


def _half_of(articles: Sequence[ArticleRecord], working: bool) -> Iterator[ArticleRecord]:
    sizes = Counter(article.entity for article in articles if article.entity and article.entity != "Berlin")
    paired = sorted(
        (name for name in sizes if sizes[name] > 1), key=lambda name: hashlib.sha256(name.encode()).digest()
    )
    for article in articles:
        is_working = (
            article.lang in WORKING_LANGUAGES if article.entity == "Berlin" else article.entity in paired[::2]
        )
        if is_working == working:
            yield article


def _from_farm(working: bool) -> list[Found]:
    pairs = read_gold(data_file(f"infosync/{'train' if working else 'dev'}.jsonl.gz"))
    with Farm() as farm:
        scanner = on_farm.load(farm, load_aligner("default", held_out_model()), pairs, damaged=[])
        return _default_queue(
            scanner, [(agreement.source, agreement.target) for agreement in on_farm.agreements(pairs)]
        )


def _line(source: str, target: Page, suggestion: Suggestion) -> dict[str, object]:
    return {
        "from": source,
        "ready": _is_ready(suggestion),
        "article": f"{target.lang}:{target.title}",
        "source": f"{suggestion.origin.lang}: {suggestion.origin.label} = {suggestion.origin.value}",
        "label": suggestion.label,
        "current": suggestion.current,
        "changes": {change.parameter: change.new for change in suggestion.changes},
        "findings": [finding.check for finding in suggestion.findings],
    }
