"""Named checks on a draft. To add one, write a function and list it in CHECKS."""

import datetime
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal

from pipeline import data, glossary
from pipeline.align.confidence import READY_PROBABILITY
from pipeline.findings import Severity
from pipeline.infobox import Role
from pipeline.message import say
from pipeline.read.markup import comments
from pipeline.read.markup_safety import markup_fault
from pipeline.read.roles import dates_whole_box
from pipeline.read.value_parts import bare, notes, shows_running_age, trend_shown, without_sources
from pipeline.side import Side
from pipeline.suggestion import EditType, Finding, Suggestion
from pipeline.values.compare import in_units_of, page_address
from pipeline.values.types import Date, Quantity, Url
from pipeline.write.draft import Draft

LARGE_CHANGE = 3  # times up or down
FAR_FROM_EXAMPLES = 100

Check = Callable[[Draft, Side], Iterator[Finding]]


def of_wikitext(suggestion: Suggestion) -> Iterator[Finding]:
    """The checks that need only the suggestion, and so run again after each edit."""
    if not suggestion.proposed:
        yield Finding("no-value", say("Write the value in this wiki's language."), Severity.BLOCKS)
    if suggestion.translated:
        yield Finding("translated", say("This is a machine translation. Read it against the source."))
    if suggestion.reference is None and suggestion.needs_reference:
        yield Finding(
            "no-reference",
            say("This change needs a reference: give a URL, a DOI or an ISBN."),
            Severity.BLOCKS,
        )
    elif suggestion.reference is None:
        yield Finding("no-reference", say("There is no outside reference. Add one if you can."))
    for change in suggestion.changes:
        if fault := markup_fault(change.new, change.old or ""):
            yield Finding("markup", fault, Severity.BLOCKS)


def uncertain_link(draft: Draft, target: Side) -> Iterator[Finding]:
    if draft.suggestion.match.probability < READY_PROBABILITY:
        labels = {"one": draft.source.row.label, "other": draft.target.row.label}
        yield Finding("uncertain-link", say("Check that “%(one)s” and “%(other)s” mean the same.", **labels))


def hidden_comment(draft: Draft, target: Side) -> Iterator[Finding]:
    name, call = draft.target.row.parameter, target.call
    own = [it for field in draft.target.row.fields for it in comments(field.wikitext)]
    # A comment elsewhere in the box counts if it sets the parameter, or has a sentence about it.
    about = re.compile(rf"(?<!\w){re.escape(name)}(?:\s*= *[^\s|<-]|(?: [^\W\d]+){{3}})")
    in_box = comments(target.page.wikitext[call.start : call.end]) if call else []
    if text := _words_of([*own, *filter(about.search, in_box)]):
        yield Finding("hidden-comment", say("The parameter has a hidden comment: “%(text)s”", text=text))
    # A source's comment that shows a template is only advice on how to fill the parameter in.
    remarks = [it for field in draft.source.row.fields for it in comments(field.wikitext) if "{{" not in it]
    if text := _words_of(remarks):
        yield Finding("hidden-comment", say("The source has a hidden comment: “%(text)s”", text=text))


def _words_of(hidden: list[str]) -> str:
    return " ".join(filter(None, (comment[4:-3].strip() for comment in dict.fromkeys(hidden))))[:300]


def told_otherwise(draft: Draft, target: Side) -> Iterator[Finding]:
    source, attribute = draft.source, draft.target.attribute
    if source.attribute and source.attribute.name == "estimated_population" and attribute != source.attribute:
        yield Finding("qualifier", say("The source gives this figure as an estimate."))
    is_dollar = (
        isinstance(source.value, Quantity) and source.value.currency == "$" and "$" in source.row.value
    )
    if is_dollar and source.lang in data.entries(data.load("locales")["local_dollar_sign"]):
        yield Finding("unit-unconfirmed", say("The source's $ may stand for a peso or another currency."))
    if attribute and attribute.of_edition and attribute.kind == "identifier":
        yield Finding("qualifier", say("The source may describe an edition in its own language."))
    if attribute and attribute.name == "death_date" and target.is_filed_as("living"):
        yield Finding("stale-dependent", say("The article's categories still say that this person is alive."))


def qualifier(draft: Draft, target: Side) -> Iterator[Finding]:
    if remark := draft.source.reading.remark:
        yield Finding("qualifier", say("The source qualifies its value with “%(remark)s”.", remark=remark))
    elif (remark := draft.target.reading.remark) and draft.suggestion.edit_type == EditType.SUBSTITUTION:
        yield Finding("qualifier", say("The old value's remark “%(remark)s” goes with it.", remark=remark))


def footnote(draft: Draft, target: Side) -> Iterator[Finding]:
    if any(notes(field.wikitext) for field in draft.source.row.fields):
        yield Finding("note", say("The source adds a note to its value, which is not carried."))
    row = draft.target.row
    remarks = (bare(without_sources(it.wikitext)) for it in row.fields if it.role == Role.REFERENCE)
    has_note = any(notes(field.wikitext) for field in row.fields) or (row.value and any(remarks))
    if has_note and draft.suggestion.edit_type != EditType.APPEND:
        yield Finding("note", say("The row's note stays. Check that it holds for the new value."))


def wrong_arrow(draft: Draft, target: Side) -> Iterator[Finding]:
    new, old = draft.source.value, draft.target.value
    arrow = trend_shown(draft.target.row.fields[0].wikitext)
    if arrow and isinstance(new, Quantity) and isinstance(old, Quantity) and (now := in_units_of(new, old)):
        stated = sum(trend_shown(field.wikitext) for field in draft.source.row.fields[:1])
        if arrow * (stated or now[0] - old.amount) < 0:
            yield Finding("stale-dependent", say("The trend arrow stays, and may now point the wrong way."))


def rough_figure(draft: Draft, target: Side) -> Iterator[Finding]:
    new = draft.source.value
    if isinstance(new, Quantity):
        is_spelt_out = new.scale and draft.target.kind == "count" and int(new.amount.as_tuple().exponent) > 0
        if new.approximate or is_spelt_out:
            yield Finding("rough-figure", say("The source gives only a rough figure."))


def undated(draft: Draft, target: Side) -> Iterator[Finding]:
    attribute = draft.target.attribute
    if attribute and attribute.changes and not draft.source.as_of and not draft.suggestion.conflict:
        yield Finding("undated", say("This changes with time, and the source does not say when it held."))


def inner_page(draft: Draft, target: Side) -> Iterator[Finding]:
    url = draft.source.value
    if isinstance(url, Url) and re.search(
        r"(?:^|[/=._-])(?:[a-z]{2}|english)(?:[/._-]|$)", page_address(url.address).partition("/")[2], re.I
    ):
        yield Finding("other-language-page", say("The address may be of a page in the source's language."))


def magnitude(draft: Draft, target: Side) -> Iterator[Finding]:
    new, old = draft.source.value, draft.target.value
    if not isinstance(new, Quantity) or not new.amount:
        return
    if isinstance(old, Quantity) and old.amount and (converted := in_units_of(new, old)):
        if not 1 / Decimal(LARGE_CHANGE) <= abs(converted[0] / old.amount) <= LARGE_CHANGE:
            yield Finding(
                "magnitude", say("The new figure is far from the old one. Check its unit and what it counts.")
            )
        return
    slot = draft.slot
    written = [it.value for _, it in slot.readings((draft.suggestion.changes[0].new, *slot.examples))]
    sizes = [
        abs(it.amount)
        for it in written
        if isinstance(it, Quantity) and isinstance(written[0], Quantity) and it.unit == written[0].unit
    ]
    if (
        len(sizes) > 3
        and not min(sizes[1:]) / FAR_FROM_EXAMPLES <= sizes[0] <= max(sizes[1:]) * FAR_FROM_EXAMPLES
    ):
        yield Finding("magnitude", say("The figure is far from those in other articles. Check its unit."))


def stale_dependents(draft: Draft, target: Side) -> Iterator[Finding]:
    attribute = draft.target.attribute
    if attribute is None:
        return
    for fact in target.facts:
        field = fact.row.field()
        if not field or not fact.row.value:
            continue
        is_derived = any(attribute.name in it.inputs for it in fact.meanings)
        if is_derived and not fact.row.computed and draft.target.row.value:
            yield Finding(
                "stale-dependent",
                say(
                    "“%(label)s” was worked out from the old value and stays as it is.", label=fact.row.label
                ),
            )
        elif attribute.name == "death_date" and shows_running_age(field.wikitext):
            yield Finding(
                "stale-dependent",
                say("“%(label)s” shows an age that would keep growing.", label=fact.row.label),
            )


def shared_date(draft: Draft, target: Side) -> Iterator[Finding]:
    """`population_as_of` also dates the urban and metro figures, and "Stand" every figure that changes."""
    dated = draft.target.row.field(Role.AS_OF)
    if dated and any(it.parameter == dated.name for it in draft.suggestion.changes):
        family = glossary.stem(draft.target.row.parameter)[:1]
        for fact in target.facts:
            is_sibling = glossary.stem(fact.row.parameter)[:1] == family and fact.kind == draft.target.kind
            is_covered = is_sibling or (
                dates_whole_box(dated.name) and any(it.changes for it in fact.meanings)
            )
            is_undated = fact.index != draft.target.index and fact.as_of in (None, fact.date_in(dated))
            is_undated &= not fact.reading.as_of and not fact.row.field(Role.AS_OF)
            if is_covered and is_undated and isinstance(fact.value, Quantity):
                yield Finding(
                    "shared-date",
                    say("The new date may also be shown for “%(label)s”.", label=fact.row.label),
                )
                return


def impossible_date(draft: Draft, target: Side) -> Iterator[Finding]:
    new, attribute = draft.source.value, draft.target.attribute
    if not isinstance(new, Date) or not attribute or attribute.name not in ("birth_date", "death_date"):
        return
    born, died = (new, target.died) if attribute.name == "birth_date" else (target.born, new)
    if new.after(Date(*datetime.date.today().timetuple()[:3])):
        yield Finding("impossible-date", say("This date has not come yet."), Severity.BLOCKS)
    elif born and died and born.after(died):
        yield Finding("impossible-date", say("The death would be before the birth."), Severity.BLOCKS)


CHECKS: tuple[Check, ...] = (
    uncertain_link,
    hidden_comment,
    qualifier,
    told_otherwise,
    footnote,
    wrong_arrow,
    rough_figure,
    undated,
    inner_page,
    magnitude,
    stale_dependents,
    shared_date,
    impossible_date,
)


def checked(draft: Draft, target: Side) -> Suggestion:
    suggestion = draft.suggestion
    found = (finding for check in CHECKS for finding in check(draft, target))
    return replace(suggestion, findings=(*of_wikitext(suggestion), *suggestion.findings, *found))
