"""What stays beside a changed value and may no longer fit it: comments, notes, arrows and other rows."""

import re
from collections.abc import Iterator

from pipeline import glossary
from pipeline.checks.candidate import Candidate
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Role
from pipeline.message import Message, say
from pipeline.people import is_filed_as_living
from pipeline.read.beside import captions_of
from pipeline.read.markup import comments
from pipeline.read.roles import dates_whole_box
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare, notes, shows_running_age, trend_shown, without_sources
from pipeline.suggestion import EditType
from pipeline.values.base import Relation
from pipeline.values.compare import compare
from pipeline.values.measures import in_units_of
from pipeline.values.types import File, Quantity


@check("hidden-comment", Severity.WARNS, Moment.ALWAYS)
def hidden_comment(candidate: Candidate) -> Iterator[Message]:
    row, call = candidate.target.row, candidate.article.call
    own = [comment for field in row.fields for comment in comments(field.wikitext)]
    # A comment elsewhere in the box counts if it sets the parameter, or has a sentence about it.
    about = rf"(?<!\w){re.escape(row.parameter)}(?:\s*= *[^\s|<-]|(?: [^\W\d]+){{3}})"
    in_box = comments(candidate.article.page.wikitext[call.start : call.end]) if call else []
    elsewhere = (comment for comment in in_box if row.parameter in comment and re.search(about, comment))
    if text := _words_of([*own, *elsewhere]):
        yield say("The parameter has a hidden comment: “%(text)s”", text=text)
    # A source's comment that shows a template is only advice on how to fill the parameter in.
    if text := _words_of([comment for comment in comments(candidate.origin.wikitext) if "{{" not in comment]):
        yield say("The source has a hidden comment: “%(text)s”", text=text)


def _words_of(hidden: list[str]) -> str:
    return " ".join(filter(None, (comment[4:-3].strip() for comment in dict.fromkeys(hidden))))[:300]


@check("note", Severity.WARNS, Moment.ALWAYS)
def footnote(candidate: Candidate) -> Iterator[Message]:
    if notes(candidate.origin.wikitext, candidate.source.lang):
        yield say("The source adds a note to its value, which is not carried.")
    row, lang = candidate.target.row, candidate.target.lang
    staying = {note for field in candidate.written.row.fields for note in notes(field.wikitext, lang)}
    has_note = any(note in staying for field in row.fields for note in notes(field.wikitext, lang))
    remarks = (
        bare(without_sources(field.wikitext, lang), lang)
        for field in row.fields
        if field.role == Role.REFERENCE
    )
    if (has_note or (row.value and any(remarks))) and candidate.edit_type != EditType.APPEND:
        yield say("The row's note stays. Check that it holds for the new value.")


@check("stale-dependent", Severity.WARNS, Moment.ALWAYS)
def wrong_arrow(candidate: Candidate) -> Iterator[Message]:
    new, old = candidate.written.value, candidate.target.value
    arrow = trend_shown(candidate.written.row.fields[0].wikitext, candidate.target.lang)
    if arrow and isinstance(new, Quantity) and isinstance(old, Quantity) and (now := in_units_of(new, old)):
        # The source's own arrow knows the year before, but only for the source's figure.
        is_as_offered = compare(new, candidate.source.value) == Relation.EQUAL
        stated = trend_shown(candidate.origin.wikitext, candidate.source.lang) if is_as_offered else 0
        if arrow * (stated or now[0] - old.amount) < 0:
            yield say("The trend arrow stays, and may now point the wrong way.")


@check("stale-dependent", Severity.WARNS, Moment.ALWAYS)
def stale_dependents(candidate: Candidate) -> Iterator[Message]:
    target, attribute = candidate.target, candidate.target.attribute
    if attribute is None:
        return
    is_death = attribute.name == "death_date"
    if is_death and is_filed_as_living(candidate.article):
        yield say("The article's categories still say that this person is alive.")
    replaces = target.row.value and candidate.written.value != target.value
    for fact in candidate.article.facts:
        field, label = fact.row.field(), fact.row.label
        if not field or not fact.row.value:
            continue
        is_derived = any(meaning.follows_from(attribute) for meaning in fact.meanings)
        if is_derived and not fact.row.computed and replaces:
            yield say("“%(label)s” was worked out from the old value and stays as it is.", label=label)
        elif is_death and shows_running_age(field.wikitext, fact.lang):
            yield say("“%(label)s” shows an age that would keep growing.", label=label)


@check("stale-dependent", Severity.WARNS, Moment.ALWAYS)
def other_figure_in_other_units(candidate: Candidate) -> Iterator[Message]:
    """Some templates show `area_sq_mi` beside `area_km2` as it is typed."""
    written = candidate.written
    for fact in candidate.article.facts if written.named_unit and written.meanings else ():
        is_twin = fact.row.value and fact.meanings == written.meanings and fact.index != written.index
        is_in_other_units = is_twin and fact.named_unit not in (None, written.named_unit)
        if is_in_other_units and compare(written.value, fact.value) == Relation.DIFFERENT:
            yield say("“%(label)s” gives another figure in other units.", label=fact.row.label)


@check("stale-dependent", Severity.WARNS, Moment.ALWAYS)
def old_caption(candidate: Candidate) -> Iterator[Message]:
    article = candidate.article
    if article.call and isinstance(candidate.written.value, File):
        rows = {row.parameter for row in article.box.rows}
        for field in captions_of(candidate.target.row.parameter, article.call, rows, article.page.lang):
            yield say("“%(name)s” stays, and may describe another picture.", name=field.name)


@check("shared-date", Severity.WARNS, Moment.ALWAYS)
def shared_date(candidate: Candidate) -> Iterator[Message]:
    """`population_as_of` also dates the urban and metro figures, and "Stand" every figure that changes."""
    target = candidate.target
    dated, written = target.row.field(Role.AS_OF), candidate.written.row.field(Role.AS_OF)
    if (
        not dated
        or not written
        or shown(dated.wikitext, target.lang).text == shown(written.wikitext, target.lang).text
    ):
        return
    family = glossary.stem(target.row.parameter, target.lang)[:1]
    for fact in candidate.article.facts:
        is_sibling = glossary.stem(fact.row.parameter, fact.lang)[:1] == family and fact.kind == target.kind
        is_covered = dates_whole_box(dated.name, fact.lang) and any(
            meaning.changes for meaning in fact.meanings
        )
        if fact.index == target.index or not (is_sibling or is_covered):
            continue
        has_own_date = fact.reading.as_of or fact.row.field(Role.AS_OF)
        if (
            not has_own_date
            and fact.as_of in (None, fact.date_in(dated))
            and isinstance(fact.value, Quantity)
        ):
            yield say("The new date may also be shown for “%(label)s”.", label=fact.row.label)
            return
