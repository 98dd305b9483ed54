"""Signing in with Wikimedia through django-allauth, and keeping the access token fresh."""

from datetime import timedelta
from http import HTTPStatus
from typing import Any

import msgspec
import requests
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.mediawiki.views import MediaWikiOAuth2Adapter
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from editassist.accounts.encryption import encrypt
from editassist.accounts.models import Credential
from editassist.wikis import wikis
from pipeline.message import say
from pipeline.wiki.errors import Unreachable
from pipeline.wiki.saving import SignInFailed

TIMEOUT_SECONDS = 10


class Adapter(DefaultSocialAccountAdapter):
    def get_requests_session(self) -> requests.Session:
        session = super().get_requests_session()
        session.headers["User-Agent"] = wikis().user_agent
        return session

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        # We need a name and nothing else, so no address or real name is stored.
        sociallogin.email_addresses = []
        sociallogin.account.extra_data = {"username": sociallogin.account.extra_data["username"]}

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]) -> User:
        # Wiki names can be changed, and can hold characters that Django's user names cannot.
        return User(username=f"wikimedia-{sociallogin.account.uid}")

    def on_authentication_error(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        messages.error(request, _("Wikimedia did not sign you in. Try again, and allow EditAssist to edit."))
        raise ImmediateHttpResponse(redirect(settings.LOGIN_URL))


def remember_sign_in(user: User, sociallogin: SocialLogin, **kwargs: Any) -> None:
    """allauth would store tokens in the clear, so we store them ourselves."""
    name = sociallogin.account.extra_data["username"]
    user.first_name, user.is_staff = name, name in settings.OPERATORS
    user.save(update_fields=["first_name", "is_staff"])
    token = sociallogin.token
    Credential.objects.update_or_create(
        user=user,
        api_pattern=wikis().api_pattern,
        defaults={
            "kind": Credential.Kind.OAUTH,
            "login_name": name,
            "sealed_secret": encrypt(token.token),
            "sealed_refresh_token": encrypt(token.token_secret),
            "expires": token.expires_at,
        },
    )


class _Tokens(msgspec.Struct):
    access_token: str
    refresh_token: str
    expires_in: int


def refresh(credential: Credential) -> None:
    """The caller holds a lock on the row, because a refresh token is spent by its use."""
    try:
        with Adapter().get_requests_session() as session:
            reply = session.post(
                MediaWikiOAuth2Adapter.access_token_url,
                data={
                    "grant_type": "refresh_token",
                    "refresh_token": credential.refresh_token,
                    "client_id": settings.OAUTH_CLIENT_ID,
                    "client_secret": settings.OAUTH_CLIENT_SECRET,
                },
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,
            )
        if reply.status_code in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED):
            raise SignInFailed(say("Wikimedia no longer lets EditAssist edit for you. Sign in again."))
        tokens = msgspec.json.decode(reply.content, type=_Tokens)
    except (requests.RequestException, msgspec.DecodeError):
        raise Unreachable(say("Wikimedia’s sign-in service did not answer.")) from None
    credential.secret = tokens.access_token
    credential.refresh_token = tokens.refresh_token
    credential.expires = timezone.now() + timedelta(seconds=tokens.expires_in)
    credential.save()
