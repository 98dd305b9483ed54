"""What other languages and Wikidata say of a value."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Row
from pipeline.message import Message, say
from pipeline.suggestion import EditType, Witness
from pipeline.values.base import Relation
from pipeline.values.compare import compare
from pipeline.values.types import Date, Identifier, Quantity, Url, Value
from pipeline.wiki import wikidata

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


@check("newer-elsewhere", Severity.WARNS, Moment.SCAN | Moment.EDIT)
def newer_elsewhere(candidate: Candidate) -> Iterator[Message]:
    as_of = candidate.as_of
    newer = [fact.lang for fact in candidate.elsewhere if as_of and fact.as_of and fact.as_of.after(as_of)]
    if newer:
        yield say("There is a newer figure in: %(names)s.", names=", ".join(newer))


@check("outvoted", Severity.WARNS, Moment.ALWAYS)
def outvoted(candidate: Candidate) -> Iterator[Message]:
    if candidate.difference.is_heuristic and not candidate.is_conflict:
        yield say("The values differ; only a reference and other wikis speak for this one.")


@check("disputed", Severity.WARNS, Moment.SCAN | Moment.EDIT)
def disputed(candidate: Candidate) -> Iterator[Message]:
    # An older figure, or a shorter list, elsewhere is no dispute.
    if candidate.difference.is_heuristic or candidate.as_of or candidate.edit_type == EditType.APPEND:
        return
    if candidate.support < 0:
        against = (witness.name for witness in candidate.witnesses if witness.supports != "proposed")
        yield say("Another value is given by: %(names)s.", names=", ".join(against))


def witnesses_of(
    candidate: Candidate, elsewhere: Iterable[Fact], statements: Sequence[wikidata.Statement]
) -> tuple[Witness, ...]:
    """One for each other language whose row can be compared, and one for Wikidata."""
    source, target = candidate.source, candidate.target
    others = (fact.beside(target) for fact in elsewhere if fact.lang != source.lang and fact.row.value)
    said = [(fact.lang, _dated(fact), fact.value) for fact in others if not fact.remainder]
    said += _on_wikidata(target, statements)
    found = (_witness(*statement, source.value, target) for statement in said)
    return tuple({witness.name: witness for witness in found if witness}.values())


def heard_again(before: Candidate, after: Candidate) -> Candidate:
    """The stored witnesses, on the value that an editor has put in place of the one that they judged."""
    facts = [_read(witness, before) for witness in before.witnesses]
    known = {"proposed": before.written.value, "current": before.target.value}
    found = (
        _witness(one.name, one.value, known.get(one.supports, fact.value), after.written.value, after.target)
        for one, fact in zip(before.witnesses, facts, strict=True)
    )
    elsewhere = tuple(fact for one, fact in zip(before.witnesses, facts, strict=True) if one.name != WIKIDATA)
    is_same = compare(before.written.value, after.written.value) == Relation.EQUAL
    witnesses = before.witnesses if is_same else tuple(filter(None, found))
    return replace(after, witnesses=witnesses, elsewhere=elsewhere)


def _read(witness: Witness, candidate: Candidate) -> Fact:
    lang = "en" if witness.name == WIKIDATA else witness.name
    return Fact(lang, 0, Row("", witness.value), candidate.target.meanings, frozenset())


def _dated(fact: Fact) -> str:
    return fact.row.value + (f" ({fact.as_of.year})" if fact.as_of and not fact.reading.as_of else "")


def _witness(name: str, text: str, value: Value, offered: Value, target: Fact) -> Witness | None:
    proposed, current = compare(value, offered), compare(value, target.value)
    if current == Relation.EQUAL and target.row.value:
        return Witness(name, text, "current") if proposed != Relation.EQUAL else None
    if proposed in (Relation.EQUAL, Relation.MORE):
        return Witness(name, text, "proposed")
    return Witness(name, text, "neither") if proposed == Relation.DIFFERENT else None


def _on_wikidata(target: Fact, statements: Sequence[wikidata.Statement]) -> list[tuple[str, str, Value]]:
    """The preferred or latest statement. One imported from a Wikipedia is no evidence."""
    wanted = target.attribute.property if target.attribute else ""
    usable = [
        one
        for one in statements
        if one.property == wanted and one.referenced and one.rank != "deprecated" and not one.has_ended
    ]
    if not usable:
        return []
    best = max(
        usable, key=lambda one: (one.rank == "preferred", one.point_in_time.year if one.point_in_time else 0)
    )
    value = value_of(best.value)
    if value is None:
        return []
    text = (
        f"{value.amount:f}"
        if isinstance(value, Quantity)
        else str(value if isinstance(value, Date) else best.value)
    )
    return [(WIKIDATA, text + (f" ({best.point_in_time.year})" if best.point_in_time else ""), value)]


def value_of(value: wikidata.Value) -> Value | None:
    match value:
        case wikidata.Quantity() if value.unit in _WIKIDATA_UNITS:
            return Quantity(Decimal(value.amount), _WIKIDATA_UNITS[value.unit])
        case wikidata.Time() if value.precision >= wikidata.YEAR and not value.julian:
            return Date(value.year, value.month, value.day)
        case str():
            return Url(value) if value.startswith("http") else Identifier(value)
    return None
