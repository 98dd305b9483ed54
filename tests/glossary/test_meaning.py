"""What a row's names say: an attribute and its qualifiers, in its own wiki's words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline import data
from pipeline.infobox import Row
from pipeline.meaning import HitKind, meaning_of


def senses(lang, label, value="5", **details):
    """Such as "population+metro", with a slash between a homonym's senses."""
    attributes = meaning_of(Row(label, value, **details), lang).attributes
    return "/".join(
        sorted(
            "+".join([sense.name, *sorted(part.name for part in sense.qualifiers)]) for sense in attributes
        )
    )


@pytest.mark.parametrize(
    ("lang", "name", "expected"),
    [
        ("en", "formation", "founded"),
        ("fr", "formation", "alma_mater"),
        ("frp", "formation", "alma_mater"),
        ("xx", "formation", "founded"),
        ("sv", "barn", "children"),
        ("en", "barn", ""),
        ("en", "gross", "box_office"),
        ("de", "groß", ""),
        ("nl", "pop", ""),
        ("de", "Höhe", "elevation/height"),
        ("mdf", "население", "population"),
        ("xx", "население", ""),
    ],
)
def test_a_word_belongs_to_its_wiki(lang, name, expected):
    assert senses(lang, name) == expected


@pytest.mark.parametrize(("value", "expected"), [("12th", "rank"), ("Colonel (1945)", "military_rank")])
def test_a_value_tells_a_ranking_from_a_soldier_s_rank(value, expected):
    assert senses("en", "rank", value) == expected


@pytest.mark.parametrize(
    ("lang", "name", "expected"),
    [
        ("de", "Einwohner (Metropolregion 2020)", "population+metro"),
        ("ko", "인구(광역)", "population+metro"),
        ("ja", "都市圏人口", "population+metro"),
        ("de", "Landfläche", "area+land"),
        ("en", "area_water_sq_mi", "area+water"),
        ("en", "GDP_PPP_per_capita", "gdp+per_capita+ppp"),
        ("en", "Population (2020 estimate)", "population+estimate"),
        ("en", "Elevation(max)", "elevation+max"),
        ("de", "Einwohner (31. Dezember 2020)", "population"),
        ("de", "Einwohner (Ende 2020)", "population"),
        ("de", "Gesamtfläche (km²)", "area"),
        ("en", "Spouse(s)", "spouse"),
        ("de", "Einwohner (Altstadt)", ""),
        ("de", "Waldfläche", ""),
        ("es", "capital_población", ""),
        ("en", "population_rank", ""),
        ("en", "Area (%)", ""),
    ],
)
def test_every_word_of_a_name_is_accounted_for(lang, name, expected):
    assert senses(lang, name) == expected


@pytest.mark.parametrize(
    ("lang", "row", "expected"),
    [
        ("en", {"label": "Metro", "header": "Population (2020)"}, "population+metro"),
        ("en", {"label": "Population", "header": "Metro"}, "population+metro"),
        ("en", {"label": "Total", "header": "Area"}, "area"),
        ("de", {"label": "Land", "header": "Fläche"}, "area+land"),
        ("en", {"label": "Area", "header": "Geography"}, "area"),
        ("en", {"label": "Urban", "parameter": "population"}, "population+urban"),
        ("en", {"label": "City", "parameter": "population_total"}, "population"),
        ("en", {"label": "Population (county)", "parameter": "population"}, ""),
        ("en", {"label": "Population", "parameter": "population_county"}, ""),
        ("en", {"label": "Population (population total)", "parameter": "population_total"}, "population"),
        ("en", {"label": "First published", "parameter": "released"}, "released"),
        ("en", {"label": "Population", "value": "4,500,000 (metro, 2020)"}, "population+metro"),
        ("en", {"label": "Population", "value": "900,000 (2020) | 4,500,000 (metro)"}, "population"),
        ("en", {"label": "Elevation", "value": "40 m (above sea level)"}, "elevation"),
    ],
)
def test_qualifiers_are_gathered_from_the_whole_row(lang, row, expected):
    assert senses(lang, **row) == expected


@pytest.mark.parametrize(
    ("lang", "label", "value", "kind"),
    [
        ("de", "Einwohner", "5", HitKind.OWN),
        ("simple", "population", "5", HitKind.OWN),
        ("de", "population", "5", HitKind.COPIED),
        ("xx", "qqq", "www.arvo.example", HitKind.SHAPE),
    ],
)
def test_a_hit_has_its_kind(lang, label, value, kind):
    meaning = meaning_of(Row(label, value), lang)
    assert meaning.attributes
    assert meaning.kind == kind


LISTED = [
    (code, name)
    for code in sorted(data.wiki_codes())
    for names in data.own(code).get("names", {}).values()
    for name in data.entries(names)
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(LISTED),
    st.text("qxz", min_size=4, max_size=8),
    st.sampled_from(["{name} {word}", "{word}_{name}", "{name} ({word})", "{name}({word} 2020)"]),
)
def test_an_unknown_word_takes_a_name_s_meaning_away(listed, word, form):
    lang, name = listed
    meaning = meaning_of(Row(form.format(name=name, word=word), "5"), lang)
    assert not meaning.attributes
    assert any(word in unknown for unknown in meaning.name.unknown)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*"()（）[]%_ ,²1½人", "人口", "area", "Fläche", "km2", "max", "2020"])).map(
        "".join
    )
)
def test_any_name_s_attributes_carry_all_its_qualifiers(name):
    for lang in ("de", "ja"):
        meaning = meaning_of(Row(name, name, header=name[:7]), lang)
        assert all(sense.qualifiers == meaning.qualifiers for sense in meaning.attributes)


def test_a_very_long_name_is_unknown():
    assert senses("en", "total " * 5_000 + "population") == ""
