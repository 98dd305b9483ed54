"""Values that look simple and mean something else."""

import pytest

from pipeline.page import Page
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


@pytest.mark.parametrize(
    ("lang", "model", "alive", "dead"),
    [
        (
            "en",
            "birth_date = {{birth date and age|1960|1|2}}",
            "{{birth date and age|1971|5|3}}",
            "3 May 1971",
        ),
        (
            "es",
            "fecha de nacimiento = {{fecha|2|1|1960|edad}}",
            "{{fecha|3|5|1971|edad}}",
            "{{fecha|3|5|1971}}",
        ),
        (
            "fr",
            "date de naissance = {{date de naissance|2|janvier|1960|âge=oui}}",
            "{{date de naissance|3|mai|1971|âge=oui}}",
            "{{date de naissance|3|mai|1971}}",
        ),
    ],
)
def test_a_running_age_is_written_only_for_the_living(lang, model, alive, dead):
    def written(*lines):
        target = page(lang, model.partition("=")[0] + "=")
        return (
            only(target, page("de", "Geburtsdatum = 3. Mai 1971", *lines), library=example(lang, model))
            .changes[0]
            .new
        )

    assert (written(), written("Sterbedatum = 1. Mai 2020")) == (alive, dead)


@pytest.mark.parametrize(
    ("lang", "model", "source", "written", "count"),
    [
        (
            "en",
            "released = {{Film date|1990|1|2|United States|ref1=<ref>x</ref>}}",
            "Veröffentlichung = 3. Mai 1971",
            "{{Film date|1971|5|3}}",
            1,
        ),
        (
            "fr",
            "sortie = {{date|2|janvier|1990|au cinéma}}",
            "Veröffentlichung = 3. Mai 1971",
            "{{date|3|mai|1971}}",
            1,
        ),
        ("fr", "sortie = 2 janvier 1990", "Veröffentlichung = 1. Mai 1971", "1er mai 1971", 1),
        ("ca", "sortie = 2 de gener de 1990", "Veröffentlichung = 3. August 1971", "3 d’agost de 1971", 1),
        ("en", "revenue = [[Australian dollar|$]]7 million", "Umsatz = 5 Mio. US-Dollar", "US$5 million", 1),
        (
            "en",
            "website = {{lang|en|https://other.example}}",
            "Website = https://arvo.example",
            "https://arvo.example",
            1,
        ),
        ("en", "employees = 1,234 ''(note)''", "Mitarbeiterzahl = 56.789", "56,789", 1),
        ("en", "employees = 1234", "Mitarbeiterzahl = 56.789", "56789", 1),
        ("en", "height = 5 ft", "Körpergröße = 1,85 m", "1.85 m", 1),
        ("en", "country = France", "Land = [[Vereinigte Staaten]]", "United States", 6),
    ],
)
def test_an_example_lends_its_style_and_not_its_facts(lang, model, source, written, count):
    name, _, value = model.partition(" = ")
    others = [
        page(lang, f"{name} = {value}{'' if count == 1 else 'abcdef'[n]}", title=f"Other {n}")
        for n in range(count)
    ]
    library = [*others, *linked("de", "en", ("Vereinigte Staaten", "United States"))]
    assert only(page(lang, f"{name} ="), page("de", source), library=library).changes[0].new == written


def test_the_page_decides_the_order_of_day_and_month():
    target = page("en", "founded =", body="{{Use mdy dates}}")
    library = example("en", "founded = {{start date|1990|1|2|df=y}}")
    assert (
        only(target, page("de", "Gründung = 3. Mai 1971"), library=library).changes[0].new
        == "{{start date|1971|5|3}}"
    )


def test_a_parameter_for_a_year_gets_no_whole_date():
    assert only(page("de", "Gründungsjahr ="), page("en", "founded = 3 May 1971")).changes[0].new == "1971"


def test_a_parameter_for_a_code_gets_no_link():
    target, source = page("de", "Staat ="), page("en", "country = [[United States]]")
    assert left_out(target, source, library=[*PEOPLE, *example("de", "Staat = FR")]) == {"unlike-examples"}


def test_no_bare_year_goes_to_a_wiki_with_another_calendar():
    assert left_out(page("fa", "تأسیس =", "founded ="), page("en", "founded = 1971")) == {"other-calendar"}


@pytest.mark.parametrize(
    ("current", "result"),
    [
        ("{{plainlist|* [[Ann Lee]]}}", "{{plainlist|* [[Ann Lee]]\n* [[Bo Ek]]NEW}}"),
        ("{{plainlist|1=\n* [[Ann Lee]]\n}}", "{{plainlist|1=\n* [[Ann Lee]]\n* [[Bo Ek]]NEW\n}}"),
        ("{{hlist|[[Ann Lee]]}}OLD", "{{hlist|[[Ann Lee]]|[[Bo Ek]]NEW}}OLD"),
        ("[[Ann Lee]]<ref>Notes:\n* one</ref>", "[[Ann Lee]]<ref>Notes:\n* one</ref>, [[Bo Ek]]NEW"),
        ("[[Ann Lee]]<br>", "[[Ann Lee]]<br>[[Bo Ek]]NEW"),
    ],
)
def test_appending_keeps_the_list_whole_and_cites_the_new_item(current, result):
    target = page("de", "Gründer = " + current.replace("OLD", OLD))
    source = page("en", f"founder = [[Ann Lee]]<ref>[https://example.org/ann Ann]</ref>, [[Bo Ek]]{NEW}")
    assert only(target, source, library=PEOPLE).changes[0].new == result.replace("NEW", NEW).replace(
        "OLD", OLD
    )


@pytest.mark.parametrize(
    ("current", "reason"),
    [
        ("{{hlist|1=[[Ann Lee]]}}", "list-form"),
        ("<ul><li>[[Ann Lee]]</li></ul>", "list-form"),
        ("[[Ann Lee]] und Bosse", "not-comparable"),
    ],
)
def test_nothing_is_appended_to_a_list_of_unclear_form(current, reason):
    source = page("en", "founder = [[Ann Lee]], [[Bo Ek]]")
    assert left_out(page("de", f"Gründer = {current}"), source, library=PEOPLE) == {reason}


def test_another_items_reference_is_not_carried():
    source = page("en", f"founder = [[Ann Lee]]{NEW}, [[Bo Ek]]")
    assert only(page("de", "Gründer = [[Ann Lee]]"), source, library=PEOPLE).reference is None


NEWER = page("en", f"population = 51,234 (2023){NEW}")


@pytest.mark.parametrize(
    "note", ["{{efn|name=a|Without the harbour.}}", '<ref group="n">Without the harbour.</ref>']
)
def test_a_note_stays_on_a_replaced_value(note):
    suggestion = only(page("simple", f"population = 48,000 (2020){note}{OLD}"), NEWER)
    assert suggestion.changes[0].new == f"51,234 (2023){note}{NEW}"
    assert "note" in checks(suggestion)


@pytest.mark.parametrize(
    ("value", "before", "after"),
    [
        ("48,000 (2020)", f"Without the harbour.{OLD}", f"Without the harbour.{NEW}"),
        ("48,000 (2020)", "[https://example.org/old Old], page 3", "[https://example.org/new New]"),
        ("", OLD, OLD + NEW),
    ],
)
def test_a_footnote_parameter_loses_only_the_old_values_source(value, before, after):
    assert f"population_note = {after}\n" in patched(
        page("simple", f"population = {value}", f"population_note = {before}"), NEWER
    )


def test_a_reference_that_cannot_be_moved_is_not_orphaned():
    target = page("simple", 'population = 48,000 (2020)<ref name="c">Census</ref>', body="{{r|b|c}}")
    assert left_out(target, NEWER) == {"markup"}


@pytest.mark.parametrize("use", ["{{r|n=c d}}", "<ref name=c_d />"])
def test_a_definition_moves_to_a_use_in_any_spelling(use):
    target = page("simple", 'population = 48,000 (2020)<ref name="c d">Census</ref>', body=use)
    assert patched(target, NEWER).endswith('}}\n<ref name="c d">Census</ref>')


def test_a_polish_listed_reference_goes_with_its_last_use():
    body = '{{Przypisy|\n<ref name="c">Spis</ref>\n<ref name="d">Inne</ref>\n}}'
    assert "Spis" not in patched(page("pl", "populacja = 48 000 (2020){{r|c}}", body=body), NEWER)


def test_a_date_for_the_whole_box_is_not_changed_unnoticed():
    target = page("de", "Mitarbeiterzahl = 400", "Stand = 2020", "Umsatz = 5 Mio. Euro")
    assert "shared-date" in checks(only(target, page("en", "employees = 500 (2023)")))
    inline = page("de", "Mitarbeiterzahl = 400 (2019)", "Stand = 2020", "Umsatz = 5 Mio. Euro")
    assert [change.new for change in only(inline, page("en", "employees = 500 (2023)")).changes] == [
        "500 (2023)"
    ]


def test_an_arrow_that_may_point_the_wrong_way_is_pointed_out():
    target = page("simple", "revenue = {{increase}} €7 million (2020)")
    assert "stale-dependent" in checks(only(target, page("en", "revenue = €5 million (2023)")))
    assert "stale-dependent" not in checks(only(target, page("en", "revenue = €9 million (2023)")))


@pytest.mark.parametrize(
    ("body", "url"),
    [
        ("{{cite web|url=https://example.org/a|title=A|deadlink=yes}}", None),
        ("{{Lien web|url=https://example.org/a|titre=A|brisé le=2020}}", None),
        ("[https://example.org/a A] {{dead link|date=May 2020}}", None),
        ("[https://ru.ruwiki.ru/wiki/A A]", None),
        (
            "{{Webarchiv|url=https://example.org/a|wayback=2015|text=A}}",
            "https://web.archive.org/web/2015/https://example.org/a",
        ),
        (
            "{{cite web|url=https://example.org/a|archive-url=https://archive.example/a|title=A}}",
            "https://archive.example/a",
        ),
        (
            "{{cite web|url=https://example.org/a|archive-url=https://archive.example/a|url-status=live}}",
            "https://example.org/a",
        ),
        ("{{cite web|url=https://example.org/a<!-- checked -->|title=A}}", "https://example.org/a"),
    ],
)
def test_only_an_address_that_a_reader_can_follow_is_cited(body, url):
    reference = only(
        page("de", "Mitarbeiterzahl ="), page("en", f"employees = 500<ref>{body}</ref>")
    ).reference
    assert (reference and reference.url) == url


def test_a_census_can_stand_for_a_population_but_not_the_reverse():
    census = page("en", "population_census = 51,234", "population_census_year = 2023")
    assert only(page("de", "Einwohner = 48.000 (2020)"), census).proposed == "51.234 (2023)"
    assert left_out(page("simple", "population_census ="), NEWER) == {"no-parameter"}
