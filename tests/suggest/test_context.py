"""What the rest of the two pages says about a row: its sources, its date and its neighbours."""

import pytest

from tests.suggest.helpers import (
    NEW,
    OLD,
    checks,
    compare,
    example,
    left_out,
    linked,
    no_difference,
    only,
    page,
    patched,
)

NEWER = page("en", f"population = 51,234 (2023){NEW}")
PEOPLE = list(linked("en", "de", "Ann Lee", "Bo Ek", "Chicago"))
CENSUS = '<ref name="c">Census</ref>'


def outdated(reference, body):
    return page("simple", f"population = 48,000 (2020){reference}", body=body)


@pytest.mark.parametrize("use", ["{{r|b|c}}", "{{r|c|p=4}}", '<ref name="c" />'])
def test_a_listed_reference_stays_while_anything_uses_it(use):
    assert CENSUS in patched(outdated('<ref name="c" />', f"{use}\n{{{{reflist|refs=\n{CENSUS}\n}}}}"), NEWER)


@pytest.mark.parametrize("opening", ["{{reflist|30em|refs=\n<!-- c -->", "{{مراجع|مراجع=\n"])
def test_a_listed_reference_goes_with_its_last_use_in_any_list(opening):
    assert "Census" not in patched(outdated("{{r|c|p=4}}", f"Text.\n{opening}{CENSUS}\n}}}}"), NEWER)


def test_a_definition_never_moves_into_a_comment():
    assert patched(outdated(CENSUS, "<!-- {{r|c}} --> <ref name=c/>"), NEWER).endswith(
        f"<!-- {{{{r|c}}}} --> {CENSUS}"
    )


def test_a_citation_that_a_short_footnote_points_to_is_not_removed():
    target = outdated("<ref>{{cite book|last=Lee|year=2020|title=C}}</ref>", "{{sfn|Lee|2020|p=3}}")
    assert left_out(target, NEWER) == {"markup"}


def test_every_footnote_parameter_loses_the_old_reference_whatever_its_name():
    target = page(
        "simple", "population = 48,000 (2020)", f"population_note = {OLD}", f"population_qqq = {OLD}"
    )
    assert OLD not in patched(target, NEWER)


@pytest.mark.parametrize(
    ("references", "url"),
    [
        ("<ref>Other sources give only 400, as in [https://example.org/a A].</ref>", None),
        ("<ref>[https://www.imdb.com/a A]</ref>", None),
        (
            "<ref>[https://example.org/a Report 2010]</ref><ref>[https://example.org/b Report 2023]</ref>",
            "https://example.org/b",
        ),
        (
            "<ref>Amt für amtliche und andere Statistik: [https://example.org/a A]</ref>",
            "https://example.org/a",
        ),
        ("<ref>{{Literatur|Titel=A|Online=[https://example.org/a Volltext]}}</ref>", "https://example.org/a"),
    ],
)
def test_the_reference_carried_is_one_for_the_value(references, url):
    reference = only(
        page("de", "Mitarbeiterzahl ="), page("en", f"employees = 500 (2023){references}")
    ).reference
    assert (reference and reference.url) == url


def test_one_items_reference_is_not_put_on_a_whole_list():
    source = page("en", f"founder = [[Ann Lee]]{NEW} and [[Bo Ek]]")
    assert only(page("de", "Gründer ="), source, library=PEOPLE).reference is None


def test_a_reference_to_another_page_of_the_same_work_is_not_reused():
    source = page("en", f"employees = 500 (2023){NEW}{{{{rp|45}}}}")
    written = (
        only(page("de", "Mitarbeiterzahl =", body=NEW.replace("<ref>", '<ref name="n">')), source)
        .changes[0]
        .new
    )
    assert written == "500 (2023)<ref>[https://example.org/new New], S. 45</ref>"


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        (["father = [[Bo Ek]]"], ["Mutter ="], "no-parameter"),
        (["max-depth = 120 m"], ["mittlere Tiefe ="], "no-parameter"),
        (["GDP_PPP = US$3 trillion"], ["BIP nominal ="], "no-parameter"),
        (["pages = 312", "translator = Ann"], ["Seiten ="], "other-edition"),
        (["death_place = [[Chicago]]"], ["Geburtsdatum = 3. Mai 1971", "Sterbeort ="], "alive"),
        (["population = 48,000"], ["population =", "population_as_of = 2011"], "dated-label"),
        (["Stanovništvo Urban = 3,292,400 (2011)"], ["Einwohner ="], "no-parameter"),
        (["isbn = NA"], ["ISBN ="], "unreadable"),
        (["founded = <s>1950</s>"], ["Gründung ="], "computed"),
        (["founded = [[384 BC|384]]"], ["Gründung ="], "remainder"),
        (["area = {{val|5.1|e=8|u=km2}}"], ["Fläche ="], "remainder"),
        (
            ["released = {{Film date|2019|5|21|Cannes|2019|10|11|United States}}"],
            ["Veröffentlichung ="],
            "remainder",
        ),
        (["website = {{URL|arvo.example}}{{dead link}}"], ["Website ="], "doubted"),
    ],
)
def test_a_row_that_says_something_else_is_not_offered(source, target, reason):
    assert reason in left_out(page("de", *target), page("en", *source), library=PEOPLE)


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (["employees = 500 (2015, worldwide)"], ["Mitarbeiterzahl = 400 (2023)"]),
        (["population = 48,000", "population_ref = (2011 Census)"], ["Einwohner = 41.200 (2021)"]),
        (["employees = 500 (2015)"], ["Mitarbeiterzahl = 400", "Umsatz = 5 Mio. Euro", "Stand = 2023"]),
    ],
)
def test_an_older_figure_is_not_offered_wherever_its_date_stands(source, target):
    assert no_difference(page("de", *target), page("en", *source)) == "older"


def test_a_homonym_is_never_ready():
    assert "uncertain-link" in checks(
        only(page("de", "Land ="), page("en", "country = [[Chicago]]"), library=PEOPLE)
    )


def test_a_year_given_twice_moves_twice():
    target = page("simple", "population = 48,000 (2020)", "population_as_of = 2020")
    assert "2020" not in patched(target, NEWER)


def test_a_count_that_ends_in_zero_is_not_taken_as_rounded():
    assert only(page("de", "Seiten = 316"), page("en", "pages = 320")).conflict


@pytest.mark.parametrize("dates", ["1941|6|15|1871|5|3", "1871|5|3|1941|6|15"])
def test_the_later_of_a_death_templates_dates_is_the_death(dates):
    assert (
        only(page("de", "Sterbedatum ="), page("en", f"death_date = {{{{dda|{dates}}}}}")).proposed
        == "15. Juni 1941"
    )


@pytest.mark.parametrize(
    ("source", "target", "check"),
    [
        (page("en", "founded = 1950 (France)"), page("de", "Gründung ="), "qualifier"),
        (page("en", "founded = 1950<!-- disputed -->"), page("de", "Gründung ="), "hidden-comment"),
        (
            page("en", "founded = 1950"),
            page("de", "Gründung =\n<!-- Gründung bitte nicht eintragen -->"),
            "hidden-comment",
        ),
        (
            page("en", "birth_date = 3 May 1871"),
            page("de", "Geburtsdatum =", body="'''Arvo''' (* 4. Juni 1869)"),
            "prose",
        ),
        (page("en", "population_est = 51,234"), page("de", "Einwohner ="), "qualifier"),
        (page("es", "ingresos = $ 900 millones"), page("de", "Umsatz ="), "unit-unconfirmed"),
    ],
)
def test_a_reason_for_doubt_is_pointed_out(source, target, check):
    assert check in checks(only(target, source))


@pytest.mark.parametrize(
    ("lang", "model", "source", "written"),
    [
        ("en", "birth_date = {{nowrap|{{birth date and age|1960|1|2}}}}", "born = 3 May 1871", "3 May 1871"),
        ("fr", "revenue = {{nobr|{{diminution}} 7 millions €}}", "revenue = €5 million", "5 millions €"),
        ("zh", "revenue = US$7 billion", "revenue = US$5 billion", "50亿美元"),
        ("ar", "years_active = 1990–present", "years_active = 1976–present", "1976–"),
        ("de", "elevation = 520 m ü. NHN", "elevation = 35 m", "35 m"),
        ("en", "length = {{convert|12|mi|km}}", "length = 85 m", "85 m"),
        ("de", "name = Other", "height = 6 ft 1 in", "1,85 m"),
        ("ru", "runtime = 95 минут", "runtime = 121 minutes", "121 минута"),
        (
            "de",
            "founder = ''[[Other]]''",
            "founder = [[Ann Lee]] and [[Bo Ek]]",
            "''[[Ann Lee]]'', ''[[Bo Ek]]''",
        ),
        ("de", "name = Other", "birth_place = [[Chicago]], Illinois, U.S.", "[[Chicago]]"),
    ],
)
def test_a_value_is_written_as_the_target_would(lang, model, source, written):
    name = (source if model.startswith("name") else model).partition(" = ")[0]
    origin = page("simple" if lang == "en" else "en", source)
    assert (
        only(page(lang, f"{name} ="), origin, library=[*PEOPLE, *example(lang, model)]).changes[0].new
        == written
    )


def test_an_english_page_keeps_the_date_order_of_its_text():
    target = page("en", "founded =", body="It grew on May 3, 2001.")
    assert only(target, page("de", "Gründung = 4. September 1998")).proposed == "September 4, 1998"


def test_a_wrapper_and_a_trailing_arrow_stay():
    target = page("simple", "revenue = {{nowrap|€4 million (2018) {{increase}}}}")
    written = only(target, page("en", "revenue = €5 million (2023)")).changes[0].new
    assert written == "{{nowrap|€5 million (2023) {{increase}}}}"


def test_opting_out_counts_with_the_namespace_in_any_language():
    assert compare(page("de", "Einwohner =", body="{{Vorlage:Nobots}}"), NEWER).result == "opted_out"


def test_one_value_goes_to_no_two_parameters():
    assert left_out(
        page("en", "country =", "state ="),
        page("de", "Land = [[Chicago]]"),
        library=list(linked("de", "en", "Chicago")),
    ) == {"two-parameters"}
