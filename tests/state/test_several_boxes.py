"""A page with two infoboxes, from the scan to the follow-up."""

from datetime import timedelta

import pytest
from django.utils import timezone

from editassist.accounts.links import sign_in_link
from editassist.outcomes import follow_up
from editassist.review.models import Decision, Edit
from tests.browser import *  # noqa: F403
from tests.browser import assert_accessible
from tests.pairing.pages import box
from tests.state.towns import PARAMETERS, TEMPLATE, Town


def hamlet(lang, name, code=""):
    return box(TEMPLATE, f"name = {name}", f"{PARAMETERS[lang]['code']} = {code}")


def write(town, lang, text):
    other = {"es": "en", "en": "es"}[lang]
    town.farm.act(lang, "edit", title=town.title, text=f"{text}Texto.\n[[{other}:{town.title}]]")


@pytest.fixture
def villages(town_farm):
    """The source has them in the other order."""
    town = Town(town_farm, en={})
    write(town, "en", hamlet("en", "Belvo", "21888") + hamlet("en", "Arvo", "21999"))
    write(town, "es", hamlet("es", "Arvo") + "Texto.\n== Belvo ==\n" + hamlet("es", "Belvo"))
    return town


def test_both_boxes_are_saved_followed_up_and_undone(ana, villages, monkeypatch):
    ana.scan([villages], "en")
    assert ana.client.post(f"/review/article/{villages.article().pk}/render/").status_code == 200
    cards = ana.cards(villages)
    assert [card.proposal.rendered for card in cards] == [True, True]
    for card in cards:
        ana.decide(card, action="accept")
    added = hamlet("es", "Corvo")
    villages.farm.act("es", "edit", title=villages.title, text=added + villages.text())
    assert ana.save(villages) is None
    arvo, belvo = hamlet("es", "Arvo", "21999"), hamlet("es", "Belvo", "21888")
    assert villages.text().startswith(added + arvo) and belvo in villages.text()

    saved = villages.text()
    moved = hamlet("es", "Dorvo", "21888") + saved.replace(belvo, hamlet("es", "Belvo"))
    villages.farm.act("es", "edit", title=villages.title, text=moved)
    later = timezone.now() + timedelta(days=3)
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: later)
        follow_up.check_due()
    outcomes = {decision.proposal.box.name: decision.after_2_days for decision in Decision.objects.all()}
    assert outcomes == {"Arvo": "kept", "Belvo": "reverted"}

    villages.farm.act("es", "edit", title=villages.title, text=saved)
    assert ana.undo_on_the_wiki(Edit.objects.get())
    assert "21" not in villages.text().partition("[[")[0]


@pytest.mark.django_db(transaction=True)
def test_the_review_page_marks_each_card_s_rows(ana, villages, live_server, page):
    ana.scan([villages], "en")
    page.goto(sign_in_link(live_server.url))
    page.goto(live_server.url + villages.article().get_absolute_url())
    page.locator(".card", has_text="21888").click()
    assert "21888" in page.locator("[data-source] tr.active").inner_text()
    assert page.locator("[data-target] tr").last.get_attribute("class") == "suggested active"
    assert_accessible(page)
    page.goto(f"{live_server.url}/review/article/{villages.article().pk}/across/")
    assert page.locator("tbody th").all_inner_texts() == [f"{TEMPLATE} · Arvo", f"{TEMPLATE} · Belvo"]
