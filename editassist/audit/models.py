from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from editassist.batches.models import Batch
from editassist.realms import Realm

MAX_ARTICLES = 2000


class Audit(models.Model):
    """Of a batch's articles, or of those that use a template."""

    class State(models.TextChoices):
        READING = "reading", _("Reading articles")
        JUDGING = "judging", _("Judging values")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    realm = models.CharField(max_length=10, choices=Realm)
    lang = models.CharField(max_length=20)
    name = models.CharField(max_length=255)
    batch = models.ForeignKey(Batch, null=True, on_delete=models.CASCADE, related_name="audits")
    state = models.CharField(max_length=10, choices=State, default=State.READING, db_index=True)
    not_before = models.DateTimeField(default=timezone.now)  # a worker's claim, or a wait for the wiki
    attempts = models.PositiveSmallIntegerField(default=0)  # at the present step
    problem = models.TextField(blank=True)
    titles = models.JSONField(null=True)  # None until they are listed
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


def visible_audits(user: User) -> models.QuerySet[Audit]:
    """An audit shows its batch's titles, which can be private. Operators see all."""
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
