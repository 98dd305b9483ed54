import datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline import data
from pipeline.findings import Unwritable
from pipeline.read.shown import shown
from pipeline.values.base import Hints, Relation
from pipeline.values.compare import compare
from pipeline.values.locales import normalise
from pipeline.values.read import read_value
from pipeline.values.style import Slot
from pipeline.values.types import Date, File, Offset, Period, Quantity, Url
from pipeline.values.units import METRIC
from pipeline.values.write import write_value
from pipeline.values.write_lists import append_items, write_link
from pipeline.values.writing import escape

LANGUAGES = ["en", "fr", "de", "ko", "ru", "ar", "zh", "hi", "ceb", "es", "sv", "nl", "tr", "af",
             "ja", "it", "pt", "pl", "cs", "fi", "hu", "uk", "el", "id", "ro", "da", "vi", "he", "bn", "lt", "lv"]  # fmt: skip


def write(value, lang, *examples, kind="", **slot):
    return write_value(value, Slot(lang, Hints(kind, in_wikitext=True), examples, **slot)).wikitext


@pytest.mark.parametrize(
    ("lang", "example", "expected"),
    [
        ("ru", "2001-11-25", "1984-03-07"),
        ("ru", "25.11.2001", "07.03.1984"),
        ("ru", "[[25 ноября]] [[2001 год]]а", "[[7 марта]] [[1984 год]]а"),
        ("it", "[[25 novembre]] [[2001]]", "[[7 marzo]] [[1984]]"),
        ("en", "November 25, 2001", "March 7, 1984"),
        ("en", "{{Start date|2001|11|25|df=y}}", "{{Start date|1984|3|7|df=y}}"),
        ("fr", "25 novembre 2001<br />(24 ans)", "7 mars 1984"),
        ("fr", "{{date|25|11|2001}}", "{{date|7|3|1984}}"),
        ("hi", "२५ नवंबर २००१", "७ मार्च १९८४"),
        ("zh", "2001年11月25日", "1984年3月7日"),
        ("en", "{{Birth date and age|2001|11|25}}", "7 March 1984"),  # nothing says that this one is alive
    ],
)
def test_a_date_follows_the_example(lang, example, expected):
    assert write(Date(1984, 3, 7), lang, example) == expected


def test_a_year_gains_no_day_from_its_example():
    assert write(Date(1921), "en", "{{Start date and age|2001|11|25}}") == "1921"


def test_a_death_date_template_gets_the_birth_date_that_it_needs():
    example = "{{Death date and age|1990|1|2|1910|3|4}}"
    assert (
        write(Date(2020, 5, 6), "en", example, born=Date(1950, 7, 8))
        == "{{Death date and age|2020|5|6|1950|7|8}}"
    )
    assert write(Date(2020, 5, 6), "en", example) == "6 May 2020"


def test_the_page_s_date_order_outranks_other_articles():
    assert write(Date(1984, 3, 7), "en", "25 November 2001", month_first=True) == "March 7, 1984"


def test_periods():
    assert write(Period(Date(1999), None), "de", "1980–heute") == "1999–heute"
    assert write(Period(Date(1999), Date(2004)), "sv") == "1999–2004"


@pytest.mark.parametrize(
    ("lang", "text", "example", "expected"),
    [
        ("de", "41,200", "9.800", "41.200"),
        ("es", "3,677,472", "3769495", "3677472"),
        ("fr", "41,200", "{{formatnum:9800}}", "{{formatnum:41200}}"),
        ("hi", "1,234,567", "१,४३,८५०", "१२,३४,५६७"),
        ("de", "US$2.4 billion", "1,9 Mrd. [[US-Dollar]]", "2,4 Mrd. [[US-Dollar]]"),
        ("fr", "€2.4 billion", "1,9 milliard d'euros", "2,4 milliards d'euros"),
        ("es", "€3.1 trillion", "900 millones €", "3,1 billones de euros"),
        ("zh", "US$2.4 billion", "15亿美元", "24亿美元"),
        ("de", "€40 million", "3 Mio. USD", "40\xa0Mio. €"),
        ("en", "1,800 mm", "{{convert|1.65|m|ftin}}", "{{convert|1.8|m|ftin}}"),
        ("de", "3,174 m", "3147 m", "3174 m"),
        ("nl", "170 lb", "80 kg", "77 kg"),
    ],
)
def test_a_quantity_follows_the_example(lang, text, example, expected):
    assert write(read_value(text, "en").value, lang, example) == expected


def test_a_template_that_adds_the_unit_gets_a_bare_number():
    assert write(Quantity(Decimal("38.6"), "mile**2"), "de", unit="kilometer**2", wants_bare=True) == "100.0"


def test_a_figure_of_another_kind_is_refused():
    with pytest.raises(Unwritable):
        write(Quantity(Decimal(5), "kilogram"), "en", "1.80 m")


@pytest.mark.parametrize(
    ("example", "expected"),
    [
        ("{{URL|old.example}}", "{{URL|1=https://new.example/?a=1}}"),
        ("[http://old.example Old]", "[https://new.example/?a=1 new.example]"),
        ("www.old.example", "new.example/?a=1"),
    ],
)
def test_a_url_follows_the_example(example, expected):
    assert write(Url("https://new.example/?a=1"), "en", example, kind="url") == expected


def test_a_link_hides_what_the_example_s_hides():
    assert write_link("English language", ["[[French language|French]]"]) == "[[English language|English]]"
    assert write_link("Idioma inglés", ["[[Idioma francés|francés]]"]) == "[[Idioma inglés|inglés]]"
    assert write_link("Basque Country", ["[[French language|French]]"]) == "[[Basque Country]]"


def test_a_file_takes_the_parameter_s_shape():
    assert write(File("New.svg"), "en", "Old.svg") == "New.svg"
    assert (
        write(File("New.svg"), "he", "[[קובץ:Old.svg|110px|link=Old|Old flag]]") == "[[קובץ:New.svg|110px]]"
    )


def test_coordinates_leave_the_example_s_place_behind():
    place = read_value("52°31′N 13°24′E", "en").value
    assert (
        write(place, "en", "{{coord|1|2|S|3|4|W|region:AU|display=inline|name=X}}")
        == "{{coord|52|31|N|13|24|E|display=inline}}"
    )


@pytest.mark.parametrize(
    ("current", "expected"),
    [
        ("[[A]]<br />[[B]]", "[[A]]<br />[[B]]<br />[[C]]"),
        ("[[A]]<ref>x</ref>", "[[A]]<ref>x</ref>, [[C]]"),
        ("{{hlist|[[A]]|[[B]]}}", "{{hlist|[[A]]|[[B]]|[[C]]}}"),
        ("{{plainlist|\n* [[A]]\n}}", "{{plainlist|\n* [[A]]\n* [[C]]\n}}"),
        ("{{flatlist|\n*{{lang|de|A}}}}", "{{flatlist|\n*{{lang|de|A}}\n*[[C]]}}"),
    ],
)
def test_appending_keeps_the_list_s_form(current, expected):
    assert append_items(current, ["[[C]]"], Slot("en")) == expected


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(LANGUAGES),
    st.dates(datetime.date(1500, 1, 1), datetime.date(2025, 12, 31)),
    st.integers(1, 3),
)
def test_a_written_date_reads_back(lang, day, precision):
    date = Date(*(day.year, day.month, day.day)[:precision])
    assert read_value(shown(write(date, lang, kind="date"), lang).marked, lang, Hints("date")).value == date


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.sampled_from(LANGUAGES),
    st.integers(1, 999_999),
    st.sampled_from([-2, -1, 0, 6, 9]),
    st.sampled_from([("", "USD"), ("", "EUR"), ("kilometer**2", ""), ("meter", ""), ("kilogram", "")]),
)
def test_a_written_quantity_reads_back(lang, digits, exponent, unit):
    quantity = Quantity(Decimal(digits).scaleb(exponent), *unit, scale=max(exponent, 0))
    assert (
        compare(read_value(shown(write(quantity, lang), lang).marked, lang).value, quantity) == Relation.EQUAL
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_unit_is_written_with_its_number(lang):
    for unit in data.wiki(lang)["units"].keys() - (set() if lang == "en" else METRIC.keys()):
        for amount in (1, 2, 860):
            assert str(amount) in normalise(write(Quantity(Decimal(amount), unit), lang))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab{}[]<>|&#;:/'~=*_", max_size=12))
def test_escaped_text_shows_as_itself(text):
    assert shown(escape(f"{text}x"), "en").text == f"{text}x".strip("|")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.integers(-12, 13),
    st.sampled_from([0, 30, 45]),
    st.sampled_from(["+1", "−3", "UTC+5:30", "(GMT -4)", "[[UTC+01:00|+1]]", "±0"]),
)
def test_an_offset_reads_back_in_any_form(hours, minutes, example):
    offset = Offset(60 * hours + (minutes if hours >= 0 else -minutes))
    wikitext = write(offset, "en", example, kind="offset")
    assert read_value(shown(wikitext, "en").marked, "en", Hints("offset")).value == offset


def test_a_month_word_follows_its_number_where_the_year_comes_first():
    assert read_value("1990 оной 5 һарын 7", "bxr", Hints("date")).value == Date(1990, 5, 7)
    assert not isinstance(read_value("5 һарын 7, 1990", "bxr", Hints("date")).value, Date)


def test_a_figure_may_have_a_zero_after_its_scale_word():
    assert read_value("60万0370", "ja", Hints("count")).value.amount == 600370
