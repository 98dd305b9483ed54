from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from editassist.accounts.editors import editor_of, profile_of
from editassist.audit import tasks
from editassist.audit.forms import AuditForm
from editassist.audit.models import MAX_ARTICLES, Audit, visible_audits
from editassist.celery import wake
from editassist.workers import heartbeat

AUDITS_A_PAGE, SUSPECTS_A_PAGE = 20, 50


@require_http_methods(["GET", "POST"])
def audit_list(request: HttpRequest) -> HttpResponse:
    editor = editor_of(request)
    data = request.POST if request.method == "POST" else None
    form = AuditForm(editor, data, initial={"lang": profile_of(editor).target_lang})
    if form.is_valid():
        audit = form.save()
        wake(tasks.read)
        return redirect(audit)
    audits = visible_audits(editor).annotate(waiting=Count("suspects", filter=Q(suspects__reviewed=False)))
    page = Paginator(audits, AUDITS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "audit/list.html", {"form": form, "page": page})


@require_safe
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    audit = _audit(request, pk)
    context = {
        "audit": audit,
        "page": Paginator(audit.suspects.all(), SUSPECTS_A_PAGE).get_page(request.GET.get("page")),
        "most_articles": MAX_ARTICLES,
        "status": heartbeat.status(),
    }
    return render(request, "audit/detail.html", context)


@require_POST
def review(request: HttpRequest, pk: int, suspect_pk: int) -> HttpResponse:
    audit = _audit(request, pk)
    suspect = get_object_or_404(audit.suspects, pk=suspect_pk)
    suspect.reviewed = request.POST.get("reviewed") == "yes"
    suspect.save(update_fields=["reviewed"])
    if request.headers.get("HX-Request"):
        return render(request, "audit/suspect.html", {"audit": audit, "suspect": suspect})
    return redirect(audit)


@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    _audit(request, pk).delete()
    return redirect("audit:list")


def _audit(request: HttpRequest, pk: int) -> Audit:
    return get_object_or_404(visible_audits(editor_of(request)), pk=pk)
