"""The record of all scanning work. Workers hold nothing that is not here."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from editassist.claims import Claimable
from editassist.realms import Realm
from editassist.row_counts import COLUMNS, CountsRows


class Batch(Claimable):
    class State(models.TextChoices):
        RUNNING = "running", _("Running")
        PAUSED = "paused", _("Paused")
        CANCELLED = "cancelled", _("Cancelled")
        DONE = "done", _("Done")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL)
    name = models.CharField(max_length=200)
    realm = models.CharField(max_length=10, choices=Realm, default=Realm.REAL)
    target_lang = models.CharField(max_length=20)
    source_langs = models.JSONField()
    state = models.CharField(max_length=10, choices=State, default=State.RUNNING, db_index=True)
    urgent = models.BooleanField(default=False)
    offline = models.BooleanField(default=False)  # its pages came from XML files
    importing = models.BooleanField(default=False)  # those files are not read to their end yet
    listing = models.JSONField(null=True)  # a pipeline.wiki.listings.Listing
    cursor = models.JSONField(null=True)  # how far the listing is read; None when it is all read
    repeat_days = models.PositiveSmallIntegerField(null=True)
    note = models.TextField(blank=True)
    problem = models.TextField(blank=True)  # why the batch waits
    setbacks = models.PositiveIntegerField(default=0)  # in a row
    not_before = models.DateTimeField(null=True)
    last_fetch = models.DateTimeField(default=timezone.now)
    last_compare = models.DateTimeField(default=timezone.now)
    created = models.DateTimeField(auto_now_add=True)
    started = models.DateTimeField(default=timezone.now)  # or resumed
    finished = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("batches:detail", args=[self.pk])

    def lines_with(self, result: str | None) -> "models.QuerySet[Line]":
        """All of them if no result is named."""
        lines = self.lines.defer("pages")
        return lines.filter(stage=Line.Stage.DONE, result=result) if result else lines

    def unfinished_lines(self) -> "models.QuerySet[Line]":
        return self.lines.filter(stage__in=[Line.Stage.FETCH, Line.Stage.COMPARE])

    @property
    def growing(self) -> bool:
        return self.importing or self.cursor is not None

    @property
    def next_run(self) -> datetime | None:
        if self.repeat_days and self.finished and self.state == self.State.DONE:
            return self.finished + timedelta(days=self.repeat_days)
        return None


def visible_batches(user: User) -> models.QuerySet[Batch]:
    """A work list can be private, as a watchlist is. Operators see all."""
    batches = Batch.objects.order_by("-pk")
    return batches if user.is_staff else batches.filter(models.Q(owner=user) | models.Q(realm=Realm.SAMPLE))


class Library(models.Model):
    """Templates and link targets for some of an offline batch's articles."""

    batch = models.ForeignKey(Batch, on_delete=models.CASCADE, related_name="libraries")
    pages = models.BinaryField()

    def __str__(self) -> str:
        return f"Library {self.pk}"


class Line(Claimable, CountsRows):
    """One line of a work list on its way through the stages."""

    class Stage(models.TextChoices):
        FETCH = "fetch", _("Waiting")
        COMPARE = "compare", _("Fetched")
        DONE = "done", _("Done")

    class Result(models.TextChoices):
        """pipeline.suggestion.Result, and what can happen before a comparison."""

        SUGGESTIONS = "suggestions", _("Suggestions")
        IN_SYNC = "in_sync", _("Nothing to offer")
        NO_INFOBOX = "no_infobox", _("No infobox")
        NO_COUNTERPART = "no_counterpart", _("No counterpart")
        PROTECTED = "protected", _("Protected")
        OPTED_OUT = "opted_out", _("Opted out")
        MISSING = "missing", _("No such article")
        DUPLICATE = "duplicate", _("Duplicate")
        FAILED = "failed", _("Failed")

    batch = models.ForeignKey(Batch, on_delete=models.CASCADE, related_name="lines")
    # A digest of the entry: MariaDB's usual collation takes "Pão" and "Pao" for one title.
    key = models.CharField(max_length=32)
    entry_lang = models.CharField(max_length=20)  # a language or "wikidata"
    entry = models.CharField(max_length=300)
    title = models.CharField(max_length=300, blank=True)  # on the target wiki, once known
    page_id = models.BigIntegerField(null=True)
    listed = models.BooleanField(default=True)  # False until a rescan's listing names it again
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.FETCH)
    attempts = models.PositiveSmallIntegerField(default=0)  # at this stage
    pages = models.BinaryField(null=True)  # target, then sources; dropped once compared
    library_id = models.BigIntegerField(null=True)
    signature = models.CharField(max_length=32, blank=True)  # of all that gave the result
    result = models.CharField(max_length=20, choices=Result, blank=True)  # the last; a rescan keeps it
    detail = models.TextField(blank=True)
    suggestions = models.PositiveIntegerField(default=0)  # found, whether still open or not
    pairs = models.PositiveSmallIntegerField(default=0)
    finished = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["batch", "key"], name="article_once_in_a_batch")]
        indexes = [
            models.Index(fields=["batch", "stage", "id"], name="lines_by_stage"),
            models.Index(
                fields=["batch", "stage", "result", "suggestions", *COLUMNS], name="lines_by_result"
            ),
            models.Index(fields=["batch", "page_id"], name="lines_by_page"),
            models.Index(fields=["batch", "finished"], name="lines_by_finish"),
        ]

    def __str__(self) -> str:
        return self.title or self.entry

    @property
    def predates_counts(self) -> bool:
        """Whether its boxes were compared by a version that did not count rows."""
        return self.result in COMPARED and self.rows is None


COMPARED = (Line.Result.SUGGESTIONS, Line.Result.IN_SYNC)
