"""What scans have learned of two templates, after the scan: on the mappings page, and once one is edited."""

import pytest
from django.core.cache import cache
from django.urls import reverse
from lxml import html

from editassist.review import decisions, preview, saving
from editassist.review.models import Article, Suggestion
from editassist.review.sending import NotSaved
from editassist.wikis import wikis
from pipeline.learn.store import distrust
from tests.batches.test_learning import quick_check, world  # noqa: F401
from tests.learn.worlds import NAMES, SOURCE, TARGET

FILE = NAMES[TARGET]["file"]


@pytest.fixture
def scanned(world, client, editor):  # noqa: F811
    quick_check(client, editor, TARGET, world.title(TARGET, 0), SOURCE)
    return world


def file_card():
    (row,) = [
        row for row in Suggestion.objects.filter(state="open") if row.proposal.changes[0].parameter == FILE
    ]
    return row


def state_of(row):
    return row.tier, [finding.check for finding in row.proposal.findings]


def swap_the_files(farm, made):
    names = {**NAMES[TARGET], "file": NAMES[TARGET]["other file"], "other file": FILE}
    template = made.template_page(TARGET, names)
    farm.edit(TARGET, template.title, template.wikitext)


def test_the_mappings_page_counts_as_the_cards_do(scanned, client):
    assert "39, of 39" in str(file_card().proposal.match.evidence[0])
    rows = html.fromstring(client.get(reverse("review:mappings")).content).iter("tr")
    (row,) = [row for row in rows if FILE in row.text_content()]
    assert [cell.text for cell in row.find_class("number")] == ["39", "0", "0"]


def test_a_scan_that_notices_an_edited_template_blocks_other_articles_cards(farm, scanned, client, editor):
    assert state_of(file_card()) == ("ready", [])
    swap_the_files(farm, scanned)
    distrust(wikis()[TARGET], scanned.template(TARGET), cache, "schema")
    quick_check(client, editor, TARGET, scanned.title(TARGET, 1), SOURCE)
    assert state_of(file_card()) == ("check", ["template-changed"]) and file_card().proposal.blocked


def test_opening_an_article_notices_it_too_and_comparing_again_clears_it(farm, scanned, client, editor):
    swap_the_files(farm, scanned)
    preview.prepare(Article.objects.get())
    assert state_of(file_card()) == ("check", ["template-changed"])
    quick_check(client, editor, TARGET, scanned.title(TARGET, 0), SOURCE)
    preview.prepare(Article.objects.get())
    waiting = [state_of(row)[1] for row in Suggestion.objects.filter(state="open")]
    assert waiting and not any("template-changed" in found for found in waiting)


def test_an_acceptance_is_not_saved_into_an_edited_template(farm, scanned, editor):
    decisions.accept(file_card(), editor, file_card().proposal)
    assert saving.draft(Article.objects.get(), editor, saving.Answers()).decisions
    swap_the_files(farm, scanned)
    with pytest.raises(NotSaved) as refusal:
        saving.draft(Article.objects.get(), editor, saving.Answers())
    assert refusal.value.is_outdated and "template has changed" in str(refusal.value)
