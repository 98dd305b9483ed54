"""Where pages come from. Only real data counts toward real figures."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from editassist import config


class Realm(models.TextChoices):
    REAL = "real", _("Wikipedia")
    PRACTICE = "practice", _("Practice wiki")
    SAMPLE = "sample", _("Sample")


def current_realm() -> Realm:
    """What the configured wikis are. Articles of any other realm are never rendered or saved."""
    return Realm.PRACTICE if config.practice() else Realm.REAL
