"""A suggestion keeps to its box while the page changes around it."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.checks import still_states
from pipeline.page import Page
from pipeline.read.find import find_infoboxes
from pipeline.read.locate import locate, mark_of
from pipeline.write.patch import FieldChanged, build_patch, reverse_patch
from tests.pairing.pages import article, box
from tests.suggest.helpers import as_released, compare, only


def hamlet(name, code="", template="Infobox hamlet"):
    return box(template, f"name = {name}", f"postal_code = {code}", f"founder = {name}sson")


SOURCE = article("en", "Arvo and Belvo", hamlet("Arvo", "21999"), hamlet("Belvo", "21999"))
TARGET = article("sco", "Arvo and Belvo", hamlet("Arvo"), "== Belvo ==\n", hamlet("Belvo"))


@cache
def both():
    return sorted(compare(TARGET, SOURCE).suggestions, key=lambda suggestion: suggestion.box.name)


def applied(wikitext, suggestions):
    return build_patch(replace(TARGET, wikitext=wikitext), suggestions).apply(wikitext)


def test_two_boxes_change_in_one_patch():
    assert applied(TARGET.wikitext, both()) == TARGET.wikitext.replace("code = ", "code = 21999")
    assert [suggestion.changes[0].parameter for suggestion in both()] == ["postal_code"] * 2


def test_only_the_first_box_has_the_fingerprint_of_a_lone_box():
    alone = only(article("sco", "Arvo", hamlet("Arvo")), article("en", "Arvo", hamlet("Arvo", "21999")))
    assert alone.fingerprint == both()[0].fingerprint != both()[1].fingerprint


def test_a_box_added_above_takes_nothing():
    assert applied(hamlet("Corvo") + hamlet("Arvo"), both()[:1]) == hamlet("Corvo") + hamlet("Arvo", "21999")


def test_a_released_suggestion_goes_to_the_first_box_of_its_template():
    other = hamlet("Arvo", template="Infobox parish")
    assert applied(other + hamlet("Arvo"), [as_released(both()[0])]) == other + hamlet("Arvo", "21999")
    with pytest.raises(FieldChanged):
        applied(other, [as_released(both()[0])])


@pytest.mark.parametrize("wikitext", [hamlet("Arvo", template="Infobox parish"), hamlet("Belvo"), "Text."])
def test_a_box_that_is_swapped_or_gone_no_longer_fits(wikitext):
    with pytest.raises(FieldChanged):
        applied(wikitext, both()[:1])


def test_a_renamed_box_is_known_by_its_values():
    renamed = hamlet("Belvo").replace("name = Belvo", "name = New Belvo")
    assert applied(renamed + hamlet("Arvo"), both()[1:]).count("21999\n| founder = Belvosson") == 1


def test_an_undo_keeps_to_its_box():
    saved = applied(TARGET.wikitext, both()[1:])
    later = replace(TARGET, wikitext=hamlet("Corvo", "21999") + saved)
    undone = reverse_patch(later, TARGET, both()[1:]).apply(later.wikitext)
    assert undone == hamlet("Corvo", "21999") + TARGET.wikitext


def test_a_source_has_to_state_the_value_in_the_same_box():
    later = article("en", "Arvo and Belvo", hamlet("Belvo", "21000"), hamlet("Arvo", "21999"))
    assert [still_states(later, suggestion.origin) for suggestion in both()] == [True, False]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.permutations(range(5)), st.sets(st.integers(0, 4)), st.sets(st.integers(0, 4)))
def test_a_mark_finds_its_own_box_or_none(order, named, removed):
    boxes = [box("Infobox hamlet", f"name = {f'N{n}' * (n in named)}", f"area = {n}") for n in range(5)]
    calls = find_infoboxes("".join(boxes), "en")
    later = Page("en", "T", "".join(boxes[number] for number in order if number not in removed))
    for number, call in enumerate(calls):
        found = locate(later, mark_of(call, calls))
        assert (found and found.fields["area"].wikitext) == (None if number in removed else str(number))
