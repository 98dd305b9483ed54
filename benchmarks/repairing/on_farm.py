"""Trials on InfoSync pairs, as articles on the farm whose parameter names say nothing."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from benchmarks.repairing.judge import Shown, agree, classify
from benchmarks.repairing.trials import Trial, compare_all, false_changes, score, with_text
from editassist.practice.farm import Farm
from editassist.practice.tables import Table, article_pages, template_pages
from pipeline.align.matches import Aligner
from pipeline.page import Page
from pipeline.scan import Scanner
from pipeline.training.evaluate.pairs import Pair


@dataclass(frozen=True, slots=True)
class Agreement:
    source: Page
    target: Page
    rows: list[tuple[str, str, Shown]]  # the source's parameter, the target's, and the target's value


def tables_of(pair: Pair) -> tuple[Table, Table]:
    one, other = (
        Table(pair.category, pair.entity, table.lang, [(k, v) for k, v in table.rows])
        for table in (pair.a, pair.b)
    )
    return one, other


def agreements(pairs: Sequence[Pair]) -> Iterator[Agreement]:
    """Each pair in both directions, with its gold-linked rows that hold one equal date, number or URL."""
    for pair in pairs:
        tables = tables_of(pair)
        pages = article_pages(tables, opaque=True)
        for source, target in ((0, 1), (1, 0)):
            rows = []
            for link in pair.links or ():
                one, other = (classify(tables[side].rows[link[side]][1]) for side in (source, target))
                if one and other and agree(one, other):
                    names = [tables[side].parameters(opaque=True)[link[side]] for side in (source, target)]
                    rows.append((names[0], names[1], other))
            yield Agreement(pages[source], pages[target], rows)


def trials_of(found: Sequence[Agreement], seed: int) -> list[Trial]:
    """One for each target article. None is seen whole, even as a source, since a scan would learn it."""
    options: dict[tuple[str, str], list] = defaultdict(list)
    for agreement in found:
        options[_name(agreement.target)] += [(agreement, row) for row in agreement.rows]
    chooser, trials = random.Random(seed), []
    emptied: set[tuple[str, str, str]] = set()
    needed: set[tuple[str, str, str]] = set()
    for name in chooser.sample(sorted(options), len(options)):
        rows = [
            (agreement, row)
            for agreement, row in options[name]
            if (*_name(agreement.source), row[0]) not in emptied and (*name, row[1]) not in needed
        ]
        for agreement, (source_parameter, parameter, value) in chooser.sample(rows, min(len(rows), 1)):
            start = agreement.target.wikitext.index(f"| {parameter} = ")
            damaged = with_text(agreement.target, start, agreement.target.wikitext.index("\n", start) + 1, "")
            trials.append(
                Trial(agreement.source, agreement.target, damaged, source_parameter, parameter, value)
            )
            emptied.add((*name, parameter))
            needed.add((*_name(agreement.source), source_parameter))
    held = {_name(trial.damaged): trial.damaged for trial in trials}
    in_order = sorted(trials, key=lambda trial: (trial.target.lang, trial.target.title))
    return [replace(trial, source=held.get(_name(trial.source), trial.source)) for trial in in_order]


def _name(page: Page) -> tuple[str, str]:
    return page.lang, page.title


def load(farm: Farm, aligner: Aligner, pairs: Sequence[Pair], damaged: Sequence[Page]) -> Scanner:
    """A scanner that knows nothing yet, and will sample the articles as the farm holds them."""
    tables = list({(table.lang, table.title): table for pair in pairs for table in tables_of(pair)}.values())
    articles = {(page.lang, page.title): page for page in (*article_pages(tables, opaque=True), *damaged)}
    farm.load([*template_pages(tables, opaque=True), *articles.values()])
    return Scanner(aligner, farm.wikis)


def run(aligner: Aligner, pairs: Sequence[Pair], seed: int) -> dict[str, float]:
    found = [agreement for agreement in agreements(pairs) if agreement.rows]
    trials = trials_of(found, seed)
    with Farm() as farm:
        scanner = load(farm, aligner, pairs, [trial.damaged for trial in trials])
        repaired = compare_all(scanner, [(trial.source, trial.damaged) for trial in trials])
        untouched = compare_all(scanner, [(agreement.source, agreement.target) for agreement in found])
    return score(trials, repaired) | false_changes(
        [{row[1] for row in agreement.rows} for agreement in found], untouched
    )
