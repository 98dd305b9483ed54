"""One-time sign-in links for the editor of a local installation."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone

from editassist.accounts.models import SignInLink
from editassist.storage import digest

LINK_LIFETIME = timedelta(hours=24)


def local_editor() -> User:
    return User.objects.get_or_create(username="local", defaults={"is_staff": True, "password": "!"})[0]


def sign_in_link(base_url: str) -> str:
    SignInLink.objects.filter(expires__lte=timezone.now()).delete()
    token = secrets.token_urlsafe(32)
    SignInLink.objects.create(token_hash=digest(token), expires=timezone.now() + LINK_LIFETIME)
    return base_url.rstrip("/") + reverse("accounts:link", args=[token])


def redeem(token: str) -> User | None:
    used, _ = SignInLink.objects.filter(token_hash=digest(token), expires__gt=timezone.now()).delete()
    return local_editor() if used else None
