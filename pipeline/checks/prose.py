"""Whether the target's own text supports a new value, or still states the old one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pipeline.checks.candidate import Candidate
from pipeline.facts import Fact
from pipeline.findings import Moment, Severity, check
from pipeline.message import Message, say
from pipeline.suggestion import EditType
from pipeline.values.dates import read_date
from pipeline.values.locales import language, normalise
from pipeline.values.numbers import NUMBER, numerals
from pipeline.values.types import Date, Items, Quantity, Value

PROSE_CHARACTERS = 30_000  # the lead and the first sections, where an infobox's facts are told
LEAD_CHARACTERS = 600
SMALLEST_TELLING = 100  # smaller numbers turn up by chance

_DATE_SHAPES = (
    r"\d\d?\.? (?:de )?[^\W\d]+\.? (?:de )?{0}|[^\W\d]+ \d\d?, {0}|{0} ?[年년] ?\d\d? ?[月월] ?\d\d? ?[日일]"
)
PROSE_AGREES = say("The article's own text gives this value too.")


def prose_notes(candidate: Candidate) -> tuple[Message, ...]:
    is_stated = _states(candidate.article.prose, candidate.written.value, candidate.target.lang)
    return (PROSE_AGREES,) if is_stated else ()


@check("prose", Severity.WARNS, Moment.ALWAYS)
def prose(candidate: Candidate) -> Iterator[Message]:
    text, lang, new = candidate.article.prose, candidate.target.lang, candidate.written.value
    if _states(text, new, lang):
        return
    if candidate.edit_type == EditType.SUBSTITUTION and _states(text, candidate.target.value, lang):
        yield say("The article's text still gives the old value.")
    elif isinstance(new, Date) and new.day and any(_dates(_plain(text)[:LEAD_CHARACTERS], new.year, lang)):
        yield say("The article's opening gives another day in %(year)s.", year=new.year)
    elif isinstance(new, Date) and _first_year(_plain(text), candidate.target) not in (None, new.year):
        yield say("The article's opening gives another year.")


@lru_cache(maxsize=8)  # an article's candidates are checked one after another
def _plain(wikitext: str) -> str:
    return normalise(wikitext[:PROSE_CHARACTERS].replace("[[", "").replace("]]", "").replace("&nbsp;", " "))


def _first_year(text: str, target: Fact) -> int | None:
    """A biography's first year is that of the birth."""
    is_birth = any(meaning.name == "birth_date" for meaning in target.meanings)
    year = (
        re.search(r"'''.{0,200}?(?<!\d)(1\d{3}|20\d\d)(?!\d)", text[:LEAD_CHARACTERS]) if is_birth else None
    )
    return int(year[1]) if year else None


@lru_cache(maxsize=64)
def _states(wikitext: str, value: Value, lang: str) -> bool:
    match value:
        case Quantity() if value.amount >= SMALLEST_TELLING and not value.scale:
            last_digits = f"{value.amount:f}"[-2:]
            numbers = (
                found[0] for found in NUMBER.finditer(_plain(wikitext)) if found[0].endswith(last_digits)
            )
            return any(numeral.amount == value.amount for number in numbers for numeral in numerals(number))
        case Date() if value.day:
            return value in _dates(_plain(wikitext), value.year, lang)
        case Items() if value.items and all(item.link for item in value.items):
            return all(item.link in _plain(wikitext) for item in value.items)
    return False


def _dates(text: str, year: int, lang: str) -> Iterator[Date]:
    for mention in re.finditer(str(year), text):
        window = text[max(0, mention.start() - 24) : mention.end() + 12]
        for shape in re.findall(_DATE_SHAPES.format(year), window):
            if isinstance(date := read_date(shape, language(lang)), Date):
                yield date
