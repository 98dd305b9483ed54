"""Suggestions as scans found them, and what decides whether they are offered."""

from functools import cached_property

from django.conf import settings
from django.db import models

from editassist.realms import Realm
from editassist.review.models.articles import Article
from editassist.review.vocabulary import EDIT_TYPES, RULES, TIERS, Cause, Flow
from editassist.storage import DIGEST_LENGTH, load
from pipeline import suggestion as proposals

_FILTERED = ["realm", "target_lang", "source_lang", "flow", "edit_type", "rule", "tier", "article"]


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
    verdict = models.BooleanField(null=True)  # of the latest Mark
    verdict_by = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL)

    def __str__(self) -> str:
        return f"{self.a_lang}:{self.a_key} ↔ {self.b_lang}:{self.b_key}"


class Classified(models.Model):
    """What queues and reports filter by. A decision keeps its own copy, which no rescan changes."""

    realm = models.CharField(max_length=10, choices=Realm)
    source_lang = models.CharField(max_length=20)
    target_lang = models.CharField(max_length=20)
    flow = models.CharField(max_length=4, choices=Flow)
    edit_type = models.CharField(max_length=20, choices=EDIT_TYPES)
    rule = models.CharField(max_length=2, choices=RULES)
    tier = models.CharField(max_length=10, choices=TIERS)

    class Meta:
        abstract = True


def _queue_index(name: str, *leading: str, last: tuple[str, ...] = ()) -> models.Index:
    """Holds every column that the queue filters by, so that no filter reads the wide rows."""
    others = [column for column in _FILTERED if column not in leading]
    return models.Index(fields=["state", "conflict", *leading, "-rank", *others, *last], name=f"queue_{name}")


class Suggestion(Classified):
    """One language's offer for one article. Languages that offer the same value share a fingerprint."""

    class State(models.TextChoices):
        OPEN = "open"
        DECIDED = "decided"
        RETIRED = "retired"  # it no longer fits the pages, or no batch holds it
        WITHHELD = "withheld"  # it fits, but a mark, the policy or a rival keeps it back

    article = models.ForeignKey(Article, on_delete=models.CASCADE, related_name="suggestions", db_index=False)
    fingerprint = models.CharField(max_length=DIGEST_LENGTH)
    mapping = models.ForeignKey(Mapping, on_delete=models.PROTECT)
    found = models.BooleanField(default=True)  # by the last comparison with its language
    text_key = models.CharField(max_length=DIGEST_LENGTH)  # of the wikitext that it was written for
    conflict = models.BooleanField()
    label = models.CharField(max_length=200)
    proposal_json = models.TextField()
    # Derived, and stored only for the indexes. refresh.py alone sets these, and the tier.
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    cause = models.CharField(max_length=20, choices=Cause, blank=True)
    retired = models.DateTimeField(null=True)
    score = models.FloatField()
    rank = models.FloatField()

    class Meta:
        indexes = [
            models.Index(fields=["article", "source_lang"], name="offers_by_source"),
            _queue_index("all"),
            _queue_index("wiki", "target_lang"),
            _queue_index("rule", "rule"),
            _queue_index("article", "article", last=("fingerprint",)),  # batches count from this one
            models.Index(
                fields=["realm", "target_lang", "state", "edit_type", "label", "article"], name="missing_rows"
            ),
        ]

    def __str__(self) -> str:
        return self.label

    @cached_property
    def proposal(self) -> proposals.Suggestion:
        return load(self.proposal_json, proposals.Suggestion)


class Skip(models.Model):
    """Keeps a suggestion that an editor has seen and left out of that editor's queue for a while."""

    suggestion = models.ForeignKey(Suggestion, on_delete=models.CASCADE, related_name="skips")
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    until = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["editor", "suggestion"], name="skipped_once")]

    def __str__(self) -> str:
        return f"{self.editor} skipped {self.suggestion}"


class Outdated(models.Model):
    """An article whose suggestions' states must be derived again. It can be listed more than once."""

    article_id = models.BigIntegerField(db_index=True)  # a foreign key would wait for the article's lock

    def __str__(self) -> str:
        return f"Article {self.article_id}"


class AppliedPolicy(models.Model):
    """The one row holds policy.toml as the queue last applied it."""

    overrides = models.JSONField(default=dict)

    def __str__(self) -> str:
        return ", ".join(self.overrides)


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
