"""Differences that are not worth an editor's time: the two rows say one thing in two ways.

None of these applies where dates show that the source's value is the newer.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from pipeline.checks.candidate import Candidate
from pipeline.checks.screen_with_corpus import holds_measurements
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Role
from pipeline.message import Message, say
from pipeline.values.measures import fineness, in_units_of
from pipeline.values.text import spelling
from pipeline.values.types import Coordinates, Date, Identifier, Quantity, Url
from pipeline.values.types.url import host
from pipeline.values.units import convert

MEASURED = ("length", "area", "mass", "density")
SURVEY_GAP = Decimal("0.02")  # surveys draw a coast, a border or a town's centre differently
FRACTION_GAP = Decimal("0.005")  # a bare fraction may be an index, which moves little
FEWEST_STEPS = 10  # from here on, one more in the last digit is within a measurement's error
ROUNDING_GAP = Decimal("0.1")
LARGEST_INDEX = 100  # or share; 2% of one of these is a real difference
KM_A_DEGREE = 111

_PLACEHOLDER = re.compile(r"[X*#]+")
_RANGE = re.compile(r"(\d+) ?[-–] ?(\d+)")


@check("same-measurement", Severity.LEAVES_OUT, Moment.SCREEN)
def same_measurement(candidate: Candidate) -> Iterator[Message]:
    source, target = candidate.source, candidate.target
    if not (figures := _figures(candidate)):
        return
    amount, step, old = figures
    gap, size = abs(amount - old.amount), abs(old.amount)
    is_unknown = not (target.meanings or source.as_of or old.currency or old.unit) and size > LARGEST_INDEX
    if _is_measured(source) or _is_measured(target) or (is_unknown and holds_measurements(candidate)):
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


@check("same-measurement", Severity.LEAVES_OUT, Moment.SCREEN)
def same_region(candidate: Candidate) -> Iterator[Message]:
    """One wiki gives a country's centre, and another its capital."""
    new, old = candidate.source.value, candidate.target.value
    if not (isinstance(new, Coordinates) and isinstance(old, Coordinates)):
        return
    gap = KM_A_DEGREE * max(abs(one - other) for one, other in zip(new.degrees, old.degrees, strict=True))
    for fact in (*candidate.source_side.stating("area"), *candidate.article.stating("area")):
        area = isinstance(fact.value, Quantity) and convert(
            fact.value.amount, fact.value.unit, "kilometer**2"
        )
        if area and gap * gap <= area:
            yield say("The two points are no further apart than the place is wide.")


@check("other-event", Severity.LEAVES_OUT, Moment.SCREEN)
def other_event(candidate: Candidate) -> Iterator[Message]:
    """Each article lists its own choice of events under `established_date1` and so on."""
    source, target = candidate.source, candidate.target
    new, old = source.value, target.value
    if not (isinstance(new, Date) and isinstance(old, Date) and abs(new.year - old.year) > 1):
        return
    is_listed = any(
        fact.row.field(Role.LABEL) or fact.row.parameter[-1:].isdigit() for fact in (source, target)
    )
    labels = [spelling(fact.row.label) for fact in (source, target)]
    is_titled_alike = all(fact.row.field(Role.LABEL) for fact in (source, target)) and (
        labels[0] == labels[1] or candidate.resemblance.synonyms(source.row.label, [target.row.label])[0]
    )
    if is_listed and not is_titled_alike:
        yield say("The dates are years apart, and may be those of two events in a list.")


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
