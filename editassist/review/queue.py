"""Which article an editor sees next. No two editors are handed the same one."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from editassist import claims
from editassist.accounts.editors import profile_of
from editassist.batches.models import Batch
from editassist.realms import Realm, current_realm
from editassist.review import counts, refresh
from editassist.review.filters import ClassFilter
from editassist.review.models import Article, Decision, Skip, Suggestion
from editassist.review.titles import fold
from editassist.review.vocabulary import EMPTY_BOX, WITH_VALUES, Verdict
from pipeline.suggestion import Tier

CLAIM_TIME = timedelta(minutes=30)
SKIP_TIME = timedelta(days=1)
LOOK_AHEAD = 200  # suggestions read to find the next articles, and the most that are counted
FEW_ARTICLES = 2000
ACCEPTANCES = (Verdict.ACCEPTED, Verdict.EDITED)


class QueueFilter(ClassFilter):
    q = forms.CharField(
        label=_("Title"),
        required=False,
        max_length=255,
        widget=forms.SearchInput({"size": 14, "dir": "auto"}),
    )
    languages = forms.ChoiceField(choices=[("all", "all")], required=False, widget=forms.HiddenInput)

    field_order = ["q"]


class Waiting:
    """The head of a queue."""

    def __init__(self, article_by_suggestion: dict[int, int]) -> None:
        self.suggestion_ids = list(article_by_suggestion)
        self.article_ids = list(dict.fromkeys(article_by_suggestion.values()))
        self.has_more = len(self.suggestion_ids) == LOOK_AHEAD

    def count(self) -> int:
        return counts.cards(Suggestion.objects.filter(pk__in=self.suggestion_ids))


class Queue:
    def __init__(self, form: QueueFilter) -> None:
        self.editor = form.editor
        chosen = form.chosen
        self.is_conflicts = chosen.get("tier") == Tier.CONFLICT
        self.is_empty_boxes = chosen.get("tier") == EMPTY_BOX
        self.search = fold(chosen.pop("q", ""))
        self.batch = chosen.pop("batch", None)
        asks_for_all = chosen.pop("languages", None) or self.search or self.batch
        self.columns: dict[str, Any] = {
            # A list, because SQLite uses no index for a bare boolean.
            "conflict__in": [self.is_conflicts],
            "realm__in": [current_realm(), Realm.SAMPLE],
            **({} if self.is_empty_boxes else {"tier__in": WITH_VALUES}),
            **chosen,
        }
        profile = profile_of(self.editor)
        names_a_language = chosen.keys() & {"source_lang", "target_lang", "flow"}
        self.profile = profile if profile.target_lang and not (asks_for_all or names_a_language) else None
        if self.profile:
            self.columns |= {"target_lang": profile.target_lang, "source_lang__in": profile.source_langs}
        if self.batch:
            languages = Batch.objects.filter(pk=self.batch).values_list("source_langs", flat=True).first()
            self.columns["source_lang__in"] = languages or []

    def waiting(self, showing: int | None = None) -> Waiting:
        """The best open suggestions that this editor may be handed."""
        is_current = refresh.catch_up(showing=showing)
        free = (
            self._open()
            .exclude(article__in=self._with_others())
            .exclude(pk__in=self._skips().values("suggestion"))
        )
        while True:
            head = Waiting(dict(free.values_list("pk", "article")[:LOOK_AHEAD]))
            if is_current or not refresh.catch_up_on(head.article_ids):
                return head

    def with_other_editors(self) -> int:
        """How many articles would be in this queue if nobody else had them open."""
        return (
            self._open()
            .filter(article__in=self._with_others())
            .values("article")
            .order_by()
            .distinct()
            .count()
        )

    def skipped(self) -> QuerySet[Skip]:
        """The editor's skips that keep something out of this queue."""
        hidden = (
            self._open().order_by().filter(pk__in=list(self._skips().values_list("suggestion", flat=True)))
        )
        return self._skips().filter(suggestion__in=list(hidden.values_list("pk", flat=True)))

    @transaction.atomic
    def leave(self, article: Article) -> None:
        """Hands the article back. What it still has open in this queue stays away from this editor."""
        claims.release(Article.objects.filter(pk=article.pk), _holder(self.editor))
        rows = article.suggestions.values_list("pk", "state", "fingerprint")
        matching = set(self.in_article(article.pk).values_list("pk", flat=True))
        seen = {value for pk, state, value in rows if pk in matching and state == Suggestion.State.OPEN}
        left = [pk for pk, _, value in rows if value in seen]
        Skip.objects.filter(editor=self.editor, suggestion__in=left).delete()
        until = timezone.now() + SKIP_TIME
        Skip.objects.bulk_create(
            [Skip(editor=self.editor, suggestion_id=pk, until=until) for pk in left], ignore_conflicts=True
        )

    def take(self, waiting: Waiting) -> int | None:
        """The article that the editor has begun, if it belongs in this queue, or else the best one."""
        begun = Article.objects.filter(claim=_holder(self.editor)).values_list("pk", flat=True)
        candidates = [article for article in begun if self._has_work(article)] + waiting.article_ids
        return next((article for article in candidates if claim(article, self.editor)), None)

    def in_article(self, article_id: int) -> QuerySet[Suggestion]:
        """Those that fit the filters, in any state."""
        # In two steps, or the database would start from an index on the filters.
        own = Suggestion.objects.filter(article__in=self._articles().filter(pk=article_id))
        return Suggestion.objects.filter(pk__in=list(own.values_list("pk", flat=True)), **self.columns)

    def _open(self) -> QuerySet[Suggestion]:
        suggestions = Suggestion.objects.filter(state=Suggestion.State.OPEN, **self.columns).order_by("-rank")
        if not (self.batch or self.search):
            return suggestions
        wanted = self._articles().values_list("pk", flat=True)
        if len(few := list(wanted[:FEW_ARTICLES])) < FEW_ARTICLES:
            # Sorting by an expression stops the database from walking the whole queue in rank order.
            return suggestions.filter(article__in=few).order_by(-F("rank"))
        return suggestions.filter(article__in=wanted)

    def _articles(self) -> QuerySet[Article]:
        articles = Article.objects.filter(batches=self.batch) if self.batch else Article.objects.all()
        return articles.filter(folded_title__contains=self.search) if self.search else articles

    def _skips(self) -> QuerySet[Skip]:
        return Skip.objects.filter(editor=self.editor, until__gt=timezone.now())

    def _with_others(self) -> QuerySet[Article]:
        return Article.objects.filter(claimed_until__gt=timezone.now()).exclude(claim=_holder(self.editor))

    def _has_work(self, article_id: int) -> bool:
        refresh.catch_up_on([article_id])
        states = dict(self.in_article(article_id).values_list("pk", "state"))
        return (
            Suggestion.State.OPEN in states.values()
            or unsaved_decisions(self.editor).filter(suggestion__in=states).exists()
        )


def unsaved_decisions(editor: User) -> QuerySet[Decision]:
    return Decision.objects.filter(editor=editor, edit=None, verdict__in=ACCEPTANCES)


def _holder(editor: User) -> str:
    return f"editor:{editor.pk}"


def claim(article_id: int, editor: User) -> bool:
    """An editor holds one article at a time."""
    if not claims.take(Article.objects.filter(pk=article_id), _holder(editor), timezone.now() + CLAIM_TIME):
        return False
    claims.release(Article.objects.exclude(pk=article_id), _holder(editor))
    return True
