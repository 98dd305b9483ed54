"""No rule writes a value that was not read whole, or writes over one."""

from dataclasses import replace

import pytest

from tests.suggest.helpers import NEW, checks, compare, example, left_out, only, page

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
        ("en", "birth_date = 4 March 1851{{efn|The day of the baptism.}}", "birth_date"),
        ("en", "population = 12,400\n| population_note = households", "population"),
        ("en", f"area_km2 = 17098246\n| area_footnote = {NEW} 17,125,191 with the islands", "area_km2"),
        ("en", "gross = {{flagicon|USA}} $45 million", "gross"),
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


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("pap", ["area_km2 = 199.951"]),
        ("en", ["area_km2 = 199.951", "population = 5.776.570"]),
        ("de", ["area_km2 = 83,600", "population = 4,599,000 (2011)"]),
    ],
)
def test_a_sign_that_the_wiki_or_the_box_also_groups_with_is_ambiguous(lang, lines):
    assert "ambiguous" in left_out(page("simple", "area_km2 ="), page(lang, *lines))


@pytest.mark.parametrize(
    ("held", "offered", "written"),
    [
        ("population = 1.234.567", "population = 277,821", "277821"),
        ("population = 1.234.567", "population = 1,277,821", "1.277.821"),
        ("revenue = 12.5 миллиард $", "revenue = $48.957 billion", "48,957 миллиард $"),
    ],
)
def test_no_figure_is_written_so_that_it_reads_a_thousand_times_off(held, offered, written):
    target = page("kk", held.partition("=")[0] + "=")
    assert only(target, page("en", offered), library=example("kk", held)).changes[0].new == written


def test_a_sum_with_no_known_scale_word_is_grouped_and_not_ready():
    suggestion = only(page("hak", "revenue ="), page("en", f"revenue = $205.327 billion (2015){NEW}"))
    assert suggestion.changes[0].new.startswith("205 327 000 000 $")
    assert checks(suggestion) == {"number-style"}


def test_two_fields_that_date_a_figure_differently_stop_it():
    lines = (
        "population_estimate = 11,410,651",
        "FR_total_population_estimate_year = 2016",
        "population_estimate_year = 2015",
    )
    assert left_out(page("simple", "population_estimate ="), page("en", *lines)) == {"remainder"}


@pytest.mark.parametrize(
    ("target", "source", "written"),
    [
        (["area_km2 ="], ["area_total = 1250", "area_unit = ha"], "12.5"),
        (["elevation_m ="], ["elevation = 1000", "elevation_unit = ft"], "30"),
        (["area =", "area_unit = ha"], ["area_km2 = 12.5"], "1250"),
    ],
)
def test_a_unit_in_another_parameter_counts(target, source, written):
    assert only(page("simple", *target), page("en", *source)).proposed.replace(",", "").startswith(written)


@pytest.mark.parametrize(
    ("parameter", "lines"),
    [
        ("area_km2", ["area_total = 1250", "area_unit = cuerdas"]),
        ("population", ["population_total = 240,000", "total_type = Metro"]),
        ("net_income", ["net_loss = US$240 million (2023)"]),
        ("net_income", ["gross_profit = US$240 million (2023)"]),
        ("elevation_m", ["depth = 28 m"]),
        ("death_date", ["disappeared_date = 2 May 1945"]),
        ("GDP_nominal", ["GDP_nominal = $7,700"]),
    ],
)
def test_another_fact_is_not_offered(parameter, lines):
    assert not compare(page("simple", f"{parameter} ="), page("en", *lines)).suggestions


def test_nothing_was_founded_in_the_future():
    assert "impossible-date" in checks(only(page("simple", "founded ="), page("en", "founded = 2054")))


def test_a_new_date_goes_to_the_plainest_parameter():
    target = page(
        "simple", "population_estimate =", "FR_population_estimate_year =", "population_estimate_year ="
    )
    suggestion = only(target, page("en", "population_estimate = 6,916,548 (2020)"))
    assert [change.parameter for change in suggestion.changes][1:] == ["population_estimate_year"]


@pytest.mark.parametrize("old", ["18.72", "18,72"])
def test_a_figure_before_an_english_word_has_a_point(old):
    target = page("kk", f"GDP_PPP = ${old} billion (2006)")
    assert only(target, page("en", "GDP_PPP = $36.505 billion (2016)")).proposed.startswith("$36.505 billion")


@pytest.mark.parametrize("notes", ["reflist|group=n", "notelist"])
def test_a_list_of_notes_in_running_text_keeps_its_group(notes):
    lists = "".join(
        f"{{{{{template}|refs=<ref name=a>[https://example.org/{path} A]</ref>}}}}"
        for template, path in ((notes, "note"), ("reflist", "source"))
    )
    source = page("en", "employees = 500 (2023)<ref name=a/>")
    source = replace(source, wikitext=source.wikitext + lists)
    assert only(page("simple", "employees ="), source).reference.url == "https://example.org/source"


def test_one_decimal_point_in_a_box_settles_nothing_where_editors_mix_signs():
    target = page("simple", "area_km2 =", "hdi = 0.53")
    assert left_out(target, page("pap", "area = 17.364", "hdi = 0.53")) == {"ambiguous"}
