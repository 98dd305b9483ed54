"""No rule writes a value that was not read whole, or writes over one."""

import pytest

from tests.suggest.helpers import NEW, compare, left_out, only, page

NEWER = page("en", f"revenue = €9 million (2024){NEW}")


@pytest.mark.parametrize(
    ("lang", "line", "parameter"),
    [
        ("de", "Umsatz = 240 Mio. Euro (Verlust, 2023)", "revenue"),
        ("en", "revenue = US$240,000<sup>b</sup>", "revenue"),
        ("en", "employees = 312 (full-time) 298 (part-time)", "employees"),
        ("en", "birth_date_hijri = 3 May 1350", "birth_date"),
        ("de", "Umsatz (Mio.) = 240 Euro", "revenue"),
        ("en", "founded = 1950<br>as Arvo Ltd", "founded"),
        ("en", "website = https://arvo.example (defunct)", "website"),
        ("am", "population = 51,200\n| population_as_of = 2013 ዓ.ም.", "population"),
    ],
)
def test_a_source_with_a_remainder_is_left_out(lang, line, parameter):
    assert left_out(page("simple", f"{parameter} ="), page(lang, line)) == {"remainder"}


@pytest.mark.parametrize(
    ("old", "reason"),
    [
        ("€7 million (loss, 2020)", "remainder"),
        ("€7 million<sup>a</sup> (2020)", "remainder"),
        ("€7 million (2021)<br>€6 million (2020)", "remainder"),
        ("{{nbsp|XII|XIII}}", "computed"),
        ("{{flagicon|DEU}}", "computed"),
        ("{{circa|1900}}", "not-comparable"),
    ],
)
def test_a_target_that_was_not_read_whole_is_not_overwritten(old, reason):
    assert left_out(page("simple", f"revenue = {old}"), NEWER) == {reason}


def test_a_date_in_another_calendar_is_not_overwritten_beside_a_blank_figure():
    target = page("am", "population =", "population_as_of = 2013 ዓ.ም.")
    assert left_out(target, page("en", "population = 43,850 (2015)")) == {"remainder"}


def test_no_year_is_written_where_it_would_be_read_in_another_calendar():
    assert left_out(page("ne", "revenue ="), NEWER) == {"other-calendar"}


def test_equal_figures_are_not_in_sync_if_one_has_a_remainder():
    source = page("de", "Umsatz = 7 Mio. Euro (Verlust)")
    assert left_out(page("simple", "revenue = €7 million"), source) == {"remainder"}


def test_a_value_with_a_remainder_is_no_witness():
    doubtful = page("de", "Umsatz = 9 Mio. Euro (Verlust, 2024)")
    assert not only(page("simple", "revenue ="), NEWER, doubtful).witnesses


def test_a_templates_name_means_what_it_does_on_its_own_wiki():
    source = page("en", "founded = 1150")
    assert left_out(page("fr", "fondation = {{s|XII}}"), source) == {"computed"}
    assert only(page("simple", "founded ="), page("ru", "основана = {{s|1150}}")).proposed == "1150"


def test_of_several_years_the_latest_is_taken():
    source = page("fr", "chiffre d'affaires = 190 millions € (2022)<br>240 millions € (2023)")
    assert only(page("simple", "revenue ="), source).changes[0].new == "€240 million (2023)"
    assert not compare(page("simple", "revenue = €240 million (2023)"), source).suggestions


def test_a_links_own_title_names_the_currency_after_language_links_are_followed():
    source = page("ru", "оборот = 2,4 млрд [[Канадский доллар|долларов]] (2023)")
    assert only(page("simple", "revenue ="), source).changes[0].new == "CAD 2.4 billion (2023)"


@pytest.mark.parametrize(
    "value",
    [
        *(
            unit * (19_500 // len(unit))
            for unit in ("a <b ", "<ref ", "<br ", "<1 ", "<b </b>", "[http://a ")
        ),
        "{{nowrap|" * 36 + "500" + "}}" * 36,
        "[[a|" * 36 + "500" + "]]" * 36,
    ],
    ids=lambda value: value[:9],
)
def test_tangled_markup_leaves_only_its_own_row_out(value):
    comparison = compare(
        page("de", "Mitarbeiterzahl =", "Gründung ="), page("en", f"employees = {value}", "founded = 1950")
    )
    assert [suggestion.proposed for suggestion in comparison.suggestions] == ["1950"]
    assert [row.check for row in comparison.left_out] == ["computed"]
