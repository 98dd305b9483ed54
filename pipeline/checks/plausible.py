"""Whether a value and its date can be right, as they are written."""

import datetime
import re
from collections.abc import Iterator
from decimal import Decimal

from pipeline.checks.candidate import Candidate
from pipeline.checks.screen_values import measures
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.infobox import Role
from pipeline.message import Message, say
from pipeline.read.shown import shown
from pipeline.suggestion import EditType, Rule
from pipeline.values.base import Hints, Relation
from pipeline.values.compare import compare
from pipeline.values.locales import language
from pipeline.values.measures import in_units_of
from pipeline.values.read import as_year, read_value
from pipeline.values.types import Ambiguous, Date, Items, Period, Quantity, Value, types_for
from pipeline.write.slots import value_slot

LARGE_CHANGE = 3  # times up or down
STEADY_COUNT = 1000  # a smaller one may well double in a year
RECOUNT = Decimal("1.3")  # times by which two counts of one year may differ,
YEARLY_CHANGE = Decimal("1.08")  # and by which a count may change in each further year
FAR_FROM_EXAMPLES = 100
FEWEST_FIGURES = 3  # in other articles, to say what size is usual
NEVER_NEGATIVE = ("count", "area", "density", "mass", "time")

_IN_BRACKETS = re.compile(r"[(（]([^()（）]{4,40})[)）]")


@check("other-kind", Severity.WARNS, Moment.EDIT)
def other_kind(candidate: Candidate) -> Iterator[Message]:
    source, written = candidate.source, candidate.written
    if not written.row.value:
        return
    offered = () if isinstance(source.value, Items) else (type(source.value),)
    wanted = types_for(written.kind) or offered
    if isinstance(written.value, Ambiguous):
        yield say("The value can be read in more than one way.")
    elif wanted and not any(
        isinstance(value, wanted) for value in (written.value, as_year(written.reading).value)
    ):
        yield say("This no longer reads as a plain date, number or address.")
    elif isinstance(written.value, Quantity) and _measures_otherwise(written.value, candidate):
        yield say("This parameter takes another unit or kind of figure.")
    field = written.row.field(Role.AS_OF)
    is_new = (
        field
        and field != candidate.target.row.field(Role.AS_OF)
        and shown(field.wikitext, candidate.target.lang).text
    )
    if field and is_new and not written.date_in(field) and not _future_dates(written):
        yield say("“%(name)s” no longer reads as a date.", name=field.name)


@check("not-the-source", Severity.WARNS, Moment.EDIT)
def departs_from_source(candidate: Candidate) -> Iterator[Message]:
    """A slip in a date, figure or code can look plausible in every other way."""
    written, offered = candidate.written, candidate.source.value
    if not isinstance(offered, Items) and compare(written.value, offered) == Relation.DIFFERENT:
        yield say(
            "You have written “%(new)s” where the source has “%(source)s”.",
            new=written.row.value[:100],
            source=candidate.source.row.value[:100],
        )


@check("negative", Severity.BLOCKS, Moment.ALWAYS)
def negative_amount(candidate: Candidate) -> Iterator[Message]:
    written = candidate.written
    if written.kind in NEVER_NEGATIVE and isinstance(written.value, Quantity) and written.value.amount < 0:
        yield say("This kind of figure cannot be negative.")


def _measures_otherwise(figure: Quantity, candidate: Candidate) -> bool:
    """A bare figure may leave its unit to the template."""
    kind, offered = candidate.written.kind, candidate.source.value
    if not figure.unit and not figure.currency:
        return kind == "count" and not measures(figure, kind)
    return isinstance(offered, Quantity) and in_units_of(figure, offered) is None


@check("magnitude", Severity.WARNS, Moment.ALWAYS)
def far_from_old_figure(candidate: Candidate) -> Iterator[Message]:
    if _is_far(candidate.written.value, candidate.target.value):
        yield say("The new figure is far from the old one. Check its unit and what it counts.")
    elif _changes_too_fast(candidate):
        yield say("The figure changes more than is likely in so few years. Check what it counts.")


def _changes_too_fast(candidate: Candidate) -> bool:
    new, old = candidate.written.value, candidate.target.value
    now, then = candidate.as_of, candidate.target.as_of
    if candidate.target.kind != "count" or not (
        now and then and isinstance(new, Quantity) and isinstance(old, Quantity)
    ):
        return False
    smaller, larger = sorted((new.amount, old.amount))
    likely = RECOUNT * YEARLY_CHANGE ** abs(now.year - then.year)
    return smaller >= STEADY_COUNT and larger > smaller * likely


@check("magnitude", Severity.WARNS, Moment.EDIT)
def far_from_source(candidate: Candidate) -> Iterator[Message]:
    if not _has_old_figure(candidate) and _is_far(candidate.written.value, candidate.source.value):
        yield say("The figure is far from the source's. Check its digits and its unit.")


@check("magnitude", Severity.WARNS, Moment.WRITE)
def far_from_examples(candidate: Candidate) -> Iterator[Message]:
    new = candidate.source.value
    if not isinstance(new, Quantity) or not new.amount or _has_old_figure(candidate):
        return
    slot, _ = value_slot(candidate.target, candidate.article, candidate.source_side)
    values = [
        reading.value for _, reading in slot.readings((candidate.writing.changes[0].new, *slot.examples))
    ]
    if not values or not isinstance(own := values[0], Quantity):
        return
    sizes = [
        abs(other.amount) for other in values[1:] if isinstance(other, Quantity) and other.unit == own.unit
    ]
    if len(sizes) >= FEWEST_FIGURES and not (
        min(sizes) / FAR_FROM_EXAMPLES <= abs(own.amount) <= max(sizes) * FAR_FROM_EXAMPLES
    ):
        yield say("The figure is far from those in other articles. Check its unit.")


def _has_old_figure(candidate: Candidate) -> bool:
    return isinstance(old := candidate.target.value, Quantity) and bool(old.amount)


def _is_far(new: Value, old: Value) -> bool:
    if not isinstance(new, Quantity) or not isinstance(old, Quantity) or not old.amount:
        return False
    converted = in_units_of(new, old)
    return bool(converted and not 1 / Decimal(LARGE_CHANGE) <= abs(converted[0] / old.amount) <= LARGE_CHANGE)


@check("impossible-date", Severity.BLOCKS, Moment.ALWAYS)
def impossible_date(candidate: Candidate) -> Iterator[Message]:
    written, article = candidate.written, candidate.article
    name = written.attribute.name if written.attribute else ""
    is_of_life = name in ("birth_date", "death_date")
    dates = _dates_in(written.value) if is_of_life else []
    is_past = is_of_life or name == "founded"
    born, died = (None, article.died) if name == "birth_date" else (article.born, None)
    is_to_come = is_past and _is_to_come(written.row.marked or written.row.value, written.lang)
    if (
        is_to_come
        or (dates and all(map(_is_future, dates)))
        or _future_dates(written) - _future_dates(candidate.target)
    ):
        yield say("This date has not come yet.")
    elif dates and all((born and born.after(date)) or (died and date.after(died)) for date in dates):
        yield say("The death would be before the birth.")
    elif isinstance(period := written.value, Period) and period.end and period.start.after(period.end):
        yield say("The period would end before it starts.")


def _dates_in(value: Value) -> list[Date]:
    readings = value.readings if isinstance(value, Ambiguous) else (value,)
    return [reading for reading in readings if isinstance(reading, Date)]


def _is_future(date: Date) -> bool:
    return date.after(Date(*datetime.date.today().timetuple()[:3]))


def _future_dates(fact: Fact) -> set[str]:
    """What would date the figure, had it come yet: `Fact.as_of` reads only past years."""
    is_figure = isinstance(fact.value, Quantity | Ambiguous)
    texts = _IN_BRACKETS.findall(fact.row.value) if is_figure else []
    texts += [
        shown(field.wikitext, fact.lang).marked for field in fact.row.fields if field.role == Role.AS_OF
    ]
    return {text for text in texts if _is_to_come(text, fact.lang)}


def _is_to_come(text: str, lang: str) -> bool:
    if language(lang).settings.get("other_calendar"):
        return False
    # The reader takes a far-off year for no year at all, so a past one stands in for it.
    this_year = datetime.date.today().year
    in_the_past = re.sub(
        r"(?<!\d)\d{4}(?!\d)", lambda year: "2000" if int(year[0]) > this_year else year[0], text
    )
    dates = _dates_in(read_value(in_the_past, lang, Hints("date")).value)
    return bool(dates) and (in_the_past != text or all(map(_is_future, dates)))


@check("backdated", Severity.WARNS, Moment.EDIT)
def backdated(candidate: Candidate) -> Iterator[Message]:
    new, old = candidate.as_of, candidate.target.as_of
    if not new or not old or candidate.edit_type != EditType.SUBSTITUTION:
        return
    offered = candidate.source.as_of
    is_as_offered = offered and new.agrees(offered)
    has_lost_its_reason = candidate.difference.rule == Rule.TIME and not new.after(old) and not is_as_offered
    if old.after(new) or has_lost_its_reason:
        yield say("The new value is dated %(new)s, no later than the old one's %(old)s.", new=new, old=old)


@check("undated", Severity.WARNS, Moment.SCAN | Moment.EDIT)
def undated(candidate: Candidate) -> Iterator[Message]:
    attribute = candidate.target.attribute
    if not (attribute and attribute.changes) or candidate.as_of or candidate.difference.is_heuristic:
        return
    if candidate.source.as_of:
        yield say("This changes with time, and nothing says when it held.")
    else:
        yield say("This changes with time, and the source does not say when it held.")
