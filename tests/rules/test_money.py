import re

import pytest

from pipeline.suggestion import Rule
from tests.suggest.helpers import NEW, compare, only, page


@pytest.mark.parametrize("lang", ["ru", "de", "tr", "dv", "bxr", "ja"])
@pytest.mark.parametrize("old", ["$1.191 [[trillion]]", "$1.191&nbsp;trillion"])
def test_dated_money_is_updated_with_its_year(lang, old):
    source = page("en", f"GDP_PPP = $2.715 trillion{NEW}", "GDP_PPP_year = 2020")
    target = page(lang, "GDP_PPP_year = 2005", f"GDP_PPP = {old}")
    suggestion = only(target, source)
    value, year = suggestion.changes
    assert (suggestion.rule, year.new) == (Rule.TIME, "2020")
    assert re.match(r"\$?2[.,]715\D", value.new) and "billion" not in value.new
    assert not compare(source, target).suggestions


@pytest.mark.parametrize("lang", ["bxr", "ts"])
def test_a_sum_copied_from_english_has_a_decimal_point(lang):
    source = page("dv", "GDP_PPP = $8.012 billion", "GDP_PPP_year = 2018")
    target = page(lang, "GDP_PPP = $3.518 billion", "GDP_PPP_year = 2009")
    assert [change.new for change in only(target, source).changes] == ["$8.012 billion", "2018"]


def test_a_sum_with_two_readings_has_the_one_near_the_other_wikis():
    source = page("bxr", "GDP_nominal = 22.542 billion $", "GDP_nominal_year = 2016")
    target = page("en", "GDP_nominal = $13.5 billion", "GDP_nominal_year = 2008")
    assert [change.new for change in only(target, source).changes] == ["$22.542 billion", "2016"]
    assert not compare(page("en", "GDP_nominal = "), source).suggestions
