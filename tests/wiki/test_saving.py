from dataclasses import replace
from datetime import UTC, datetime
from hashlib import md5

import pytest
import requests

from benchmarks import farm as farms
from benchmarks.proxy import Fault
from editassist.wikis import wikis
from pipeline.page import Page
from pipeline.wiki import history
from pipeline.wiki.saving import (
    BearerToken,
    BotPassword,
    Editor,
    EditRequest,
    NoChange,
    Refusal,
    Saved,
    SignInFailed,
    Unclear,
)

TEXT = "first = 1\n\n\nmiddle\n\n\nlast = 1"
OURS = TEXT.replace("first = 1", "first = 2")


@pytest.fixture
def page(farm, request):
    title = "Saving " + request.node.name.replace("[", " ").replace("]", "")
    farm.load([Page("en", title, TEXT)])
    return farm.page("en", title)


@pytest.fixture
def editor(farm, proxy):
    return Editor(wikis(), "en", farm.bot_password())


def edit(page, text=OURS):
    return EditRequest(page.page_id, page.revision, text, "Update (id 1f3a)", datetime.now(UTC))


def test_an_edit_is_saved_as_the_editor_and_neither_minor_nor_watched(farm, editor, page):
    saved = editor.save(edit(page))
    assert (saved.parent, farm.page("en", page.title).wikitext) == (page.revision, OURS)
    entry = editor.wiki.query_pages(
        [page.title], prop="revisions|info", rvprop="user|flags", inprop="watched"
    )
    assert entry[page.title]["revisions"] == [{"user": "Editor", "minor": False}]
    assert not entry[page.title]["watched"]
    assert history.page_at(editor.wiki, page.revision).wikitext == TEXT


@pytest.mark.parametrize("user", ["Other", "Editor"])
def test_an_edit_to_the_same_line_is_never_overwritten(farm, editor, page, user):
    farm.edit("en", page.title, TEXT.replace("first = 1", "first = 9"), user)
    assert editor.save(edit(page)).reason is Refusal.CONFLICT


def test_a_distant_edit_is_merged(farm, editor, page):
    theirs = farm.edit("en", page.title, TEXT.replace("last = 1", "last = 9"))
    assert editor.save(edit(page)).parent == theirs
    assert farm.page("en", page.title).wikitext == OURS.replace("last = 1", "last = 9")


def test_the_same_text_is_no_change(editor, page):
    assert editor.save(edit(page, TEXT)) == NoChange()


def test_a_deleted_page_is_not_made_again(farm, editor, page):
    farm.act("en", "delete", title=page.title)
    assert editor.save(edit(page)).reason is Refusal.DELETED
    assert history.revisions_since(editor.wiki, page.page_id, page.revision) == []


def test_protection_blocks_and_read_only_are_outcomes(farm, editor, page):
    with farm.blocked("en"):
        assert editor.save(edit(page)).reason is Refusal.BLOCKED
    with farm.configured(wgReadOnly="Maintenance"):
        assert editor.save(edit(page)).reason is Refusal.WAIT
    farm.protect("en", page.title)
    assert editor.save(edit(page)).reason is Refusal.PROTECTED


@pytest.mark.parametrize(
    ("added", "reason"), [(farms.SPAM, Refusal.SPAM), (farms.FILTER_DISALLOW, Refusal.FILTER_DISALLOWED)]
)
def test_filters_refuse(editor, page, added, reason):
    assert editor.save(edit(page, f"{OURS} {added}")).reason is reason


def test_a_filter_warning_is_passed_only_once_the_editor_has_read_it(farm, editor, page):
    warned = edit(page, OURS + farms.FILTER_WARNING)
    warning = editor.save(warned)
    assert (warning.reason, farm.page("en", page.title).revision) == (Refusal.FILTER_WARNING, page.revision)
    later = Editor(wikis(), "en", farm.bot_password())
    assert isinstance(later.save(replace(warned, acknowledged_filter=warning.filter_id)), Saved)


def test_a_captcha_can_be_answered(editor, page):
    challenged = edit(page, OURS + farms.CAPTCHA)
    captcha = editor.save(challenged).captcha
    assert captcha.question == "What is two plus two?"
    assert isinstance(editor.save(replace(challenged, captcha=(captcha.id, farms.CAPTCHA_ANSWER))), Saved)


@pytest.mark.parametrize("fault", [Fault.LOST_REPLY, Fault.HALF_REPLY, Fault.SILENCE, Fault.UNAVAILABLE])
def test_the_history_settles_an_unclear_save(editor, proxy, page, fault):
    proxy.fail_next(fault, "edit")
    assert isinstance(editor.save(edit(page)), Unclear)
    assert [params["action"] for params, _ in proxy.seen].count("edit") == 1
    found = history.find_edit(editor.wiki, page, "id 1f3a")
    assert bool(found) == (fault in (Fault.LOST_REPLY, Fault.HALF_REPLY))


def test_a_fault_before_sending_is_not_unclear(editor, proxy, page):
    proxy.fail_next(Fault.SILENCE, "login")
    assert editor.save(edit(page)).reason is Refusal.WAIT


def test_an_expired_login_never_saves_under_an_address(editor, page):
    editor.sign_in()
    editor.wiki.transport.cookies.clear()
    editor.save(edit(page))
    assert [r.user for r in history.revisions_since(editor.wiki, page.page_id, page.revision)] == ["Editor"]


def test_wrong_credentials(proxy, page):
    with pytest.raises(SignInFailed):
        Editor(wikis(), "en", BotPassword("Editor@EditAssist", "0" * 32)).sign_in()
    assert Editor(wikis(), "en", BearerToken("abc")).save(edit(page)).reason is Refusal.SIGNED_OUT
    assert proxy.seen[-1][1]["Authorization"] == "Bearer abc"


def test_history_shows_a_revert(farm, editor, page):
    saved = editor.save(edit(page))
    farm.undo("en", page.title, saved.revision, summary="Wrong figure")
    [undo] = history.revisions_since(editor.wiki, page.page_id, saved.revision)
    assert (undo.user, undo.summary) == ("Other", "Wrong figure")


def test_a_bearer_token_saves_with_no_cookie(farm, proxy, page):
    assert isinstance(
        Editor(wikis(), "en", BearerToken(farm.bot_password().password)).save(edit(page)), Saved
    )
    assert [r.user for r in history.revisions_since(wikis()["en"], page.page_id, page.revision)] == ["Editor"]
    assert not any("Cookie" in headers for _, headers in proxy.seen)


def test_a_captchas_picture_opens_without_our_login_and_can_be_answered(farm, page, tmp_path):
    picture = b"\x89PNG\r\n\x1a\n"
    name = md5(b"key0awordkey0a").hexdigest()[:16]  # as FancyCaptcha names its files
    (tmp_path / f"image_0a_{name}.png").write_bytes(picture)
    editor, challenged = Editor(wikis(), "en", farm.bot_password()), edit(page, OURS + farms.CAPTCHA)
    with farm.configured(wgCaptchaDirectory=str(tmp_path), wgCaptchaSecret="key"):
        missed = editor.save(replace(challenged, captcha=(editor.save(challenged).captcha.id, "wrong")))
        assert requests.get(missed.captcha.image_url).content == picture
        assert isinstance(editor.save(replace(challenged, captcha=(missed.captcha.id, "word"))), Saved)
