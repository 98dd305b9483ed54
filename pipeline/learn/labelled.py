"""Parameters that each article labels for itself, as `leader_name2` is by `leader_title2`.

Such a parameter is one attribute under one label, whichever number an article gives it.
"""

import re
from collections.abc import Mapping

from pipeline.infobox import Field, Role, Row
from pipeline.learn.corpus import Column, Corpus
from pipeline.learn.gists import Kind
from pipeline.learn.specimens import Template, plain_value
from pipeline.read.shown import shown

_DIGITS = re.compile(r"\d+")


def series_of(name: str) -> str:
    return _DIGITS.sub("", name)


def labelled_column(
    corpus: Corpus, template: Template, row: Row, fields: Mapping[str, Field]
) -> Column | None:
    """The values that other articles have under this row's label. None if it has no label of its own."""
    label = row.field(Role.LABEL)
    if not label and row.parameter[-1:].isdigit():
        label = fields.get(corpus.once(_title_above, template, row.parameter))
    if not label:
        return None
    text = shown(plain_value(label.wikitext), template.lang).text
    by_label = corpus.once(_by_label, template, series_of(row.parameter), series_of(label.name))
    return by_label.setdefault(text, Column(template, row.parameter))


def _by_label(corpus: Corpus, template: Template, values: str, labels: str) -> dict[str, Column]:
    columns = corpus.columns.get(template, {})
    labelling = {
        tuple(_DIGITS.findall(name)): one for name, one in columns.items() if series_of(name) == labels
    }
    pooled: dict[str, Column] = {}
    for name, column in columns.items():
        if series_of(name) == values and (label := labelling.get(tuple(_DIGITS.findall(name)))):
            for subject in column.gists.keys() & label.texts.keys():
                text = shown(label.texts[subject], template.lang).text
                pool = pooled.setdefault(text, Column(template, name))
                pool.texts[subject], pool.gists[subject] = column.texts[subject], column.gists[subject]
    return pooled


def _title_above(corpus: Corpus, template: Template, name: str) -> str:
    """The parameter right above one of the same number, if it holds a few words that recur, as titles do."""
    column = corpus.column(template, name)
    order = corpus.order_around(column) if column else [name]
    above = corpus.column(template, order[order.index(name) - 1]) if order[0] != name else None
    if not above or _DIGITS.findall(above.name) != _DIGITS.findall(name):
        return ""
    words = above.kinds[Kind.TEXT] + above.kinds[Kind.LINK]
    return above.name if 2 * words > len(above.texts) >= 2 * len(set(above.texts.values())) else ""
