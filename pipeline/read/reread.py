"""A box that was read earlier, brought up to date without its template's schema."""

from dataclasses import replace

from pipeline.infobox import LINE_BREAK, Field, Infobox, Role, Row
from pipeline.marks import page_links
from pipeline.page import Page
from pipeline.read.locate import trace
from pipeline.read.shown import shown
from pipeline.read.wikitext import read_infobox
from pipeline.schema import Schema


def reread(box: Infobox, page: Page) -> Infobox:
    """The rows keep their indexes and hold what the page holds now. New parameters come last."""
    if box.rows and not any(row.fields for row in box.rows):
        return box  # it was read from the rendered page, so no field leads to its rows
    call = trace(page, box.which)
    present = call.fields if call else {}
    known = {field.name for row in box.rows for field in row.fields}
    fresh = read_infobox(call, box.lang, Schema(), with_unused=False).rows if call else ()
    helpers = {row.parameter: [field for field in row.fields if field.name not in known] for row in fresh}

    def updated(row: Row) -> Row:
        fields = (
            replace(present.get(old.name, Field(old.name)), role=old.role, renderings=old.renderings)
            for old in row.fields
        )
        return with_fields(row, (*fields, *helpers.get(row.parameter, ())), box.lang)

    added = (row for row in fresh if row.parameter not in known)
    return replace(
        box, rows=(*map(updated, box.rows), *added), template=call.template if call else box.template
    )


def with_fields(row: Row, fields: tuple[Field, ...], lang: str) -> Row:
    """The row as it reads with other wikitext in its fields. The first holds the value."""
    changed = replace(row, fields=fields)
    old_label, label = row.field(Role.LABEL), changed.field(Role.LABEL)
    if label and (old_label is None or label.wikitext != old_label.wikitext):
        changed = replace(
            changed, label=shown(label.wikitext, lang).text.replace(LINE_BREAK, " ") or row.label
        )
    if not fields or fields[0].wikitext == row.fields[0].wikitext:
        return changed  # with its links as the scan resolved them
    value = shown(fields[0].wikitext, lang, fields[0].renderings)
    return replace(
        changed,
        value=value.text or as_text(fields[0].wikitext, lang),
        links=page_links(value.marked),
        marked=value.marked if value.marked != value.text else "",
        computed=value.computed,
    )


def as_text(wikitext: str, lang: str) -> str:
    """A picture or a computed value shows no text, so its wikitext stands for it."""
    value = shown(wikitext, lang)
    return value.text or (wikitext[:200] if value.computed or value.marked else "")
