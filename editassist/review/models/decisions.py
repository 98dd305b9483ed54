"""What editors decided, and the edits that saved it."""

from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from editassist.batches.models import Batch
from editassist.review.models.articles import Article
from editassist.review.models.suggestions import Classified, Mapping, Suggestion
from editassist.review.vocabulary import Outcome, Reason, Verdict
from editassist.storage import DIGEST_LENGTH, load
from pipeline import suggestion as proposals
from pipeline.page import Page


class Edit(models.Model):
    """One attempt to save one article. It is recorded before it is sent."""

    class State(models.TextChoices):
        SENDING = "sending", _("Being saved")
        UNCLEAR = "unclear", _("Not confirmed yet")
        SAVED = "saved", _("Saved")
        REFUSED = "refused", _("Not saved")
        UNDONE = "undone", _("Undone")

    article = models.ForeignKey(Article, on_delete=models.CASCADE, related_name="edits")
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.PROTECT)
    undoes = models.ForeignKey("self", null=True, on_delete=models.CASCADE, related_name="undos")
    state = models.CharField(max_length=10, choices=State, default=State.SENDING, db_index=True)
    marker = models.CharField(max_length=DIGEST_LENGTH)  # in the summary, to find the edit after a lost reply
    summary = models.TextField()
    base_json = models.TextField()
    revision = models.BigIntegerField(null=True)
    refusal = models.TextField(blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["editor", "created"], name="edits_by_editor")]

    def __str__(self) -> str:
        return self.summary

    @cached_property
    def base(self) -> Page:
        return load(self.base_json, Page)


PENDING = (Edit.State.SENDING, Edit.State.UNCLEAR)


class DecisionQuerySet(models.QuerySet["Decision"]):
    def standing(self) -> "DecisionQuerySet":
        return self.exclude(edit__state=Edit.State.UNDONE).select_related("edit").defer("edit__base_json")


class Decision(Classified):
    """A suggestion has at most one that stands. Those whose edit was undone stay for the record."""

    suggestion = models.ForeignKey(Suggestion, on_delete=models.CASCADE, related_name="decisions")
    batch = models.ForeignKey(Batch, null=True, on_delete=models.SET_NULL, related_name="+")
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.PROTECT)
    verdict = models.CharField(max_length=10, choices=Verdict)
    reason = models.CharField(max_length=20, choices=Reason, blank=True)
    proposal_json = models.TextField()  # exactly what the editor judged, and what a save writes
    created = models.DateTimeField(default=timezone.now)
    week = models.DateField()  # its Monday
    edit = models.ForeignKey(Edit, null=True, on_delete=models.SET_NULL, related_name="decisions")
    after_2_days = models.CharField(max_length=10, choices=Outcome, blank=True)
    after_30_days = models.CharField(max_length=10, choices=Outcome, blank=True)

    objects = DecisionQuerySet.as_manager()

    class Meta:
        indexes = [
            # Reports are counted from this index alone.
            models.Index(
                fields=[
                    *("realm", "flow", "source_lang", "target_lang", "edit_type"),
                    *("verdict", "reason", "after_2_days", "after_30_days", "rule", "tier", "week", "batch"),
                ],
                name="decisions_counted",
            ),
            models.Index(fields=["editor", "edit", "verdict", "realm"], name="decisions_unsaved"),
        ]

    def __str__(self) -> str:
        return f"{self.verdict}: {self.suggestion}"

    @cached_property
    def proposal(self) -> proposals.Suggestion:
        return load(self.proposal_json, proposals.Suggestion)

    @property
    def accepted(self) -> bool:
        return self.verdict != Verdict.REJECTED

    @property
    def awaits_saving(self) -> bool:
        return self.accepted and (self.edit is None or self.edit.state in PENDING)


class Mark(models.Model):
    """An editor's word on a mapping. The latest holds, so taking one back uncovers the one before."""

    mapping = models.ForeignKey(Mapping, on_delete=models.CASCADE, related_name="marks")
    verdict = models.BooleanField(null=True)  # None clears the earlier marks
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL)
    rejection = models.OneToOneField(Decision, null=True, on_delete=models.CASCADE)  # that made the mark

    def __str__(self) -> str:
        return f"{self.mapping}: {self.verdict}"
