"""On every path in Chromium, the wiki gets the lines that the cards show and no other byte."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from editassist.review.models import Decision
from pipeline.suggestion import Reference
from tests.browser import assert_accessible
from tests.review.scans import CENSUS, MAYOR, POPULATION, TARGET_TEXT, accept, proposal, row, scan
from tests.review.screen import *  # noqa: F403
from tests.review.screen import card

pytestmark = pytest.mark.django_db(transaction=True)
TYPED = f"1351{CENSUS.wikitext}"  # gets a warning
SPACED = f"1350 {CENSUS.wikitext}"  # gets none, so one press can accept it
DECISIONS = "**/review/suggestion/**"


@pytest.fixture
def opened(on_farm, page, sign_in):
    def open_article(*proposals):
        article = on_farm(proposals)
        sign_in(page)
        expect(page.locator("[data-after]")).to_be_visible()
        return article

    return open_article


@pytest.fixture
def save(farm):
    def save_and_compare(page, article, lines):
        """`lines` are all that may change on the wiki. A card that was not edited shows only its value."""
        accepted = page.locator(".card:has([name=cards]), section.card")
        expect(accepted).to_have_count(len(lines))
        for shown, line in zip(accepted.all(), lines, strict=True):
            if shown.locator(".diff").count():
                assert shown.locator(".added").text_content() == line
            else:
                assert f"= {shown.locator('.verdict > bdi').text_content()}" in line
        page.get_by_role("button", name=re.compile(r"^(Save \d|Go on)")).click()
        expect(page.get_by_role("status").first).to_contain_text("Saved")
        assert farm.page("es", article.title).wikitext == with_lines(lines)

    return save_and_compare


def with_lines(lines):
    new = {line.partition("=")[0]: line for line in lines}
    return "\n".join(new.get(line.partition("=")[0], line) for line in TARGET_TEXT.split("\n"))


def click(within, action):
    within.locator(f"[data-action={action}]").click()


def type_value(within, text):
    click(within, "edit")
    within.locator("textarea").fill(text)


def answered(page, keys):
    with page.expect_response(DECISIONS):
        for key in keys:
            page.keyboard.press(key)
    expect(page.locator(".card .htmx-request, .htmx-settling, .htmx-added")).to_have_count(0)


def is_accepted(within):
    expect(within).to_have_class(re.compile(r"closed (accepted|edited)"))


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def test_by_mouse_after_ticking_the_reference_and_after_accept_anyway(opened, page, save):
    article = opened(POPULATION, MAYOR)
    population, mayor = card(page, "Población"), card(page, "Alcalde")
    type_value(population, TYPED)
    click(population, "accept-edit")
    expect(population.get_by_role("alert")).to_contain_text("confirm that it supports")
    population.get_by_label("The reference supports").check()
    click(population, "accept")
    is_accepted(population)
    type_value(mayor, "Ana }} Ruiz")
    click(mayor, "accept-edit")
    expect(mayor.get_by_role("alert")).to_contain_text("Correct the error")
    mayor.locator("textarea").fill("Ana Ruiz Sauras")
    click(mayor, "accept-edit")
    expect(mayor.get_by_role("alert")).to_contain_text("has a warning")
    mayor.get_by_role("button", name="Accept anyway").click()
    is_accepted(mayor)
    save(page, article, [f"| población = {TYPED}", "| alcalde = Ana Ruiz Sauras"])


def test_no_key_accepts_typing_that_esc_has_hidden(opened, page, save):
    article = opened(POPULATION, MAYOR)
    population, mayor = card(page, "Población"), card(page, "Alcalde")
    type_value(population, SPACED)
    page.keyboard.press("Escape")
    population.get_by_label("The reference supports").check()
    answered(page, ["Enter"])
    assert not Decision.objects.exists()
    expect(population.get_by_role("alert")).to_contain_text("now shows what you typed")
    answered(page, "a")
    is_accepted(population)
    type_value(mayor, "Nadie")
    click(mayor, "edit")
    answered(page, ["Control+Enter", "a"])
    is_accepted(mayor)
    save(page, article, [f"| población = {SPACED}", "| alcalde = Ana Ruiz"])


def test_a_reload_asks_before_it_drops_a_checked_text(opened, page, save):
    article = opened(POPULATION)
    type_value(card(page, "Población"), TYPED)
    answered(page, ["Control+Enter"])
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    assert asked == ["beforeunload"]
    lines = page.locator(".diff .added").all_text_contents()
    answered(page, "ca")
    save(page, article, lines)


def test_a_rescan_keeps_the_typing_and_clears_the_tick_of_a_replaced_reference(farm, opened, page, save):
    article = opened(POPULATION)
    population = card(page, "Población")
    population.get_by_label("The reference supports").check()
    type_value(population, TYPED)
    other = Reference("<ref>[http://127.0.0.1:9/other Other]</ref>", "http://127.0.0.1:9/other", "Other")
    rescanned = replace(proposal(0, reference=other), origin=row(article, "Población").proposal.origin)
    scan(proposals=[rescanned], page=farm.page("es", article.title))
    answered(page, ["Control+Enter"])
    expect(population.get_by_role("alert")).to_contain_text("Have another look")
    expect(population.locator(".added")).to_have_text(f"| población = {TYPED}")
    expect(population.get_by_label("The reference supports")).not_to_be_checked()
    answered(page, "a")
    is_accepted(population)
    save(page, article, [f"| población = {TYPED}"])


def test_a_second_tab_is_told_that_its_text_was_not_accepted_and_can_still_use_it(opened, page, save):
    article = opened(POPULATION)
    tab = second_tab(page)
    answered(page, "ca")
    population = card(tab, "Población")
    population.get_by_label("The reference supports").check()
    type_value(population, TYPED)
    answered(tab, ["Control+Enter"])
    expect(population.get_by_role("alert")).to_contain_text("had been decided already")
    expect(population.locator(".added")).to_have_text(f"| población = 1350{CENSUS.wikitext}")
    expect(population.locator("textarea")).to_have_value(TYPED)
    assert_accessible(tab)
    click(population, "undo")
    expect(population).to_have_class(re.compile("open"))
    expect(population.locator(".added")).to_have_text(f"| población = {TYPED}")
    answered(tab, "ca")
    save(tab, article, [f"| población = {TYPED}"])


def test_save_refuses_what_another_tab_put_in_place_of_a_card(farm, opened, page, save):
    article = opened(POPULATION, MAYOR)
    answered(page, "ca")
    tab = second_tab(page)
    answered(tab, "u")
    card(tab, "Población").get_by_label("The reference supports").check()
    type_value(card(tab, "Población"), SPACED)
    answered(tab, ["Control+Enter"])
    answered(page, "a")  # renews the first tab's Save button, and not its first card
    page.get_by_label("Summary").fill("Mi resumen")
    click(page, "save")
    page.wait_for_load_state()
    assert farm.page("es", article.title).wikitext == TARGET_TEXT
    expect(page.get_by_role("alert")).to_contain_text("acceptances have changed")
    expect(page.get_by_label("Summary")).to_have_value("Mi resumen")
    save(page, article, [f"| población = {SPACED}", "| alcalde = Ana Ruiz"])


def test_a_second_editors_decision_stands_and_the_typing_stays(opened, page, other_client, save):
    article = opened(POPULATION, MAYOR)
    population = card(page, "Población")
    type_value(population, TYPED)
    accept(other_client, row(article, "Población"))
    answered(page, ["Control+Enter"])
    expect(population.get_by_role("alert")).to_contain_text("had been decided already")
    expect(population).to_contain_text("decided by another editor")
    expect(population.locator("textarea")).to_have_value(TYPED)
    answered(page, "ja")
    save(page, article, ["| alcalde = Ana Ruiz"])


def test_a_replay_accepts_what_was_typed_or_gives_it_back(opened, page, save):
    article = opened(POPULATION, MAYOR)
    population, mayor = card(page, "Población"), card(page, "Alcalde")
    page.route(DECISIONS, lambda route: route.abort())
    page.on("dialog", lambda dialog: dialog.accept())
    population.get_by_label("The reference supports").check()
    for within, text in (population, SPACED), (mayor, "Ana Ruiz Sauras"):
        type_value(within, text)
        with page.expect_event("requestfailed"):
            click(within, "accept-edit")
    page.unroute(DECISIONS)
    page.reload()
    is_accepted(population)
    expect(mayor.get_by_role("alert")).to_contain_text("has a warning")
    expect(mayor.locator("textarea")).to_have_value("Ana Ruiz Sauras")
    click(mayor, "accept")
    is_accepted(mayor)
    save(page, article, [f"| población = {SPACED}", "| alcalde = Ana Ruiz Sauras"])


def test_a_replay_that_is_refused_on_another_page_leads_to_its_card(opened, page, live_server, save):
    article = opened(POPULATION)
    page.route(DECISIONS, lambda route: route.abort())
    page.on("dialog", lambda dialog: dialog.accept())
    type_value(card(page, "Población"), TYPED)
    with page.expect_event("requestfailed"):
        page.keyboard.press("Control+Enter")
    page.unroute(DECISIONS)
    page.goto(f"{live_server.url}/review/edits/")
    page.get_by_role("button", name="Show the card").click()
    page.get_by_label("The reference supports").check()
    click(page, "accept")
    is_accepted(card(page, "Población"))
    page.get_by_role("link", name=article.title).click()
    expect(page.get_by_role("button", name="Show the card")).to_have_count(0)
    save(page, article, [f"| población = {TYPED}"])
