import datetime
from dataclasses import replace

import pytest

from pipeline.checks import recheck, revise
from pipeline.page import Page
from pipeline.suggestion import Rule, Tier
from tests.suggest.helpers import NEW, checks, compare, left_out, only, page, patched, review

PEOPLE = ("Ann Lee", "Bob Stone", "Carl Diaz", "Green Party", "Blue Party")


def known(lang="de"):
    langs = (("en", lang), (lang, "en"))
    return {
        "library": [
            Page(own, name, "Text.", langlinks={other: name}) for own, other in langs for name in PEOPLE
        ]
    }


def changes(suggestion):
    return {change.parameter: change.new for change in suggestion.changes}


@pytest.mark.parametrize(
    ("new", "old", "written"),
    [
        ("(since 2021)", "(seit 2015)", "(seit 2021)"),
        ("(2021–)", "(2015–2021)", "(2021–)"),
        ("(2021–present)", "<small>(2015–)</small>", "(2021–)"),
        ("(since May 3, 2021)", "(2015)", "(2021)"),
        ("<br>since 2021", "(ab 2015)", "(2021–)"),
        ("(SPD, 2021–2026)", "(2015–2021)", "(2021–2026)"),
    ],
)
def test_the_holder_with_the_later_term_is_offered_and_the_former_is_not(new, old, written):
    source, target = (
        page("en", f"mayor = [[Ann Lee]] {new}"),
        page("de", f"Bürgermeister = [[Bob Stone]] {old}"),
    )
    suggestion = only(target, source, **known())
    assert (suggestion.rule, suggestion.conflict) == (Rule.TIME, False)
    assert changes(suggestion) == {"Bürgermeister": f"[[Ann Lee]] {written}"}
    assert not compare(source, target, **known()).suggestions


def test_a_term_in_a_parameter_of_its_own_moves_with_the_name():
    source = page("en", "leader_title = Mayor (2020–2026)", f"leader_name = [[Ann Lee]]{NEW}")
    target = page("fr", "maire = [[Bob Stone]]", "mandat maire = 2014-2020", "maire parti = PS")
    suggestion = only(target, source, **known("fr"))
    assert changes(suggestion)["mandat maire"] == "2020-2026"
    assert changes(suggestion)["maire"].startswith("[[Ann Lee]]<ref>")
    assert "of-old-holder" in checks(suggestion)
    assert not compare(source, target, **known("fr")).suggestions


def test_a_term_in_the_title_moves_with_the_name():
    target = page("en", "leader_title = Mayor (2014–2020)", "leader_name = [[Bob Stone]]")
    source = page("fr", "maire = [[Ann Lee]]", "mandat maire = 2020-2026")
    assert patched(target, source, **known("fr")) == (
        target.wikitext.replace("2014–2020", "2020–2026").replace("Bob Stone", "Ann Lee")
    )


def test_the_former_holders_party_goes_with_them():
    target = page("de", "Bürgermeister = [[Bob Stone]] ([[Blue Party]])")
    with_party = only(target, page("en", "mayor = [[Ann Lee]] ([[Green Party]])"), **known())
    assert changes(with_party) == {"Bürgermeister": "[[Ann Lee]] ([[Green Party]])"}
    without = only(target, page("en", "mayor = [[Ann Lee]]"), **known())
    assert changes(without) == {"Bürgermeister": "[[Ann Lee]]"}
    assert "party-dropped" in checks(without) and without.tier == Tier.CONFLICT


def test_a_name_needs_no_link():
    suggestion = only(
        page("de", "Bürgermeister = Bob Stone (seit 2015)"), page("en", "mayor = Ann Lee (2021–)")
    )
    assert changes(suggestion) == {"Bürgermeister": "Ann Lee (seit 2021)"} and suggestion.tier == Tier.CHECK


@pytest.mark.parametrize("old", ["Ann Lee (SPD)", "[[Ann Lee]] (seit 2015)", "Präsidentin [[Ann Lee]]"])
def test_one_person_with_other_words_around_them_agrees(old):
    comparison = compare(
        page("de", f"Bürgermeister = {old}"), page("en", "mayor = [[Ann Lee]] (2021–)"), **known()
    )
    assert not comparison.suggestions and comparison.rows.in_sync


@pytest.mark.parametrize(("new", "old"), [("Michael Higgins", "Maikl Higins"), ("Charles III", "Karl III.")])
def test_another_spelling_is_not_another_person(new, old):
    assert left_out(page("de", f"Bürgermeister = {old}"), page("en", f"mayor = {new}")) == {"not-comparable"}


def test_an_acting_holder_is_not_passed_off_as_the_holder():
    source = page("en", "mayor = [[Ann Lee]] (acting)")
    assert left_out(page("de", "Bürgermeister = [[Bob Stone]]"), source, **known()) == {"remainder"}


def test_a_year_of_birth_dates_no_term():
    source = page("en", "mayor = [[Ann Lee]] (born 1980)")
    assert not compare(page("de", "Bürgermeister = [[Bob Stone]] (1975)"), source, **known()).suggestions


@pytest.mark.parametrize(
    ("new", "old"), [(" (2008–2014)", ""), ("", f" ({datetime.date.today().year - 1}–)")]
)
def test_an_ended_or_undated_holder_does_not_replace_a_sitting_one(new, old):
    source, target = (
        page("en", f"mayor = [[Ann Lee]]{new}"),
        page("de", f"Bürgermeister = [[Bob Stone]]{old}"),
    )
    assert left_out(target, source, **known()) == {"probably-older"}


def leaders(lang, *offices):
    lines = (
        line
        for number, (title, name) in enumerate(offices, 1)
        for line in (f"leader_title{number} = {title}", f"leader_name{number} = {name}")
    )
    return page(lang, *lines)


def test_numbered_leaders_meet_the_same_office():
    source = leaders("en", ("President", "[[Ann Lee]] (2021–)"), ("Prime Minister", "[[Carl Diaz]] (2019–)"))
    target = leaders(
        "de", ("Premierminister", "[[Carl Diaz]] (2019–)"), ("Präsident", "[[Bob Stone]] (2015–)")
    )
    assert changes(only(target, source, **known())) == {"leader_name2": "[[Ann Lee]] (2021–)"}


@pytest.mark.parametrize("old", ["[[Bob Stone]] (2015–)", ""])
def test_a_deputy_is_not_offered_for_the_office_itself(old):
    source, target = (
        leaders("en", ("Vice President", "[[Ann Lee]] (2021–)")),
        leaders("de", ("Präsident", old)),
    )
    assert left_out(target, source, **known()) == {"other-office"}


def test_a_stored_succession_is_no_conflict_when_it_is_checked_again():
    source = page("en", f"mayor = [[Ann Lee]] (since 2021){NEW}")
    context, suggestion = review(page("de", "Bürgermeister = [[Bob Stone]] (seit 2015)"), source, **known())
    assert suggestion.tier == recheck(context, suggestion).tier == Tier.READY
    assert not revise(context, suggestion, {"Bürgermeister": "[[Ann Lee]] (ab 2021)"}).conflict


def test_a_living_person_still_needs_a_reference():
    target = page("de", "coach = [[Bob Stone]] (seit 2015)", "Geburtsdatum = 3. Mai 1995")
    target = replace(target, wikitext=target.wikitext + "[[Kategorie:Geboren 1995]]")
    suggestion = only(target, page("en", "coach = [[Ann Lee]] (2021–)"), **known())
    assert suggestion.rule == Rule.TIME and suggestion.blocked and "no-reference" in checks(suggestion)


def test_a_title_that_is_not_understood_is_for_the_editor_to_check():
    source, target = (
        leaders("en", ("President", "[[Ann Lee]] (2021–)")),
        leaders("de", ("Zork", "[[Bob Stone]] (2015–)")),
    )
    library = known()["library"]
    for number, name in enumerate(PEOPLE):
        for lang, other, title in (("en", "de", "President"), ("de", "en", "Zork")):
            land = f"Land {number}"
            library.append(
                replace(leaders(lang, (title, f"[[{name}]]")), title=land, langlinks={other: land})
            )
    assert "unsure-office" in checks(only(target, source, library=library))


def test_a_page_that_has_fallen_behind_does_not_put_its_holder_back():
    year = datetime.date.today().year
    stale = page("de", "Bürgermeister = [[Bob Stone]]", body=f"Gezählt {year - 9}.")
    fresh = page("en", "mayor = [[Ann Lee]]", body=f"Counted in {year - 1}.")
    assert left_out(fresh, stale, **known()) == {"probably-older"}
    assert only(stale, fresh, **known()).tier == Tier.CONFLICT
