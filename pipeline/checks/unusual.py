"""The finding on a value that is unlike what its parameter holds in other articles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pipeline import glossary
from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.schema import Parameter, Schema
from pipeline.tablemodel.columns import FEWEST_EXAMPLES, MAX_COLUMNS, Column, Question

if TYPE_CHECKING:
    from pipeline.tablemodel.spotter import Spotter


@check("unusual", Severity.WARNS, Moment.WRITE)
def unusual(candidate: Candidate) -> Iterator[Message]:
    if candidate.unlike:
        typical = "; ".join(f"“{example}”" for example in candidate.unlike)
        yield say(
            "This value is unusual for this parameter. Other articles have %(typical)s.", typical=typical
        )


def spot_unusual(spotter: "Spotter | None", candidates: Sequence[Candidate]) -> list[Candidate]:
    """The candidates with the table model's opinion, all asked for in one batch."""
    if spotter is None:
        return list(candidates)
    templates: dict[int, dict[str, Column]] = {}
    questions = {}
    for index, candidate in enumerate(candidates):
        schema, change = candidate.article.schema, candidate.writing.changes[0]
        lang = candidate.target.lang
        if len(schema.get(change.parameter).examples) < FEWEST_EXAMPLES:
            continue
        if id(schema) not in templates:
            templates[id(schema)] = _columns(schema, lang)
        columns = templates[id(schema)]
        if column := columns.get(schema.canonical(change.parameter)):
            questions[index] = Question(_text(bare(change.new, lang), lang), column, tuple(columns.values()))
    scores = dict(zip(questions, spotter.scores(list(questions.values())), strict=True))
    return [
        replace(candidate, unlike=tuple(questions[index].column.typical))
        if scores.get(index, 0) > 0
        else candidate
        for index, candidate in enumerate(candidates)
    ]


def _text(wikitext: str, lang: str) -> str:
    """Empty for a value that only the wiki can work out."""
    value = shown(wikitext, lang)
    return "" if value.computed else value.text


def _columns(schema: Schema, lang: str) -> dict[str, Column]:
    filled = [(name, parameter) for name, parameter in schema.parameters.items() if parameter.examples][
        :MAX_COLUMNS
    ]
    return {name: column for name, parameter in filled if (column := _column(name, parameter, lang)).examples}


def _column(name: str, parameter: Parameter, lang: str) -> Column:
    texts = dict.fromkeys(filter(None, (_text(example, lang) for example in parameter.examples)))
    return Column(parameter.label or glossary.in_words(name), tuple(texts))
