"""Reading the values that use templates which no list has, with what their wiki says that those show.

The wikis are asked about all subjects at once, and each subject is then read again with the answers.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from pipeline.facts import Fact
from pipeline.infobox import Field, Role, Row
from pipeline.learn.library import Library
from pipeline.learn.reading import Boxes
from pipeline.learn.substitution import name_and_arguments
from pipeline.read.shown import shown
from pipeline.read.value_templates import kind_of
from pipeline.read.wikitext import read_infobox
from pipeline.rendering import Rendering
from pipeline.side import Side

MAX_CALLS = 20  # in one row
MAX_CALLS_IN_BOX = 80
MAX_TAG_CHARACTERS = 60  # a longer call in a footnote parameter is a citation, not a maintenance tag

Renderings = Mapping[tuple[Library, str], Mapping[str, Rendering]]  # by library and language, then by call


def learn_renderings(subjects: Sequence[Boxes]) -> Renderings:
    calls: dict[tuple[Library, str], dict[str, None]] = defaultdict(dict)
    for boxes in subjects:
        for side in boxes.sides:
            found = dict.fromkeys(call for fact in side.facts for call in unknown_calls(fact))
            calls[boxes.library, side.page.lang] |= dict.fromkeys(islice(found, MAX_CALLS_IN_BOX))
    return {
        (library, lang): library.renderings(lang, found) for (library, lang), found in calls.items() if found
    }


def with_renderings(boxes: Boxes, renderings: Renderings) -> Boxes:
    """A target's value that data feeds stays unread, and so is never replaced."""

    def read(side: Side, with_data: bool) -> Side:
        known = renderings.get((boxes.library, side.page.lang), {})
        found = (known.get(call) for fact in side.facts for call in unknown_calls(fact) if known)
        usable = [rendering for rendering in found if rendering and (with_data or not rendering.from_data)]
        return with_rows(side, rows_with(side, usable))

    sources = {lang: read(side, with_data=True) for lang, side in boxes.sources.items()}
    return replace(boxes, target=read(boxes.target, with_data=False), sources=sources)


def unknown_calls(fact: Fact, roles: Iterable[Role] = (Role.VALUE, Role.AS_OF, Role.REFERENCE)) -> list[str]:
    """Those that stand between the row and a suggestion."""
    if not fact.row.value or is_never_offered(fact):
        return []
    fields = (field for field in fact.row.fields if field.role in roles and "{{" in field.wikitext)
    calls = [call for field in fields for call in _calls_in(field, fact.lang)]
    return calls if len(calls) <= MAX_CALLS else []


def is_never_offered(fact: Fact) -> bool:
    return fact.kind == "file" or any(meaning.local for meaning in fact.meanings)


def rows_with(side: Side, renderings: Iterable[Rendering]) -> dict[int, Row]:
    """By index, the rows that the renderings bear on, read again."""
    new = {rendering.call: rendering for rendering in renderings}
    if not new or not side.call:
        return {}
    facts = [fact for fact in side.facts if not new.keys().isdisjoint(unknown_calls(fact))]
    earlier = {one.call: one for fact in facts for field in fact.row.fields for one in field.renderings}
    box = read_infobox(side.call, side.page.lang, side.schema, with_unused=True, renderings=earlier | new)
    fresh = {row.parameter: row for row in box.rows}
    return {fact.index: fresh[fact.row.parameter] for fact in facts if fact.row.parameter in fresh}


def with_rows(side: Side, rows: Mapping[int, Row]) -> Side:
    merged = tuple(rows.get(index, row) for index, row in enumerate(side.box.rows))
    return replace(side, box=replace(side.box, rows=merged)) if rows else side


def _calls_in(field: Field, lang: str) -> list[str]:
    calls = shown(field.wikitext, lang, field.renderings).unknown
    if field.role == Role.REFERENCE:
        return [call for call in calls if len(call) <= MAX_TAG_CHARACTERS]
    return [] if any(_is_refused(call, lang) for call in calls) else list(calls)


def _is_refused(call: str, lang: str) -> bool:
    """The lists refuse a call for a reason that its rendering may hide, as with a place on the Moon."""
    template, arguments = name_and_arguments(call) or ("", {})
    return bool(kind_of(template, lang) and "1" in arguments)
