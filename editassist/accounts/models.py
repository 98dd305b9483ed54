from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from editassist.accounts.encryption import decrypt, encrypt


class Profile(models.Model):
    """The wiki that an editor edits and the languages they read."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    target_lang = models.CharField(max_length=20, blank=True)
    source_langs = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{', '.join(self.source_langs)} → {self.target_lang}"


class Credential(models.Model):
    """What lets us save as an editor. It is only ever sent to the wikis it was entered for."""

    class Kind(models.TextChoices):
        BOT_PASSWORD = "bot_password", _("Bot password")
        OWNER_TOKEN = "owner_token", _("Owner-only OAuth 2 token")
        OAUTH = "oauth", _("Wikimedia sign-in")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    api_pattern = models.CharField(max_length=255)
    kind = models.CharField(max_length=20, choices=Kind)
    login_name = models.CharField(max_length=255)  # "Name@app" for a bot password
    sealed_secret = models.TextField()
    sealed_refresh_token = models.TextField(blank=True)
    expires = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "api_pattern"], name="one_credential")]

    def __str__(self) -> str:
        return self.login_name

    @property
    def secret(self) -> str:
        return decrypt(self.sealed_secret)

    @secret.setter
    def secret(self, value: str) -> None:
        self.sealed_secret = encrypt(value)

    @property
    def refresh_token(self) -> str:
        return decrypt(self.sealed_refresh_token)

    @refresh_token.setter
    def refresh_token(self, value: str) -> None:
        self.sealed_refresh_token = encrypt(value)


class SignInLink(models.Model):
    """A one-time link that has not been used. Only its token's hash is kept."""

    token_hash = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"until {self.expires}"
