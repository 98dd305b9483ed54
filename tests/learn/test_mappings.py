import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.align.matches import Experience, RowKey, row_pair
from pipeline.learn.gists import Kind, Outcome, gist_of, outcome
from pipeline.learn.specimens import Titles
from pipeline.page import Page
from pipeline.suggestion import Tier
from tests.learn.examples import (
    REFERENCE,
    SOURCE,
    TARGET,
    articles,
    changes,
    figure,
    link,
    scan,
)
from tests.learn.worlds import word
from tests.suggest.helpers import checks, only, page

TOWNS = range(15)
PLAIN = articles(TOWNS, sn=lambda town: {"zu": figure(town)}, rw=lambda town: {"ukka": figure(town)})


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("1,234,567", "{{formatnum:1234567}} <small>(2010)</small>", Outcome.AGREE),
        ("[[File:Flag of Peru.svg|90px|A flag]]", "Flag_of_Peru.svg", Outcome.AGREE),
        ("[http://www.lima.pe/en Lima]", "{{URL|lima.pe}}", Outcome.AGREE),
        ("{{birth date|1632|11|24}}", "24. nowembra [[1632]]", Outcome.AGREE),
        ("[[.pe]]", ".pe", Outcome.AGREE),
        (".pe", "PE", Outcome.DIFFER),
        ("3", "300", Outcome.DIFFER),
        ("41 200", "43,950", Outcome.NEAR),
        ("Republic", "Республика", Outcome.UNKNOWN),
    ],
)
def test_gists(one, other, expected):
    assert outcome(gist_of(one), gist_of(other)) is expected


PIECES = st.sampled_from(
    [*"[]{}|=<>.,-( )\n", "[[", "]]", "<br>", "1990", "0", "٣", "²", "a.png", "www.a.b", "Ж"]
)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(PIECES, max_size=12).map("".join), st.lists(PIECES, max_size=12).map("".join))
def test_any_text_has_a_gist_and_the_order_does_not_matter(one, other):
    first, second = gist_of(one), gist_of(other)
    assert first.kind in Kind and outcome(first, second) is outcome(second, first)
    assert not first.keys or outcome(first, first) is Outcome.AGREE


def test_articles_that_agree_make_a_mapping():
    (suggestion,) = scan(PLAIN, {"zu": f"123456{REFERENCE}"}, {"ukka": ""}).suggestions
    assert (suggestion.changes[0].parameter, suggestion.tier) == ("ukka", Tier.READY)
    assert "15, of 15" in str(suggestion.match.evidence[0])


def test_one_example_is_not_enough_for_ready():
    (suggestion,) = scan(PLAIN[:2], {"zu": f"123456{REFERENCE}"}, {"ukka": ""}).suggestions
    assert checks(suggestion) == {"uncertain-link"}


def test_a_third_language_joins_two_templates_that_share_no_example():
    third = {"ig": lambda town: {"kf": figure(town)}}
    examples = [
        *articles(range(10), sn=lambda town: {"zu": figure(town)}, **third),
        *articles(range(10, 20), rw=lambda town: {"ukka": figure(town), "fyr": figure(town, 1)}, **third),
    ]
    assert changes(scan(examples, {"zu": "123456"}, {"fyr": ""})) == {"ukka": "123456"}


def test_an_outdated_figure_is_the_same_attribute():
    older = articles(
        TOWNS,
        sn=lambda town: {"zu": figure(town)},
        rw=lambda town: {"ukka": figure(town) * (85 + town) // 101},
    )
    assert changes(scan(older, {"zu": "123456"}, {"ukka": ""})) == {"ukka": "123456"}


def test_disagreement_outweighs_an_equal_name():
    examples = articles(
        TOWNS, en=lambda town: {"area_km2": figure(town)}, rw=lambda town: {"area_km2": 100 + 13 * town}
    )
    assert not scan(examples, {"area_km2": "123456"}, {"area_km2": ""}, "en").suggestions


def test_a_pairs_own_difference_does_not_part_its_rows():
    source, target = page("en", "population = 90000 (2020)"), page("de", "Einwohner = 41000 (1990)")
    assert only(target, source, library=[source, target]).match.is_sure


@pytest.mark.parametrize(
    "in_target", [lambda n: n * 100, lambda n: -n, lambda n: n - 273, lambda n: round(n * 1.151)]
)
def test_a_figure_in_an_unnamed_other_unit_is_not_copied(in_target):
    examples = articles(
        TOWNS, sn=lambda town: {"zu": figure(town)}, rw=lambda town: {"ukka": in_target(figure(town))}
    )
    comparison = scan(examples, {"zu": "123456"}, {"ukka": ""})
    assert not comparison.suggestions and comparison.left_out


def test_named_units_are_converted():
    examples = articles(
        TOWNS,
        en=lambda town: {"elevation_ft": 1000 + 331 * town},
        rw=lambda town: {"elevation_m": round((1000 + 331 * town) * 0.3048)},
    )
    assert changes(scan(examples, {"elevation_ft": "3281"}, {"elevation_m": ""}, "en")) == {
        "elevation_m": "1000.0"
    }


def test_one_close_figure_joins_nothing():
    examples = articles([1], sn=lambda town: {"zu": 31_600}, rw=lambda town: {"ukka": 29_750})
    assert not scan(examples, {"zu": "12345"}, {"ukka": ""}).suggestions


def test_the_largest_city_is_not_the_capital():
    examples = articles(
        TOWNS,
        sn=lambda town: {"zu": link(SOURCE, town), "zv": link(SOURCE, town if town % 4 else town + 20)},
        rw=lambda town: {"wub": link(TARGET, town)},
    )
    assert not scan(examples, {"zv": link(SOURCE, 50)}, {"wub": ""}).suggestions
    assert changes(scan(examples, {"zu": link(SOURCE, 51), "zv": link(SOURCE, 50)}, {"wub": ""})) == {
        "wub": link(TARGET, 51)
    }


def test_the_name_that_articles_like_this_one_use_is_written():
    old = articles(
        range(10),
        sn=lambda town: {"zu": figure(town)},
        rw=lambda town: {"ukka": figure(town), "p": "x", "q": "y", "r": "z"},
    )
    new = articles(
        range(10, 20),
        sn=lambda town: {"zu": figure(town)},
        rw=lambda town: {"fyr": figure(town), "s": "x", "t": "y", "u": "z"},
    )
    assert changes(scan(old + new, {"zu": "123456"}, {"s": "x", "t": "y", "u": "z"})) == {"fyr": "123456"}
    assert "fyr" not in changes(
        scan(old + new, {"zu": "123456"}, {"s": "x", "t": "y", "u": "z", "ukka": "120000"})
    )


def test_a_numbered_group_goes_by_its_label():
    def leaders(first, second):
        return {
            "leader_title1": "President",
            "leader_name1": first,
            "leader_title2": "Prime Minister",
            "leader_name2": second,
        }

    examples = articles(
        TOWNS,
        en=lambda town: leaders(link("en", town), link("en", town + 20)),
        rw=lambda town: {
            "wub1": "Kolo",
            "hep1": link(TARGET, town),
            "wub2": "Mira",
            "hep2": link(TARGET, town + 20),
        },
    )
    swapped = {"wub1": "Mira", "hep1": "", "wub2": "Kolo", "hep2": ""}
    found = changes(scan(examples, leaders(link("en", 50), link("en", 51)), swapped, "en"))
    assert found == {"hep2": link(TARGET, 50), "hep1": link(TARGET, 51)}


@pytest.mark.parametrize(("verdict", "expected"), [(False, {}), (True, {"fyr": "123456"})])
def test_an_editors_word_outranks_the_articles(verdict, expected):
    keys = (
        RowKey(SOURCE, f"Infobox {word(SOURCE)}", "zu"),
        RowKey(TARGET, f"Infobox {word(TARGET)}", "fyr" if verdict else "ukka"),
    )
    marks = {row_pair(*keys): Experience(verdict=verdict)}
    assert changes(scan(PLAIN, {"zu": "123456"}, {"ukka": "", "fyr": ""}, recall=lambda _: marks)) == expected


def test_accepted_suggestions_strengthen_a_mapping():
    keys = RowKey(SOURCE, f"Infobox {word(SOURCE)}", "zu"), RowKey(TARGET, f"Infobox {word(TARGET)}", "ukka")
    decided = {row_pair(*keys): Experience(accepted=3)}
    (suggestion,) = scan(PLAIN[:2], {"zu": "123456"}, {"ukka": ""}, recall=lambda _: decided).suggestions
    assert suggestion.match.is_sure


def test_a_year_in_an_unknown_parameter_moves_with_its_figure():
    examples = articles(
        TOWNS,
        sn=lambda town: {"zu": figure(town), "zv": 2005 + town},
        rw=lambda town: {"ukka": figure(town), "hep": 2005 + town},
    )
    (suggestion,) = scan(examples, {"zu": "123456", "zv": 2020}, {"ukka": "120000", "hep": 2010}).suggestions
    assert {change.parameter: change.new for change in suggestion.changes} == {
        "ukka": "123456",
        "hep": "2020",
    }
    assert not scan(examples, {"zu": "120000", "zv": 2010}, {"ukka": "123456", "hep": 2020}).suggestions


def test_a_parameter_borrows_the_meaning_of_those_that_it_agrees_with():
    examples = articles(
        TOWNS,
        sn=lambda town: {"zu": figure(town)},
        rw=lambda town: {"ukka": figure(town)},
        en=lambda town: {"population_density": figure(town)},
    )
    assert [row.check for row in scan(examples, {"zu": "123456"}, {"ukka": ""}).left_out] == ["derived"]


def test_a_row_of_religions_is_sensitive_in_any_language():
    names = [
        {lang: f"{word(lang, name)}" for lang in (SOURCE, TARGET)} | {"en": name}
        for name in ("Islam", "Judaism", "Hinduism")
    ]
    examples = articles(
        TOWNS,
        sn=lambda town: {"zu": f"[[{names[town % 3][SOURCE]}]]"},
        rw=lambda town: {"wub": f"[[{names[town % 3][TARGET]}]]"},
    )
    comparison = scan(examples, {"zu": f"[[{names[0][SOURCE]}]]"}, {"wub": ""}, subjects=map(Titles, names))
    assert [row.check for row in comparison.left_out] == ["sensitive"]


def test_a_box_of_unknown_rows_may_be_a_persons():
    examples = articles(
        TOWNS, sn=lambda town: {"zu": link(SOURCE, town)}, rw=lambda town: {"wub": link(TARGET, town)}
    )
    (suggestion,) = scan(examples, {"zu": link(SOURCE, 50)}, {"wub": ""}).suggestions
    assert checks(suggestion) == {"no-reference"}


def test_a_parameter_that_only_another_article_has_makes_no_person():
    other = page("de", "Nationalität = deutsch", title="Other")
    assert not only(
        page("de", "Einwohner ="), page("en", "population = 4512"), library=[other]
    ).needs_reference


def test_templatedata_labels_a_parameter():
    data = json.dumps({"params": {"qx": {"label": {"de": "Einwohner"}}}})
    template = Page("de", "Template:Infobox thing", f"{{{{{{qx}}}}}}<templatedata>{data}</templatedata>")
    suggestion = only(page("de", "qx ="), page("en", "population = 4512"), library=[template])
    assert (suggestion.label, suggestion.changes[0].parameter) == ("Einwohner", "qx")


def test_a_neighbour_that_is_often_equal_does_not_make_a_mapping_unsure():
    examples = articles(
        TOWNS,
        sn=lambda town: {"zu": link(SOURCE, town)},
        rw=lambda town: {"wub": link(TARGET, town), "fyr": link(TARGET, town if town % 4 else town + 20)},
    )
    assert changes(scan(examples, {"zu": link(SOURCE, 50)}, {"wub": "", "fyr": ""})) == {
        "wub": link(TARGET, 50)
    }


def test_a_sole_date_under_a_new_label_is_offered_but_not_as_ready():
    examples = articles(
        TOWNS,
        en=lambda town: {
            "established_event1": "Independence",
            "established_date1": f"{13 + town} May {1900 + town}",
        },
        rw=lambda town: {"hep": f"{13 + town}.5.{1900 + town}"},
    )
    for event, is_sure in (("Independence", True), ("Joined the union", False)):
        source = {"established_event1": event, "established_date1": "20 May 1986"}
        (suggestion,) = scan(examples, source, {"hep": ""}, "en").suggestions
        assert suggestion.match.is_sure is is_sure
