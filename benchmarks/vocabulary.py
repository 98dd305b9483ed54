"""How often the vocabulary's word is the one that editors wrote, with each real article left out in turn."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import click

from benchmarks.common import json_option, report
from benchmarks.real_wikis import pairs_and_scanner
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.gists import Kind
from pipeline.learn.mappings import supports
from pipeline.learn.specimens import Template
from pipeline.learn.vocabulary import FEWEST_ARTICLES, Columns, Entry, items_in, look_up, look_up_widely
from pipeline.values.types import Item
from pipeline.write.untranslated import is_layout

MATCHED = 0.25  # the support at which two parameters count as matched; failing that, equal names do


@click.command()
@json_option
def command(as_json: bool) -> None:
    library = pairs_and_scanner()[1].library
    assert library
    corpus = library.corpus([])
    outcomes: dict[str, Counter[bool]] = defaultdict(Counter)
    for columns in matched_columns(corpus):
        for entry, written in trials(corpus, columns):
            kind = "borrowed" if entry.is_borrowed else "sure" if entry.is_sure else "with_warning"
            for group in (kind, "all"):
                outcomes[group][is_among(entry, written)] += 1
    figures = {
        group: {"words": counts.total(), "precision": round(counts[True] / counts.total(), 3)}
        for group, counts in sorted(outcomes.items())
    }
    report(figures, as_json)


def matched_columns(corpus: Corpus) -> Iterator[Columns]:
    for template, columns in list(corpus.columns.items()):
        others = [
            other
            for other in corpus.columns
            if other.lang != template.lang and corpus.shared(template, other) > FEWEST_ARTICLES
        ]
        for column in columns.values():
            if 2 * (column.kinds[Kind.LINK] + column.kinds[Kind.TEXT]) > len(column.texts):
                yield from ((column, found) for other in others if (found := partner(corpus, column, other)))


def partner(corpus: Corpus, column: Column, template: Template) -> Column | None:
    strengths = {name: support.strength for name, support in corpus.once(supports, column, template).items()}
    best = max(strengths, key=strengths.__getitem__, default="")
    return corpus.column(template, best if strengths.get(best, 0) >= MATCHED else column.name)


def trials(corpus: Corpus, columns: Columns) -> Iterator[tuple[Entry, tuple[Item, ...]]]:
    """Each entry that the other subjects give for an item, with the items that the target really has."""
    source, target = columns
    langs = source.template.lang, target.template.lang
    for subject in sorted(source.texts.keys() & target.texts.keys()):
        written = items_in(target.texts[subject], langs[1])
        for item in items_in(source.texts[subject], langs[0]) if written else ():
            entry = look_up(corpus, columns, item.text, subject)
            entry = entry or look_up_widely(corpus, columns, langs, item.text, subject)
            if entry and not is_layout(item.text):
                yield entry, written


def is_among(entry: Entry, written: tuple[Item, ...]) -> bool:
    return any(
        item.text.casefold() == entry.text.casefold() or entry.link in item.mentions for item in written
    )
