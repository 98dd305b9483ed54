"""Parameters that change what another one's figure means: its other half, its unit or its extent."""

from collections.abc import Mapping
from dataclasses import replace

from pipeline import glossary
from pipeline.glossary import FIGURE_KINDS
from pipeline.infobox import Field, Role, Row
from pipeline.read.shown import shown


def with_companions(rows: list[Row], fields: Mapping[str, Field], lang: str) -> list[Row]:
    """A blank that only the template could fill is no missing row."""
    rows = _with_extents(_with_units(_with_halves(rows, fields), fields, lang), fields, lang)
    return [row for row in rows if row.value or not row.computed]


def _with_halves(rows: list[Row], fields: Mapping[str, Field]) -> list[Row]:
    """`height_ft` beside `height_in` is half a figure, which only the template puts together."""
    inches = {words[:-1] for words in map(glossary.words, fields) if words[-1:] in (("in",), ("inch",))}
    if not inches:
        return rows
    feet = {words[:-1] for words in map(glossary.words, fields) if words[-1:] in (("ft",), ("feet",))}
    halves = {(*stem, unit) for stem in inches & feet for unit in ("ft", "feet", "in", "inch")}
    return [replace(row, computed=True) if glossary.words(row.parameter) in halves else row for row in rows]


def _with_units(rows: list[Row], fields: Mapping[str, Field], lang: str) -> list[Row]:
    """`area_unit = ha` is the unit of `area`, and no row."""
    for name, rest, text in _named_with("unit", fields, lang):
        stem, unit = glossary.stem(rest, lang), replace(fields[name], role=Role.UNIT)
        figures = [
            row for row in rows if glossary.stem(row.parameter, lang) == stem and _is_figure(row, lang)
        ]
        rows = [
            replace(row, unit=text, fields=(*row.fields, unit)) if row in figures else row
            for row in rows
            if row.parameter != name or not figures
        ]
    return rows


def _is_figure(row: Row, lang: str) -> bool:
    senses = glossary.meanings(row.parameter, lang)
    return any(sense.kind in FIGURE_KINDS for sense in senses) if senses else not row.value[:1].isalpha()


def _with_extents(rows: list[Row], fields: Mapping[str, Field], lang: str) -> list[Row]:
    """`total_type = Metro` makes `population_total` and `area_total_km2` the metropolitan ones."""
    for name, rest, text in _named_with("label", fields, lang):
        if glossary.stem(rest, lang) or not glossary.read_name(text, lang).qualifiers:
            continue
        rows = [
            replace(row, label=f"{row.label} ({text})")
            if row.parameter != name and rest in glossary.words(row.parameter)
            else row
            for row in rows
        ]
    return rows


def _named_with(key: str, fields: Mapping[str, Field], lang: str) -> list[tuple[str, str, str]]:
    """The filled fields whose name starts or ends with a listed word: the name, its rest and the value."""
    listed, found = glossary.listed_words(key, lang), []
    for name, field in fields.items():
        if not field.wikitext:
            continue
        words = glossary.words(name)
        rest = words[:-1] if words[-1:] in listed else words[1:] if words[:1] in listed else ()
        if rest and (text := shown(field.wikitext, lang).text):
            found.append((name, " ".join(rest), text))
    return found
