"""The queue, one article at a time."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from editassist.accounts.editors import editor_of
from editassist.batches.models import Batch
from editassist.review import boxes, dumped, preview, queue
from editassist.review.cards import Card
from editassist.review.models import Article, Suggestion
from editassist.review.queue import Queue, QueueFilter
from editassist.review.views import context
from editassist.wording import words
from pipeline.suggestion import Tier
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
    empty = {"form": form, "queue": work, "skipped": work.skipped().count(), "scanning": running.exists()}
    if not work.is_conflicts:
        conflicts = Queue(QueueFilter(request.GET.dict() | {"tier": Tier.CONFLICT}, form.editor))
        empty["has_conflicts"] = bool(conflicts.waiting())
    return render(request, "review/empty.html", empty)


@never_cache
@require_GET
def article(request: HttpRequest, pk: int) -> HttpResponse:
    shown = context.article_or_404(pk)
    form = QueueFilter(request.GET, editor_of(request))
    if not queue.claim(pk, form.editor):
        return render(request, "review/taken.html", {"article": shown})
    work = Queue(form)
    waiting = work.waiting()
    _checked_dump(request, shown, waiting)
    return _article_page(request, form, work, shown, waiting)


def _checked_dump(request: HttpRequest, shown: Article, waiting: list[int]) -> bool:
    if not shown.snapshot.from_dump:
        return False
    try:
        dumped.check(shown, waiting)
    except WikiError as error:
        warning = _("These suggestions come from a dump and may be out of date. Saving checks them.")
        messages.warning(request, format_html("{} {}", words(error.message), warning))
        return False
    return True


def _article_page(
    request: HttpRequest, form: QueueFilter, work: Queue, shown: Article, waiting: list[int]
) -> HttpResponse:
    suggestions = preview.candidates(shown)
    everything = [Card(it, form.editor) for it in suggestions if it.state != Suggestion.State.RETIRED]
    matching = set(work.in_article(shown.pk).values_list("pk", flat=True))
    cards = [card for card in everything if "all" in request.GET or _belongs(card, matching)]
    upcoming = [pk for pk in dict.fromkeys(waiting) if pk != shown.pk][:UP_NEXT]
    articles = Article.objects.in_bulk(upcoming)
    rendered = preview.to_render(suggestions, context.shows_conflicts(request))
    page = {
        "form": form,
        "queue": work,
        "cards": cards,
        "not_shown": len(everything) - len(cards),
        "waiting": len(waiting),
        "more_waiting": len(waiting) == queue.LOOK_AHEAD,
        "up_next": [articles[pk] for pk in upcoming],
        "needs_preview": bool(rendered) and shown.snapshot.previewed != preview.key_of(rendered),
    }
    return render(
        request, "review/article.html", page | _boxes(shown, cards) | context.save_bar(shown, form.editor)
    )


def _belongs(card: Card, matching: set[int]) -> bool:
    """What is open and fits the filters, and the editor's own decisions while they may want to undo them."""
    if not (decision := card.decision):
        return card.is_open and card.suggestion.pk in matching
    is_fresh = decision.created > max(
        timezone.now() - queue.CLAIM_TIME, card.suggestion.article.snapshot.taken
    )
    return decision.editor_id == card.editor.pk and (is_fresh or (decision.accepted and not decision.edit_id))


def _boxes(shown: Article, cards: list[Card]) -> dict[str, Any]:
    comparison = shown.snapshot.comparison
    proposals = [card.suggestion.proposal for card in cards]
    origins = {(it.origin.lang, it.origin.row) for it in proposals}
    first = proposals[0].origin.lang if proposals else ""
    sources = sorted(comparison.sources.values(), key=lambda box: box.lang != first)
    return {
        "comparison": comparison,
        "target_rows": boxes.target_rows(comparison, {it.row for it in proposals}),
        "sources": [(box, boxes.source_rows(comparison, box, origins)) for box in sources],
    }


@require_POST
def render_article(request: HttpRequest, pk: int) -> HttpResponse:
    """Sent in the background, for the article on the screen and for the next one."""
    shown = context.article_or_404(pk)
    try:
        changed = preview.prepare(shown, context.shows_conflicts(request))
    except WikiError as error:
        return render(request, "review/preview.html", {"article": shown, "problem": error.message})
    cards = [Card(it, editor_of(request)) for it in preview.candidates(shown) if it.pk in changed]
    return render(request, "review/preview.html", {"article": shown, "rechecked": cards})


@require_POST
def leave(request: HttpRequest, pk: int) -> HttpResponse:
    queue.leave(context.article_or_404(pk), editor_of(request), context.in_conflict_queue(request))
    return context.to_queue(request)


@require_POST
def unskip(request: HttpRequest) -> HttpResponse:
    Queue(QueueFilter(request.GET, editor_of(request))).skipped().delete()
    return context.to_queue(request)
