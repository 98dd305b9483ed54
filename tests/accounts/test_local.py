import logging
import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from editassist.accounts import credentials
from editassist.accounts.keys import stored_secret_key
from editassist.accounts.links import sign_in_link
from editassist.accounts.models import Credential, Profile, SignInLink
from pipeline.wiki.saving import SignInFailed

pytestmark = pytest.mark.django_db
PUBLIC = ("accounts/sign-in/", "accounts/wikimedia/", "healthz", "api/")


def routes(resolver, prefix=""):
    for pattern in resolver.url_patterns:
        route = prefix + str(pattern.pattern)
        yield from routes(pattern, route) if isinstance(pattern, URLResolver) else [route]


def test_every_route_asks_who_is_there(client):
    private = [
        re.sub(r"<.*?>", "1", route) for route in routes(get_resolver()) if not route.startswith(PUBLIC)
    ]
    assert len(private) > 25
    for route in private:
        for ask in (client.get, client.post):
            assert ask(f"/{route}").url.startswith("/accounts/sign-in/"), route
        assert client.post(f"/{route}", headers={"HX-Request": "true"}).status_code == 401


def test_a_post_needs_the_csrf_token(editor):
    client = Client(enforce_csrf_checks=True)
    client.force_login(editor)
    assert client.post("/review/unskip/").status_code == 403


def test_a_link_signs_in_once(client):
    link = sign_in_link("http://testserver/")
    assert link.split("/")[-2] not in SignInLink.objects.get().token_hash
    assert client.get(link, follow=True).redirect_chain == [("/review/", 302)]
    assert client.get(link).url == "/review/"
    assert Client().get(link).status_code == 403


def test_a_link_expires(client):
    link = sign_in_link("")
    SignInLink.objects.update(expires=timezone.now())
    assert client.get(link).status_code == 403


def test_the_secret_key_is_made_once_and_is_private(tmp_path):
    assert stored_secret_key(tmp_path / "key") == stored_secret_key(tmp_path / "key") != ""
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600]


def test_languages_are_read_as_people_type_them(signed_in):
    signed_in.post(
        "/accounts/settings/languages/", {"target_lang": " ES", "source_langs": "en,DE; es zh-yue en"}
    )
    assert Profile.objects.values_list("target_lang", "source_langs").get() == ("es", ["en", "de", "zh-yue"])


@pytest.mark.parametrize(
    ("target", "sources"), [("es", "es"), ("es", "english"), ("a.example/", "en"), ("", "en")]
)
def test_bad_languages_are_refused(signed_in, target, sources):
    response = signed_in.post(
        "/accounts/settings/languages/", {"target_lang": target, "source_langs": sources}
    )
    assert response.context["languages_form"].errors
    assert not Profile.objects.exists()


def enter(client, login, secret, kind="bot_password"):
    form = {"kind": kind, "lang": "es", "login": login, "secret": secret}
    return client.post("/accounts/settings/credential/", form, follow=True)


def test_a_bot_password_is_tried_and_kept_out_of_sight(farm, signed_in, editor, caplog):
    caplog.set_level(logging.DEBUG)
    password = farm.bot_password()
    page = enter(signed_in, password.login, password.password).text
    assert "Edits will be saved as Editor" in page
    assert password.password not in page + caplog.text + str(list(Credential.objects.values()))
    assert credentials.wiki_editor(editor, "de").sign_in() == "Editor"
    signed_in.post("/accounts/settings/credential/forget/")
    assert not Credential.objects.exists()


@pytest.mark.parametrize(
    ("kind", "login", "secret"),
    [
        ("bot_password", "Editor@EditAssist", "not-the-password"),
        ("bot_password", "Editor", "a-main-password"),
        ("owner_token", "", "unknown-token"),
        ("owner_token", "", "two\nlines"),
    ],
)
def test_credentials_that_do_not_work_are_neither_stored_nor_shown(farm, signed_in, kind, login, secret):
    response = enter(signed_in, login, secret, kind)
    assert response.context["credential_form"].errors
    assert secret not in response.text
    assert not Credential.objects.exists()


def test_credentials_go_only_to_the_wikis_they_were_entered_for(farm, editor, monkeypatch):
    credentials.store(editor, "es", farm.bot_password())
    monkeypatch.setenv("EDITASSIST_WIKI_API", "http://127.0.0.1:9/{lang}/api.php")
    with pytest.raises(SignInFailed, match="no credentials"):
        credentials.wiki_editor(editor, "es")


def test_the_secret_key_can_be_rotated(farm, editor, settings):
    credentials.store(editor, "es", farm.bot_password())
    old, settings.SECRET_KEY = settings.SECRET_KEY, "another key"
    with pytest.raises(SignInFailed, match="Enter them again"):
        credentials.wiki_editor(editor, "es")
    settings.SECRET_KEY_FALLBACKS = [old]
    assert credentials.wiki_editor(editor, "es").credentials == farm.bot_password()


def test_a_local_installation_has_no_wikimedia_sign_in(client):
    assert client.post("/accounts/wikimedia/login/").status_code == 404
