"""A page's wikitext → Infobox."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from pipeline import glossary
from pipeline.infobox import LINE_BREAK, Field, Infobox, Role, Row
from pipeline.marks import page_links
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.companions import with_companions
from pipeline.read.embedding import split_parameter
from pipeline.read.find import find_infobox
from pipeline.read.markup import without
from pipeline.read.roles import Service, find_services, is_layout, is_orphan_helper, is_switch
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare, without_sources
from pipeline.rendering import Rendering
from pipeline.schema import Schema

SAMPLES = 3


def read_wikitext(page: Page) -> Infobox | None:
    call = find_infobox(page.wikitext, page.lang)
    return read_infobox(call, page.lang, Schema(), with_unused=True) if call else None


def read_infobox(
    call: Call,
    lang: str,
    schema: Schema,
    with_unused: bool,
    renderings: Mapping[str, Rendering] | None = None,
) -> Infobox:
    """The schema gives rows their rendered labels, and adds the unused parameters as empty rows."""
    fields: Mapping[str, Field] = _with_unused(call, schema) if with_unused else call.fields
    if renderings:
        fields = {name: _with_renderings(field, renderings, lang) for name, field in fields.items()}
    if not call.embedded:
        return Infobox(lang, tuple(_rows(call, fields, schema, lang, with_unused)), call.template)
    # An embedded box's fields neither date, source nor hide those of its host.
    by_holder: dict[str, dict[str, Field]] = {}
    for name, field in fields.items():
        by_holder.setdefault(split_parameter(name, call)[0], {})[name] = field
    rows = {
        row.parameter: row
        for own in by_holder.values()
        for row in _rows(call, own, schema, lang, with_unused)
    }
    return Infobox(lang, tuple(rows[name] for name in fields if name in rows), call.template)


def as_typed(field: Field) -> str:
    """The field's wikitext, with what its unlisted templates show in their place."""
    if not field.renderings:
        return field.wikitext
    text = re.sub("'{2,5}", "", without(field.wikitext, "!--", "ref"))  # as `Shown.unknown` spells calls
    for rendering in field.renderings:
        text = text.replace(rendering.call, rendering.wikitext)
    return text


def _rows(call: Call, fields: Mapping[str, Field], schema: Schema, lang: str, with_unused: bool) -> list[Row]:
    services = _services(call, fields, schema, lang)
    helpers: dict[str, list[Field]] = {}
    for name, service in services.items():
        helpers.setdefault(service.owner, []).append(replace(fields[name], role=service.role))
    labelled = {service.owner for service in services.values() if service.role == Role.LABEL}
    rows = (
        _row(field, helpers.get(name, []), schema, lang)
        for name, field in fields.items()
        if name not in services and (not call.template or _is_content(field, schema, lang, name in labelled))
    )
    kept = with_companions([row for row in rows if row and (row.value or with_unused)], fields, lang)
    return _without_shadowed(kept, schema, lang) if with_unused else kept


def _with_unused(call: Call, schema: Schema) -> dict[str, Field]:
    fields = call.fields
    present = {schema.canonical(name) for name in fields}
    return {**fields, **{name: Field(name) for name in schema.parameters if name not in present}}


def _with_renderings(field: Field, renderings: Mapping[str, Rendering], lang: str) -> Field:
    calls = dict.fromkeys(shown(field.wikitext, lang).unknown)
    return replace(field, renderings=tuple(renderings[call] for call in calls if call in renderings))


def _services(call: Call, fields: Mapping[str, Field], schema: Schema, lang: str) -> dict[str, Service]:
    if not call.template:
        return {}
    services = find_services({name: field.wikitext for name, field in fields.items()}, lang)
    # What rendering showed outranks what names suggest.
    spelling = {schema.canonical(name): name for name in fields}
    for name in fields:
        parameter = schema.get(name)
        if parameter.serves in spelling and name not in services:
            services[name] = Service(spelling[parameter.serves], parameter.role)
    dated = {service.owner for service in services.values() if service.role == Role.AS_OF}
    for name, loan in schema.loans.items():
        if name in fields and loan.dates in fields and name not in services and loan.dates not in dated:
            services[name] = Service(loan.dates, Role.AS_OF)
    return {name: service for name, service in services.items() if service.owner not in services}


def _is_content(field: Field, schema: Schema, lang: str, is_labelled: bool) -> bool:
    """Whether a parameter states something about the subject, and does not only steer the template."""
    parameter = schema.get(field.name)
    if schema.holds_files(field.name):
        return not field.name.isdecimal()
    if (loan := schema.loans.get(field.name)) and not loan.is_row:
        return False
    if is_switch(field.wikitext, lang) and not _holds_other_values(parameter.examples, lang):
        return bool(glossary.meanings(field.name, lang))
    if parameter.seen:
        return bool(parameter.label or is_labelled or glossary.meanings(field.name, lang))
    return not (is_layout(field.name, lang) or is_orphan_helper(field.name, lang))


def _holds_other_values(examples: tuple[str, ...], lang: str) -> bool:
    """Among codes or names, "no" is a value and no switch."""
    return len(examples) >= SAMPLES and 2 * sum(is_switch(text, lang) for text in examples) < len(examples)


def _row(field: Field, helpers: list[Field], schema: Schema, lang: str) -> Row | None:
    parameter, value = schema.get(field.name), shown(field.wikitext, lang, field.renderings)
    is_blank = not value.marked and not value.computed
    if is_blank and not schema.shows(field.name):
        return None
    label = parameter.label or parameter.documented_label or glossary.in_words(field.name)
    if parameter.shares_row:
        label = f"{label} ({glossary.in_words(field.name)})"
    if label_field := next((helper for helper in helpers if helper.role == Role.LABEL), None):
        written_label = shown(label_field.wikitext, lang).text.replace(LINE_BREAK, " ")
        if not written_label and is_blank:
            return None
        label = written_label or label
    if len(helpers) > 1:
        helpers = sorted(helpers, key=lambda helper: _precedence(helper, lang))
    return Row(
        label,
        value.text or ("" if is_blank else _stand_in(field.wikitext)),
        parameter.header,
        page_links(value.marked),
        field.name,
        (field, *helpers),
        value.marked if value.marked != value.text else "",
        value.computed,
        parameter.unit,
        _samples(parameter.examples[:SAMPLES], lang) if is_blank else (),
        habits=schema.habits_of(field.name),
        like=(loan.lang, loan.name) if (loan := schema.loans.get(field.name)) and not label_field else None,
    )


@lru_cache(maxsize=20_000)
def _samples(examples: tuple[str, ...], lang: str) -> tuple[str, ...]:
    return tuple(filter(None, (shown(example, lang).text for example in examples)))


def _precedence(helper: Field, lang: str) -> tuple[bool, bool, bool, int]:
    """A value in the page outranks a blank alias, and `population_year` outranks `FR_population_year`."""
    length = len(helper.name) if helper.role == Role.AS_OF else 0
    return _is_remark(helper, lang), not helper.wikitext, not helper.in_page, length


def _is_remark(field: Field, lang: str) -> bool:
    return field.role == Role.REFERENCE and bool(bare(without_sources(field.wikitext, lang), lang))


def _stand_in(wikitext: str) -> str:
    """A picture or a computed value has no text, yet its row is not empty."""
    return " ".join(wikitext.split())[:80].replace(LINE_BREAK, "|")


def _without_shadowed(rows: list[Row], schema: Schema, lang: str) -> list[Row]:
    """A blank `area_sq_mi` beside a filled `area_km2` is no missing row, and two blanks are one.

    Not so where articles fill both. Of two blanks, one that articles use outranks one that they do not.
    """

    def identities(row: Row) -> set[object]:
        if row.field(Role.LABEL):
            return {row.parameter}
        meanings = glossary.meanings(row.parameter, lang)
        found: set[object] = {glossary.stem(row.parameter, lang), schema.canonical(row.parameter)}
        found |= {meanings} if meanings else set()
        parameter = schema.get(row.parameter)
        return found | ({(row.header, row.label)} if parameter.label and not parameter.shares_row else set())

    def precedence(row: Row) -> tuple[bool, bool, bool, bool, int]:
        used = schema.get(row.parameter).filled
        return not row.value, used < 2, not row.fields[0].in_page, _is_imperial(row, lang) != imperial, -used

    measured = [row for row in rows if row.value and glossary.name_unit(row.parameter, lang)]
    imperial = 2 * sum(_is_imperial(row, lang) for row in measured) > len(measured)
    kept = set()
    holders: dict[object, list[str]] = defaultdict(list)
    for row in sorted(rows, key=precedence):
        own = identities(row)
        twins = (name for identity in own for name in holders[identity])
        if row.value or all(schema.go_together(row.parameter, twin) for twin in twins):
            kept.add(row.parameter)
            for identity in own:
                holders[identity].append(row.parameter)
    return [row for row in rows if row.parameter in kept]


def _is_imperial(row: Row, lang: str) -> bool:
    return glossary.name_unit(row.parameter, lang).startswith(("mile", "foot", "acre", "pound"))
