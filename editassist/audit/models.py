from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from editassist.claims import Claimable
from editassist.realms import Realm

MAX_ARTICLES = 2000


class Audit(Claimable):
    """A search for unusual values among a batch's articles, or among those that use a template."""

    class State(models.TextChoices):
        READING = "reading", _("Reading articles")
        JUDGING = "judging", _("Judging values")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    realm = models.CharField(max_length=10, choices=Realm)
    lang = models.CharField(max_length=20)
    name = models.CharField(max_length=255)  # of the batch or the template
    offline = models.BooleanField(default=False)  # its pages came from XML files
    state = models.CharField(max_length=10, choices=State, default=State.READING, db_index=True)
    not_before = models.DateTimeField(default=timezone.now)  # when its next step is due
    attempts = models.PositiveSmallIntegerField(default=0)  # at the present step
    problem = models.TextField(blank=True)
    titles = models.JSONField(null=True)  # None until the wiki has listed a template's articles
    templates = models.JSONField(null=True)  # that template's name and redirects; None for a batch
    cut_short = models.BooleanField(default=False)  # there were over MAX_ARTICLES
    read = models.PositiveIntegerField(default=0)  # of the titles
    boxes = models.BinaryField(null=True)  # dropped once judged
    judged = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("audit:detail", args=[self.pk])

    @property
    def is_running(self) -> bool:
        return self.state in RUNNING


RUNNING = (Audit.State.READING, Audit.State.JUDGING)


def first_titles(titles: list[str]) -> dict[str, object]:
    """The fields of an audit that is given these titles."""
    return {"titles": titles[:MAX_ARTICLES], "cut_short": len(titles) > MAX_ARTICLES}


def visible_audits(user: User) -> models.QuerySet[Audit]:
    """An audit shows a batch's titles, which can be private. Operators see all."""
    audits = Audit.objects.order_by("-pk").defer("boxes", "titles")
    return audits if user.is_staff else audits.filter(owner=user)


class Suspect(models.Model):
    audit = models.ForeignKey(Audit, on_delete=models.CASCADE, related_name="suspects")
    title = models.TextField()
    template = models.TextField()
    parameter = models.TextField()
    value = models.TextField()
    typical = models.JSONField()
    score = models.FloatField()
    reviewed = models.BooleanField(default=False)

    class Meta:
        ordering = ["-score", "pk"]

    def __str__(self) -> str:
        return f"{self.title}: {self.parameter}"
