"""Values that look simple and mean something else."""

import pytest

from pipeline.page import Page
from tests.suggest.helpers import (
    NEW,
    checks,
    compare,
    left_out,
    linked,
    no_difference,
    only,
    page,
)

PEOPLE = list(
    linked("en", "de", "Ann Lee", "Bo Ek", "Carl Om", "Apple Inc.", ("United States", "Vereinigte Staaten"))
)


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (("en", "networth = US$2 billion"), ("en", "networth =")),
        (("uk", "національність = [[Українці]]"), ("uk", "національність =")),
    ],
)
def test_sensitive_fields_stay_out_under_any_spelling(source, target):
    assert left_out(page("simple", target[1]), page(*source)) == {"sensitive"}


@pytest.mark.parametrize(
    ("lang", "line", "parameter", "reason"),
    [
        ("ja", "純利益 = △120億円", "net_income", "remainder"),
        ("en", "net_income = {{color|red|US$5 million}}", "net_income", "computed"),
        ("en", 'net_income = <span style="color:red">US$5 million</span>', "net_income", "remainder"),
        ("en", "net_income = {{loss}} US$5 million", "net_income", "computed"),
        ("en", "height = {{convert|5|ft|11+1/2|in}}", "height", "unreadable"),
        ("en", "height_ft = 5\n| height_in = 11", "height", "computed"),
        ("en", "employees = " + "9" * 40, "employees", "unreadable"),
        ("es", "superficie = 1,234 km²", "area", "ambiguous"),
        ("id", "revenue = Rp 5 M", "revenue", "unreadable"),
        ("be", "revenue = 5 млн руб.", "revenue", "unreadable"),
        ("en", "revenue = [[Sudanese pound|£]]5 million", "revenue", "remainder"),
        ("it", "fondazione = -753", "founded", "unreadable"),
        ("fa", "تاریخ تولد = ۱۳۵۰/۰۵/۱۲", "birth_date", "unreadable"),
        ("en", "born = Baptised<br>3 May 1571", "birth_date", "unreadable"),
        ("de", "Gründung = um<br>1200", "founded", "unreadable"),
        ("en", "website = https://web.archive.org/web/2010/http://arvo.example/", "website", "archived"),
        (
            "en",
            "employees = 500<ref>[https://example.org/a A] {{failed verification}}</ref>",
            "employees",
            "doubted",
        ),
    ],
)
def test_a_value_with_a_second_reading_is_left_out(lang, line, parameter, reason):
    assert reason in left_out(page("simple", f"{parameter} ="), page(lang, line))


@pytest.mark.parametrize(
    ("lang", "line", "parameter", "written"),
    [
        ("en", "revenue = [[Egyptian pound|£]]5 million", "revenue", "EGP 5 million"),
        ("en", "revenue = [[United States dollar|$]]5 million", "revenue", "US$5 million"),
        ("en", "revenue = A$5 million", "revenue", "AUD 5 million"),
        ("en", "revenue = ₹2 lakh crore", "revenue", "₹2 trillion"),
        ("en", "net_income = –€5 million", "net_income", "-€5 million"),
        ("fr", "chiffre d'affaires = 12 M€", "revenue", "€12 million"),
        ("ko", "매출액 = 3천억 원", "revenue", "₩300 billion"),
        ("it", "data di nascita = 1º maggio 1871", "birth_date", "1 May 1871"),
        ("pt", "data de nascimento = {{dni|3|5|1871}}", "birth_date", "3 May 1871"),
        ("de", "aktive Jahre = seit 1998", "years_active", "1998–"),
        ("en", "employees = 500 ({{as of|2020|lc=y}})", "employees", "500 (2020)"),
        ("ja", "従業員数 = 500人（2023年3月期）", "employees", "500 (2023)"),
    ],
)
def test_less_common_spellings_are_read(lang, line, parameter, written):
    assert only(page("simple", f"{parameter} ="), page(lang, line)).changes[0].new == written


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("website = https://arvo.example?lang=en", "website = https://arvo.example/", "equal"),
        ("website = https://xn--mnchen-3ya.example", "website = https://münchen.example", "equal"),
        (
            "website = https://arvo.example",
            "website = https://web.archive.org/web/2010/http://arvo.example/",
            "equal",
        ),
        ("postal_code = D-48120", "postal_code = 48120", "equal"),
        ("revenue = €5 million (2023)", "revenue = €7 million (2024/25)", "older"),
        ("revenue = €5 million (2023)", "revenue = €7 million (Q3 2024)", "older"),
    ],
)
def test_nothing_is_offered_for_what_the_target_has_or_has_newer(source, target, reason):
    assert no_difference(page("simple", target), page("en", source)) == reason


def test_a_figure_that_another_row_gives_is_not_offered_again():
    target = page("simple", "population = 48,000 (2020)", "population_est = 51,234")
    assert left_out(target, page("en", "population = 51,234 (2023)")) == {"already-there"}


@pytest.mark.parametrize(
    "line",
    [
        "employees = 500 (2022/23)",
    ],
)
def test_a_qualifier_that_is_not_carried_is_pointed_out(line):
    assert "qualifier" in checks(only(page("simple", f"{line.split()[0]} ="), page("en", line)))


def test_a_language_beside_an_address_is_no_qualifier():
    assert "qualifier" not in checks(
        only(page("de", "Website ="), page("en", "website = https://arvo.example (in English)"))
    )


def test_a_link_whose_label_names_another_subject_is_not_carried():
    target = page("de", "Gründer =", "Land =")
    source = page("en", "founder = [[Apple Inc.|Steve Wozniak]]", "country = [[United States|U.S.]]")
    comparison = compare(target, source, library=PEOPLE)
    assert [suggestion.proposed for suggestion in comparison.suggestions] == ["Vereinigte Staaten"]
    assert [row.check for row in comparison.left_out] == ["other-subject"]


def test_a_redirect_to_another_subject_is_not_carried():
    library = [*PEOPLE, Page("en", "Woz", "#REDIRECT [[Apple Inc.]]")]
    assert left_out(page("de", "Gründer ="), page("en", "founder = [[Woz]]"), library=library) == {
        "other-subject"
    }


def test_a_name_above_the_date_is_no_birthplace():
    source = page("en", "born = [[Ann Lee]]<br>3 May 1871<br>[[United States]]")
    assert only(page("de", "Geburtsort ="), source, library=PEOPLE).proposed == "Vereinigte Staaten"


def test_a_date_keeps_the_meaning_that_its_title_gives_it():
    source = page("en", "established_title = Incorporated", "established_date = 3 May 1871")
    assert "uncertain-link" in checks(only(page("de", "Gründung ="), source))
    assert only(
        page("de", "Gründung ="), page("en", "established_title = Founded", "established_date = 3 May 1871")
    )


@pytest.mark.parametrize("number", ["", "2"])
def test_a_term_is_carried_only_within_one_office(number):
    def box(lang, office, predecessor):
        return page(lang, f"office{number} = [[{office}]]", f"predecessor{number} = {predecessor}")

    library = [*PEOPLE, *linked("en", "de", "Mayor", "Senator")]
    source = box("en", "Mayor", "[[Bo Ek]]")
    assert only(box("de", "Mayor", ""), source, library=library).proposed == "Bo Ek"
    comparison = compare(box("de", "Senator", ""), source, library=library)
    assert [(row.value, row.check) for row in comparison.left_out] == [("Bo Ek", "other-group")]


@pytest.mark.parametrize(
    ("lang", "lines", "body"),
    [
        ("en", ["birth_date = 3 May 1971", "death_date = –"], ""),
        ("fa", ["تاریخ تولد = ۱۳۵۰"], ""),
        ("en", [], "[[Category:Living people]]"),
    ],
)
def test_anyone_who_may_be_alive_needs_a_reference(lang, lines, body):
    assert only(page(lang, *lines, "height =", body=body), page("de", "Körpergröße = 181 cm")).blocked


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("death_date = 3 May 2050", ["death_date ="]),
        ("birth_date = 3 May 1971", ["birth_date =", "death_date = 1 May 1950"]),
    ],
)
def test_an_impossible_date_blocks(source, target):
    assert "impossible-date" in checks(only(page("simple", *target), page("en", source + NEW)))


def test_a_census_can_stand_for_a_population_but_not_the_reverse():
    census = page("en", "population_census = 51,234", "population_census_year = 2023")
    assert only(page("de", "Einwohner = 48.000 (2020)"), census).proposed == "51.234 (2023)"
    plain = page("en", f"population = 51,234 (2023){NEW}")
    assert left_out(page("simple", "population_census ="), plain) == {"no-parameter"}
