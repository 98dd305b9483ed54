"""Differences that are not worth an editor's time: the two rows say one thing in two ways.

None of these applies where dates show that the source's value is the newer.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.learn.corpus import Column, Corpus, Tally, tally
from pipeline.learn.gists import Kind
from pipeline.message import Message, say
from pipeline.values.measures import fineness, in_units_of
from pipeline.values.types import Identifier, Quantity, Url
from pipeline.values.types.url import host
from pipeline.values.units import convert

MEASURED = ("length", "area", "mass", "density")
SURVEY_GAP = Decimal("0.02")  # surveys draw a coast, a border or a town's centre differently
FRACTION_GAP = Decimal("0.005")  # a bare fraction may be an index, which moves little
FEWEST_STEPS = 10  # from here on, one more in the last digit is within a measurement's error
ROUNDING_GAP = Decimal("0.1")
LARGEST_RANK = 1000
LARGEST_INDEX = 100  # or share; 2% of one of these is a real difference
FIRST_RECENT_YEAR = 1995
ENOUGH_ARTICLES = 5

_PLACEHOLDER = re.compile(r"[X*#]+")
_RANGE = re.compile(r"(\d+) ?[-–] ?(\d+)")


@check("same-measurement", Severity.LEAVES_OUT, Moment.SCREEN)
def same_measurement(candidate: Candidate) -> Iterator[Message]:
    source, target = candidate.source, candidate.target
    if not (figures := _figures(candidate)):
        return
    amount, step, old = figures
    gap, size = abs(amount - old.amount), abs(old.amount)
    has_fractions = (candidate.corpus.once(_has_fractions, column) for column in _columns(candidate))
    is_unknown = not target.meanings and not source.as_of and not old.currency and not old.unit
    if (
        _is_measured(source)
        or _is_measured(target)
        or (is_unknown and old.amount > LARGEST_INDEX and any(has_fractions))
    ):
        last_digit = max(_last_digit(old), min(step, Decimal(1)))
        is_close = gap <= size * SURVEY_GAP or (gap <= last_digit and size >= FEWEST_STEPS * last_digit)
    else:
        is_fraction = bool(amount % 1 or old.amount % 1) and not old.currency and target.kind != "time"
        is_close = is_fraction and not source.as_of and gap <= size * FRACTION_GAP
    if is_close:
        yield say("The two figures are as close as two measurements of one thing.")


@check("less-precise", Severity.LEAVES_OUT, Moment.SCREEN)
def less_precise(candidate: Candidate) -> Iterator[Message]:
    if not (figures := _figures(candidate)):
        return
    amount, step, old = figures
    is_rougher = step >= 100 * fineness(old) and step >= 1000
    if is_rougher and abs(amount - old.amount) < min(step, abs(old.amount) * ROUNDING_GAP):
        yield say("The source gives a round figure, and the target a more exact one near it.")


def _figures(candidate: Candidate) -> tuple[Decimal, Decimal, Quantity] | None:
    """The source's amount and precision in the target's unit, and the target's figure."""
    new, old = candidate.source.value, candidate.target.value
    if candidate.difference.is_heuristic and isinstance(new, Quantity) and isinstance(old, Quantity):
        converted = in_units_of(new, old)
        return converted and (*converted, old)
    return None


def _last_digit(figure: Quantity) -> Decimal:
    return min(fineness(figure), Decimal(1))


def _is_measured(fact: Fact) -> bool:
    """Shares and times are counted or clocked, so a small gap between two of them is real."""
    unit = fact.value.unit if isinstance(fact.value, Quantity) else ""
    is_physical = unit not in ("", "percent") and convert(Decimal(1), unit, "second") is None
    return fact.kind in MEASURED or is_physical


@check("own-figure", Severity.LEAVES_OUT, Moment.SCREEN)
def own_figure(candidate: Candidate) -> Iterator[Message]:
    """Years of censuses, ranks and densities go with each wiki's own figures, so two wikis seldom agree."""
    figures = _figures(candidate)
    if not figures or candidate.target.meanings or candidate.source.as_of or candidate.verdict:
        return
    columns, corpus = _columns(candidate), candidate.corpus
    counts = corpus.once(_tally, *columns) if len(columns) == 2 else Tally()
    is_year = all(
        size % 1 == 0 and FIRST_RECENT_YEAR - 30 <= size <= 2100 for size in (figures[0], figures[2].amount)
    )
    if is_year and 2 * counts.agreed <= counts.total and any(map(_holds_recent_years, columns)):
        yield say("This year dates another figure, and must not change without it.")
    is_small = max(abs(figures[0]), abs(figures[2].amount)) < LARGEST_RANK and not figures[2].unit
    if is_small and counts.total >= ENOUGH_ARTICLES and 3 * counts.agreed < counts.total:
        yield say("The two wikis give different figures here in most articles, as they do for ranks.")


def _columns(candidate: Candidate) -> list[Column]:
    corpus = candidate.corpus
    rows = ((candidate.source, candidate.source_side), (candidate.target, candidate.article))
    found = (
        corpus.column(corpus.template(fact.lang, side.box.template), fact.row.parameter)
        for fact, side in rows
    )
    return list(filter(None, found))


def _tally(corpus: Corpus, one: Column, other: Column) -> Tally:
    return tally(one, other)


def _holds_recent_years(column: Column) -> bool:
    recent = sum(
        gist.kind is Kind.YEAR and gist.amount >= FIRST_RECENT_YEAR for gist in column.gists.values()
    )
    return recent >= max(ENOUGH_ARTICLES, 0.8 * len(column.gists))


def _has_fractions(corpus: Corpus, column: Column) -> bool:
    """No count has one, so the parameter holds a measurement. A few may be slips of the pen."""
    fractions = sum(bool(amount % 1) for amount in column.amounts.values())
    return fractions >= max(2, len(column.amounts) / 20)


@check("same-code", Severity.LEAVES_OUT, Moment.SCREEN)
def same_code(candidate: Candidate) -> Iterator[Message]:
    new, old = candidate.source.value, candidate.target.value
    if not (isinstance(new, Identifier) and isinstance(old, Identifier)) or candidate.target.kind == "time":
        return
    if candidate.difference.is_heuristic and (_covers(new.code, old.code) or _covers(old.code, new.code)):
        yield say("One code is the beginning, the pattern or the range of the other.")


def _covers(general: str, code: str) -> bool:
    """KL covers KL-07, 10xxx covers 10115, and 10115–14199 covers 10117."""
    own, others = (re.findall(r"[\w*#]+", text.upper()) for text in (general, code))
    if (span := _RANGE.fullmatch(general)) and len(span[1]) == len(span[2]) > 3:
        return all(len(part) == len(span[1]) and span[1] <= part <= span[2] for part in others)
    if not own or len(own) > len(others) or not own[0].strip("X*#"):
        return False
    return all(_fits(pattern, part) for pattern, part in zip(own, others, strict=False))


def _fits(pattern: str, part: str) -> bool:
    """One X after digits is an ISBN's check digit, which stands for nothing else."""
    fixed = pattern.rstrip("X*#")
    is_pattern = _PLACEHOLDER.fullmatch(pattern) or re.fullmatch(r"\d{1,5}[X*#]+", pattern)
    if is_pattern and pattern != "X" and len(pattern) == len(part):
        return part.startswith(fixed)
    return pattern == part


@check("same-site", Severity.LEAVES_OUT, Moment.SCREEN)
def same_site(candidate: Candidate) -> Iterator[Message]:
    new, old = candidate.source.value, candidate.target.value
    if isinstance(new, Url) and isinstance(old, Url):
        short, long = sorted((host(new.address), host(old.address)), key=len)
        if long.endswith(f".{short}"):
            yield say("One address is a part of the other's site.")
