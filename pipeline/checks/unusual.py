"""The finding on a value that is unlike what its parameter holds in other articles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

import regex

from pipeline import glossary
from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.marks import FILE_NAME
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.schema import Parameter, Schema
from pipeline.tablemodel.columns import Column, Question

if TYPE_CHECKING:
    from pipeline.tablemodel.spotter import Spotter

OTHER_COLUMNS = 12  # of the template, which a value is held against too

_PARTS_OF_A_LOOK = [
    (regex.compile(r"\d"), "0"),
    (regex.compile(r"(?<=0)[ ,.](?=000)"), ""),
    (regex.compile(r"\p{Lu}[\pL\pM]*(?: \p{Lu}[\pL\pM]*)*"), "A"),
    (regex.compile(r"(?!A)[\pL\pM]+"), "a"),
]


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
    questions = {index: asked for index, one in enumerate(candidates) if (asked := _question(one))}
    scores = dict(zip(questions, spotter.scores(list(questions.values())), strict=True))
    return [
        replace(candidate, unlike=tuple(questions[index].column.typical))
        if scores.get(index, 0) > 0
        else candidate
        for index, candidate in enumerate(candidates)
    ]


def _question(candidate: Candidate) -> Question | None:
    """None where the model cannot judge, and where a surely matched figure or file looks like an example."""
    schema, change, lang = candidate.article.schema, candidate.writing.changes[0], candidate.target.lang
    name = schema.canonical(change.parameter)
    value, column = _text(bare(change.new, lang), lang), _column(name, schema.get(name), lang)
    if not Question(value, column, ()).is_open:
        return None
    is_sure = candidate.match.is_sure
    if is_sure and _look(value) and _look(value) in map(_look, column.examples):
        return None
    others = _commonest_columns(schema, lang)
    return Question(value, column, others if column in others else (*others, column))


@lru_cache(maxsize=20_000)
def _look(text: str) -> str:
    """Such as "0000 a (A 0000)" for "1,234 km (May 2020)". Empty for mere words, whose look shows nothing."""
    if FILE_NAME.fullmatch(text):
        return "file"
    for part, sign in _PARTS_OF_A_LOOK:
        text = part.sub(sign, text)
    return text if "0" in text else ""


def _text(wikitext: str, lang: str) -> str:
    """Empty for a value that only the wiki can work out."""
    value = shown(wikitext, lang)
    return "" if value.computed else value.text


def _commonest_columns(schema: Schema, lang: str) -> tuple[Column, ...]:
    by_use = sorted(schema.parameters.items(), key=lambda item: (-item[1].filled, -len(item[1].examples)))
    columns = (_column(name, parameter, lang) for name, parameter in by_use)
    return tuple(islice((column for column in columns if column.examples), OTHER_COLUMNS))


def _column(name: str, parameter: Parameter, lang: str) -> Column:
    return Column(parameter.label or glossary.in_words(name), _texts(parameter.examples, lang))


@lru_cache(maxsize=10_000)
def _texts(examples: tuple[str, ...], lang: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (_text(example, lang) for example in examples))))
