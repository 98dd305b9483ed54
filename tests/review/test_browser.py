"""The review screen in Chromium."""

from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from playwright.sync_api import expect

from editassist.accounts import credentials
from editassist.review.models import Decision
from pipeline.align.matches import Match
from pipeline.message import say
from pipeline.suggestion import Change, Finding, Reference, Witness
from tests.browser import assert_accessible
from tests.review.scans import FOUNDING, MAYOR, POPULATION, TARGET_TEXT, accept, decide, proposal, row, scan
from tests.review.screen import *  # noqa: F403
from tests.review.screen import card

pytestmark = pytest.mark.django_db(transaction=True)
UNSURE_FOUNDING = proposal(2, match=Match(2, 2, 0.9))  # so that it ranks after the mayor


def press(page, keys, then_closed):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator(".card.closed")).to_have_count(then_closed)
    expect(page.locator(".htmx-settling, .htmx-added")).to_have_count(0)


def verdicts():
    return {it.suggestion.label: it.reason or it.verdict for it in Decision.objects.all()}


def test_an_article_is_reviewed_and_saved_by_keyboard_alone(farm, on_farm, page, sign_in):
    article = on_farm([POPULATION, MAYOR, UNSURE_FOUNDING, proposal(3, "Turbio", match=Match(3, 3, 0.8))])
    sign_in(page)
    expect(page.locator("[data-after] .changed")).to_have_count(4)
    expect(page.locator(".box tr.active th")).to_have_text(["Population", "Población"])
    page.keyboard.press("a")
    expect(page.get_by_role("alert")).to_contain_text("confirm that it supports")
    press(page, "ca", then_closed=1)
    expect(page.locator(".box tr.active th")).to_have_text(["Mayor", "Alcalde"])
    page.keyboard.press("e")
    page.keyboard.press("Control+a")
    page.keyboard.type("Ana Ruiz Sauras")
    page.keyboard.press("Tab")
    page.keyboard.type("https://example.org/mayor")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Your change has a warning")
    expect(page.locator(".htmx-settling, .htmx-added")).to_have_count(0)
    press(page, ["Escape", "a"], then_closed=2)  # accepts the typed text, which the card now shows
    press(page, "r3", then_closed=3)
    press(page, "u", then_closed=2)
    press(page, "sr7", then_closed=3)
    assert verdicts() == {"Población": "accepted", "Alcalde": "edited", "Río": "not_wanted"}
    expect(page.locator("[data-after]")).not_to_contain_text("Turbio")
    page.keyboard.press("w")
    expect(page.get_by_role("status")).to_contain_text("Saved")
    saved = farm.page("es", article.title).wikitext
    assert all(part in saved for part in ("= 1350<ref>", "= Ana Ruiz Sauras<ref>", "= 1850\n", "= Claro\n"))


def test_opening_the_reference_confirms_it(page, sign_in, live_server):
    url = f"{live_server.url}/healthz"
    scan(proposals=[proposal(0, reference=Reference(f"<ref>{url}</ref>", url, "Census"))])
    sign_in(page)
    with page.context.expect_page() as opened:
        page.keyboard.press("o")
    expect(opened.value).to_have_url(url)
    press(page, "a", then_closed=1)


def test_the_next_article_is_rendered_ahead(on_farm, page, sign_in):
    _, upcoming = on_farm([POPULATION]), on_farm([MAYOR])
    with page.expect_response(f"**/article/{upcoming.pk}/render/"):
        sign_in(page)
    with page.expect_navigation() as navigation:
        page.keyboard.press("n")
    assert "<td>Ana Ruiz</td>" in navigation.value.text()


def test_a_finding_from_rendering_appears_on_its_card(on_farm, page, sign_in):
    on_farm([replace(MAYOR, changes=(Change("alcaldesa", None, "Ana Ruiz"),))])
    sign_in(page)
    expect(page.locator(".card.active")).to_contain_text("does not show this parameter")
    expect(page.locator("[data-action=accept]")).to_be_disabled()


def test_a_double_click_and_the_back_button_lose_nothing(page, sign_in):
    scan("First", [MAYOR, UNSURE_FOUNDING]), scan("Second", [UNSURE_FOUNDING])
    sign_in(page)
    card(page, "Alcalde").get_by_role("button", name="Accept").dblclick(delay=150)
    press(page, "", then_closed=1)
    page.keyboard.press("n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Second")
    page.go_back()
    expect(card(page, "Alcalde")).to_contain_text("Accepted")
    assert verdicts() == {"Alcalde": "accepted"}


def test_a_decision_outlives_an_expired_sign_in(page, sign_in):
    scan(proposals=[MAYOR, UNSURE_FOUNDING])
    sign_in(page)
    expect(page.locator("#render-again")).to_be_visible()
    Session.objects.all().delete()
    page.keyboard.press("r")
    page.keyboard.press("5")
    expect(page.locator("#signed-out")).to_be_visible()
    assert verdicts() == {}
    sign_in(page)
    expect(card(page, "Alcalde")).to_contain_text("Rejected")
    assert verdicts() == {"Alcalde": "poor_source"}


def test_in_a_conflict_the_editor_picks_a_side(page, sign_in):
    scan(proposals=[FOUNDING, proposal(3, "Turbio", conflict=True)])
    sign_in(page)
    page.get_by_role("link", name="Conflicts", exact=True).click()
    page.wait_for_load_state()
    press(page, "x", then_closed=1)
    press(page, "a", then_closed=2)
    assert verdicts() == {"Fundación": "source_wrong", "Río": "accepted"}


def test_shortcuts_are_listed_and_can_be_turned_off(page, sign_in):
    scan()
    sign_in(page)
    page.keyboard.press("?")
    assert_accessible(page)
    page.get_by_label("Turn one-key shortcuts off").check()
    page.keyboard.press("Escape")
    page.keyboard.press("e")
    expect(page.locator(".editor[open]")).to_have_count(0)


def test_the_wikis_own_form_opens_with_the_diff(farm, on_farm, editor, page, sign_in):
    article = on_farm([MAYOR])
    credentials.forget(editor)
    sign_in(page)
    page.keyboard.type("aw")
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Open the wiki’s edit form").click()
    expect(opened.value.locator("#wikiDiff .diff-addedline")).to_have_text("| alcalde = Ana Ruiz")
    assert "Special:PermaLink" in opened.value.locator("#wpSummary").input_value()
    assert farm.page("es", article.title).wikitext == TARGET_TEXT


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 375)])
def test_pages_fit_the_screen_and_have_no_serious_axe_finding(
    open_page, sign_in, live_server, editor, scheme, width
):
    warned = proposal(
        1,
        "نور الهدى (2021)",
        translated=True,
        witnesses=(Witness("ar", "نور الهدى", "proposed"), Witness("he", "נור", "current")),
        findings=(Finding("translated", say("This is a machine translation.")),),
    )
    article = scan(proposals=[POPULATION, warned, proposal(2), proposal(3, "Turbio")])
    client = Client()
    client.force_login(editor)
    accept(client, row(article, "Fundación")), decide(client, row(article, "Río"), reason="same_value")
    page = open_page(color_scheme=scheme, viewport={"width": width, "height": 768})
    sign_in(page)
    review = [
        "",
        "?q=nothing",
        f"article/{article.pk}/across/",
        f"article/{article.pk}/note/",
        "edits/",
        "mappings/",
    ]
    for path in [
        *(f"review/{it}" for it in review),
        "reports/",
        "reports/gaps/?target_lang=es",
        "accounts/settings/",
    ]:
        page.goto(f"{live_server.url}/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        assert_accessible(page)


def test_a_rival_comes_and_goes_with_the_decision(page, sign_in):
    scan(proposals=[MAYOR, proposal(1, "Luis Paz", source_lang="de", match=Match(1, 1, 0.9))])
    sign_in(page)
    expect(page.locator(".card.open")).to_contain_text(["Ana Ruiz"])
    press(page, "r3", then_closed=1)
    expect(page.locator(".card.open.active")).to_contain_text(["Luis Paz"])
    press(page, "u", then_closed=1)
    expect(page.locator(".card.closed")).to_contain_text(["A better suggestion is offered"])
    expect(page.locator(".card.open")).to_have_count(1)
    expect(page.locator(".card.open")).to_contain_text(["Ana Ruiz"])
    press(page, "r3", then_closed=1)
    expect(page.locator(".card.open")).to_contain_text(["Luis Paz"])
    expect(page.locator(".card")).to_have_count(2)
