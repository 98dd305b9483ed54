"""Which rows a scan matches, by their attributes and qualifiers."""

import pytest

from pipeline import glossary
from pipeline.align.confidence import READY_PROBABILITY, WEAKEST_MATCH
from pipeline.align.hits import find_hits
from pipeline.align.matches import Experience, Match, RowKey, row_pair
from pipeline.facts import facts_of
from pipeline.infobox import Infobox
from pipeline.policy import load_policies
from tests.suggest.helpers import checks, compare, left_out, linked, only, page

PARTS = [
    ("de", "Einwohner (Metropolregion 2020)"),
    ("de", "Einwohner (Kernstadt)"),
    ("de", "Einwohner (EU)"),
    ("ko", "인구(광역)"),
    ("ko", "수도권 인구"),
    ("ja", "昼間人口"),
    ("fr", "population du canton"),
    ("hu", "agglomeráció népessége"),
    # These wikis have no list of names.
    ("mr", "महानगरीय लोकसंख्या"),
    ("mr", "लोकसंख्या (महानगर)"),
    ("mt", "popolazzjoni metropolitana"),
    ("te", "పట్టణ జనాభా"),
]


@pytest.mark.parametrize(("lang", "name"), PARTS)
def test_a_part_never_stands_for_the_whole(lang, name):
    assert left_out(page("en", "population_total ="), page(lang, f"{name} = 4512345")) == {"no-parameter"}


@pytest.mark.parametrize(("lang", "name"), PARTS)
def test_the_whole_never_stands_for_a_part(lang, name):
    assert left_out(page(lang, f"{name} ="), page("en", "population_total = 4512345")) == {"no-parameter"}


@pytest.mark.parametrize(
    ("lang", "line", "parameter"),
    [
        ("de", "Einwohner (Metropolregion 2020) = 4512345", "population_metro"),
        ("ko", "인구(광역) = 4512345", "population_metro"),
        ("de", "Einwohner (Stand 31. Dezember 2020) = 4512345", "population_total"),
        ("mt", "popolazzjoni totali = 4512345", "population_total"),
        ("mr", "एकूण लोकसंख्या = 4512345", "population_total"),
    ],
)
def test_rows_whose_qualifiers_agree_are_matched(lang, line, parameter):
    target = page("en", "name = Arvo", "population_total =", "population_metro =")
    assert only(target, page(lang, "name = Arvo", line)).changes[0].parameter == parameter


def test_the_encoder_tells_opposites_apart_without_a_list():
    source = page("fi", "name = Arvo", "suurin syvyys = 120 m")
    assert left_out(page("en", "name = Arvo", "mean_depth ="), source) == {"no-parameter"}
    assert only(page("en", "name = Arvo", "max_depth ="), source).proposed == "120 m"


def test_an_estimate_is_pointed_out_and_is_no_census():
    source = page("en", "population_estimate = 51,234")
    assert {"qualifier", "uncertain-link"} <= checks(only(page("de", "Einwohner ="), source))
    assert left_out(page("simple", "population_census ="), source) == {"no-parameter"}


def test_agreement_in_other_articles_accounts_for_an_unknown_word():
    target, source = page("en", "population_total ="), page("de", "Einwohner Hauptwohnsitz = 4512")
    keys = (
        RowKey("en", "Infobox thing", "population_total"),
        RowKey("de", "Infobox thing", "Einwohner Hauptwohnsitz"),
    )
    assert left_out(target, source) == {"no-parameter"}
    assert only(target, source, recall=lambda _: {row_pair(*keys): Experience(agreed=9)}).proposed == "4,512"


def test_the_french_formation_is_no_founding_date():
    assert left_out(page("en", "founded ="), page("fr", "formation = 1991")) == {"no-parameter"}


def test_a_military_rank_is_offered_and_a_ranking_is_not():
    library = list(linked("en", "de", ("Colonel", "Oberst")))
    assert (
        only(page("de", "Dienstgrad ="), page("en", "rank = [[Colonel]]"), library=library).proposed
        == "Oberst"
    )
    assert only(
        page("en", "rank ="),
        page("de", "Dienstgrad = [[Oberst]]"),
        library=[*linked("de", "en", ("Oberst", "Colonel"))],
    )
    assert left_out(page("simple", "rank ="), page("en", "rank = 12")) == {"local"}
    assert left_out(page("simple", "HDI_rank ="), page("en", "HDI_rank = 12")) == {"local"}


def test_a_numbered_figure_is_carried_only_beside_the_same_subject():
    def box(lang, second, figure):
        return page(lang, "region1 = [[Chile]]", "pop1 = 900", f"region2 = [[{second}]]", f"pop2 = {figure}")

    source, library = box("en", "Peru", 500), [*linked("en", "simple", "Chile", "Peru", "Cuba")]
    assert only(box("simple", "Peru", ""), source, library=library).proposed == "500"
    offered = compare(box("simple", "Cuba", ""), source, library=library)
    assert ("pop2", "other-group") in {(row.label, row.check) for row in offered.left_out}


def probability(source_label, target_label, *proposed):
    source = Infobox.from_table("de", [(source_label, "5 m"), ("qqq", "7")])
    target = Infobox.from_table("en", [(target_label, ""), ("zzz", "")])
    return find_hits(facts_of(source), facts_of(target), proposed)[0, 0].probability


def test_a_hit_is_weighed_with_the_aligner_s_opinion():
    assert READY_PROBABILITY <= probability("Fläche", "area") < 0.999
    assert probability("Fläche", "area", Match(0, 0, 0.999)) == 0.999
    assert WEAKEST_MATCH < probability("Fläche", "area", Match(0, 1, 0.9)) < READY_PROBABILITY


def test_a_homonym_is_trusted_less_unless_the_value_s_unit_decides():
    assert probability("Höhe", "elevation") < READY_PROBABILITY
    assert probability("Länge", "runtime") < READY_PROBABILITY <= probability("Länge", "length")


RELEASED_QUALIFIED = {
    "census_population": "population_census",
    "estimated_population": "population_est",
    "metro_population": "population_metro",
    "urban_population": "urban_population",
    "land_area": "area_land_km2",
    "water_area": "area_water_km2",
    "metro_area": "area_metro_km2",
    "urban_area": "area_urban_km2",
    "highest_elevation": "elevation_max_m",
    "lowest_elevation": "elevation_min_m",
    "gdp_ppp": "GDP_PPP",
    "gdp_per_capita": "GDP_nominal_per_capita",
}


def policies(tmp_path, attribute):
    (tmp_path / "policy.toml").write_text(f'[default]\nsensitive = ["{attribute}"]\n')
    return load_policies(tmp_path / "policy.toml")


@pytest.mark.parametrize(("attribute", "parameter"), RELEASED_QUALIFIED.items())
def test_a_policy_can_withhold_a_qualified_attribute(tmp_path, attribute, parameter):
    target, source = page("simple", f"{parameter} ="), page("en", f"{parameter} = 500")
    assert left_out(target, source, policies=policies(tmp_path, attribute)) == {"sensitive"}


def test_withholding_a_part_leaves_the_whole(tmp_path):
    target = page("en", "population_total =", "population_metro =")
    source = page("de", "Einwohner = 900", "Einwohner (Metropolregion) = 4500")
    assert only(target, source, policies=policies(tmp_path, "metro_population")).proposed == "900"


@pytest.mark.parametrize("name", ["Konfession", "вероисповедание жителей", "etnisyys", "宗教信仰"])
def test_any_wiki_s_word_withholds_a_sensitive_row_on_a_wiki_without_a_file(name):
    assert not glossary.meanings(name, "xx")
    assert left_out(page("xx", f"{name} ="), page("yy", f"{name} = [[Arvo]]")) == {"sensitive"}
