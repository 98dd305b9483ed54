"""Conflicts that other articles explain: the two parameters differ there too, and are not meant to agree."""

from collections.abc import Iterator

from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.learn.corpus import Column, Corpus, Tally, tally
from pipeline.learn.gists import Kind
from pipeline.message import Message, say
from pipeline.values.types import Date, Identifier, Quantity

ENOUGH_ARTICLES = 5
LARGEST_RANK = 1000
FIRST_RECENT_YEAR = 1995
FIRST_CENSUS_YEAR = 1965  # of the figures that articles still give


@check("own-figure", Severity.LEAVES_OUT, Moment.SCREEN)
def own_figure(candidate: Candidate) -> Iterator[Message]:
    """Years of censuses, ranks and densities go with each wiki's own figures."""
    facts = candidate.source, candidate.target
    if not _is_open(candidate) or candidate.target.meanings or candidate.source.as_of:
        return
    counts = _counts(candidate)
    is_dating = all(map(_may_date_a_figure, facts)) and any(map(_holds_recent_years, _columns(candidate)))
    if is_dating and 2 * counts.agreed <= counts.total:
        yield say("This year dates another figure, and must not change without it.")
    if all(map(_may_be_rank, facts)) and counts.total >= ENOUGH_ARTICLES and 3 * counts.agreed < counts.total:
        yield say("The two wikis give different figures here in most articles, as they do for ranks.")


@check("seldom-agree", Severity.LEAVES_OUT, Moment.SCREEN)
def seldom_agree(candidate: Candidate) -> Iterator[Message]:
    """Such as two kinds of country code. Outdated figures differ too, but most are near each other."""
    if not _is_open(candidate) or not isinstance(candidate.source.value, Date | Identifier | Quantity):
        return
    counts = _counts(candidate)
    alike = counts.agreed + counts.near
    share = 4 if isinstance(candidate.source.value, Quantity) else 1
    if counts.differed >= ENOUGH_ARTICLES and counts.differed > share * alike:
        yield say(
            "The rows differ in %(differed)s articles and agree in %(alike)s, so they may be two fields.",
            differed=counts.differed,
            alike=alike,
        )


def holds_measurements(candidate: Candidate) -> bool:
    return any(candidate.corpus.once(_has_fractions, column) for column in _columns(candidate))


def _columns(candidate: Candidate) -> list[Column]:
    corpus = candidate.corpus
    rows = ((candidate.source, candidate.source_side), (candidate.target, candidate.article))
    found = (
        corpus.column(corpus.template(fact.lang, side.box.template), fact.row.parameter)
        for fact, side in rows
    )
    return list(filter(None, found))


def _is_open(candidate: Candidate) -> bool:
    """An editor's word that the two are one field outranks the articles."""
    return candidate.difference.is_heuristic and not candidate.verdict


def _counts(candidate: Candidate) -> Tally:
    columns = _columns(candidate)
    return candidate.corpus.once(_tally, *columns) if len(columns) == 2 else Tally()


def _tally(corpus: Corpus, one: Column, other: Column) -> Tally:
    return tally(one, other)


def _may_date_a_figure(fact: Fact) -> bool:
    value = fact.value
    if isinstance(value, Quantity):
        return not value.unit and value.amount % 1 == 0 and FIRST_CENSUS_YEAR <= value.amount <= 2100
    return isinstance(value, Date) and value.year >= FIRST_CENSUS_YEAR


def _may_be_rank(fact: Fact) -> bool:
    return isinstance(fact.value, Quantity) and not fact.value.unit and abs(fact.value.amount) < LARGEST_RANK


def _holds_recent_years(column: Column) -> bool:
    dates = (gist for gist in column.gists.values() if gist.kind in (Kind.YEAR, Kind.DATE))
    return sum(gist.amount >= FIRST_RECENT_YEAR for gist in dates) >= max(
        ENOUGH_ARTICLES, 0.8 * len(column.gists)
    )


def _has_fractions(corpus: Corpus, column: Column) -> bool:
    """No count has one. A few may be slips of the pen."""
    fractions = sum(bool(amount % 1) for amount in column.amounts.values())
    return fractions >= max(2, len(column.amounts) / 20)
