"""Target articles: the latest that is known of each, and how it compared with each language."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from editassist.batches.models import Batch
from editassist.claims import Claimable
from editassist.realms import Realm, current_realm
from editassist.review.titles import fold
from editassist.review.vocabulary import Cause
from editassist.row_counts import COLUMNS, CountsRows
from editassist.storage import DIGEST_LENGTH, unpack
from pipeline.align.matches import Match, RowPair
from pipeline.infobox import Infobox
from pipeline.learn.answers import Answer
from pipeline.page import Page
from pipeline.suggestion import BoxPair, Comparison, LeftOut


class Article(Claimable):
    """Its bulky parts are in Snapshot, so that searching titles stays quick.

    The editor who has it open holds its claim. Whoever changes what is stored about it locks its row first.
    """

    key = models.CharField(max_length=DIGEST_LENGTH, unique=True)
    realm = models.CharField(max_length=10, choices=Realm)
    lang = models.CharField(max_length=20)
    title = models.CharField(max_length=255)
    folded_title = models.CharField(max_length=255, db_index=True)
    batches = models.ManyToManyField(Batch, related_name="reviewed_articles")

    class Meta:
        indexes = [models.Index(fields=["claimed_until"], name="articles_claimed")]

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


class SnapshotQuerySet(models.QuerySet["Snapshot"]):
    def slim(self) -> "SnapshotQuerySet":
        """With their articles, and without the columns that only a page on the screen needs."""
        return self.select_related("article").defer(
            "packed_page", "packed_comparison", "before_html", "after_html"
        )

    def by_title(self, titles: Iterable[str]) -> dict[str, dict[tuple[str, str], "Snapshot"]]:
        """By realm, then by language and title. Of two pages that have had one title, the later counts."""
        found: dict[str, dict[tuple[str, str], Snapshot]] = defaultdict(dict)
        for snapshot in (
            self.slim().filter(article__folded_title__in=[*map(fold, titles)]).order_by("revision")
        ):
            article = snapshot.article
            found[article.realm][article.lang, article.title] = snapshot
        return found


class Snapshot(models.Model):
    """The latest revision of an article that a scan, a preview or a save has seen."""

    article = models.OneToOneField(Article, primary_key=True, on_delete=models.CASCADE)
    packed_page = models.BinaryField()
    revision = models.BigIntegerField(default=0)  # 0 for a page that came from no wiki
    text_key = models.CharField(max_length=DIGEST_LENGTH)  # a digest of the wikitext
    obstacle = models.CharField(max_length=20, choices=Cause, blank=True)  # to any edit of the page
    seen = models.DateTimeField(default=timezone.now)
    from_dump = models.BooleanField(default=False)  # until it has been checked against the live page
    packed_comparison = models.BinaryField()  # only the last scan's result and target box; Pair has the rest
    compared = models.DateTimeField(default=timezone.now)
    signatures = models.JSONField(default=dict)  # by language, of what a scan of the wiki last compared
    before_html = models.TextField(blank=True)  # sanitised
    after_html = models.TextField(blank=True)
    previewed = models.CharField(max_length=DIGEST_LENGTH, blank=True)  # the changes that after_html shows

    objects = SnapshotQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.article)

    @cached_property
    def page(self) -> Page:
        return unpack(self.packed_page, Page)

    @cached_property
    def last_scan(self) -> Comparison:
        return unpack(self.packed_comparison, Comparison)


@dataclass(frozen=True, slots=True)
class Found:
    """What comparing an article with one language showed, besides its suggestions."""

    source: Infobox | None = None
    matches: tuple[Match, ...] = ()
    target_keys: tuple[str, ...] = ()  # the rows that the matches' indexes stood for
    left_out: tuple[LeftOut, ...] = ()
    observations: tuple[tuple[RowPair, bool], ...] = ()
    further: tuple[BoxPair, ...] = ()  # the above are of the page's first box
    answers: tuple[Answer, ...] = ()  # what the wikis rendered for the boxes of both pages


class Pair(CountsRows):
    """An article and its counterpart in one language, as they were last compared."""

    article = models.ForeignKey(Article, on_delete=models.CASCADE, related_name="pairs")
    realm = models.CharField(max_length=10, choices=Realm)
    target_lang = models.CharField(max_length=20)
    source_lang = models.CharField(max_length=20)
    source_title = models.CharField(max_length=255, db_index=True)
    target_revision = models.BigIntegerField(default=0)
    source_revision = models.BigIntegerField(default=0)
    target_rows = models.PositiveIntegerField()  # none means no infobox
    source_rows = models.PositiveIntegerField()
    missing_rows = models.PositiveIntegerField()  # source rows with no filled row in the target
    packed_found = models.BinaryField()

    class Meta:
        indexes = [
            models.Index(
                fields=[
                    "realm",
                    "target_lang",
                    "source_lang",
                    "target_rows",
                    "source_rows",
                    "missing_rows",
                    *COLUMNS,
                ],
                name="coverage_by_pair",
            )
        ]

    def __str__(self) -> str:
        return f"{self.source_lang} → {self.article}"

    @cached_property
    def found(self) -> Found:
        return unpack(self.packed_found, Found)
