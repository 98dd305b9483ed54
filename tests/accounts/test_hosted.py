"""Wikimedia sign-in, against a loopback server that follows the OAuth extension's routes."""

import os
import subprocess
import sys
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest
import requests
from allauth.socialaccount.models import SocialAccount, SocialToken
from allauth.socialaccount.providers.mediawiki.views import MediaWikiOAuth2Adapter
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from editassist.accounts import credentials
from editassist.accounts.links import sign_in_link
from editassist.accounts.models import Credential
from pipeline.wiki.errors import Unreachable
from pipeline.wiki.saving import BearerToken, SignInFailed
from tests.standin import standin

pytestmark = pytest.mark.django_db


class OAuthServer:
    def __init__(self):
        self.username = "Editor (test) ñ"
        self.issued = 0
        self.challenge = ""
        self.status = 200

    def __call__(self, path, query, body):
        if path.endswith("/authorize"):
            self.challenge = query["code_challenge"]
            back = urlencode({"code": "the-code", "state": query["state"]})
            return 302, {"Location": f"{query['redirect_uri']}?{back}"}, {}
        if path.endswith("/resource/profile"):
            return {"sub": 42, "username": self.username, "email": "e@example.org", "confirmed_email": True}
        if self.status != 200 or not self.grants(dict(parse_qsl(body.decode()))):
            return max(self.status, 400), {}, {"error": "invalid_request"}
        self.issued += 1
        tokens = {"access_token": f"access-{self.issued}", "refresh_token": f"refresh-{self.issued}"}
        return {"token_type": "Bearer", "expires_in": 14400, **tokens}

    def grants(self, form):
        if (form["client_id"], form["client_secret"]) != ("our-id", "our-secret"):
            return False
        if form["grant_type"] == "refresh_token":
            return form["refresh_token"] == f"refresh-{self.issued}"
        proof = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).decode().rstrip("=")
        return (form["code"], proof) == ("the-code", self.challenge)


@pytest.fixture
def server(settings, monkeypatch):
    answers = OAuthServer()
    with standin(answers) as url:
        settings.HOSTED, settings.OAUTH_REST_API = True, url
        settings.OAUTH_CLIENT_ID, settings.OAUTH_CLIENT_SECRET = "our-id", "our-secret"
        app = {"client_id": "our-id", "secret": "our-secret"}
        settings.SOCIALACCOUNT_PROVIDERS = {
            "mediawiki": settings.SOCIALACCOUNT_PROVIDERS["mediawiki"] | {"APP": app}
        }
        # allauth works these out once, on import.
        routes = {
            "authorize_url": "authorize",
            "access_token_url": "access_token",
            "profile_url": "resource/profile",
        }
        for name, route in routes.items():
            monkeypatch.setattr(MediaWikiOAuth2Adapter, name, f"{url}/oauth2/{route}")
        yield answers


def callback_url(client, then=""):
    authorize = client.post("/accounts/wikimedia/login/", {"next": then}).url
    return requests.get(authorize, allow_redirects=False, timeout=10).headers["Location"]


@pytest.fixture
def user(server, client):
    client.get(callback_url(client))
    return User.objects.get()


def test_signing_in_keeps_a_name_and_encrypted_tokens(server, client):
    assert client.get(callback_url(client, "/reports/")).url == "/reports/"
    user = User.objects.get()
    assert (user.first_name, user.email, user.is_staff) == (server.username, "", False)
    assert credentials.wiki_editor(user, "es").credentials == BearerToken("access-1")
    stored = [
        *Credential.objects.values(),
        *SocialAccount.objects.values(),
        Session.objects.get().get_decoded(),
    ]
    page = client.get("/accounts/settings/").text
    assert not any(secret in f"{stored}{page}" for secret in ("access-1", "refresh-1", "e@example.org"))
    assert not SocialToken.objects.exists()


def test_a_renamed_editor_is_the_same_user_and_operators_are_named(server, user, settings):
    server.username, settings.OPERATORS = "Renamed", ["Renamed"]
    client = Client()
    client.get(callback_url(client))
    assert User.objects.values_list("pk", "first_name", "is_staff").get() == (user.pk, "Renamed", True)


def test_a_token_is_refreshed_when_it_runs_out(server, user):
    for number in (2, 3):
        Credential.objects.update(expires=timezone.now())
        tokens = [credentials.wiki_editor(user, "es").credentials.token for _ in range(2)]
        assert tokens == [f"access-{number}"] * 2


@pytest.mark.parametrize(("status", "error"), [(401, SignInFailed), (503, Unreachable)])
def test_a_failed_refresh_says_why_and_keeps_the_token(server, user, status, error):
    Credential.objects.update(expires=timezone.now())
    server.status = status
    with pytest.raises(error):
        credentials.wiki_editor(user, "es")
    assert Credential.objects.get().refresh_token == "refresh-1"


def test_a_callback_from_another_browser_or_a_refusal_signs_nobody_in(server, client):
    url = callback_url(client)
    assert "did not sign you in" in Client().get(url, follow=True).text
    assert (
        "did not sign you in"
        in client.get(url.replace("code=the-code", "error=access_denied"), follow=True).text
    )
    assert not User.objects.exists()


def test_links_and_bot_passwords_are_for_local_installations(user, client):
    assert Client().get(sign_in_link("")).status_code == 404
    assert client.post("/accounts/settings/credential/").status_code == 404


def test_pages_have_a_content_security_policy(server, client, settings):
    policy = client.get("/accounts/sign-in/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert settings.OAUTH_REST_API in policy
    assert "unsafe" not in policy


def check_deploy(**variables):
    environment = os.environ | {f"EDITASSIST_{name}": value for name, value in variables.items()}
    command = [
        sys.executable,
        Path(__file__).parents[2] / "manage.py",
        "check",
        "--deploy",
        "--fail-level=WARNING",
    ]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_hosted_settings_pass_djangos_deployment_checks():
    result = check_deploy(PUBLIC_URL="https://localhost", OAUTH_CLIENT_ID="id", OAUTH_CLIENT_SECRET="secret")
    assert result.returncode == 0, result.stderr


def test_hosting_without_oauth_is_refused():
    assert "EDITASSIST_OAUTH_CLIENT_ID" in check_deploy(PUBLIC_URL="https://localhost").stderr
