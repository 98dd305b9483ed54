"""From a list of titles to a saved edit and its report, with every part real and in its own process."""

import json

import pytest
from playwright.sync_api import expect

from editassist.practice import farm as farms
from pipeline.wiki.client import Wikis
from pipeline.wiki.history import revisions_since
from tests.browser import *  # noqa: F403
from tests.browser import assert_accessible
from tests.launched import launched

SOURCE = """{{Infobox Ort
| Name = Tannwede
| Höhe = 52<ref>[https://example.org/tannwede/lage Lage]</ref>
| Einwohner = 8.140<ref>[https://example.org/tannwede/2024 Zählung 2024]</ref>
| Stand = 2024
| Postleitzahl = 21999
}}
'''Tannwede''' ist ein erfundener Ort."""

TARGET = """{{Infobox settlement
|name=Tannwede   <!-- as on the town sign -->
| elevation_m          =
| population_total     = 8,905
| population_as_of     = 2011
| population_footnotes = <ref>[https://example.org/tannwede/2011 Census 2011]</ref>
|postal_code=21999
}}
'''Tannwede'''  is an invented&nbsp;town."""

OUTDATED = {
    "population_total": "8,905",
    "population_as_of": "2011",
    "population_footnotes": "<ref>[https://example.org/tannwede/2011 Census 2011]</ref>",
}


@pytest.fixture
def practice(tmp_path):
    if not farms.is_installed():
        pytest.skip(f"needs MediaWiki: {farms.INSTALL_COMMAND}")
    records = [
        {"lang": lang, "title": "Tannwede", "entity": "Tannwede", "wikitext": text}
        for lang, text in (("de", SOURCE), ("en", TARGET))
    ]
    (tmp_path / "articles.jsonl").write_text("\n".join(map(json.dumps, records)))
    with launched(tmp_path, "practice", "--articles", tmp_path / "articles.jsonl") as app:
        yield app


def test_the_whole_loop(page, practice):
    wiki = Wikis(practice.printed(r"http://127.0.0.1:\d+(?=/en/)") + "/{lang}/api.php")["en"]
    before = wiki.pages(["Tannwede"])["Tannwede"]

    page.goto(practice.link)
    page.goto(practice.url + "/batches/new/")
    page.get_by_label("Wiki to improve").fill("en")
    page.get_by_label("Wikis to compare it with").fill("de")
    page.get_by_label("Titles").fill("de:Tannwede\nCategory:Towns")
    expect(page.locator("#preview")).to_contain_text("It is not an article.", timeout=30_000)
    assert_accessible(page)
    page.get_by_role("button", name="Start batch").click()
    page.locator("[data-state=done]").wait_for(timeout=1_800_000)  # a first run downloads the models
    assert_accessible(page)
    page.get_by_role("link", name="Review suggestions").click()
    page.wait_for_load_state("networkidle")

    population = page.locator("[data-suggestion]", has=page.get_by_role("heading", name="Population"))
    parameters = population.locator(".editor label .mono").all_text_contents()
    approved = dict(
        zip(parameters, (box.input_value() for box in population.locator("textarea").all()), strict=True)
    )
    assert (approved["population_total"], approved["population_as_of"]) == ("8,140", "2024")
    assert "example.org/tannwede/2024" in approved["population_footnotes"]
    population.locator("[name=supported]").check()
    population.locator("[data-action=accept]").click()
    page.locator("[data-suggestion].accepted").wait_for()
    elevation = page.locator("[data-suggestion]", has=page.get_by_role("heading", name="Elevation"))
    elevation.click()
    elevation.locator("[data-action=reject]").click()
    elevation.get_by_role("button", name="Not wanted here").click()
    page.locator("[data-suggestion].rejected").wait_for()
    page.locator("[data-action=save]").click()
    page.get_by_text("Saved “Tannwede”").wait_for(timeout=60_000)

    expected = TARGET
    for parameter, old in OUTDATED.items():
        expected = expected.replace(f"= {old}\n", f"= {approved[parameter]}\n")
    assert wiki.pages(["Tannwede"])["Tannwede"].wikitext == expected
    assert [edit.user for edit in revisions_since(wiki, before.page_id, before.revision)] == ["Editor"]

    page.goto(practice.url + "/reports/")
    flow = page.locator("[data-report=flow] tbody tr")
    expect(flow.locator("th")).to_have_text("x → en")
    expect(flow.locator("[data-count=accepted]")).to_have_text("1")
    expect(flow.locator("[data-count=rejected]")).to_have_text("1")
