"""The finding's figures: planted values flagged, false alarms, and the time that it adds to a scan."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import get_args

import numpy as np

from benchmarks.common import data_file
from benchmarks.scan import table_flows
from benchmarks.tablemodel_scores import baseline_evidence, percent
from editassist.practice import tables as practice
from editassist.practice.articles import ArticleRecord
from pipeline.align.matches import Aligner
from pipeline.jsonlines import read_records
from pipeline.learn.given import GivenPages
from pipeline.page import Page
from pipeline.scan import Scanner, Subject
from pipeline.tablemodel.audit import read_boxes
from pipeline.tablemodel.evidence import Evidence
from pipeline.tablemodel.spotter import Spotter
from pipeline.training.evaluate.pairs import Table
from pipeline.training.tablemodel.corpus import Corpus
from pipeline.training.tablemodel.judging import fit_judge, fitting_trials
from pipeline.training.tablemodel.planting import Kind, Trial, trials
from pipeline.training.tablemodel.sheets import part_of
from pipeline.wiki.client import chunks

MOST_TRIALS = 30_000
SCANNED_PAIRS, AT_ONCE = 600, 25  # as a worker takes them


def planted_values(spotter: Spotter, corpus: Corpus) -> dict[str, dict[str, object]]:
    """Each method gets a judge and a threshold in the way that the default got its own."""
    evidence = Evidence(spotter.evidence.model, corpus.encoder, cached_texts=len(corpus.texts.texts))
    sets = {
        "fitting": fitting_trials(corpus.tables, seed=0),
        "tables": trials(corpus.tables, lambda entity: part_of(entity) == "test", seed=0),
        "real_articles": trials(list(_real_tables()), bool, seed=0),
    }
    sets = {name: _sample(found) for name, found in sets.items()}
    full = {name: evidence([trial.question for trial in found]) for name, found in sets.items()}
    inputs = {
        "default": full,
        "model_alone": {name: measures[:, :2] for name, measures in full.items()},
        "likeness_alone": {name: measures[:, 2:] for name, measures in full.items()},
        "baseline": {name: _baseline(corpus, found) for name, found in sets.items()},
    }
    fitting = sets.pop("fitting")
    figures: dict[str, dict[str, object]] = {
        name: {"real_values": _count(planted)} for name, planted in sets.items()
    }
    for method, given in inputs.items():
        judge = spotter.judge if method == "default" else fit_judge(given["fitting"], fitting, seed=0)
        for name, found in sets.items():
            figures[name][method] = _shares(judge.scores(given[name]) > 0, found)
    return figures


def _real_tables() -> Iterator[Table]:
    """Wikitext, with templates and mostly with languages that the model has never seen."""
    for page in read_records(data_file("wikitext/articles.jsonl.gz"), ArticleRecord):
        for box in read_boxes(Page(page.lang, page.title, page.wikitext))[:1]:
            yield Table(page.lang, list(box.values.items()), category=box.template, entity=page.title)


def _sample(found: Sequence[Trial]) -> list[Trial]:
    return [
        found[index]
        for index in sorted(random.Random(0).sample(range(len(found)), min(len(found), MOST_TRIALS)))
    ]


def _count(found: Sequence[Trial]) -> int:
    return sum(trial.kind == "real" for trial in found)


def _baseline(corpus: Corpus, found: Sequence[Trial]) -> np.ndarray:
    return baseline_evidence(
        corpus, [(trial.question.value, trial.question.column.examples, trial.lang) for trial in found]
    )


def _shares(flagged: np.ndarray, found: Sequence[Trial]) -> dict[str, float]:
    flagged &= np.array([trial.question.is_open for trial in found])
    kinds = np.array([trial.kind for trial in found])
    real, same, other, vandalised = (flagged[kinds == kind].mean() for kind in get_args(Kind))
    return {
        "flagged": percent((same + other) / 2),
        "same_type": percent(same),
        "other_type": percent(other),
        "vandalised": percent(vandalised),
        "false_alarms": percent(real),
    }


def scan_cost(aligner: Aligner) -> dict[str, float]:
    """Processor time from cold caches, in scans that wait for no wiki and store nothing."""
    pages = practice.table_pages(read_records(data_file("infosync/tables.jsonl.gz"), practice.Table))
    by_title = {(page.lang, page.title): page for page in pages}
    templates = [page for page in pages if not page.langlinks and page.title.startswith("Template:")]
    seconds: dict[str, float] = defaultdict(float)
    suggestions = []
    for (source, target), titles in table_flows(pages, SCANNED_PAIRS).items():
        # A batch is usually of one kind of article, which the end of these titles names.
        for chunk in chunks(sorted(titles, key=lambda title: title.rpartition("(")[2]), AT_ONCE):
            subjects = [Subject(by_title[target, title], (by_title[source, title],)) for title in chunk]
            scanner = Scanner(aligner, library=GivenPages(templates))
            scanner.unusual = _timed(scanner.unusual, seconds, "finding")  # type: ignore[assignment]
            suggestions += [
                comparison.suggestions for comparison in _timed(scanner.compare, seconds, "scan")(subjects)
            ]
    flagged = [
        any(one.check == "unusual" for one in suggestion.findings) for suggestion in chain(*suggestions)
    ]
    return {
        "time_added": percent(seconds["finding"] / (seconds["scan"] - seconds["finding"])),
        "ms_per_pair": round(1000 * seconds["finding"] / len(suggestions), 2),
        "suggestions": len(flagged),
        "suggestions_flagged": percent(np.mean(flagged)),
    }


def _timed(function: Callable, seconds: dict[str, float], name: str) -> Callable:
    def run(*arguments: object) -> object:
        start, result = time.process_time(), function(*arguments)
        seconds[name] += time.process_time() - start
        return result

    return run
