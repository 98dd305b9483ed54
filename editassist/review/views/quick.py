"""The quick check: one title or URL, across all the editor's languages."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET, require_http_methods

from editassist.accounts.editors import editor_of, profile_of
from editassist.accounts.forms import LanguagesForm
from editassist.batches.models import Batch, visible_batches
from editassist.review import boxes, comparisons, offers, refresh, rescans, saving
from editassist.review.views.context import article_or_404
from editassist.review.vocabulary import EMPTY_BOX
from editassist.wikis import wikis
from editassist.wording import words
from editassist.workers import heartbeat
from pipeline.wiki.titles import Entry, read_entry


class QuickCheckForm(LanguagesForm):
    title = forms.CharField(
        label=_("Title or URL"),
        help_text=_("A title on the Wikipedia you edit, or the article’s address in any language."),
        max_length=2000,
        widget=forms.TextInput({"dir": "auto", "autofocus": True}),
    )

    field_order = ["title"]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            data["entry"] = read_entry(data["title"], data["target_lang"], wikis().api_pattern)
            if not isinstance(data["entry"], Entry):
                self.add_error("title", words(data["entry"]))
        return data


@require_http_methods(["GET", "POST"])
def quick_check(request: HttpRequest) -> HttpResponse:
    editor = editor_of(request)
    form = QuickCheckForm(request.POST or None, instance=profile_of(editor))
    if not form.is_valid():
        return render(request, "review/quick_check.html", {"form": form})
    data = form.cleaned_data
    batch = rescans.quick_check(editor, data["entry"], data["target_lang"], data["source_langs"])
    return redirect("review:checking", batch.pk)


@require_GET
def checking(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(visible_batches(editor_of(request)), pk=pk)
    if article := batch.reviewed_articles.first():
        return redirect("review:across", article.pk)
    line = batch.lines.exclude(result="").first()
    page = {"batch": batch, "line": line, "is_running": not line and batch.state == Batch.State.RUNNING}
    return render(request, "review/checking.html", page | {"status": heartbeat.status()})


@require_GET
def across(request: HttpRequest, pk: int) -> HttpResponse:
    article = article_or_404(pk)
    refresh.catch_up(showing=pk)
    comparison = comparisons.merged(article)
    shown = offers.one_for_each_value(offers.where(article=pk))
    page = {
        "article": article,
        "comparison": comparison,
        "languages": [article.lang, *comparison.sources],
        "counts": [(lang, comparison.rows_by_source.get(lang)) for lang in comparison.sources],
        "lines": boxes.across(comparison),
        "unmatched": unmatched if any(unmatched := boxes.unmatched(comparison)) else [],
        "open": [offer for offer in shown if offer.is_open and offer.suggestion.tier != EMPTY_BOX],
        "empty_boxes": sum(offer.is_open and offer.suggestion.tier == EMPTY_BOX for offer in shown),
        "unsaved": saving.accepted(article, editor_of(request)),
    }
    return render(request, "review/across.html", page)
