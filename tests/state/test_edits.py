"""What a save or its undoing changes in the queue, and what the counts make of decisions."""

import html
import re

import pytest

from editassist.review.models import Decision, Edit
from editassist.scanning.progress import progress
from tests.state.towns import Town, gist

CODE, SITE, HEIGHT = ("code", "21999"), ("site", "alba.example"), ("height", "640")


def side_by_side(person, town, lang):
    lines = person.client.get(f"/review/article/{town.article(lang).pk}/across/").context["lines"]
    return [[row.value for cell in line.cells for row in cell] for line in lines]


def test_settling_a_conflict_retires_the_reverse_one(farm, ana):
    town = Town(farm, es={"code": "30000"}, en={"code": "21999"})
    ana.scan([town], "en")
    ana.scan([town], "es", to="en")
    assert ana.offered(town, lang="en") == [("code", "30000")]
    ana.accept(town, "code")
    assert ana.save(town) is None
    assert ana.offered(town, lang="en") == []
    assert all(["21999", "21999"] in side_by_side(ana, town, lang) for lang in ("es", "en"))
    assert ana.undo_on_the_wiki(Edit.objects.get())
    assert ana.offered(town, lang="en") == [("code", "30000")]
    assert ["30000", "21999"] in side_by_side(ana, town, "es")


@pytest.mark.parametrize("rescanned", [False, True])
def test_undone_suggestions_return_and_can_be_saved_again(ana, town, rescanned):
    batch = ana.scan([town], "en", "fr")
    ana.accept(town, "code", "site", "height")
    assert ana.save(town) is None
    if rescanned:
        ana.rescan(batch)
    assert ana.undo_on_the_wiki(Edit.objects.get())
    assert ana.offered(town) == [CODE, HEIGHT, SITE]
    ana.accept(town, "code", "site")
    assert ana.save(town) is None
    assert ("21999" in town.text(), "640" in town.text()) == (True, False)
    assert ana.offered(town) == [HEIGHT]
    assert ana.undo_on_the_wiki(Edit.objects.latest("pk"))
    assert ana.client.get("/review/").context["waiting"] == 2  # the third was left for later
    assert Edit.objects.earliest("pk").decisions.count() == 3


def test_an_undo_brings_back_no_value_that_the_source_has_dropped(ana, town):
    batch = ana.scan([town], "en")
    ana.accept(town, "code")
    ana.save(town)
    town.change("en", code="")
    ana.rescan(batch)
    ana.undo_on_the_wiki(Edit.objects.get())
    assert ana.offered(town) == [SITE]


def test_a_value_that_somebody_else_reverted_stays_away(ana, town):
    batch = ana.scan([town], "en")
    ana.accept(town, "code")
    ana.save(town)
    town.change(code="")
    ana.rescan(batch)
    assert ana.offered(town) == [SITE]


def test_every_count_opens_that_many_cards(farm, ana, town):
    town.change(code="30000")
    longer = Town(
        farm, f"{town.title} del Monte", en={"code": "41000", "site": "monte.example", "height": "9"}
    )
    batch = ana.scan([town, longer], "en")
    ana.scan([town], "fr")
    ana.decide(ana.card(longer, "height"), reason="not_wanted")
    page = ana.client.get(batch.get_absolute_url()).text
    counts = re.findall(r'<a id="(?:review|conflicts)-(\w+)" href="([^"]+)">(\d+)', page)
    assert sorted(int(number) for key, _, number in counts if key != "all") == [1, 1, 2]
    for key, address, number in counts:
        shown = ana.client.get(html.unescape(address)).context
        assert int(number) == (
            shown["waiting"] if key == "all" else sum(card.is_open for card in shown["cards"])
        )


def test_a_count_that_another_editor_holds_says_so(ana, ben, town):
    batch = ana.scan([town], "en")
    ben.client.get("/review/")
    assert "1 article is with another editor" in ana.client.get(f"/review/?batch={batch.pk}").text


def test_a_decision_is_credited_to_the_batch_that_it_was_made_under(ana, town):
    first, second, _ = (ana.scan([town], "en") for _ in range(3))
    ana.accept(town, "code", query=f"batch={second.pk}")
    ana.accept(town, "site")
    assert [decision.batch for decision in Decision.objects.order_by("pk")] == [second, first]
    ana.operate(second, "delete")
    page = ana.client.get("/reports/by/batch/").text
    address = re.search(r'href="([^"]+)"><bdi>Deleted batches', page)[1]
    assert ana.client.get(html.unescape(address)).context["total"].decided == 1


def test_an_undo_after_rescans_brings_back_every_languages_offer(ana, town):
    town.change("fr", code="21999", height="")
    town.change("pt", code="35000")
    batches = [ana.scan([town], lang) for lang in ("en", "fr", "pt")]
    before = [progress(batch).suggestions for batch in batches]
    (card,) = (card for card in ana.cards(town, "source_lang=en") if gist(card.proposal) == CODE)
    warned = ana.decide(card, action="edit", value_0="21990").context["card"]
    ana.decide(card, action="edit", value_0="21990", shown=warned.shown)
    assert ana.save(town) is None
    for batch in batches:
        ana.rescan(batch)
    assert ana.undo_on_the_wiki(Edit.objects.get())
    assert [progress(batch).suggestions for batch in batches] == before == [2, 1, 1]


def test_the_reverse_conflict_follows_a_moved_source(farm, ana):
    town = Town(farm, es={"code": "30000"}, en={"code": "21999"})
    batch = ana.scan([town], "en")
    reverse = ana.scan([town], "es", to="en")
    old_title, town.title = town.title, f"{town.title} nueva"
    farm.act("es", "move", to=town.title, **{"from": old_title})
    ana.rescan(batch)
    ana.accept(town, "code")
    assert (progress(reverse).suggestions, ana.save(town), progress(reverse).suggestions) == (1, None, 0)


def test_only_what_the_editor_saw_is_skipped(ana, town):
    english, french = ana.scan([town], "en"), ana.scan([town], "fr")
    ana.client.post(f"/review/article/{town.article().pk}/leave/?batch={english.pk}")
    assert "Bring back 1 skipped article" in ana.client.get(f"/review/?batch={english.pk}").text
    assert "skipped" not in ana.client.get(f"/review/?batch={english.pk}&tier=conflict").text
    assert ana.client.get(f"/review/?batch={french.pk}").context["waiting"] == 1


@pytest.mark.parametrize("change", ["marked", "edited on the wiki"])
def test_an_acceptance_that_cannot_be_saved_says_so_and_blocks_nobody(ana, ben, town, change):
    ben.scan([town], "en")
    ben.accept(town, "code")
    ana.mark("code", False) if change == "marked" else town.change(code="30000")
    town.change("fr", code="21999")
    ana.scan([town], "fr")
    assert "can no longer be saved" in ben.page(town).text
    assert CODE in ana.offered(town)


def test_a_stale_page_saves_nothing_and_claims_nothing(ana, town):
    ana.scan([town], "en", "fr")
    ana.accept(town, "code")
    ana.save(town)
    ana.accept(town, "site")
    stale = {"acceptances": ana.page(town).context["acceptances"]}
    ana.decide(ana.card(town, "site"), action="undo")
    address = f"/review/article/{town.article().pk}/save/"
    assert "Accept a suggestion first" in ana.client.post(address, stale).text
    ana.accept(town, "height")
    assert "acceptances have changed" in ana.client.post(address, stale).text
    assert Edit.objects.count() == 1
