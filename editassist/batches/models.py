from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _


class Realm(models.TextChoices):
    """Where a batch's pages come from. Only real data counts toward real figures."""

    REAL = "real", _("Wikipedia")
    PRACTICE = "practice", _("Practice wiki")
    SAMPLE = "sample", _("Sample")


class Batch(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL)
    name = models.CharField(max_length=200)
    realm = models.CharField(max_length=10, choices=Realm, default=Realm.REAL)
    target_lang = models.CharField(max_length=20)
    source_langs = models.JSONField()
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
