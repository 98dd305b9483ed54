"""The queue, one article at a time."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from editassist.accounts.editors import editor_of
from editassist.batches.models import Batch
from editassist.review import boxes, comparisons, live, offers, policy, preview, queue, refresh
from editassist.review.cards import Card
from editassist.review.models import Article
from editassist.review.offers import Offer
from editassist.review.queue import Queue, QueueFilter, Waiting
from editassist.review.views import context
from editassist.review.vocabulary import EMPTY_BOX
from editassist.wording import words
from pipeline.suggestion import Comparison, Tier
from pipeline.wiki.errors import WikiError

UP_NEXT = 4


@never_cache
@require_GET
def next_article(request: HttpRequest) -> HttpResponse:
    form = QueueFilter(request.GET, editor_of(request))
    work = Queue(form)
    while article_id := work.take(waiting := work.waiting()):
        shown = context.article_or_404(article_id)
        if not _checked_dump(request, shown, waiting):  # which may have left it nothing to review
            return _article_page(request, form, work, shown, waiting)
    running = Batch.objects.filter(state=Batch.State.RUNNING, **({"pk": work.batch} if work.batch else {}))
    empty = {
        "form": form,
        "queue": work,
        "skipped": work.skipped().values("suggestion__article").distinct().count(),
        "with_others": work.with_other_editors(),
        "scanning": running.exists(),
        "policy_problem": policy.problem(),
    }
    if not work.is_conflicts:
        conflicts = Queue(QueueFilter(request.GET.dict() | {"tier": Tier.CONFLICT}, form.editor))
        empty["has_conflicts"] = bool(conflicts.waiting().article_ids)
    if not work.is_empty_boxes:
        boxes = Queue(QueueFilter(request.GET.dict() | {"tier": EMPTY_BOX}, form.editor))
        empty["has_empty_boxes"] = bool(boxes.waiting().article_ids)
    return render(request, "review/empty.html", empty)


@never_cache
@require_GET
def article(request: HttpRequest, pk: int) -> HttpResponse:
    shown = context.article_or_404(pk)
    form = QueueFilter(request.GET, editor_of(request))
    if not queue.claim(pk, form.editor):
        return render(request, "review/taken.html", {"article": shown})
    work = Queue(form)
    waiting = work.waiting(showing=pk)
    if _checked_dump(request, shown, waiting):
        waiting = work.waiting()
    return _article_page(request, form, work, shown, waiting)


def _checked_dump(request: HttpRequest, shown: Article, waiting: Waiting) -> bool:
    if not shown.snapshot.from_dump:
        return False
    try:
        live.check_dumped(shown, waiting.article_ids)
    except WikiError as error:
        warning = _("These suggestions come from a dump and may be out of date. Saving checks them.")
        messages.warning(request, format_html("{} {}", words(error.message), warning))
        return False
    return True


def _article_page(
    request: HttpRequest, form: QueueFilter, work: Queue, shown: Article, waiting: Waiting
) -> HttpResponse:
    everything = offers.where(article=shown.pk)
    for offer in everything:
        offer.suggestion.article = shown  # or each card would load the snapshot again
    matching = set(work.in_article(shown.pk).values_list("pk", flat=True))
    current = offers.one_for_each_value(everything, matching)
    comparison = comparisons.merged(shown)
    cards = [
        Card(*offer, form.editor, comparison=comparison)
        for offer in current
        if "all" in request.GET or _belongs(offer, shown, form.editor, matching)
    ]
    upcoming = [pk for pk in waiting.article_ids if pk != shown.pk][:UP_NEXT]
    articles = Article.objects.in_bulk(upcoming)
    page = {
        "form": form,
        "queue": work,
        "cards": cards,
        "not_shown": len(current) - len(cards),
        "waiting": waiting.count(),
        "more_waiting": waiting.has_more,
        "up_next": [articles[pk] for pk in upcoming],
        "needs_preview": preview.is_due(shown, preview.to_render(current, context.shows_conflicts(request))),
        "policy_problem": policy.problem(),
    }
    return render(
        request,
        "review/article.html",
        page | _boxes(comparison, cards) | context.save_bar(shown, form.editor),
    )


def _belongs(offer: Offer, shown: Article, editor: User, matching: set[int]) -> bool:
    """What is open and fits the filters, and the editor's own decisions while they may want to undo them."""
    if not (decision := offer.decision):
        return offer.is_open and offer.suggestion.pk in matching
    is_fresh = decision.created > max(timezone.now() - queue.CLAIM_TIME, shown.snapshot.compared)
    return decision.editor_id == editor.pk and (is_fresh or (decision.accepted and not decision.edit_id))


def _boxes(comparison: Comparison, cards: list[Card]) -> dict[str, Any]:
    origins = {(card.suggestion.source_lang, card.source_row) for card in cards}
    first = cards[0].suggestion.source_lang if cards else ""
    sources = sorted(comparison.sources.values(), key=lambda box: box.lang != first)
    return {
        "comparison": comparison,
        "target_rows": boxes.target_rows(comparison, {card.target_row for card in cards}),
        "sources": [(box, boxes.source_rows(comparison, box, origins)) for box in sources],
    }


@require_POST
def render_article(request: HttpRequest, pk: int) -> HttpResponse:
    """Sent in the background, for the article on the screen and for the next one."""
    shown, editor = context.article_or_404(pk), editor_of(request)
    matching = set(context.queue_of(request).in_article(pk).values_list("pk", flat=True))
    refresh.catch_up(showing=pk)
    before = {offer.suggestion.pk: _gist(offer) for offer in offers.where(article=pk)}
    page: dict[str, Any] = {"article": shown}
    try:
        preview.prepare(shown, matching, context.shows_conflicts(request))
    except WikiError as error:
        page["problem"] = error.message
    changed = [offer for offer in offers.where(article=pk) if before.get(offer.suggestion.pk) != _gist(offer)]
    return render(
        request, "review/preview.html", page | {"rechecked": [Card(*offer, editor) for offer in changed]}
    )


def _gist(offer: Offer) -> tuple[object, ...]:
    return offer.suggestion.state, offer.proposal.findings


@require_POST
def leave(request: HttpRequest, pk: int) -> HttpResponse:
    context.queue_of(request).leave(context.article_or_404(pk))
    return context.to_queue(request)


@require_POST
def unskip(request: HttpRequest) -> HttpResponse:
    context.queue_of(request).skipped().delete()
    return context.to_queue(request)
