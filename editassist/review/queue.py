"""Which article an editor sees next. No two editors are handed the same one."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from editassist.accounts.editors import profile_of
from editassist.realms import Realm, current_realm
from editassist.review.filters import ClassFilter
from editassist.review.models import Article, Claim, Decision, Skip, Suggestion
from editassist.review.titles import fold
from editassist.review.vocabulary import Verdict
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


class Queue:
    def __init__(self, form: QueueFilter) -> None:
        self.editor = form.editor
        chosen = form.chosen
        self.is_conflicts = chosen.get("tier") == Tier.CONFLICT
        self.search = fold(chosen.pop("q", ""))
        self.batch = chosen.pop("batch", None)
        asks_for_all = chosen.pop("languages", None) or self.search or self.batch
        self.columns: dict[str, Any] = {
            # A list, because SQLite uses no index for a bare boolean.
            "conflict__in": [self.is_conflicts],
            "realm__in": [current_realm(), Realm.SAMPLE],
            **chosen,
        }
        profile = profile_of(self.editor)
        names_a_language = chosen.keys() & {"source_lang", "target_lang", "flow"}
        self.profile = profile if profile.target_lang and not (asks_for_all or names_a_language) else None
        if self.profile:
            self.columns |= {"target_lang": profile.target_lang, "source_lang__in": profile.source_langs}

    def waiting(self) -> list[int]:
        """The article of each of the best open suggestions that this editor may be handed."""
        taken = Claim.objects.filter(until__gt=timezone.now()).exclude(editor=self.editor)
        suggestions = (
            Suggestion.objects.filter(state=Suggestion.State.OPEN, **self.columns)
            .exclude(article__in=taken.values("article"))
            .exclude(article__in=self.skipped().values("article"))
            .order_by("-rank")
        )
        if self.batch or self.search:
            wanted = self._articles().values_list("pk", flat=True)
            if len(few := list(wanted[:FEW_ARTICLES])) < FEW_ARTICLES:
                # Sorting by an expression stops the database from walking the whole queue in rank order.
                suggestions = suggestions.filter(article__in=few).order_by(-F("rank"))
            else:
                suggestions = suggestions.filter(article__in=wanted)
        return list(suggestions.values_list("article", flat=True)[:LOOK_AHEAD])

    def _articles(self) -> QuerySet[Article]:
        articles = Article.objects.filter(batches=self.batch) if self.batch else Article.objects.all()
        return articles.filter(folded_title__contains=self.search) if self.search else articles

    def skipped(self) -> QuerySet[Skip]:
        return Skip.objects.filter(editor=self.editor, conflicts=self.is_conflicts, until__gt=timezone.now())

    def take(self, waiting: list[int]) -> int | None:
        """The article that the editor has begun, if it belongs in this queue, or else the best one."""
        begun = Claim.objects.filter(editor=self.editor).values_list("article", flat=True)
        candidates = [article for article in begun if self._has_work(article)] + waiting
        return next((article for article in dict.fromkeys(candidates) if claim(article, self.editor)), None)

    def _has_work(self, article_id: int) -> bool:
        unsaved = Q(decision__editor=self.editor, decision__edit=None, decision__verdict__in=ACCEPTANCES)
        return self.in_article(article_id).filter(Q(state=Suggestion.State.OPEN) | unsaved).exists()

    def in_article(self, article_id: int) -> QuerySet[Suggestion]:
        """Those that fit the filters, in any state."""
        own = Suggestion.objects.filter(article__in=self._articles().filter(pk=article_id))
        return Suggestion.objects.filter(pk__in=list(own.values_list("pk", flat=True)), **self.columns)


def unsaved_decisions(editor: User) -> QuerySet[Decision]:
    return Decision.objects.filter(editor=editor, edit=None, verdict__in=ACCEPTANCES)


def claim(article_id: int, editor: User) -> bool:
    """The conditional update decides. In one transaction with the insert, it would deadlock on MariaDB."""
    now = timezone.now()
    mine = Claim(article_id=article_id, editor=editor, until=now + CLAIM_TIME)
    Claim.objects.bulk_create([mine], ignore_conflicts=True)
    free = Claim.objects.filter(Q(editor=editor) | Q(until__lte=now), article=article_id)
    if not free.update(editor=editor, until=mine.until):
        return False
    Claim.objects.filter(editor=editor).exclude(article=article_id).delete()
    return True


@transaction.atomic
def leave(article: Article, editor: User, conflicts: bool) -> None:
    """Hands the article back. What is still open in the queue it came from stays away from this editor."""
    Claim.objects.filter(article=article, editor=editor).delete()
    until = timezone.now() + SKIP_TIME
    if (Suggestion.State.OPEN, conflicts) in article.suggestions.values_list("state", "conflict"):
        Skip.objects.update_or_create(
            article=article, editor=editor, conflicts=conflicts, defaults={"until": until}
        )
