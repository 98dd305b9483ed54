"""The finding on a value that is unlike what its parameter holds in other articles."""

from collections.abc import Iterable
from dataclasses import replace

from pipeline import glossary
from pipeline.align.matches import Aligner
from pipeline.message import say
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.schema import Parameter, Schema
from pipeline.suggestion import Finding
from pipeline.tablemodel.columns import FEWEST_EXAMPLES, MAX_COLUMNS, Column, Question
from pipeline.tablemodel.loading import load_spotter
from pipeline.write.draft import Draft


class Unusual:
    def __init__(self, aligner: Aligner) -> None:
        self.spotter = load_spotter(aligner)

    def __call__(self, articles: Iterable[tuple[Schema, list[Draft]]]) -> None:
        """Adds the finding to the lists' drafts, all judged in one batch."""
        if self.spotter is None:
            return
        templates: dict[int, dict[str, Column]] = {}
        asked = []
        for schema, drafts in articles:
            for index, draft in enumerate(drafts):
                change = draft.suggestion.changes[0]
                if len(schema.get(change.parameter).examples) < FEWEST_EXAMPLES:
                    continue
                if id(schema) not in templates:
                    templates[id(schema)] = _columns(schema)
                columns = templates[id(schema)]
                if column := columns.get(schema.canonical(change.parameter)):
                    asked.append(
                        (drafts, index, Question(_text(bare(change.new)), column, tuple(columns.values())))
                    )
        scores = self.spotter.scores([question for _, _, question in asked])
        for (drafts, index, question), score in zip(asked, scores, strict=True):
            if score > 0:
                drafts[index] = _flagged(drafts[index], question.column)


def _text(wikitext: str) -> str:
    """Empty for a value that only the wiki can work out."""
    value = shown(wikitext)
    return "" if value.computed else value.text


def _columns(schema: Schema) -> dict[str, Column]:
    filled = [(name, it) for name, it in schema.parameters.items() if it.examples][:MAX_COLUMNS]
    return {name: column for name, it in filled if (column := _column(name, it)).examples}


def _column(name: str, parameter: Parameter) -> Column:
    texts = dict.fromkeys(filter(None, map(_text, parameter.examples)))
    return Column(parameter.label or glossary.in_words(name), tuple(texts))


def _flagged(draft: Draft, column: Column) -> Draft:
    typical = "; ".join(f"“{it}”" for it in column.typical)
    message = say(
        "This value is unusual for this parameter. Other articles have %(typical)s.", typical=typical
    )
    findings = (*draft.suggestion.findings, Finding("unusual", message))
    return replace(draft, suggestion=replace(draft.suggestion, findings=findings))
