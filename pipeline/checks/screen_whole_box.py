"""Reasons to leave a row out that lie in the rest of the two boxes."""

import re
from collections.abc import Iterator

from pipeline.align.groups import in_same_group
from pipeline.align.rivals import rival_of
from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.people import may_be_alive
from pipeline.read.beside import latitude_field
from pipeline.read.markup import mask
from pipeline.read.value_parts import spans_of
from pipeline.values.base import Relation
from pipeline.values.compare import compare
from pipeline.values.types import Coordinates, File

_IN_TITLE = re.compile(r"display\s*=[^|}]*(?:title|\b(?:t|it|ti)\b)")


@check("other-group", Severity.LEAVES_OUT, Moment.SCREEN)
def other_group(candidate: Candidate) -> Iterator[Message]:
    if not in_same_group(candidate.source, candidate.source_side, candidate.target, candidate.article):
        yield say("The row may be about another office, team or term than the target's.")


@check("other-edition", Severity.LEAVES_OUT, Moment.SCREEN)
def other_edition(candidate: Candidate) -> Iterator[Message]:
    if not any(meaning.of_edition for meaning in candidate.target.meanings):
        return
    filled = (fact for fact in (*candidate.source_side.facts, *candidate.article.facts) if fact.row.value)
    if any(meaning.name == "translation" for fact in filled for meaning in fact.meanings):
        yield say("The two boxes may describe different editions.")


@check("alive", Severity.LEAVES_OUT, Moment.SCREEN)
def alive(candidate: Candidate) -> Iterator[Message]:
    is_death_place = any(meaning.name == "death_place" for meaning in candidate.target.meanings)
    if is_death_place and may_be_alive(candidate.article):
        yield say("The article gives no date of death.")


@check("already-there", Severity.LEAVES_OUT, Moment.SCREEN)
def already_there(candidate: Candidate) -> Iterator[Message]:
    value, target = candidate.source.value, candidate.target
    if isinstance(value, Coordinates) and spans_of(
        candidate.article.prose, {"coordinates"}, candidate.target.lang
    ):
        yield say("The article has coordinates outside its infobox.")
    if isinstance(value, File) and not target.row.value and (call := candidate.article.call):
        box = mask(candidate.article.page.wikitext[call.start : call.end]).replace("_", " ")
        if re.search(rf"[:=|] *{re.escape(value.name)}", box, re.I):
            yield say("The box already shows this file.")
    # `population_est` may hold the figure that the source gives as its population.
    for fact in candidate.article.facts if target.kind == "count" else ():
        is_kin = fact.index != target.index and fact.row.value and _counted(fact) & _counted(target)
        if is_kin and compare(value, fact.value) == Relation.EQUAL:
            yield say("“%(label)s” already gives this figure.", label=fact.row.label)


@check("already-there", Severity.LEAVES_OUT, Moment.SCREEN)
def position_already_there(candidate: Candidate) -> Iterator[Message]:
    value, article = candidate.source.value, candidate.article
    if not isinstance(value, Coordinates) or candidate.target.row.value or not article.call:
        return
    latitude, longitude = map(float, value.degrees)
    if field := latitude_field(article.call, (latitude, longitude), article.page.lang):
        yield say("The box already gives a position, in “%(name)s”.", name=field.name)
    # A river's source and mouth are two positions, but a page has only one beside its title.
    for field in article.call.fields.values():
        if spans_of(field.wikitext, {"coordinates"}, article.page.lang) and _IN_TITLE.search(field.wikitext):
            yield say("The box already gives a position, in “%(name)s”.", name=field.name)


def _counted(fact: Fact) -> set[str]:
    """The row's attribute without its qualifiers."""
    return {meaning.name for meaning in fact.meanings}


@check("two-parameters", Severity.LEAVES_OUT, Moment.SCREEN)
def two_parameters(candidate: Candidate) -> Iterator[Message]:
    if candidate.target.row.value or (candidate.match.is_learned and not candidate.difference.other_matches):
        return
    matches = (candidate.match, *candidate.difference.other_matches)
    rival = rival_of(
        candidate.source, candidate.source_side, candidate.article, matches, candidate.resemblance
    )
    if rival:
        labels = {"one": candidate.target.row.label, "other": rival.row.label}
        yield say("It could belong in “%(one)s” or in “%(other)s”.", **labels)
