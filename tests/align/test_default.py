import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.align.choosing import choose
from pipeline.align.confidence import LINK_PROBABILITY, READY_PROBABILITY
from pipeline.align.hub import ModelError
from pipeline.align.matches import MAX_ROWS, Experience, RowKey, row_pair
from pipeline.align.methods import load_aligner
from pipeline.infobox import Row
from tests.align.boxes import TOWN, box, town


def matches(a, b, memory=None):
    """By the labels that they join."""
    [found] = load_aligner().align([(a, b)], memory)
    return {(a.rows[match.a].label, b.rows[match.b].label): match for match in found}


def probability(a, b, labels):
    match = matches(a, b).get(labels)
    return match.probability if match else 0


def remembered(german, english, **experience):
    return {row_pair(RowKey("de", "Town", german), RowKey("en", "Town", english)): Experience(**experience)}


@pytest.mark.parametrize(("one", "other"), [("en", "de"), ("ru", "ar"), ("ja", "fi"), ("ar", "en")])
def test_rows_are_matched_in_any_script_and_order(one, other):
    expected = {(a, b) for (a, _), (b, _) in zip(TOWN[one], TOWN[other], strict=True)}
    assert matches(town(one), town(other, backwards=True)).keys() == expected


def test_an_outdated_figure_is_still_matched_in_a_tiny_box():
    source = box("tr", ("ad", "Lindvale"), ("nüfus toplam", "41.200"), ("posta kodu", "4812"))
    target = box("en", ("name", "Lindvale"), ("population total", "57,391"))
    assert matches(source, target).keys() == {("ad", "name"), ("nüfus toplam", "population total")}


def test_one_row_matches_the_two_that_split_it():
    english = box("en", ("Born", "12 May 1869 | Münster, Westphalia"), ("Occupation", "Gymnast"))
    russian = box(
        "ru", ("Дата рождения", "12 мая 1869"), ("Место рождения", "Мюнстер, Вестфалия"), ("Рост", "175 см")
    )
    assert matches(english, russian).keys() == {("Born", "Дата рождения"), ("Born", "Место рождения")}


@pytest.mark.parametrize(
    ("lang", "label", "value", "parameter"),
    [
        ("de", "Vorgänger", "Der stille Hafen", "preceded by"),
        ("de", "Nachfolger", "Der stille Hafen", "succeeded by"),
        ("fr", "date de naissance", "4 mai 1931", "birth date"),
        ("fr", "date de décès", "4 mai 1931", "death date"),
        ("es", "lugar de nacimiento", "Sevilla", "birth place"),
        ("pl", "miejsce śmierci", "Kraków", "death place"),
    ],
)
def test_a_missing_row_finds_its_empty_parameter_and_not_its_opposite(lang, label, value, parameter):
    target = box(
        "en", "birth date", "birth place", "death date", "death place", "preceded by", "succeeded by"
    )
    assert matches(box(lang, (label, value)), target).keys() == {(label, parameter)}


def test_a_row_without_a_counterpart_stays_unmatched():
    assert not matches(
        box("de", ("Sterbeort", "Bremen"), ("Gewicht", "71 kg")), box("en", "birth date", "website")
    )


def test_an_empty_parameter_does_not_take_a_row_that_the_target_already_has():
    target = box("en", "population", ("population total", "43,850"), ("postal code", "4812"))
    assert [b for a, b in matches(town("de"), target) if a == "Einwohner"] == ["population total"]


def test_a_doubtful_match_is_kept_only_where_there_are_few_others():
    def chosen(probabilities, filled=True):
        size = len(probabilities)
        masks = np.ones(size, bool), np.full(size, filled)
        return choose(np.diag(probabilities), masks, (np.eye(size), np.eye(size))).diagonal().tolist()

    assert chosen([0.35, 0.1]) == [True, False]
    assert chosen([0.35, 0.1], filled=False) == [False, False]
    assert chosen([0.35, 0.99, 0.99, 0.99]) == [False, True, True, True]


def test_values_from_other_articles_tell_empty_parameters_apart():
    source = box("en", ("Total", "56,785 km2"))
    areas, people = ("41.285 km²", "357.588 km²"), ("8.703.000 (2021)", "83.200.000 (2020)")
    target = box("de", Row("Einwohnerzahl", "", samples=people), Row("Fläche", "", samples=areas))
    assert matches(source, target).keys() == {("Total", "Fläche")}


def test_shared_link_targets_raise_the_probability():
    def known_for(targets):
        a = box("en", Row("Field", "Clockmaking", links=targets), ("Height", "171 cm"))
        b = box("ko", Row("주요 업적", "정밀 기계", links=targets), ("신장", "171 cm"))
        return probability(a, b, ("Field", "주요 업적"))

    assert known_for(("en:Horology",)) > max(known_for(()), LINK_PROBABILITY)


def test_evidence_is_in_words():
    found = matches(town("en"), town("de"))
    assert "The values are the same." in map(str, found["Postal code", "Postleitzahl"].evidence)
    assert "Both values contain 84." in map(str, found["Area", "Fläche"].evidence)
    assert "“Einwohner”" in str(found["Population", "Einwohner"].evidence[0])


def test_neither_direction_nor_company_changes_the_result():
    a, b = town("en"), town("ru", backwards=True)
    [alone] = load_aligner().align([(a, b)])
    _, nothing, swapped = load_aligner().align([(town("ja"), a), (box("en"), b), (b, a)])
    assert nothing == []
    assert {(match.b, match.a): match.probability for match in swapped} == pytest.approx(
        {(match.a, match.b): match.probability for match in alone}, abs=1e-3
    )


def test_an_editors_verdict_decides():
    memory = remembered("Einwohner", "Population", verdict=False) | remembered("Staat", "Mayor", verdict=True)
    found = matches(town("en"), town("de"), memory)
    assert ("Population", "Einwohner") not in found
    assert found["Mayor", "Staat"].probability == 1
    assert "editor confirmed" in str(found["Mayor", "Staat"].evidence[0])


def test_experience_matches_a_parameter_whose_name_says_nothing():
    source, target = town("de"), box("en", "p1", "p2", template="Town")
    assert not matches(source, target, remembered("Einwohner", "p2", differed=30))
    found = matches(source, target, remembered("Einwohner", "p2", agreed=40, differed=5, accepted=12))
    assert found["Einwohner", "p2"].probability > 0.9
    assert not matches(
        source, box("en", "p1", "p2", template="Other"), remembered("Einwohner", "p2", verdict=True)
    )


def test_acceptances_make_a_match_ready():
    target, labels = box("en", "Population", template="Town"), ("Einwohner", "Population")
    found = matches(town("de"), target, remembered(*labels, accepted=20))
    assert matches(town("de"), target)[labels].probability < found[labels].probability
    assert found[labels].probability >= READY_PROBABILITY


def test_label_vectors_are_unit_length_and_cross_languages():
    vectors = load_aligner().label_vectors(["religion", "Вероисповедание", "height", "Religion:"])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-4)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3
    assert (vectors[0] == vectors[3]).all()
    assert len(load_aligner().label_vectors([])) == 0


def test_rows_past_the_limit_stay_unmatched():
    long = box("de", *[("Notiz", "x")] * MAX_ROWS, ("Postleitzahl", "4812"))
    assert ("Postal code", "Postleitzahl") not in matches(town("en"), long)


rows = st.lists(st.builds(Row, st.text(max_size=12), st.text(max_size=30)), max_size=4)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(rows, rows)
def test_any_text_gives_valid_matches(a, b):
    [found] = load_aligner().align([(box("en", *a), box("de", *b))])
    assert all(
        match.a < len(a) and match.b < len(b) and 0 < match.probability <= 1 and match.evidence
        for match in found
    )


def test_a_folder_without_weights_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("EDITASSIST_ALIGNER_MODEL", str(tmp_path))
    with pytest.raises(ModelError, match=tmp_path.name):
        load_aligner()
