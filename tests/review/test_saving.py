"""Every way a save can go, on a real MediaWiki."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from benchmarks import farm as farms
from benchmarks.proxy import Fault
from editassist.accounts import credentials
from editassist.batches.models import Batch
from editassist.realms import Realm
from editassist.review import saving, tasks
from editassist.review.models import Decision, Edit
from editassist.review.sending import NotSaved
from pipeline.suggestion import Change, Reference
from pipeline.wiki.history import revisions_since
from tests.review.scans import (
    CENSUS,
    MAYOR,
    SOURCE_TEXT,
    TARGET_TEXT,
    accept,
    decide,
    new_batch,
    proposal,
    row,
    scan,
)

WITH_MAYOR = TARGET_TEXT.replace("alcalde = ", "alcalde = Ana Ruiz")


@pytest.fixture
def ready(on_farm, signed_in):
    """Makes an article whose suggestions are all accepted."""

    def make(*proposals):
        article = on_farm(proposals or [MAYOR])
        for suggestion in article.suggestions.all():
            accept(signed_in, suggestion)
        return article

    return make


def post(client, article, action="save", **answers):
    return client.post(f"/review/article/{article.pk}/{action}/", answers)


def stopped(response):
    assert response.status_code == 200
    return response.context["stopped"]


def history(farm, article):
    page = article.snapshot.page
    return revisions_since(farm.wikis["es"], page.page_id, page.revision)


def text(farm, article):
    return farm.page("es", article.title).wikitext


def test_one_edit_holds_exactly_what_was_accepted(farm, on_farm, signed_in):
    article = on_farm([proposal(0, reference=CENSUS), MAYOR, proposal(2), proposal(3, "Turbio")])
    accept(signed_in, row(article, "Población")), accept(signed_in, row(article, "Alcalde"))
    decide(signed_in, row(article, "Fundación"), reason="source_wrong")
    shown = signed_in.get(article.get_absolute_url()).context["acceptances"]
    assert [post(signed_in, article, acceptances=shown).status_code for _ in range(2)] == [302, 302]
    assert text(farm, article) == WITH_MAYOR.replace("1200", "1350" + CENSUS.wikitext)
    (revision,) = history(farm, article)
    source = row(article, "Alcalde").proposal.origin.revision
    assert revision.user == "Editor"
    assert revision.summary.startswith(
        f"Actualizo la ficha: población, alcalde; tomado de [[:en:Special:PermaLink/{source}|en:{article.title}]]"
    )
    assert Edit.objects.get().revision == revision.id
    decide(signed_in, row(article, "Alcalde"), action="undo")
    assert Edit.objects.get().decisions.count() == 2


def test_a_long_summary_is_cut_and_its_credit_is_not(farm, ready, signed_in):
    article = ready()
    post(signed_in, article, summary="ñ" * 600)
    (revision,) = history(farm, article)
    assert len(revision.summary) == 500
    assert "ñ…; tomado de [[:en:Special:PermaLink/" in revision.summary


@pytest.mark.parametrize("route", ["save", "by-hand"])
def test_a_page_with_no_accepted_card_saves_nothing(farm, signed_in, on_farm, route):
    article = on_farm()
    accept(signed_in, row(article, "Alcalde"))
    reply = signed_in.post(f"/review/article/{article.pk}/{route}/", {"cards": ""})
    assert [card.proposal.label for card in reply.context["cards"]] == ["Alcalde"]
    assert farm.page("es", article.title).wikitext == TARGET_TEXT


def test_only_the_editors_own_acceptances_are_saved(farm, ready, other_client):
    article = ready()
    assert "Accept a suggestion first" in str(stopped(post(other_client, article)).message)
    assert not history(farm, article)


def test_a_page_changed_elsewhere_gets_the_patch_again(farm, ready, signed_in):
    article = ready()
    farm.edit("es", article.title, TARGET_TEXT.replace("1200", "1201"))
    post(signed_in, article)
    assert text(farm, article) == WITH_MAYOR.replace("1200", "1201")


def test_a_changed_field_is_shown_and_can_be_compared_again(farm, ready, signed_in):
    article = ready()
    farm.edit("es", article.title, TARGET_TEXT.replace("alcalde = ", "alcalde = Luis Paz"))
    assert "Luis Paz" in post(signed_in, article).text
    assert len(history(farm, article)) == 1
    assert post(signed_in, article, "compare-again").url == f"/review/check/{Batch.objects.latest('pk').pk}/"
    assert not Decision.objects.exists()


def test_an_edit_that_races_ours_is_not_overwritten(farm, proxy, ready, signed_in):
    article, theirs = ready(), TARGET_TEXT.replace("alcalde = ", "alcalde = Luis Paz")
    proxy.on_answer = lambda params: (
        params.get("action") == "login" and farm.edit("es", article.title, theirs)
    )
    assert stopped(post(signed_in, article)).refused.reason == "conflict"
    assert text(farm, article) == theirs


def test_a_changed_source_row_must_be_acknowledged(farm, ready, signed_in):
    article = ready()
    farm.edit("en", article.title, SOURCE_TEXT.replace("Ana Ruiz", "Ana Ruiz Paz"))
    warning = stopped(post(signed_in, article))
    assert "“Mayor”" in str(warning.details[0].message)
    assert not history(farm, article)
    post(signed_in, article, acknowledged=warning.to_acknowledge)
    assert text(farm, article) == WITH_MAYOR


def test_a_source_changed_elsewhere_does_not_stop_a_save(farm, ready, signed_in):
    article = ready()
    farm.edit("en", article.title, SOURCE_TEXT.replace("1851", "1852"))
    assert post(signed_in, article).status_code == 302


def test_a_change_that_would_not_show_is_not_saved(farm, ready, signed_in):
    article = ready(replace(MAYOR, changes=(Change("alcaldesa", None, "Ana Ruiz"),)))
    assert "does not show this parameter" in post(signed_in, article).text
    assert not history(farm, article)


def test_a_page_that_was_deleted_or_has_opted_out_is_left_alone(farm, ready, signed_in):
    article = ready()
    farm.edit("es", article.title, TARGET_TEXT + "{{nobots}}")
    assert "leave it alone" in post(signed_in, article).text
    farm.act("es", "delete", title=article.title)
    assert "deleted" in post(signed_in, article).text
    assert not Edit.objects.exists()


def test_protection_keeps_the_decisions(farm, ready, signed_in, editor):
    article = ready()
    farm.protect("es", article.title)
    assert stopped(post(signed_in, article)).refused.reason == "protected"
    assert len(saving.accepted(article, editor)) == 1
    assert Edit.objects.get().state == "refused"


def test_a_block(farm, ready, signed_in):
    article = ready()
    with farm.blocked("es"):
        assert stopped(post(signed_in, article)).refused.reason == "blocked"
    assert post(signed_in, article).status_code == 302


def test_a_filters_warning_needs_a_second_press(farm, ready, signed_in):
    article = ready(proposal(1, farms.FILTER_WARNING))
    refused = stopped(post(signed_in, article)).refused
    assert (refused.reason, history(farm, article)) == ("filter_warning", [])
    post(signed_in, article, filter_id=refused.filter_id)
    assert farms.FILTER_WARNING in text(farm, article)


@pytest.mark.parametrize(
    ("offer", "reason"),
    [
        (proposal(1, farms.FILTER_DISALLOW), "filter_disallowed"),
        (proposal(1, reference=Reference(f"<ref>{farms.SPAM}</ref>", farms.SPAM)), "spam"),
    ],
)
def test_a_filters_refusal_and_the_spam_list(farm, ready, signed_in, offer, reason):
    article = ready(offer)
    assert stopped(post(signed_in, article)).refused.reason == reason
    assert not history(farm, article)


def test_a_captcha_is_put_to_the_editor(farm, ready, signed_in):
    article = ready(proposal(1, farms.CAPTCHA))
    captcha = stopped(post(signed_in, article)).refused.captcha
    post(signed_in, article, captcha_id=captcha.id, captcha_answer=farms.CAPTCHA_ANSWER)
    assert farms.CAPTCHA in text(farm, article)


def test_the_wikis_rate_limit(proxy, ready, signed_in):
    article = ready()
    proxy.fail_next(Fault.TOO_MANY, "edit")
    assert stopped(post(signed_in, article)).refused.reason == "wait"
    assert post(signed_in, article).status_code == 302


def test_our_rate_limit_and_daily_cap(farm, ready, signed_in, settings):
    settings.EDITS_PER_MINUTE, settings.EDITS_PER_DAY = 1, 1
    first, second = ready(), ready()
    post(signed_in, first)
    assert "edits a minute" in post(signed_in, second).text
    Edit.objects.update(created=timezone.now() - timedelta(minutes=2))
    assert "in 24 hours" in post(signed_in, second).text
    assert not history(farm, second)
    Edit.objects.update(created=timezone.now() - timedelta(hours=25))
    assert post(signed_in, second).status_code == 302


def test_an_expired_login_never_makes_an_anonymous_edit(farm, ready, signed_in, editor):
    first, second = ready(), ready()
    post(signed_in, first)
    credentials.wiki_editor(editor, "es").wiki.transport.cookies.clear()
    post(signed_in, second)
    assert [it.user for it in history(farm, second)] == ["Editor"]


def test_a_token_that_the_wiki_does_not_know_saves_nothing(farm, ready, signed_in, editor):
    article = ready()
    stored = credentials.stored_for(editor).get()
    stored.kind, stored.secret = "owner_token", "revoked"
    stored.save()
    assert stopped(post(signed_in, article)).refused.reason == "signed_out"
    assert not history(farm, article)


@pytest.mark.parametrize("fault", [Fault.LOST_REPLY, Fault.HALF_REPLY])
def test_a_lost_reply_is_found_in_the_history(farm, proxy, ready, signed_in, fault):
    article = ready()
    proxy.fail_next(fault, "edit")
    assert post(signed_in, article).status_code == 302
    assert [it.id for it in history(farm, article)] == [Edit.objects.get().revision]


def test_an_edit_in_doubt_that_was_reverted_is_not_sent_again(farm, proxy, ready, signed_in):
    article = ready()
    proxy.fail_next(Fault.LOST_REPLY, "edit"), proxy.fail_next(Fault.UNAVAILABLE)
    assert "not clear yet" in post(signed_in, article).text
    farm.edit("es", article.title, TARGET_TEXT)
    shown = signed_in.get(article.get_absolute_url()).context["acceptances"]
    assert post(signed_in, article, acceptances=shown).status_code == 302
    assert [it.user for it in history(farm, article)] == ["Editor", "Other"]


def test_an_edit_that_never_arrived_can_be_sent_after_a_while(farm, proxy, ready, signed_in):
    article = ready()
    proxy.fail_next(Fault.SILENCE, "edit")
    assert all("not clear yet" in post(signed_in, article).text for _ in range(2))
    Edit.objects.update(created=timezone.now() - timedelta(minutes=2))
    tasks.settle_edits()
    assert Edit.objects.get().state == "refused"
    post(signed_in, article)
    assert len(history(farm, article)) == 1


def test_a_second_request_for_the_same_decisions_is_not_sent(farm, ready, signed_in, editor):
    article = ready()
    slower = saving.draft(article, editor, saving.Answers())
    post(signed_in, article)
    with pytest.raises(NotSaved):
        saving._send(slower, saving.Answers())
    assert Edit.objects.count() == len(history(farm, article)) == 1


def test_undo_takes_back_our_lines_only_and_only_once(farm, ready, signed_in, other_client):
    article = ready()
    post(signed_in, article)
    farm.edit("es", article.title, WITH_MAYOR + "\nMás.")
    url = f"/review/edits/{Edit.objects.get().pk}/undo/"
    assert other_client.post(url).status_code == 404
    assert [signed_in.post(url).status_code for _ in range(2)] == [302, 302]
    assert text(farm, article) == TARGET_TEXT + "\nMás."
    assert len(history(farm, article)) == 3
    assert "Undone" in signed_in.get("/review/edits/").text
    assert article.title not in other_client.get("/review/edits/").text


def test_undo_leaves_a_field_that_somebody_has_changed(farm, ready, signed_in):
    article = ready()
    post(signed_in, article)
    farm.edit("es", article.title, WITH_MAYOR.replace("Ruiz", "Ruiz Paz"))
    assert "edited since" in signed_in.post(f"/review/edits/{Edit.objects.get().pk}/undo/").text
    assert "Ruiz Paz" in text(farm, article)


def test_without_credentials_the_edit_is_finished_on_the_wiki(farm, ready, signed_in, editor):
    article = ready()
    credentials.forget(editor)
    assert "no credentials" in post(signed_in, article).text
    draft = post(signed_in, article, "by-hand").context["draft"]
    assert "no edit with this summary" in post(signed_in, article, "confirm").text
    revision = farm.edit("es", article.title, draft.text, "Editor", draft.edit.summary)
    post(signed_in, article, "confirm")
    assert text(farm, article) == WITH_MAYOR
    assert Decision.objects.get().edit.revision == revision


def test_the_talk_note_gives_the_evidence_as_text(farm, ready, signed_in):
    article = ready(proposal(0, reference=CENSUS, label="{{Borrar}}</nowiki>[[Categoría:X]]"))
    note = signed_in.get(f"/review/article/{article.pk}/note/").context["note"]
    assert all(part in note for part in ("1200", "Population", "oldid=", CENSUS.url))
    rendering = farm.wikis["es"].parse(note, "Talk:X")
    assert rendering.templates == rendering.categories == ()


@pytest.mark.parametrize("realm", [Realm.SAMPLE, Realm.PRACTICE])
@pytest.mark.parametrize("action", ["save", "by-hand", "confirm", "render"])
def test_sample_and_practice_articles_never_reach_the_wiki(farm, signed_in, realm, action):
    article = scan(batch=new_batch(realm))
    accept(signed_in, row(article, "Alcalde"))
    before = farm.requests
    assert "cannot be" in post(signed_in, article, action).text
    assert farm.requests == before


def test_rendering_adds_findings_once_and_shows_the_result(farm, on_farm, signed_in):
    article = on_farm(
        [
            proposal(1, reference=CENSUS),
            replace(proposal(0, reference=CENSUS), changes=(Change("habitantes", None, "1350"),)),
        ]
    )
    html = post(signed_in, article, "render").text
    assert "<td>Ana Ruiz<sup>" in html
    assert "does not show this parameter" in html
    assert {it.label: it.tier for it in article.suggestions.all()} == {
        "Alcalde": "ready",
        "Población": "check",
    }
    before = farm.requests
    post(signed_in, article, "render")
    assert farm.requests == before


def test_a_wiki_that_is_away_leaves_the_review_usable(signed_in):
    article = scan()
    assert "Try again" in post(signed_in, article, "render").text
    accept(signed_in, row(article, "Alcalde"))
    assert "Try again" in post(signed_in, article).text
    assert Decision.objects.get().edit is None
