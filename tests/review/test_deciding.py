from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editassist.review.diffs import diff
from editassist.review.models import Decision, Mapping
from editassist.review.vocabulary import Reason
from pipeline.suggestion import Change
from tests.review.scans import MAYOR, POPULATION, accept, decide, proposal, row, scan

WIKITEXT = st.lists(st.text(max_size=5) | st.sampled_from(["<ref>", "</ref>", " 1,2"])).map("".join)


@pytest.fixture
def mayor(db):
    return row(scan(), "Alcalde")


def test_a_double_click_decides_once(signed_in, mayor):
    assert [accept(signed_in, mayor).status_code for _ in range(2)] == [200, 200]
    assert Decision.objects.get().verdict == "accepted"
    assert Mapping.objects.get(pk=mayor.mapping_id).accepted == 1


def test_the_first_decision_stands(signed_in, other_client, mayor):
    accept(signed_in, mayor)
    assert "decided by another editor" in decide(other_client, mayor, reason="same_value").text
    decide(other_client, mayor, action="undo")
    assert Decision.objects.get().verdict == "accepted"


@pytest.mark.parametrize("reason", Reason.values)
def test_a_rejection_keeps_its_reason_and_can_be_undone(signed_in, mayor, reason):
    decide(signed_in, mayor, reason=reason)
    assert Decision.objects.values_list("verdict", "reason", "flow").get() == ("rejected", reason, "en-x")
    decide(signed_in, mayor, action="undo")
    mayor.refresh_from_db()
    assert (mayor.state, Decision.objects.count()) == ("open", 0)


def test_a_rejection_needs_a_reason(signed_in, mayor):
    assert decide(signed_in, mayor, reason="because").status_code == 400


def test_a_carried_reference_must_be_confirmed(signed_in):
    population = row(scan(), "Población")
    assert "confirm that it supports" in decide(signed_in, population, action="accept").text
    assert not Decision.objects.exists()
    accept(signed_in, population)
    assert Decision.objects.get().proposal == POPULATION


def test_a_translation_must_be_confirmed(signed_in):
    translated = row(scan(proposals=[proposal(1, translated=True)]), "Alcalde")
    assert "Confirm that the translation" in accept(signed_in, translated).text
    decide(signed_in, translated, action="accept", translation_read="on")
    assert Decision.objects.exists()


def test_an_error_blocks_accepting_until_an_edit_corrects_it(signed_in):
    blocked = row(scan(proposals=[proposal(1, needs_reference=True)]), "Alcalde")
    accept(signed_in, blocked)
    assert not Decision.objects.exists()
    decide(signed_in, blocked, action="edit", value_0="Ana Ruiz", reference="https://example.org/mayor")
    decision = Decision.objects.get()
    assert decision.verdict == "edited"
    assert "https://example.org/mayor" in decision.proposal.changes[0].new


@pytest.mark.parametrize("typed", ["Ana }} Ruiz", "Ana | río = Otro", "Ana ~~~~", ""])
def test_an_edited_value_goes_through_the_checks_and_the_typing_is_kept(signed_in, mayor, typed):
    html = decide(signed_in, mayor, action="edit", value_0=typed).text
    assert "Error:" in html
    assert f"\n{typed}</textarea>" in html
    assert not Decision.objects.exists()


def test_a_warning_that_an_edit_causes_is_shown_before_it_is_accepted(signed_in):
    population = row(scan(), "Población")
    first = decide(signed_in, population, action="edit", value_0="1351")
    assert "no outside reference" in first.text
    assert not Decision.objects.exists()
    decide(
        signed_in,
        population,
        action="edit",
        value_0="1351",
        shown=first.context["card"].shown,
    )
    assert Decision.objects.get().proposal.changes[0].new == "1351"


def test_accept_takes_what_the_card_shows(signed_in):
    population = row(scan(), "Población")
    typed = "1351" + POPULATION.reference.wikitext
    shown = decide(signed_in, population, action="edit", value_0=typed).context["card"].shown
    retyped = decide(signed_in, population, action="accept", supported="on", shown=shown, value_0="1352")
    assert "Accept again" in retyped.text
    assert not Decision.objects.exists()
    decide(signed_in, population, action="accept", supported="on", shown=shown, value_0=typed)
    assert Decision.objects.get().proposal.changes[0].new == typed


def test_nobody_accepts_what_a_rescan_put_in_place_of_their_card(signed_in):
    seen = row(scan(proposals=[POPULATION]), "Población")
    scan(proposals=[proposal(0)])
    assert "Have another look" in accept(signed_in, seen).text
    assert not Decision.objects.exists()


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "accept"},
        {"action": "edit", "value_0": "[[Ana Ruiz]]"},
        {"action": "edit", "value_0": "Ana Ruiz", "reference": "https://example.org/mayor"},
    ],
)
def test_an_acceptance_that_is_sent_twice_is_no_refusal_but_another_one_is(signed_in, mayor, fields):
    replies = [decide(signed_in, mayor, **fields) for _ in range(2)]
    accepted = Decision.objects.get().proposal
    replies.append(decide(signed_in, mayor, action="edit", value_0="Luis <b>Paz"))
    assert ["EditAssist-Refused" in reply.headers for reply in replies] == [False, False, True]
    assert "\nLuis &lt;b&gt;Paz</textarea>" in replies[-1].text
    assert Decision.objects.get().proposal == accepted


@pytest.mark.parametrize("action", ["accept", "edit", "check", "undo"])
def test_a_redraw_neither_accepts_nor_undoes(signed_in, mayor, action):
    fields = {"action": action, "value_0": "Ana Ruiz", "redraw": "on"}
    assert "not been accepted yet" in decide(signed_in, mayor, **fields).text
    assert not Decision.objects.exists()
    accept(signed_in, mayor)
    decide(signed_in, mayor, **fields)
    assert Decision.objects.exists()


def test_a_card_names_its_reference_even_where_the_wikitext_is_the_same(signed_in):
    seen = row(scan(proposals=[POPULATION]), "Población")
    scan(proposals=[replace(POPULATION, reference=replace(POPULATION.reference, url="http://127.0.0.1:9/"))])
    assert "Have another look" in accept(signed_in, seen).text
    assert not Decision.objects.exists()


def test_typing_for_a_field_that_a_rescan_dropped_is_given_back(signed_in):
    with_river = replace(MAYOR, changes=(*MAYOR.changes, Change("río", "Claro", "Turbio")))
    seen = row(scan(proposals=[with_river]), "Alcalde")
    scan(proposals=[MAYOR])
    typed = {"parameter": ["alcalde", "río"], "value_0": "[[Ana Ruiz]]", "value_1": "Verde"}
    html = decide(signed_in, seen, action="edit", **typed).text
    assert all(part in html for part in ("\n[[Ana Ruiz]]</textarea>", "\nVerde</textarea>", "no longer sets"))
    assert not Decision.objects.exists()


def test_typing_for_a_withdrawn_suggestion_is_given_back(signed_in, mayor):
    scan(proposals=[POPULATION])
    html = decide(signed_in, mayor, action="edit", value_0="Luis Paz", reference="10.1000/182").text
    assert all(part in html for part in ("has been withdrawn", "\nLuis Paz</textarea>", "10.1000/182"))
    assert not Decision.objects.exists()


def test_deciding_works_without_scripts(signed_in, mayor):
    response = signed_in.post(f"/review/suggestion/{mayor.pk}/?rule=R1", {"reason": "not_wanted"})
    assert response.url == f"/review/article/{mayor.article_id}/?rule=R1"
    assert "Not wanted here" in signed_in.get(response.url).text


@settings(derandomize=True, deadline=None, max_examples=60)
@given(WIKITEXT, WIKITEXT)
def test_a_diff_shows_both_texts_whole(old, new):
    before, after = ([piece for run in side for piece in run] for side in diff(old, new))
    assert ["".join(piece.text for piece in side) for side in (before, after)] == [old, new]
    assert len({"".join(it.text for it in side if not it.changed) for side in (before, after)}) == 1
