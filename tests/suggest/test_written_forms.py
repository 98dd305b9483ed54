"""The form that a value takes in its place, alone or added to a list."""

import pytest

from tests.suggest.helpers import (
    NEW,
    OLD,
    example,
    left_out,
    linked,
    only,
    page,
)

PEOPLE = list(
    linked("en", "de", "Ann Lee", "Bo Ek", "Carl Om", "Apple Inc.", ("United States", "Vereinigte Staaten"))
)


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
