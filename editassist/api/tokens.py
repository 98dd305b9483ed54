"""Tokens for the JSON API. An editor has one, and only its hash is kept."""

import secrets

from django.contrib.auth.models import User

from editassist.api.models import ApiToken
from editassist.storage import digest


def issue(user: User) -> str:
    """The editor's earlier token stops working."""
    token = secrets.token_urlsafe(32)
    ApiToken.objects.update_or_create(user=user, defaults={"digest": digest(token)})
    return token


def owner_of(token: str) -> User | None:
    return User.objects.filter(apitoken__digest=digest(token), is_active=True).first()
