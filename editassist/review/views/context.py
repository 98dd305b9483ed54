"""What the review page's parts need, whether drawn with the page or swapped in later."""

from typing import Any

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from editassist.accounts.credentials import stored_for
from editassist.accounts.editors import editor_of
from editassist.review import saving, summaries
from editassist.review.models import PENDING, Article
from editassist.review.queue import Queue, QueueFilter
from pipeline.suggestion import Tier


def article_or_404(pk: int) -> Article:
    return get_object_or_404(Article.objects.select_related("snapshot"), pk=pk)


def queue_of(request: HttpRequest) -> Queue:
    return Queue(QueueFilter(request.GET, editor_of(request)))


def shows_conflicts(request: HttpRequest) -> bool:
    return request.GET.get("tier") == Tier.CONFLICT or "all" in request.GET


def to_article(request: HttpRequest, article: Article) -> HttpResponse:
    return redirect(reverse("review:article", args=[article.pk], query=request.GET))


def to_queue(request: HttpRequest) -> HttpResponse:
    """With the filters, but without what was asked of the one article."""
    filters = {name: value for name, value in request.GET.items() if name != "all" and value}
    return redirect(reverse("review:queue", query=filters))


def save_bar(article: Article, editor: User) -> dict[str, Any]:
    decisions = saving.accepted(article, editor)
    proposals = [decision.proposal for decision in decisions]
    in_doubt = article.edits.filter(editor=editor, state__in=PENDING).values_list("marker", flat=True).first()
    return {
        "article": article,
        "accepted": len(proposals),
        "acceptances": in_doubt or saving.identify(article, decisions),
        "description": summaries.description(article.lang, proposals) if proposals else "",
        "credit": summaries.credit(article.lang, proposals) if proposals else "",
        "has_credentials": stored_for(editor).exists(),
        "in_doubt": in_doubt,
    }
