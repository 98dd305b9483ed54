from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from editassist.batches.models import Batch
from editassist.realms import Realm, current_realm
from editassist.review.vocabulary import EDIT_TYPES, RULES, TIERS, Flow, Outcome, Reason, Verdict
from editassist.storage import DIGEST_LENGTH, load, unpack
from pipeline import suggestion as proposals
from pipeline.page import Page

_FILTERED = ["realm", "target_lang", "source_lang", "flow", "edit_type", "rule", "tier", "article"]
_QUEUE_INDEXES = {"all": [], "wiki": ["target_lang"], "rule": ["rule"], "article": ["article"]}


class Article(models.Model):
    """A target article. Its bulky parts are in Snapshot, so that searching titles stays quick."""

    key = models.CharField(max_length=DIGEST_LENGTH, unique=True)
    realm = models.CharField(max_length=10, choices=Realm)
    lang = models.CharField(max_length=20)
    title = models.CharField(max_length=255)
    folded_title = models.CharField(max_length=255, db_index=True)
    batches = models.ManyToManyField(Batch, related_name="reviewed_articles")

    def __str__(self) -> str:
        return f"{self.lang}:{self.title}"

    def get_absolute_url(self) -> str:
        return reverse("review:article", args=[self.pk])

    @property
    def is_sample(self) -> bool:
        return self.realm == Realm.SAMPLE

    @property
    def is_on_wiki(self) -> bool:
        return self.realm == current_realm()


class Snapshot(models.Model):
    """The revision that an article was last compared at, and what the comparison found."""

    article = models.OneToOneField(Article, primary_key=True, on_delete=models.CASCADE)
    packed_page = models.BinaryField()
    packed_comparison = models.BinaryField()  # without its suggestions
    taken = models.DateTimeField(default=timezone.now)
    from_dump = models.BooleanField(default=False)  # until it has been checked against the live page
    before_html = models.TextField(blank=True)  # sanitised
    after_html = models.TextField(blank=True)
    previewed = models.CharField(max_length=DIGEST_LENGTH, blank=True)  # the changes that after_html shows

    def __str__(self) -> str:
        return str(self.article)

    @cached_property
    def page(self) -> Page:
        return unpack(self.packed_page, Page)

    @cached_property
    def comparison(self) -> proposals.Comparison:
        return unpack(self.packed_comparison, proposals.Comparison)


class Coverage(models.Model):
    """How an article's infobox compares in size with one counterpart. No rows means no infobox."""

    article = models.ForeignKey(Article, on_delete=models.CASCADE)
    realm = models.CharField(max_length=10, choices=Realm)
    target_lang = models.CharField(max_length=20)
    source_lang = models.CharField(max_length=20)
    target_rows = models.PositiveIntegerField()
    source_rows = models.PositiveIntegerField()
    missing_rows = models.PositiveIntegerField()  # source rows with no filled row in the target

    class Meta:
        indexes = [
            models.Index(
                fields=["realm", "target_lang", "source_lang", "target_rows", "source_rows", "missing_rows"],
                name="coverage_by_pair",
            )
        ]

    def __str__(self) -> str:
        return f"{self.source_lang} → {self.article}"


class Claim(models.Model):
    """Keeps an article from other editors while one has it open. An editor holds one at a time."""

    article = models.OneToOneField(Article, primary_key=True, on_delete=models.CASCADE)
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.editor} has {self.article}"


class Skip(models.Model):
    article = models.ForeignKey(Article, on_delete=models.CASCADE)
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    conflicts = models.BooleanField()  # which of the two queues it was skipped in
    until = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["editor", "article", "conflicts"], name="one_skip")]

    def __str__(self) -> str:
        return f"{self.editor} skipped {self.article}"


class Mapping(models.Model):
    """What scans and editors have shown about two templates' rows."""

    key = models.CharField(max_length=DIGEST_LENGTH, unique=True)
    realm = models.CharField(max_length=10, choices=Realm)
    a_lang = models.CharField(max_length=20)
    a_template = models.CharField(max_length=255, db_index=True)
    a_key = models.TextField()
    b_lang = models.CharField(max_length=20)
    b_template = models.CharField(max_length=255, db_index=True)
    b_key = models.TextField()
    agreed = models.IntegerField(default=0)
    differed = models.IntegerField(default=0)
    accepted = models.IntegerField(default=0)
    verdict = models.BooleanField(null=True)
    verdict_by = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL)

    def __str__(self) -> str:
        return f"{self.a_lang}:{self.a_key} ↔ {self.b_lang}:{self.b_key}"


class Classified(models.Model):
    """What queues and reports filter by. A decision keeps its own copy, which no rescan changes."""

    realm = models.CharField(max_length=10, choices=Realm)
    batch = models.ForeignKey(Batch, null=True, on_delete=models.SET_NULL, related_name="+")
    source_lang = models.CharField(max_length=20)
    target_lang = models.CharField(max_length=20)
    flow = models.CharField(max_length=4, choices=Flow)
    edit_type = models.CharField(max_length=20, choices=EDIT_TYPES)
    rule = models.CharField(max_length=2, choices=RULES)
    tier = models.CharField(max_length=10, choices=TIERS)

    class Meta:
        abstract = True


class Suggestion(Classified):
    class State(models.TextChoices):
        OPEN = "open"
        DECIDED = "decided"
        RETIRED = "retired"  # the last scan did not offer it
        WITHHELD = "withheld"  # an editor says that its two rows are not the same field

    article = models.ForeignKey(Article, on_delete=models.CASCADE, related_name="suggestions", db_index=False)
    fingerprint = models.CharField(max_length=DIGEST_LENGTH)
    mapping = models.ForeignKey(Mapping, on_delete=models.PROTECT)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    conflict = models.BooleanField()
    label = models.CharField(max_length=200)
    score = models.FloatField()
    rank = models.FloatField()
    proposal_json = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["article", "fingerprint"], name="one_offer")]
        # Each holds every column that the queue filters by, so that no filter reads the wide rows.
        indexes = [
            models.Index(
                fields=[
                    "state",
                    "conflict",
                    *leading,
                    "-rank",
                    *(it for it in _FILTERED if it not in leading),
                ],
                name=f"queue_{name}",
            )
            for name, leading in _QUEUE_INDEXES.items()
        ] + [
            models.Index(fields=["realm", "target_lang", "state", "edit_type", "label"], name="missing_rows")
        ]

    def __str__(self) -> str:
        return self.label

    @cached_property
    def proposal(self) -> proposals.Suggestion:
        return load(self.proposal_json, proposals.Suggestion)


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


class Decision(Classified):
    suggestion = models.OneToOneField(Suggestion, on_delete=models.CASCADE)
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.PROTECT)
    verdict = models.CharField(max_length=10, choices=Verdict)
    reason = models.CharField(max_length=20, choices=Reason, blank=True)
    proposal_json = models.TextField()  # exactly what the editor judged, and what a save writes
    created = models.DateTimeField(default=timezone.now)
    week = models.DateField()  # its Monday
    edit = models.ForeignKey(Edit, null=True, on_delete=models.SET_NULL, related_name="decisions")
    after_2_days = models.CharField(max_length=10, choices=Outcome, blank=True)
    after_30_days = models.CharField(max_length=10, choices=Outcome, blank=True)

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


class Weight(models.Model):
    """How often editors accept one rule's suggestions between two languages, as the ranking uses it."""

    realm = models.CharField(max_length=10, choices=Realm)
    source_lang = models.CharField(max_length=20)
    target_lang = models.CharField(max_length=20)
    rule = models.CharField(max_length=2, choices=RULES)
    acceptance = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["realm", "target_lang", "source_lang", "rule"], name="one_weight")
        ]

    def __str__(self) -> str:
        return f"{self.source_lang} → {self.target_lang} {self.rule}"
