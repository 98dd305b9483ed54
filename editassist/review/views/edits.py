"""Saving, finishing an edit on the wiki itself, and the editor's own edits."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from editassist.accounts.editors import editor_of
from editassist.accounts.middleware import allow_forms_to
from editassist.realms import current_realm
from editassist.review import queue, rescans, saving, summaries
from editassist.review.cards import Card
from editassist.review.forms import SaveForm
from editassist.review.models import Article, Decision, Edit
from editassist.review.sending import NotSaved
from editassist.review.views import context
from editassist.review.vocabulary import Verdict
from editassist.wikis import diff_url, page_url
from pipeline.wiki.errors import WikiError
from pipeline.wiki.saving import SignInFailed

EDITS_PER_PAGE = 50

Attempt = Callable[[HttpRequest, Article, saving.Answers], HttpResponse]


def _attempt(request: HttpRequest, article: Article, attempt: Attempt) -> HttpResponse:
    """Whatever stops an attempt is explained on a page that offers the same attempt again."""
    if not (form := SaveForm(request.POST)).is_valid():
        raise BadRequest(form.errors.as_text())
    answers = saving.Answers(**form.cleaned_data)
    needs_credentials, cards = False, []
    try:
        return attempt(request, article, answers)
    except saving.NotAsShown as error:
        decisions = saving.accepted(article, editor_of(request))
        stopped: NotSaved = error
        cards = [Card(decision.suggestion, decision, editor_of(request)) for decision in decisions]
        answers = replace(answers, acceptances=saving.identify(article, decisions), cards=())
    except NotSaved as error:
        stopped = error
    except WikiError as error:
        stopped, needs_credentials = NotSaved(error.message), isinstance(error, SignInFailed)
    page = {
        "article": article,
        "stopped": stopped,
        "answers": answers,
        "cards": cards,
        "needs_credentials": needs_credentials,
    }
    return render(request, "review/not_saved.html", page)


def attempts_on_article(attempt: Attempt) -> Callable[[HttpRequest, int], HttpResponse]:
    @require_POST
    @wraps(attempt)
    def view(request: HttpRequest, pk: int) -> HttpResponse:
        return _attempt(request, context.article_or_404(pk), attempt)

    return view


@attempts_on_article
def save(request: HttpRequest, article: Article, answers: saving.Answers) -> HttpResponse:
    return _saved(request, saving.save(article, editor_of(request), answers))


@attempts_on_article
def by_hand(request: HttpRequest, article: Article, answers: saving.Answers) -> HttpResponse:
    draft = saving.draft(article, editor_of(request), answers)
    form_url = page_url(article.lang, draft.edit.base.title)
    page = {"article": article, "draft": draft, "form_url": form_url}
    return allow_forms_to(request, render(request, "review/by_hand.html", page), form_url)


@attempts_on_article
def confirm(request: HttpRequest, article: Article, answers: saving.Answers) -> HttpResponse:
    return _saved(request, saving.confirm_saved_by_hand(article, editor_of(request)))


@attempts_on_article
def compare_again(request: HttpRequest, article: Article, answers: saving.Answers) -> HttpResponse:
    return redirect("review:checking", rescans.compare_again(article, editor_of(request)).pk)


def _saved(request: HttpRequest, edit: Edit) -> HttpResponse:
    article = edit.article
    context.queue_of(request).leave(article)
    text = _("Saved “%(title)s”.") % {"title": article.title}
    url = diff_url(article.lang, edit.revision or 0)
    messages.success(request, format_html('{} <a href="{}">{}</a>', text, url, _("See the diff")))
    return context.to_queue(request)


@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    edit = get_object_or_404(Edit, pk=pk, editor=editor_of(request))

    def attempt(request: HttpRequest, article: Article, answers: saving.Answers) -> HttpResponse:
        was_undone = edit.state == Edit.State.UNDONE
        saving.undo(edit, answers)
        text = (
            _("That edit to “%(title)s” was undone earlier.")
            if was_undone
            else _("Your edit to “%(title)s” is undone.")
        )
        messages.success(request, text % {"title": article.title})
        return redirect("review:edits")

    return _attempt(request, edit.article, attempt)


@require_GET
def own_edits(request: HttpRequest) -> HttpResponse:
    editor = editor_of(request)
    edits = (
        Edit.objects.filter(editor=editor)
        .select_related("article")
        .prefetch_related("decisions__checks")
        .defer("base_json")
        .order_by("-created")
    )
    unsaved = queue.unsaved_decisions(editor).filter(realm=current_realm())
    article_ids = list(unsaved.values_list("suggestion__article", flat=True)[: queue.LOOK_AHEAD])
    page = {
        "page": Paginator(edits, EDITS_PER_PAGE).get_page(request.GET.get("page")),
        "unsaved": Article.objects.filter(pk__in=article_ids).order_by("title"),
    }
    return render(request, "review/edits.html", page)


@require_GET
def talk_note(request: HttpRequest, pk: int) -> HttpResponse:
    article = context.article_or_404(pk)
    mine = Decision.objects.standing().filter(suggestion__article=article, editor=editor_of(request))
    proposals = [decision.proposal for decision in mine.exclude(verdict=Verdict.REJECTED).order_by("pk")]
    page: dict[str, object] = {"article": article}
    if not (proposals and article.is_on_wiki):
        return render(request, "review/talk_note.html", page)
    form_url = page_url(article.lang, f"Talk:{article.title}")
    page |= {
        "heading": summaries.description(article.lang, proposals),
        "note": summaries.talk_note(article.lang, proposals),
        "form_url": form_url,
    }
    return allow_forms_to(request, render(request, "review/talk_note.html", page), form_url)
