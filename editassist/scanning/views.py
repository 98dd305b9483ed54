from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from editassist.accounts.editors import editor_of, profile_of
from editassist.batches.forms import BatchForm, ScheduleForm
from editassist.batches.models import Batch, Line, visible_batches
from editassist.scanning import operations
from editassist.scanning.progress import articles_of, open_counts, progress
from editassist.workers import heartbeat

BATCHES_A_PAGE, ARTICLES_A_PAGE = 20, 50


@require_safe
def batch_list(request: HttpRequest) -> HttpResponse:
    batches = visible_batches(editor_of(request)).select_related("owner").defer("cursor")
    page = Paginator(batches, BATCHES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "rows": [(batch, progress(batch)) for batch in page],
        "live": any(batch.state == Batch.State.RUNNING for batch in page),
        "status": heartbeat.status(),
    }
    return render(request, "batches/list.html", context)


@require_http_methods(["GET", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    editor = editor_of(request)
    if request.method == "GET":
        profile = profile_of(editor)
        initial = {"target_lang": profile.target_lang, "source_langs": ", ".join(profile.source_langs)}
        form = BatchForm(editor, initial=initial | request.GET.dict())
        return render(request, "batches/new.html", {"form": form})
    form = BatchForm(editor, request.POST.copy(), request.FILES)
    if form.is_valid() and _needs_no_preview(form, request):
        return redirect(form.start())
    if form.work_list:
        # A browser cannot be given its file back, so the file's text takes its place.
        form.data["titles"] = form.text  # type: ignore[index]
    return render(request, "batches/new.html", {"form": form})


def _needs_no_preview(form: BatchForm, request: HttpRequest) -> bool:
    plain = not request.FILES and not (form.work_list and form.work_list.dropped)
    return plain or request.POST.get("seen") == form.fingerprint


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    form = BatchForm(editor_of(request), request.POST, request.FILES)
    form.is_valid()
    return render(request, "batches/preview.html", {"form": form, "as_you_type": True})


@require_safe
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    batch = _batch(request, pk)
    result = asked if (asked := request.GET.get("result")) in Line.Result.values else None
    first = F("suggestions" if batch.finished else "finished").desc(nulls_last=True)
    lines = batch.lines_with(result).order_by(first, "id")
    page = Paginator(lines, ARTICLES_A_PAGE).get_page(request.GET.get("page"))
    articles, still_open = articles_of(batch, page), open_counts(batch, page)
    figures = progress(batch)
    context = {
        "batch": batch,
        "progress": figures,
        "results": [(Line.Result(name), count) for name, count in figures.results.items()],
        "result": result,
        "page": page,
        "rows": [(line, articles.get(line.pk), still_open.get(line.pk)) for line in page],
        "schedule": ScheduleForm(initial={"repeat_days": batch.repeat_days}, label_suffix=""),
        "status": heartbeat.status(),
    }
    return render(request, "batches/detail.html", context)


@require_POST
def operate(request: HttpRequest, pk: int, operation: str) -> HttpResponse:
    batch = _batch(request, pk)
    if operation not in operations.OPERATIONS:
        raise Http404
    if not operations.OPERATIONS[operation](batch):
        messages.warning(request, _("The batch has moved on, so nothing was changed."))
    return redirect("batches:list" if operation == "delete" else batch)


@require_POST
def schedule(request: HttpRequest, pk: int) -> HttpResponse:
    batch, form = _batch(request, pk), ScheduleForm(request.POST)
    if form.is_valid() and operations.set_schedule(batch, form.cleaned_data["repeat_days"]):
        messages.success(request, _("The schedule is saved."))
    else:
        messages.error(request, _("A batch that reads a wiki can repeat after 1 to 365 days."))
    return redirect(batch)


def _batch(request: HttpRequest, pk: int) -> Batch:
    return get_object_or_404(visible_batches(editor_of(request)), pk=pk)
