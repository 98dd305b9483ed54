"""From a signed-in user to a connection that edits as them."""

from datetime import timedelta
from functools import lru_cache

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from editassist.accounts import oauth
from editassist.accounts.encryption import UnreadableSecret, encrypt
from editassist.accounts.models import Credential
from editassist.wikis import wikis
from pipeline.message import say
from pipeline.wiki.saving import BearerToken, BotPassword, Credentials, Editor, SignInFailed

REFRESH_AHEAD = timedelta(minutes=5)


def stored_for(user: User) -> QuerySet[Credential]:
    return Credential.objects.filter(user=user, api_pattern=wikis().api_pattern)


def wiki_editor(user: User, lang: str) -> Editor:
    """Raises SignInFailed where there is no usable credential, and WikiError where it cannot be renewed."""
    try:
        credential = _fresh_credential(user)
        return _connection(credential.api_pattern, lang, _secrets(credential))
    except UnreadableSecret:
        raise SignInFailed(say("Your stored credentials can no longer be read. Enter them again.")) from None


def store(user: User, lang: str, credentials: Credentials) -> str:
    """Keeps credentials only once the wiki has accepted them. Returns the account's name."""
    name = Editor(wikis(), lang, credentials).sign_in()
    if isinstance(credentials, BotPassword):
        kind, login_name, secret = Credential.Kind.BOT_PASSWORD, credentials.login, credentials.password
    else:
        kind, login_name, secret = Credential.Kind.OWNER_TOKEN, name, credentials.token
    Credential.objects.update_or_create(
        user=user,
        api_pattern=wikis().api_pattern,
        defaults={"kind": kind, "login_name": login_name, "sealed_secret": encrypt(secret)},
    )
    return name


def forget(user: User) -> None:
    stored_for(user).delete()
    _connection.cache_clear()


@transaction.atomic
def _fresh_credential(user: User) -> Credential:
    if not (credential := stored_for(user).select_for_update().first()):
        raise SignInFailed(say("EditAssist has no credentials to save as you. Add them in Settings."))
    if credential.expires and credential.expires < timezone.now() + REFRESH_AHEAD:
        oauth.refresh(credential)
    return credential


def _secrets(credential: Credential) -> Credentials:
    if credential.kind == Credential.Kind.BOT_PASSWORD:
        return BotPassword(credential.login_name, credential.secret)
    return BearerToken(credential.secret)


@lru_cache(maxsize=256)
def _connection(api_pattern: str, lang: str, credentials: Credentials) -> Editor:
    """A login that is reused between saves: wikis tie captchas to the session, and throttle logins."""
    return Editor(wikis(), lang, credentials)
