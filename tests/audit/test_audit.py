import json
from datetime import timedelta

import pytest
from click.testing import CliRunner
from django.utils import timezone
from playwright.sync_api import expect

from editassist.accounts.links import local_editor, sign_in_link
from editassist.audit import models, steps
from editassist.audit.forms import MAX_RUNNING, AuditForm
from editassist.audit.models import RUNNING, Audit
from editassist.batches import work
from editassist.batches.models import Batch
from editassist.cli import main
from editassist.scanning.fetching import fetch_some
from editassist.storage import unpack
from pipeline.page import Page
from pipeline.tablemodel.audit import ArticleBox
from tests.batches.steps import drain
from tests.browser import assert_accessible
from tests.tablemodel.towns import town

pytestmark = pytest.mark.django_db

TEMPLATE = "Infobox hamlet"
ODD = "45.2 km² &lt;img src=x&gt;"
PAGES = [*(town(number, TEMPLATE) for number in range(14)), town(14, TEMPLATE, population=ODD)]


@pytest.fixture(scope="module")
def hamlets(farm):
    farm.load([Page("en", f"Template:{TEMPLATE}", '<table class="infobox"></table>'), *PAGES])
    farm.run_jobs("en")


def start(owner, **data):
    form = AuditForm(owner, data or {"lang": "en", "template": TEMPLATE})
    assert form.is_valid(), form.errors
    return form.save()


def finish(audit):
    while any(steps.take_step(steps.due(state)) for state in RUNNING):
        pass
    audit.refresh_from_db()
    return audit


def run(*arguments):
    return CliRunner().invoke(main, ["audit", *map(str, arguments)], catch_exceptions=False)


def test_the_command_audits_a_template(hamlets):
    (suspect,) = map(json.loads, run("--wiki", "en", "--template", TEMPLATE).stdout.splitlines())
    assert (suspect["title"], suspect["parameter"], len(suspect["typical"])) == ("Hamlet 14", "population", 3)


def test_the_command_names_what_is_wrong():
    assert "either a wiki and a template" in run("--template", TEMPLATE).stderr
    assert "no such batch" in run("--batch", 7).stderr
    assert "There is no wiki" in run("--wiki", "xx", "--template", TEMPLATE).stderr
    assert "one template" in run("--wiki", "en", "--template", "A|B").stderr


def test_a_batch_is_audited_up_to_the_limit(hamlets, editor, monkeypatch):
    batch = work.start_batch(editor, "en", ["es"], [page.title for page in reversed(PAGES)])
    while fetch_some():
        pass
    monkeypatch.setattr(models, "MAX_ARTICLES", 12)
    monkeypatch.setattr(steps, "PER_REQUEST", 5)
    audit = finish(start(editor, batch=batch.pk))
    assert (audit.state, audit.read, audit.cut_short, audit.boxes) == ("done", 12, True, None)
    assert [suspect.title for suspect in audit.suspects.all()] == ["Hamlet 14"]


def test_an_audit_outlives_its_batch(hamlets, editor):
    batch = work.start_batch(editor, "en", ["es"], [page.title for page in PAGES])
    while fetch_some():
        pass
    audit = start(editor, batch=batch.pk)
    batch.delete()
    assert [suspect.title for suspect in finish(audit).suspects.all()] == ["Hamlet 14"]


def test_a_batch_from_files_is_audited_with_no_request(proxy, tmp_path):
    pages = "".join(
        f"<page><title>{page.title}</title><ns>0</ns><revision><text>{page.wikitext.replace('&', '&amp;')}[[LINK:{page.title}]]</text></revision></page>"
        for page in PAGES
    )
    for lang, other in ("en", "es"), ("es", "en"):
        export = f'<mediawiki xml:lang="{lang}">{pages.replace("LINK", other)}</mediawiki>'
        (tmp_path / f"{lang}.xml").write_text(export, encoding="utf-8")
    CliRunner().invoke(main, ["batch", "dump", *map(str, tmp_path.iterdir()), "--to", "en", "--no-wait"])
    drain()
    assert json.loads(run("--batch", Batch.objects.get().pk).stdout)["title"] == "Hamlet 14"
    assert proxy.seen == []


def test_an_unreachable_wiki_is_waited_for_and_then_reported(editor):
    audit = finish(start(editor))
    assert audit.is_running and audit.problem and audit.not_before > timezone.now()
    Audit.objects.update(attempts=steps.MAX_ATTEMPTS, not_before=timezone.now())
    problem = audit.problem
    assert (finish(audit).state, audit.problem) == ("failed", problem)


def test_a_step_whose_claim_expired_stores_nothing(hamlets, editor, monkeypatch):
    audit, judge = start(editor), steps._judge

    def overtaken(claimed):
        monkeypatch.setattr(steps, "_judge", judge)
        assert not steps.due(Audit.State.JUDGING).exists()
        Audit.objects.update(claimed_until=timezone.now() - timedelta(seconds=1))
        finish(audit)
        return judge(claimed)

    monkeypatch.setattr(steps, "_judge", overtaken)
    assert finish(audit).suspects.count() == 1


def test_audits_and_their_batches_are_private(signed_in, other_client, editor):
    batch = work.start_batch(editor, "en", ["es"], ["Secret"])
    audit = start(editor, batch=batch.pk)
    suspect = audit.suspects.create(title="Secret", typical=[], score=1)
    assert "Secret" in signed_in.get("/audits/").text
    assert "Secret" not in other_client.get("/audits/").text
    assert other_client.get(audit.get_absolute_url()).status_code == 404
    for action in "delete/", f"values/{suspect.pk}/":
        assert other_client.post(audit.get_absolute_url() + action).status_code == 404
    assert "no such batch" in other_client.post("/audits/", {"batch": batch.pk}).text
    signed_in.post(audit.get_absolute_url() + "delete/")
    assert not Audit.objects.exists()


def test_an_editor_has_few_unfinished_audits(signed_in, editor):
    for _ in range(MAX_RUNNING):
        start(editor)
    assert "too many unfinished" in signed_in.post("/audits/", {"lang": "en", "template": TEMPLATE}).text


@pytest.mark.django_db(transaction=True)
def test_an_audit_is_started_and_reviewed_in_the_browser(hamlets, page, live_server, celery_eager):
    page.goto(sign_in_link(live_server.url))
    page.get_by_role("link", name="Audits").click()
    assert_accessible(page)
    page.get_by_label("Wiki").fill("en")
    page.get_by_label("Template").fill(TEMPLATE)
    page.get_by_role("button", name="Start the audit").click()
    expect(page.locator("[data-suspect]")).to_contain_text("45.2 km² <img src=x>", timeout=20_000)
    page.get_by_role("button", name="Reviewed").click()
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    assert_accessible(page)
    assert local_editor().audit_set.get().suspects.get().reviewed


def test_a_template_s_audit_takes_its_boxes_wherever_they_are_and_no_others(farm, editor):
    def hamlet(number, template, **values):
        other = town(number, "Infobox parish", population="12 km²").wikitext
        return Page(
            "en", f"Croft {number}", f"{other}\n== Croft ==\n{town(number, template, **values).wikitext}"
        )

    crofts = [hamlet(number, "Infobox croft") for number in range(14)]
    redirect = Page("en", "Template:Croft infobox", "#REDIRECT [[Template:Infobox croft]]")
    template = Page("en", "Template:Infobox croft", '<table class="infobox"></table>')
    farm.load([template, redirect, *crofts])
    farm.act("en", "edit", title="Croft 14", text=hamlet(14, "Croft infobox").wikitext)
    farm.run_jobs("en")
    audit = start(editor, lang="en", template="Template:Infobox croft")
    while steps.take_step(steps.due(Audit.State.READING)):
        audit.refresh_from_db()
    templates = [box.template for box in unpack(audit.boxes, list[ArticleBox])]
    assert sorted(templates) == ["Croft infobox", *["Infobox croft"] * 14]
