"""Reasons to leave a row out that lie in what it is about. The first reason found is the one given."""

from collections.abc import Iterator

from pipeline.align.matcher import weakest_match
from pipeline.checks.candidate import Candidate
from pipeline.checks.rulings import SENSITIVE, mention_any, weak_match_message
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Role
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.read.value_parts import has_doubted_reference
from pipeline.rules import Difference
from pipeline.values.types import File, Offset

NO_PARAMETER = say("No sure counterpart of this row was found in the target's template.")


@check("local", Severity.LEAVES_OUT, Moment.UNMATCHED)
def local_row(fact: Fact) -> Iterator[Message]:
    if fact.meaning.has_local_qualifier or any(sense.local for sense in fact.meanings):
        yield say("Each wiki words this row in its own way.")


@check("derived", Severity.LEAVES_OUT, Moment.UNMATCHED)
def derived_row(fact: Fact) -> Iterator[Message]:
    if any(attribute.derived for attribute in (*fact.meanings, *fact.meaning.name.mentioned)):
        yield say("Each wiki works this out from its own figures.")


@check("no-parameter", Severity.LEAVES_OUT, Moment.UNMATCHED)
def no_counterpart(fact: Fact) -> Iterator[Message]:
    yield NO_PARAMETER


@check("local", Severity.LEAVES_OUT, Moment.SCREEN)
def local(candidate: Candidate) -> Iterator[Message]:
    rows = (candidate.source, candidate.target)
    if isinstance(candidate.source.value, Offset) and not candidate.target.row.value:
        return  # unlike a time zone's name
    for fact in rows:
        yield from local_row(fact)


@check("derived", Severity.LEAVES_OUT, Moment.SCREEN)
def derived(candidate: Candidate) -> Iterator[Message]:
    for fact in (candidate.source, candidate.target):
        yield from derived_row(fact)


@check("no-parameter", Severity.LEAVES_OUT, Moment.SCREEN)
def no_parameter(candidate: Candidate) -> Iterator[Message]:
    if candidate.target.row.field() is None:
        yield NO_PARAMETER


@check("sensitive", Severity.LEAVES_OUT, Moment.SCREEN)
def sensitive(candidate: Candidate) -> Iterator[Message]:
    """Left out before it is written, so that it never reaches a translator."""
    attributes, names_attribute = candidate.policy.sensitive, candidate.resemblance.names_attribute
    if any(_is_listed(fact, attributes) for fact in (candidate.source, candidate.target)) or any(
        names_attribute(label, attribute)
        for label in unknown_labels(candidate.difference)
        for attribute in attributes
    ):
        yield SENSITIVE


def unknown_labels(difference: Difference) -> list[str]:
    """Those that only the encoder can tell to be sensitive. It is not asked about rows that are left out."""
    source, target = difference.source, difference.target
    if not target or (source.meanings and target.meanings) or source.row.computed or target.row.computed:
        return []
    is_weak = (
        not difference.verdict
        and difference.match
        and difference.match.probability < weakest_match(source, difference.match)
    )
    if is_weak or isinstance(source.value, File):
        return []
    return [fact.row.label for fact in (source, target) if not fact.meanings]


def _is_listed(fact: Fact, attributes: tuple[str, ...]) -> bool:
    names = (fact.row.label, fact.row.parameter, fact.row.header if not fact.meanings else "")
    return mention_any(names, attributes) or any(
        name in attributes for meaning in fact.meanings for name in meaning.all_names()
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
    if not candidate.verdict and candidate.match.probability < weakest_match(
        candidate.source, candidate.match
    ):
        yield weak_match_message(candidate.target.row.label)
