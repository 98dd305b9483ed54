"""Accept, edit, reject and undo. Each answers htmx with the card, and a plain form with the page."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from editassist.accounts.editors import editor_of
from editassist.review import decisions, queue
from editassist.review.cards import Card
from editassist.review.forms import AcceptForm, RejectForm
from editassist.review.models import Suggestion
from editassist.review.views import context
from editassist.review.vocabulary import Reason


@require_POST
def decide(request: HttpRequest, pk: int) -> HttpResponse:
    suggestion, editor = _suggestion(pk), editor_of(request)
    action = request.POST.get("action")
    if action == "undo":
        decisions.undo(suggestion, editor)
    elif action in ("accept", "edit"):
        form = AcceptForm(request.POST, suggestion, editing=action == "edit")
        if form.is_valid():
            decisions.accept(suggestion, editor, form.approved)
        elif suggestion.state == Suggestion.State.OPEN:
            return _answer(request, Card(suggestion, editor, form))
    elif (rejection := RejectForm(request.POST)).is_valid():
        decisions.reject(suggestion, editor, Reason(rejection.cleaned_data["reason"]))
    else:
        raise BadRequest("Neither an action nor a reason for rejection.")
    queue.claim(suggestion.article_id, editor)
    return _answer(request, Card(_suggestion(pk), editor))


def _suggestion(pk: int) -> Suggestion:
    return get_object_or_404(Suggestion.objects.select_related("article", "decision"), pk=pk)


def _answer(request: HttpRequest, card: Card) -> HttpResponse:
    article = card.suggestion.article
    if request.headers.get("HX-Request"):
        return render(request, "review/decided.html", {"card": card} | context.save_bar(article, card.editor))
    if card.form:
        return render(request, "review/card_page.html", {"card": card, "article": article})
    return context.to_article(request, article)
