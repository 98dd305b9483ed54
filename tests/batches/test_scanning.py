import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from benchmarks.proxy import Fault
from editassist import claims
from editassist.batches import scheduling, upkeep, work
from editassist.batches.models import Batch, Line
from editassist.review import intake
from editassist.review.models import Suggestion
from editassist.scanning import comparing, operations
from editassist.scanning.comparing import compare_some
from editassist.scanning.fetching import fetch_some
from pipeline.page import Page
from pipeline.wiki.client import Wikis
from pipeline.wiki.titles import WIKIDATA, Entry
from tests.batches.steps import drain, results
from tests.standin import standin

pytestmark = pytest.mark.usefixtures("sample_farm")


@pytest.fixture
def town(farm, request):
    """A copy of a sample town that this test may edit."""
    title = "Town " + " ".join(re.findall("[a-z0-9]+", request.node.name))
    for lang, other in (("en", "es"), ("es", "en")):
        box = farm.page(lang, "Valdeaurora").wikitext.partition("\n[[")[0]
        farm.load([Page(lang, title, box, langlinks={other: title})])
    return title


def start(editor, *titles, **options):
    return work.start_batch(editor, "en", ["es"], titles, **options)


def state(batch):
    batch.refresh_from_db()
    return batch.state


def open_suggestions():
    return Suggestion.objects.filter(state="open").count()


def test_each_article_gets_its_own_result(farm, editor, town):
    page = farm.page("en", town)
    farm.load(
        [
            replace(page, title="Scan locked", protected=True),
            replace(page, title="Scan shy", wikitext=page.wikitext + "{{nobots}}"),
            replace(page, title="Scan alone", langlinks={}),
            replace(page, title="Scan huge", wikitext=page.wikitext + "x " * 1_100_000 + "x"),
            replace(page, title="Scan merged", langlinks={"es": "Scan fusionado"}),
            Page("es", "Scan fusionado", "#REDIRECT [[Valdeaurora]]"),
            Page("en", "Scan prose", "Only prose.", langlinks=page.langlinks),
            Page("en", "Scan redirect", f"#REDIRECT [[{town}]]"),
        ]
    )
    expected = {
        town: "suggestions",
        "Scan locked": "protected",
        "Scan shy": "opted_out",
        "Scan alone": "no_counterpart",
        "Scan huge": "failed",
        "Scan merged": "no_counterpart",
        "Scan prose": "no_infobox",
        "Scan redirect": "duplicate",
        "Scan nothing": "missing",
        "Template:Infobox settlement": "missing",
    }
    batch = start(editor, *expected)
    drain()
    assert (results(batch), state(batch)) == (expected, "done")
    assert batch.lines.get(entry=town).suggestions == open_suggestions() > 0


def test_other_wikis_titles_talk_pages_and_items_lead_to_the_target(farm, editor, monkeypatch):
    farm.load([Page("de", "Diskussion:Grauzinnhorn", "Hallo")])
    reply = {"entities": {"Q5": {"sitelinks": {"dewiki": {"title": "Seweroluschsk"}}}}}
    entries = [Entry("en", "Ostermoor"), Entry("de", "Diskussion:Grauzinnhorn"), Entry(WIKIDATA, "Q5")]
    with standin(lambda *request: reply) as url:
        monkeypatch.setenv("EDITASSIST_WIKIDATA_API", url + "/w/api.php")
        batch = work.start_batch(editor, "de", ["en"], entries)
        fetch_some()
    titles = batch.lines.order_by("pk").values_list("title", flat=True)
    assert list(titles) == ["Ostermoor am See", "Grauzinnhorn", "Seweroluschsk"]


def test_a_rescan_skips_what_is_unchanged_and_retires_what_no_longer_applies(farm, editor, town, monkeypatch):
    batch = start(editor, town, repeat_days=7)
    drain()
    before = open_suggestions()
    state(batch)
    assert work.rescan(batch)
    fetch_some()
    assert not compare_some()
    assert (state(batch), batch.lines.get().suggestions) == ("done", before)

    text = farm.page("en", town).wikitext
    farm.edit("en", town, text.replace("11,302", "12,874").replace("= 2014", "= 2024"))
    upkeep.tidy()
    assert state(batch) == "done"
    Batch.objects.update(finished=timezone.now() - timedelta(days=7))
    upkeep.tidy()
    drain()
    assert open_suggestions() == before - 1 > 0

    farm.act("en", "delete", title=town)
    state(batch)
    work.rescan(batch)
    drain()
    assert open_suggestions() == 0


@pytest.mark.parametrize("fault", Fault)
def test_a_wiki_that_fails_costs_a_wait_and_no_article(proxy, editor, town, fault):
    batch = start(editor, town)
    proxy.fail_next(fault)
    drain()
    assert (state(batch), batch.lines.get().attempts, len(proxy.seen)) == ("running", 0, 1)
    assert batch.problem and batch.not_before > timezone.now()
    work.resume(batch)
    drain()
    assert (state(batch), batch.problem, results(batch)) == ("done", "", {town: "suggestions"})


def test_a_wiki_that_does_not_exist_pauses_the_batch(farm, editor, monkeypatch):
    monkeypatch.setenv("EDITASSIST_WIKI_API", farm.url + "/no/such/{lang}/api.php")
    batch = start(editor, "Anything")
    drain()
    assert state(batch) == "paused"
    assert "404" in batch.problem


def test_a_line_for_a_wiki_that_does_not_exist_fails_alone(farm, editor, town, monkeypatch):
    api_url = Wikis.api_url
    nowhere = farm.url + "/no/such/api.php"
    monkeypatch.setattr(
        Wikis, "api_url", lambda self, lang: nowhere if lang == "ann" else api_url(self, lang)
    )
    batch = start(editor, Entry("ann", "Nowhere"), town)
    drain()
    assert results(batch) == {"Nowhere": "failed", town: "suggestions"}


def test_an_article_that_breaks_fails_alone_and_can_be_retried(editor, town, monkeypatch):
    record = intake.record

    def break_on_town(batch, page, *found):
        return 1 / 0 if page.title == town else record(batch, page, *found)

    batch = start(editor, town, "Valdeaurora")
    with monkeypatch.context() as patch:
        patch.setattr(intake, "record", break_on_town)
        drain()
    assert results(batch) == {town: "failed", "Valdeaurora": "suggestions"}
    assert "ZeroDivisionError" in batch.lines.get(entry=town).detail
    assert work.retry(batch)
    drain()
    assert (state(batch), results(batch)[town]) == ("done", "suggestions")


def test_an_article_that_keeps_killing_workers_is_given_up(editor, town):
    batch = start(editor, town, "Valdeaurora")
    batch.lines.filter(entry=town).update(attempts=scheduling.MAX_ATTEMPTS)
    drain()
    assert results(batch) == {town: "failed", "Valdeaurora": "suggestions"}


def test_a_dead_workers_claim_runs_out_and_its_late_result_is_ignored(editor, town):
    batch = start(editor, town)
    with claims.claim(batch.lines.all(), [batch.lines.get().pk]) as lost:
        assert not fetch_some()
        batch.lines.update(claimed_until=timezone.now() - timedelta(seconds=1))
        drain()
        assert scheduling.finish(lost, Line.Result.FAILED) == 0
    assert results(batch) == {town: "suggestions"}


def test_models_that_cannot_load_hold_the_batch_and_blame_no_article(editor, town, monkeypatch):
    monkeypatch.setattr(comparing, "load_models", lambda: open("/no/such/model"))  # noqa: SIM115
    batch = start(editor, town)
    drain()
    assert (state(batch), batch.lines.get().attempts) == ("running", 0)
    assert "/no/such/model" in batch.problem


def test_quick_checks_go_first_and_editors_take_turns(editor):
    other = User.objects.create(username="other")
    titles = [f"Nothing {number}" for number in range(200)]
    mine = [start(editor, *titles) for _ in range(3)]
    theirs = start(other, *titles)
    quick = start(editor, "Nothing")
    fetch_some()
    assert state(quick) == "done"
    for _ in range(6):
        fetch_some()
    done = [batch.lines.filter(stage="done").count() for batch in (*mine, theirs)]
    assert done == [50, 50, 50, 150]


def test_pause_resume_and_cancel(editor, town):
    batch = start(editor, town)
    assert work.pause(batch) and not fetch_some()
    assert work.resume(batch) and fetch_some()
    assert work.cancel(batch) and not compare_some()
    assert not (work.resume(batch) or work.pause(batch) or work.cancel(batch))


def test_deleting_retires_only_what_no_other_batch_found(editor, town):
    first, second = start(editor, town), start(editor, town)
    drain()
    found = open_suggestions()
    operations.delete(first)
    assert open_suggestions() == found > 0
    operations.delete(second)
    assert open_suggestions() == 0
