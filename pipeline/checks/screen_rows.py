"""Reasons to leave a row out that lie in what it is about. The first reason found is the one given."""

from collections.abc import Iterator

from pipeline import glossary
from pipeline.align.matcher import weakest_match
from pipeline.checks.candidate import Candidate
from pipeline.checks.rulings import SENSITIVE, weak_match_message
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Role
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.read.value_parts import has_doubted_reference


@check("local", Severity.LEAVES_OUT, Moment.SCREEN)
def local(candidate: Candidate) -> Iterator[Message]:
    rows = (candidate.source, candidate.target)
    if any(fact.meaning.has_local_qualifier or any(sense.local for sense in fact.meanings) for fact in rows):
        yield say("Each wiki words this row in its own way.")


@check("derived", Severity.LEAVES_OUT, Moment.SCREEN)
def derived(candidate: Candidate) -> Iterator[Message]:
    rows = (candidate.source, candidate.target)
    if any(
        attribute.derived for fact in rows for attribute in (*fact.meanings, *fact.meaning.name.mentioned)
    ):
        yield say("Each wiki works this out from its own figures.")


@check("no-parameter", Severity.LEAVES_OUT, Moment.SCREEN)
def no_parameter(candidate: Candidate) -> Iterator[Message]:
    if candidate.target.row.field() is None:
        yield say("The target's template has no known parameter for this row.")


@check("sensitive", Severity.LEAVES_OUT, Moment.SCREEN)
def sensitive(candidate: Candidate) -> Iterator[Message]:
    """Left out before it is written, so that it never reaches a translator."""
    if _is_sensitive(candidate.source, candidate) or _is_sensitive(candidate.target, candidate):
        yield SENSITIVE


def _is_sensitive(fact: Fact, candidate: Candidate) -> bool:
    names = (fact.row.label, fact.row.parameter, fact.row.header if not fact.meanings else "")
    return any(
        any(glossary.may_name(name, attribute) for name in names)
        or any(attribute in meaning.all_names() for meaning in fact.meanings)
        or (not fact.meanings and candidate.resemblance.names_attribute(fact.row.label, attribute))
        for attribute in candidate.policy.sensitive
    )


@check("computed", Severity.LEAVES_OUT, Moment.SCREEN)
def computed(candidate: Candidate) -> Iterator[Message]:
    row, call = candidate.target.row, candidate.article.call
    as_of = row.field(Role.AS_OF)
    takes_all_from_wikidata = not call or not call.arguments
    if (
        row.computed
        or takes_all_from_wikidata
        or (as_of and shown(as_of.wikitext, candidate.target.lang, as_of.renderings).computed)
    ):
        yield say("A template or Wikidata works out the target's value.")
    if candidate.source.row.computed:
        yield say("A template or Wikidata works out the source's value.")


@check("doubted", Severity.LEAVES_OUT, Moment.SCREEN)
def doubted(candidate: Candidate) -> Iterator[Message]:
    lang = candidate.source.lang
    if any(
        shown(field.wikitext, lang, field.renderings).doubted or has_doubted_reference(field.wikitext, lang)
        for field in candidate.source.row.fields
    ):
        yield say("The source's own editors have tagged this value as doubtful.")


@check("weak-link", Severity.LEAVES_OUT, Moment.SCREEN)
def weak_match(candidate: Candidate) -> Iterator[Message]:
    if not candidate.verdict and candidate.match.probability < weakest_match(candidate.source):
        yield weak_match_message(candidate.target.row.label)
