"""An edited value, and a page that has changed, go through the checks of a scan."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.checks import recheck, reread, revise, still_states
from pipeline.page import Page
from pipeline.policy import Policies
from pipeline.suggestion import Tier
from tests.suggest.helpers import NEW, as_released, checks, compare, only, page, review

PERSON = page("en", "birth_date = 3 May 1971", "death_date =")
DEATH = page("de", f"Sterbedatum = 9. Juni 2025{NEW}")
TOWN = page("en", "population = 1,200", "population_as_of = 2011")
INLINE = page("en", "population = 1,200 (2011)")
CENSUS = page("de", f"Einwohner = 1.300{NEW}", "Stand = 2023")
BLANK = page("en", "population =")
SITE = page("en", "website ="), page("de", f"Website = https://arvo.example{NEW}")


def edited(target, *sources, **values):
    """The first value keeps its reference. What an edit finds, a save on the same page must find again."""
    context, suggestion = review(target, *sources)
    first = suggestion.changes[0].parameter
    values = {name: text + NEW * (name == first) for name, text in values.items()}
    revised = revise(context, suggestion, values)
    assert recheck(context, revised) == revised
    assert checks(revise(context, as_released(suggestion), values)) == checks(revised)
    assert checks(revise(replace(context, source=None), suggestion, values)) == checks(revised)
    return revised


@pytest.mark.parametrize(
    ("pair", "values", "found"),
    [
        ((PERSON, DEATH), {"death_date": "9 June 1901"}, {"impossible-date", "not-the-source"}),
        ((PERSON, DEATH), {"death_date": "1901"}, {"impossible-date", "not-the-source"}),
        ((PERSON, DEATH), {"death_date": "{{death date|1901|6|9}}"}, {"impossible-date", "not-the-source"}),
        ((PERSON, DEATH), {"death_date": "01/02/1901"}, {"impossible-date", "other-kind"}),
        ((PERSON, DEATH), {"death_date": "9 June 2995"}, {"impossible-date", "other-kind"}),
        ((PERSON, DEATH), {"death_date": "10 June 2025"}, {"not-the-source"}),
        ((PERSON, DEATH), {"death_date": "31 June 2025"}, {"other-kind"}),
        ((TOWN, CENSUS), {"population": "13,000,000"}, {"magnitude", "not-the-source"}),
        ((TOWN, CENSUS), {"population": "0"}, {"magnitude", "not-the-source"}),
        ((TOWN, CENSUS), {"population": "1,301"}, set()),
        ((TOWN, CENSUS), {"population": "1,800"}, {"not-the-source"}),
        ((TOWN, CENSUS), {"population": "1300"}, set()),
        ((TOWN, CENSUS), {"population": "-1,300"}, {"negative", "not-the-source"}),
        ((TOWN, CENSUS), {"population": "1.300"}, {"other-kind"}),
        ((TOWN, CENSUS), {"population": "1,300 km"}, {"other-kind"}),
        ((TOWN, CENSUS), {"population_as_of": "2093"}, {"impossible-date", "undated"}),
        ((TOWN, CENSUS), {"population_as_of": "2003"}, {"backdated"}),
        ((TOWN, CENSUS), {"population_as_of": "2011"}, {"backdated"}),
        ((TOWN, CENSUS), {"population_as_of": "2022"}, set()),
        ((TOWN, CENSUS), {"population_as_of": ""}, {"undated"}),
        ((TOWN, CENSUS), {"population_as_of": "soon"}, {"other-kind", "undated"}),
        ((INLINE, CENSUS), {"population": "1,300 (2093)"}, {"impossible-date", "undated"}),
        ((INLINE, CENSUS), {"population": "1,300 (2003)"}, {"backdated"}),
        ((BLANK, CENSUS), {"population": "13,000,000 (2023)"}, {"magnitude", "not-the-source"}),
        (SITE, {"website": "https://arvo.example/de/"}, {"other-language-page"}),
        (SITE, {"website": "ask them"}, {"other-kind"}),
    ],
)
def test_an_edited_value_is_judged_as_it_is_written(pair, values, found):
    assert only(*pair).tier == Tier.READY
    revised = edited(*pair, **values)
    assert checks(revised) == found and revised.blocked == bool({"impossible-date", "negative"} & found)


@pytest.mark.parametrize(
    ("target", "source", "values", "check"),
    [
        (
            PERSON,
            page("de", f"Sterbedatum = 9. Juni 1925{NEW}"),
            {"death_date": "9 June 2025"},
            "impossible-date",
        ),
        (TOWN, page("de", f"Einwohner = 130.000{NEW}", "Stand = 2023"), {"population": "1,300"}, "magnitude"),
        (BLANK, page("de", f"Einwohner = 1.300{NEW}"), {"population": "1,300 (2023)"}, "undated"),
        (
            BLANK,
            page("de", f"Einwohner = 1,2 Mio. (2023){NEW}"),
            {"population": "1,210,345 (2023)"},
            "rough-figure",
        ),
        (page("en", "genre ="), page("de", f"Genre = Roman{NEW}"), {"genre": "Novel"}, "no-value"),
        (page("en", "population = 1,200 (2011){{efn|Old.}}"), CENSUS, {"population": "1,300 (2023)"}, "note"),
        (
            page("en", "founded =", body="It opened on 4 May 1998."),
            page("de", f"Gründung = 5. Mai 1998{NEW}"),
            {"founded": "4 May 1998"},
            "prose",
        ),
        (
            page("en", "employees = {{increase}} 700 (2020)"),
            page("de", f"Mitarbeiterzahl = 500 (2023){NEW}"),
            {"employees": "{{decrease}} 500 (2023)"},
            "stale-dependent",
        ),
    ],
)
def test_a_correction_clears_its_finding(target, source, values, check):
    assert check in checks(only(target, source))
    assert check not in checks(edited(target, source, **values))


def test_the_prose_s_support_follows_the_value():
    target = page("en", "founded =", body="It opened on 4 May 1998.")
    source = page("de", f"Gründung = 4. Mai 1998{NEW}")
    revised = edited(target, source, founded="5 May 1998")
    assert only(target, source).notes and not revised.notes and checks(revised) == {"prose", "not-the-source"}


def test_witnesses_follow_the_value():
    target, source = page("en", "pages ="), page("de", f"Seiten = 312{NEW}")
    against = edited(target, source, page("fr", "pages = 312"), pages="345")
    assert ([witness.supports for witness in against.witnesses], checks(against)) == (
        ["neither"],
        {"disputed", "not-the-source"},
    )
    won_over = edited(target, source, page("fr", "pages = 345"), pages="345")
    assert ([witness.supports for witness in won_over.witnesses], checks(won_over)) == (
        ["proposed"],
        {"not-the-source"},
    )


def test_a_lifted_conflict_falls_back_without_its_witnesses_or_its_reference():
    pages = page("en", "pages = 298"), page("de", f"Seiten = 312{NEW}"), page("fr", "pages = 312")
    context, suggestion = review(*pages)
    assert checks(suggestion) == {"outvoted"}
    for text in (f"345{NEW}", "312"):
        revised = revise(context, suggestion, {"pages": text})
        assert revised.conflict and "outvoted" not in checks(revised)


def test_a_year_edited_to_behind_another_language_s_is_pointed_out():
    other = page("fr", "population = 1 280 (2020)")
    assert "newer-elsewhere" in checks(edited(TOWN, CENSUS, other, population_as_of="2015"))


def test_a_new_reference_leaves_the_doubts_about_the_value():
    context, suggestion = review(BLANK, page("de", "Einwohner = 1,2 Mio. (2023)"))
    assert checks(revise(context, suggestion, reference="https://example.org/a")) == {"rough-figure"}


@pytest.mark.parametrize(
    ("pair", "later", "check"),
    [
        (
            (page("en", "death_date ="), DEATH),
            page("en", "birth_date = 2026", "death_date ="),
            "impossible-date",
        ),
        ((PERSON, DEATH), page("en", "birth_date = 3 May 2026", "death_date ="), "impossible-date"),
        ((INLINE, CENSUS), page("en", "population = 1,200 (2011)", "density = 9"), "stale-dependent"),
        ((INLINE, CENSUS), page("en", "population = 1,200 (2011)", body="1,200 people live here."), "prose"),
    ],
)
def test_a_save_notices_what_the_page_now_shows(pair, later, check):
    context, suggestion = review(*pair)
    assert recheck(context, suggestion) == suggestion and not suggestion.findings
    assert checks(recheck(replace(context, page=later), suggestion)) == {check}


def test_a_save_notices_a_living_person_a_new_policy_and_a_new_mark():
    context, suggestion = review(page("en", "height ="), page("de", "Körpergröße = 181 cm"))
    living = page("en", "height =", body="[[Category:Living people]]")
    strict = Policies({"en": {"reference_required": "always"}})["en"]
    assert not recheck(context, suggestion).blocked
    for change in ({"page": living}, {"policy": strict}, {"verdict": False}):
        assert recheck(replace(context, **change), suggestion).blocked


def test_boxes_from_a_later_scan_may_have_other_rows():
    context, suggestion = review(PERSON, DEATH)
    target = page("en", "name = Arvo", "height = 2 m", "birth_date = 3 May 1971", "death_date =")
    later = compare(target, page("de", "Seiten = 5", "Sterbedatum = 1. Mai 1990"))
    context = replace(context, page=target, target=later.target, source=later.sources["de"])
    assert recheck(context, suggestion) == suggestion
    assert revise(context, suggestion, {"death_date": f"1901{NEW}"}).blocked
    assert (
        recheck(replace(context, page=Page("en", "Arvo", "No box.")), suggestion).changes
        == suggestion.changes
    )


@pytest.fixture(scope="module")
def town():
    return review(TOWN, CENSUS, page("fr", "population = 1 280 (2020)"))


PIECES = [
    "1,300",
    "0",
    "-",
    "9" * 30,
    "2093",
    " (",
    ")",
    "3 May ",
    "km",
    "%",
    "{{",
    "}}",
    "[[",
    "]]",
    "|",
    NEW,
]
TYPED = st.lists(
    st.sampled_from([*PIECES, "<!--", "<ref name=a/>", "{{formatnum:5}}", "\n"]), max_size=5
).map("".join)


@settings(derandomize=True, deadline=None)
@given(value=TYPED, year=TYPED, reference=st.sampled_from(["", "hearsay", "https://example.org/a"]))
def test_whatever_is_typed_a_save_finds_what_the_edit_found(town, value, year, reference):
    context, suggestion = town
    revised = revise(context, suggestion, {"population": value, "population_as_of": year}, reference)
    assert recheck(context, revised) == revised


def test_a_reread_box_keeps_its_rows_in_place():
    box = compare(page("en", "pages = 12", "founded = 1950", "genre = [[Jazz]]"), CENSUS).target
    later = page("en", "height = 2 m", "genre = [[Jazz]]", "pages = 345")
    rows = reread(box, later).rows
    assert [(row.parameter, row.value) for row in rows] == [
        ("pages", "345"), ("founded", ""), ("genre", "Jazz"), ("height", "2 m"),
    ]  # fmt: skip
    assert later.wikitext[rows[0].fields[0].start : rows[0].fields[0].end] == "345"


@pytest.mark.parametrize(
    ("lines", "holds"),
    [
        (["Stand = 2023", "Fläche = 5", f"Einwohner = 1.300{NEW}"], True),
        ([f"Einwohner = 1.300{NEW}", "Stand = 2024"], False),
        ([f"Einwohner = 1.301{NEW}", "Stand = 2023"], False),
        (["Stand = 2023"], False),
    ],
)
def test_whether_a_source_still_states_its_row(lines, holds):
    assert still_states(page("de", *lines), only(TOWN, CENSUS).origin) == holds
