from dataclasses import replace

import pytest

from pipeline.suggestion import Rule, Tier
from tests.suggest.helpers import compare, left_out, only, page


def pages(new, old):
    return page("af", old), page("en", new)


@pytest.mark.parametrize(
    ("new", "old", "check"),
    [
        ("elevation_m = 178", "elevation_m = 179", "same-measurement"),
        ("elevation_m = 12", "elevation_m = 13", "same-measurement"),
        ("area_km2 = 437,072", "area_km2 = 435 052", "same-measurement"),
        ("height = 5 ft 7 in", "height = 168 cm", "same-measurement"),
        ("registration_plate = KL", "registration_plate = KL-XX-XX-XXXX", "same-code"),
        ("postal_code = 10117", "postal_code = 10115–14199", "same-code"),
        ("postal_code = 10XXX", "postal_code = 10115", "same-code"),
        ("website = http://city.arvo.example", "website = http://arvo.example", "same-site"),
    ],
)
def test_noise_gives_no_card_in_either_direction(new, old, check):
    target, source = pages(new, old)
    assert left_out(target, source) == left_out(source, target) == {check}
    assert compare(target, source).rows.differ == 1


@pytest.mark.parametrize(
    ("new", "old"),
    [
        ("pages = 312", "pages = 311"),
        ("population = 60,260", "population = 60 338"),
        ("founded = 1921", "founded = 1922"),
        ("runtime = 118 minutes", "runtime = 119 minutes"),
        ("elevation_m = 178", "elevation_m = 187"),
        ("elevation_m = 2", "elevation_m = 3"),
        ("postal_code = 10117", "postal_code = 10118"),
        ("postal_code = 20117", "postal_code = 10115–14199"),
        ("calling_code = +35", "calling_code = +356"),
        ("isbn = 0-8044-2957-X", "isbn = 0-8044-2957-1"),
        ("website = http://newarvo.example", "website = http://arvo.example"),
    ],
)
def test_a_real_difference_is_shown(new, old):
    assert only(*pages(new, old)).tier == Tier.CONFLICT


def test_two_points_of_a_wide_region_are_one_place():
    def region(lang, area, north):
        return page(lang, f"area_km2 = {area}", f"coordinates = {{{{coord|{north}|N|77|E}}}}")

    assert left_out(region("af", 38863, 10), region("en", 38863, 9)) == {"same-measurement"}
    assert only(region("af", 388, 10), region("en", 388, 9)).tier == Tier.CONFLICT


def test_dates_in_a_list_of_events_conflict_only_if_the_event_is_the_same():
    def event(lang, name, year):
        return page(lang, f"established_event1 = {name}", f"established_date1 = 3 May {year}")

    source = event("en", "Independence", 1918)
    assert only(event("simple", "Independence", 1981), source).tier == Tier.CONFLICT
    library = [
        replace(
            event(lang, "Independence", 1900 + number),
            title=f"Land {number}",
            langlinks={other: f"Land {number}"},
        )
        for number in range(6)
        for lang, other in (("en", "simple"), ("simple", "en"))
    ]
    assert left_out(event("simple", "First king", 1222), source, library=library) == {"other-event"}


def test_a_later_survey_is_no_noise():
    assert only(*pages("area = 179 km2 (2021)", "area = 178 km2 (2001)")).rule == Rule.TIME


def test_a_round_figure_does_not_replace_an_exact_one():
    target, source = pages("population = 1,100,000", "population = 1 048 660")
    assert left_out(target, source) == {"less-precise"}
    assert only(source, target).tier == Tier.CONFLICT


def test_an_older_form_of_address_does_not_replace_a_newer():
    target, source = pages("website = http://arvo2.example", "website = https://arvo.example")
    assert left_out(target, source) == {"probably-older"}
    assert only(source, target).tier == Tier.CONFLICT


def test_a_lower_figure_is_passed_over_only_if_the_pages_point_the_same_way():
    source, target = page("en", "population = 14,027 (2008)"), page("af", "bevolking = 16 051")
    assert only(target, source).tier == Tier.CONFLICT
    assert left_out(page("af", "bevolking = 16 051", body="In 2016."), source) == {"probably-older"}
    dated = page("af", "bevolking = 16 051 (2016)")
    assert left_out(dated, page("en", "population = 14,027")) == {"probably-older"}
    assert only(dated, page("en", "population = 14,027", body="In 2022.")).tier == Tier.CONFLICT


def towns(values):
    """Articles of two wikis with a parameter that no list knows. The first are the source and the target."""
    return [
        page(lang, f"zork = {value}", title=f"Town {number}", langlinks={other: f"Town {number}"})
        for number, pair in enumerate(values)
        for lang, other, value in zip(("en", "af"), ("af", "en"), pair, strict=True)
    ]


@pytest.mark.parametrize(
    ("values", "checks"),
    [
        (
            [(2011, 2015), (2010, 2010), (2011, 2011), (2012, 2012), (2020, 2020), *[(2011, 2014)] * 3],
            {"own-figure"},
        ),
        ([(1911, 1915), *((year, year) for year in range(1850, 1920, 9))], set()),
        (
            [(66, 68), (121, 121), (135, 135), *((rank, rank + 2) for rank in range(41, 190, 21))],
            {"own-figure"},
        ),
        (
            [*((f"A{n}", f"B{n}") for n in range(11, 17)), *((f"C{n}", f"C{n}") for n in range(21, 26))],
            {"seldom-agree"},
        ),
        ([(312, 313), *((count, count) for count in range(141, 990, 101))], set()),
        ([(187, 188), *((f"{area}.4", f"{area}.4") for area in range(141, 990, 101))], {"same-measurement"}),
    ],
)
def test_other_articles_show_what_an_unknown_figure_is(values, checks):
    source, target, *_ = library = towns(values)
    comparison = compare(target, source, library=library)
    assert {row.check for row in comparison.left_out} == checks
    assert len(comparison.suggestions) == (not checks)
