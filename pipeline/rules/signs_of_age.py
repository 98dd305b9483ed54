"""Signs that a source's value is the older one.

They are enough to keep it from being offered, and too weak to make the target's a sure update elsewhere.
"""

import datetime
import re

from pipeline.facts import Fact
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.rules.holders import Holder
from pipeline.rules.updates import goes_against_trend
from pipeline.values.types import Url

RECENT_YEARS = 12  # after that, most holders have left, and a page that stopped then is stale itself
FRESHER_BY_YEARS = 3

_RECENT_YEAR = re.compile(r"20(?<![\d.,]20)\d\d(?!\d)")


def sign_of_age(source: Fact, source_page: Page, target: Fact, target_page: Page) -> Message | None:
    if isinstance(source, Holder) and isinstance(target, Holder):
        return _of_holder(source, source_page, target, target_page)
    if goes_against_trend(source, target):
        return _of_figure(source, source_page, target, target_page)
    if _has_scheme(source, "http://") and _has_scheme(target, "https://"):
        return say("The source's address starts with http://, as older ones do, and this article's does not.")
    return None


def _of_holder(source: Holder, source_page: Page, target: Holder, target_page: Page) -> Message | None:
    if source.term:
        return say("The term of the source's holder has ended.") if source.term.is_over else None
    if target.term and not target.term.is_over and _is_recent(target.term.first.year):
        return say(
            "This article's holder is dated %(year)s, and the source's has no date.", year=target.as_of
        )
    return _fallen_behind(source_page, target_page)


def _of_figure(source: Fact, source_page: Page, target: Fact, target_page: Page) -> Message | None:
    """Figures also move against their trend, so the rest of an undated page has to point the same way."""
    new, old = source.as_of, target.as_of
    if old and not new and _latest_year(source_page) <= old.year:
        return say("The source's figure is undated, and behind this article's of %(year)s.", year=old)
    if new and not old and _latest_year(target_page) > new.year + 1:
        return say("The source's figure is from %(year)s, and behind this article's.", year=new)
    return (
        _fallen_behind(source_page, target_page) if not (new or old) and _latest_year(source_page) else None
    )


def _fallen_behind(source: Page, target: Page) -> Message | None:
    year = _latest_year(target)
    if _is_recent(year) and year >= _latest_year(source) + FRESHER_BY_YEARS:
        return say("This article has news of %(year)s, and the source has nothing so recent.", year=year)
    return None


def _latest_year(page: Page) -> int:
    """A page was last edited no earlier than the latest past year that it names. 0 if it names none."""
    years, this_year = map(int, _RECENT_YEAR.findall(page.wikitext)), datetime.date.today().year
    return max((year for year in years if year <= this_year), default=0)


def _is_recent(year: int) -> bool:
    return year > datetime.date.today().year - RECENT_YEARS


def _has_scheme(fact: Fact, scheme: str) -> bool:
    return isinstance(fact.value, Url) and fact.value.address.lower().startswith(scheme)
