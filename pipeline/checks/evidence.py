"""What other languages, Wikidata and the source's history say, and how that ranks a suggestion."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from pipeline.facts import Fact
from pipeline.message import say
from pipeline.page import Page
from pipeline.read.shown import shown
from pipeline.suggestion import EditType, Finding, Suggestion, Witness
from pipeline.values.compare import Relation, compare
from pipeline.values.types import Date, Identifier, Quantity, Url, Value
from pipeline.wiki import wikidata
from pipeline.write.draft import Draft
from pipeline.write.patch import field_values

WIKIDATA = "wikidata"
_WIKIDATA_UNITS = {
    None: "",
    "Q11573": "meter",
    "Q828224": "kilometer",
    "Q174728": "centimeter",
    "Q3710": "foot",
    "Q712226": "kilometer**2",
    "Q25343": "meter**2",
    "Q35852": "hectare",
    "Q232291": "mile**2",
    "Q11570": "kilogram",
    "Q7727": "minute",
}

# Rough odds that an editor wants the edit. Measured acceptance refines them in the queue.
_WANTED = {EditType.SUBSTITUTION: 1.0, EditType.ROW_TRANSFER: 0.9, EditType.APPEND: 0.7}
_PER_WARNING, _PER_ERROR, _CONFLICT, _NO_VALUE = 0.8, 0.6, 0.3, 0.2


def _witness(name: str, text: str, value: Value, draft: Draft) -> Witness | None:
    proposed, current = compare(value, draft.source.value), compare(value, draft.target.value)
    if current == Relation.EQUAL and draft.target.row.value:
        return Witness(name, text, "current") if proposed != Relation.EQUAL else None
    if proposed in (Relation.EQUAL, Relation.MORE):
        return Witness(name, text, "proposed")
    return Witness(name, text, "neither") if proposed == Relation.DIFFERENT else None


def language_witnesses(draft: Draft, others: Iterable[Fact]) -> list[Witness]:
    """One for each other language whose row can be compared."""
    found = {}
    for fact in (it.beside(draft.target) for it in others if it.lang != draft.source.lang and it.row.value):
        text = fact.row.value + (f" ({fact.as_of.year})" if fact.as_of and not fact.reading.as_of else "")
        if witness := _witness(fact.lang, text, fact.value, draft):
            found[fact.lang] = witness
    return list(found.values())


def wikidata_witness(draft: Draft, statements: Sequence[wikidata.Statement]) -> list[Witness]:
    """The preferred or latest statement. One imported from a Wikipedia is no evidence."""
    wanted = draft.target.attribute.property if draft.target.attribute else ""
    usable = [it for it in statements if it.property == wanted and it.referenced and it.rank != "deprecated"]
    if not usable:
        return []
    best = max(
        usable, key=lambda it: (it.rank == "preferred", it.point_in_time.year if it.point_in_time else 0)
    )
    value = _value_of(best.value)
    if value is None:
        return []
    text = (
        f"{value.amount:f}"
        if isinstance(value, Quantity)
        else str(value if isinstance(value, Date) else best.value)
    )
    witness = _witness(
        WIKIDATA, text + (f" ({best.point_in_time.year})" if best.point_in_time else ""), value, draft
    )
    return [witness] if witness else []


def _value_of(value: wikidata.Value) -> Value | None:
    match value:
        case wikidata.Quantity() if value.unit in _WIKIDATA_UNITS:
            return Quantity(Decimal(value.amount), _WIKIDATA_UNITS[value.unit])
        case wikidata.Time() if value.precision >= wikidata.YEAR and not value.julian:
            return Date(value.year, value.month, value.day)
        case str():
            return Url(value) if value.startswith("http") else Identifier(value)
    return None


def with_witnesses(
    suggestion: Suggestion, draft: Draft, witnesses: Sequence[Witness], others: Sequence[Fact]
) -> Suggestion:
    agree = sum(it.supports == "proposed" for it in witnesses)
    against = [it.name for it in witnesses if it.supports != "proposed"]
    findings, conflict, as_of = list(suggestion.findings), suggestion.conflict, draft.source.as_of
    if newer := [it.lang for it in others if as_of and it.as_of and it.as_of.after(as_of)]:
        message = say("There is a newer figure in: %(names)s.", names=", ".join(newer))
        findings.append(Finding("newer-elsewhere", message))
    # An older figure, or a shorter list, elsewhere is no dispute.
    can_be_disputed = not conflict and not as_of and suggestion.edit_type != EditType.APPEND
    if conflict and suggestion.reference and agree > len(against):
        conflict = False
        message = say("The values differ; only a reference and other wikis speak for this one.")
        findings.append(Finding("outvoted", message))
    elif can_be_disputed and len(against) > agree:
        message = say("Another value is given by: %(names)s.", names=", ".join(against))
        findings.append(Finding("disputed", message))
    return replace(suggestion, witnesses=tuple(witnesses), findings=tuple(findings), conflict=conflict)


def is_recent(page: Page, days: int) -> bool:
    return page.timestamp is not None and page.timestamp > days_ago(days)


def days_ago(days: int) -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC) - datetime.timedelta(days=days)


def with_history(suggestion: Suggestion, draft: Draft, earlier_wikitext: str | None, days: int) -> Suggestion:
    field = draft.source.row.field()
    if earlier_wikitext is None or field is None:
        return suggestion
    earlier = field_values(replace(draft.source_side.page, wikitext=earlier_wikitext)).get(field.name, "")
    if shown(earlier).text == shown(field.wikitext).text:
        return suggestion
    message = say(
        "The source has had this value for less than %(days)s days; it may be vandalism.", days=days
    )
    return replace(suggestion, findings=(*suggestion.findings, Finding("recent-source", message)))


def scored(suggestion: Suggestion) -> Suggestion:
    score = suggestion.match.probability * _WANTED[suggestion.edit_type]
    for finding in suggestion.findings:
        score *= (
            _NO_VALUE if finding.check == "no-value" else _PER_ERROR if finding.blocking else _PER_WARNING
        )
    support = sum(it.supports == "proposed" for it in suggestion.witnesses) + len(suggestion.notes)
    score *= (_CONFLICT if suggestion.conflict else 1) * (1 - 0.2 / (1 + support))
    return replace(suggestion, score=round(score, 4))
