"""Accept, edit, reject and undo. Each answers htmx with the card, and a plain form with the page."""

from collections.abc import Sequence

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from editassist.accounts.editors import editor_of
from editassist.review import decisions, offers, queue, refresh
from editassist.review.cards import Card
from editassist.review.filters import ClassFilter
from editassist.review.forms import AcceptForm, RejectForm
from editassist.review.models import Suggestion
from editassist.review.offers import Offer
from editassist.review.views import context
from editassist.review.vocabulary import Reason


@require_POST
def decide(request: HttpRequest, pk: int) -> HttpResponse:
    editor = editor_of(request)
    article_id = get_object_or_404(Suggestion.objects.only("article"), pk=pk).article_id
    refresh.catch_up(showing=article_id)
    before = {offer.suggestion.pk: offer for offer in offers.where(article=article_id)}
    offer = before[pk]
    suggestion, batch_id = offer.suggestion, _batch_in_view(request)
    action, form = request.POST.get("action"), None
    is_redraw = "redraw" in request.POST
    if action == "undo" and not is_redraw:
        decisions.undo(suggestion, editor)
        # A closed card may hold typing that came too late, and the reopened one gets it back.
        form = AcceptForm(request.POST, suggestion) if "parameter" in request.POST else None
    elif action in AcceptForm.ACTIONS or is_redraw:
        form = AcceptForm(request.POST, suggestion)
        if (offer.is_open and not form.is_valid()) or is_redraw:
            return _answer(request, Card(*offer, editor, form))
        is_accepted = offer.is_open and decisions.accept(suggestion, editor, form.approved, batch_id)
        if is_accepted or form.repeats(decisions.standing_on(suggestion), editor):
            form = None
    elif (rejection := RejectForm(request.POST)).is_valid():
        decisions.reject(suggestion, editor, Reason(rejection.cleaned_data["reason"]), batch_id)
    else:
        raise BadRequest("Neither an action nor a reason for rejection.")
    queue.claim(article_id, editor)
    after = {offer.suggestion.pk: offer for offer in offers.where(article=article_id)}
    changed = [
        after[other]
        for other in after.keys() & before.keys()
        if after[other].is_open != before[other].is_open
    ]
    return _answer(
        request, Card(*after[pk], editor, form), _other_cards(request, pk, changed, list(after.values()))
    )


def _other_cards(
    request: HttpRequest, decided: int, changed: list[Offer], everything: list[Offer]
) -> list[Card]:
    """Rivals that the decision has withdrawn, and those that it has opened and that belong on the page."""
    if not (others := [offer for offer in changed if offer.suggestion.pk != decided]):
        return []
    matching = set(
        context.queue_of(request).in_article(others[0].suggestion.article_id).values_list("pk", flat=True)
    )
    current = {offer.suggestion.pk for offer in offers.one_for_each_value(everything, matching)}
    wanted = current if "all" in request.GET else current & matching
    return [
        Card(*offer, editor_of(request))
        for offer in others
        if not offer.is_open or offer.suggestion.pk in wanted
    ]


def _batch_in_view(request: HttpRequest) -> int | None:
    return (
        ClassFilter(request.GET, editor_of(request)).chosen.get("batch") if "batch" in request.GET else None
    )


def _answer(request: HttpRequest, card: Card, others: Sequence[Card] = ()) -> HttpResponse:
    article = card.suggestion.article
    if request.headers.get("HX-Request"):
        page = {"card": card, "others": others} | context.save_bar(article, card.editor)
        response = render(request, "review/decided.html", page)
        if card.form:
            response["EditAssist-Refused"] = "true"  # for the browser's outbox
        return response
    if card.form:
        return render(request, "review/card_page.html", {"card": card, "article": article})
    return context.to_article(request, article)
