from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.read.shown import shown
from pipeline.values.base import Hints, Relation
from pipeline.values.compare import compare
from pipeline.values.read import read_value
from pipeline.values.types import Ambiguous, Date, Items, Period


def read(wikitext, lang, kind=""):
    return read_value(shown(wikitext, lang).marked, lang, Hints(kind, in_wikitext=True))


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "March 7, 1984"), ("en", "7th of March 1984"), ("fr", "[[7 mars]] [[1984]]"), ("de", "07.03.1984"),
        ("es", "7 de marzo de 1984"), ("ru", "7 марта 1984 года"), ("ar", "٧ مارس ١٩٨٤"), ("ar", "7 آذار 1984"),
        ("zh", "1984年3月7日"), ("hi", "७ मार्च १९८४"), ("ko", "1984년 3월 7일 (41세)"), ("ceb", "7 Marso 1984"),
        ("sv", "1984-03-07"), ("nl", "7-3-1984"), ("tr", "7 Mart 1984 (41 yaşında)"), ("af", "7 Maart 1984"),
        ("hu", "1984. március 7."), ("fi", "7. maaliskuuta 1984"), ("en", "{{birth date and age|1984|3|7}}"),
    ],
)  # fmt: skip
def test_dates(lang, text):
    assert read(text, lang).value == Date(1984, 3, 7)


def test_a_date_keeps_its_precision():
    assert read("1984", "de", "date").value == Date(1984)
    assert read("März 1984", "de").value == Date(1984, 3)
    assert read("2007–08", "en", "period").value == Period(Date(2007), Date(2008))
    assert read("1999–present", "en").value == Period(Date(1999), None)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "31 February 1984"),
        ("en", "c. 1984"),
        ("ru", "15 год до н. э."),
        ("en", "1984 or 1985"),
        ("fa", "۱۳۶۲"),
    ],
)
def test_what_is_not_one_date_is_text(lang, text):
    assert isinstance(read(text, lang, "date").value, Items)


@pytest.mark.parametrize(
    ("lang", "text", "amount", "unit"),
    [
        ("de", "3,2 Mrd. €", "3.2e9", "EUR"), ("de", "1,5 Billionen USD", "1.5e12", "USD"),
        ("es", "2 billones de euros", "2e12", "EUR"), ("es", "3 mil millones USD", "3e9", "USD"),
        ("en", "US$1.545 billion", "1.545e9", "USD"), ("en", "₹12 crore", "12e7", "INR"), ("hi", "३ लाख", "3e5", ""),
        ("zh", "1638億美元", "1638e8", "USD"), ("ja", "1億2000万円", "1.2e8", "JPY"), ("ko", "3만 5000명", "35000", ""),
        ("fr", "12 400,5 km²", "12400.5", "kilometer**2"), ("ru", "170 тыс. чел.", "170000", ""),
        ("hi", "१,४३,८५०", "143850", ""), ("fa", "۸۹۱٫۸۲", "891.82", ""), ("tr", "%19,4", "19.4", "percent"),
        ("en", "5 ft 11 in (1.80 m)", "71", "inch"), ("en", "£17.5m", "17.5e6", "GBP"), ("en", "17.5 m", "17.5", "meter"),
        ("de", "{{formatnum:1.234}}", "1.234", ""), ("en", "−US$5 million", "-5e6", "USD"),
    ],
)  # fmt: skip
def test_quantities(lang, text, amount, unit):
    value = read(text, lang).value
    assert (value.amount, value.unit or value.currency) == (Decimal(amount), unit)


@pytest.mark.parametrize(
    ("lang", "text", "kind"),
    [
        ("en", "16.814", "count"),
        ("de", "16,814", "count"),
        ("de", "1.234", "area"),
        ("en", "01/02/2024", "date"),
    ],
)
def test_an_ambiguous_value_is_not_guessed(lang, text, kind):
    assert isinstance(read(text, lang, kind).value, Ambiguous)


@pytest.mark.parametrize(
    "text",
    [
        "95,855 (2007)",
        "95,855 <small>(as of 31 December 2007)</small>",
        "95,855 (2007 census)",
        "95,855 in 2007",
    ],
)
def test_a_figure_and_its_year_stay_a_pair(text):
    reading = read(text, "en", "count")
    assert (reading.value.amount, reading.as_of.year) == (95855, 2007)


@pytest.mark.parametrize(
    ("one", "other", "kind", "relation"),
    [
        ("3.7 million", "3,677,472", "", Relation.EQUAL),
        ("{{convert|1.80|m}}", "5 ft 11 in", "", Relation.EQUAL),
        ("1,800 mm", "1.8 m", "", Relation.EQUAL),
        ("312", "313", "", Relation.DIFFERENT),
        ("100", "140", "", Relation.DIFFERENT),
        ("€5 million", "US$5 million", "", Relation.UNKNOWN),
        ("5 km", "5 kg", "", Relation.UNKNOWN),
        ("1984", "7 March 1984", "date", Relation.EQUAL),
        ("{{URL|a.example}}", "[https://www.A.example/en/ Site]", "url", Relation.EQUAL),
        ("{{coord|52|31|N|13|24|E}}", "{{coord|52.52|13.41}}", "", Relation.EQUAL),
        ("{{coord|52|31|N|13|24|E}}", "{{coord|52.52|-13.41}}", "", Relation.DIFFERENT),
        ("3-16-148410-X", "ISBN 978-3-16-148410-0", "identifier", Relation.EQUAL),
        ("030", "+49 30", "identifier", Relation.EQUAL),
        ("030", "+4930", "identifier", Relation.EQUAL),
        ("(+49) 030", "+49 (0) 30", "identifier", Relation.EQUAL),
        ("41", "+41", "identifier", Relation.EQUAL),
        ("+1", "+41", "identifier", Relation.DIFFERENT),
        ("1", "+41", "identifier", Relation.DIFFERENT),
        ("01", "+41", "identifier", Relation.DIFFERENT),
        ("+242", "+1 242", "identifier", Relation.DIFFERENT),
        ("030", "+49 130", "identifier", Relation.DIFFERENT),
        ("[[Jazz]], [[Blues]]", "{{hlist|jazz}}", "", Relation.MORE),
        ("[[Jazz]]", "[[Blues]]", "", Relation.DIFFERENT),
        ("drums", "Schlagzeug", "", Relation.UNKNOWN),
    ],
)
def test_comparing(one, other, kind, relation):
    assert compare(read(one, "en", kind).value, read(other, "en", kind).value) == relation


PIECES = [*"0123456789.,-–/()|$%° ", "1984", "km", "May", "million", "万", "٣", "²", "N", "E", "www.", "×10"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20),
    st.sampled_from(["en", "de", "zh", "ar", "unknown"]),
    st.sampled_from(["", "count", "date", "period", "money", "url", "identifier"]),
)
def test_any_text_reads_and_never_differs_from_itself(text, lang, kind):
    value = read_value(text, lang, Hints(kind)).value
    assert compare(value, value) in (Relation.EQUAL, Relation.UNKNOWN)
