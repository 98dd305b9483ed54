from typing import Any

from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_GET

from editassist.accounts.editors import editor_of
from editassist.batches.models import visible_batches
from editassist.realms import Realm
from editassist.reports import breakdowns, figures, gaps
from editassist.reports.breakdowns import DIMENSIONS, Line
from editassist.reports.exports import FORMATS, Records
from editassist.reports.figures import Key, Tally, regroup, tallies
from editassist.reports.forms import MEASURES, ReportFilter
from editassist.review.models import Decision

LINES_PER_PAGE = 100
# In the order of the index on decisions, so that the database counts them in one pass.
OVERVIEW_COLUMNS = ("flow", "source_lang", "target_lang", "edit_type")


@require_GET
def overview(request: HttpRequest) -> HttpResponse:
    form = _filter(request)
    fine = tallies(form.decisions(), OVERVIEW_COLUMNS)
    flows, types, pairs = (
        regroup(fine, OVERVIEW_COLUMNS, DIMENSIONS[name].columns) for name in ("flow", "type", "pair")
    )
    total = _total(flows)
    measure = request.GET.get("measure", "")
    measure = measure if measure in MEASURES else "acceptance"
    context = {
        "tables": [
            (name, DIMENSIONS[name], _lines(form, name, found))
            for name, found in (("flow", flows), ("type", types))
        ],
        "heat_map": breakdowns.heat_map(pairs, measure),
        "measure": measure,
        "measures": MEASURES,
        "reasons": breakdowns.reasons(total),
    }
    return render(request, "reports/overview.html", _frame(form, total) | context)


@require_GET
def breakdown(request: HttpRequest, name: str) -> HttpResponse:
    form = _filter(request)
    found = _tallies(form, name)
    page = Paginator(_lines(form, name, found), LINES_PER_PAGE).get_page(request.GET.get("page"))
    context = {"name": name, "dimension": DIMENSIONS[name], "page": page}
    return render(request, "reports/breakdown.html", _frame(form, _total(found)) | context)


@require_GET
def gap_report(request: HttpRequest) -> HttpResponse:
    form = _filter(request)
    realm, target = form.shown_realm, form.chosen.get("target_lang", "")
    context = {"target": target, "languages": gaps.by_language(realm, target)}
    if target:
        context |= {"rows": gaps.missing_rows(realm, target), "articles": gaps.without_infobox(realm, target)}
    return render(request, "reports/gaps.html", _frame(form) | context)


@require_GET
def export(request: HttpRequest, name: str, extension: str) -> StreamingHttpResponse:
    form = _filter(request)
    if extension not in FORMATS:
        raise Http404
    if form.errors:
        raise BadRequest(f"Invalid filters: {', '.join(form.errors)}")
    write, content_type = FORMATS[extension]
    filename = f"editassist-{form.shown_realm}-{name}.{extension}"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return StreamingHttpResponse(write(_records(form, name)), content_type, headers=headers)


def _records(form: ReportFilter, name: str) -> Records:
    if name == "decisions":
        return figures.each_decision(form.decisions())
    if name in ("gaps", "missing-rows"):
        report = gaps.by_language if name == "gaps" else gaps.missing_rows
        return report(form.shown_realm, form.chosen.get("target_lang", ""))
    if name == "reasons":
        return [
            {"reason": reason.value, "rejected": share.count, **breakdowns.rate_columns("share", share)}
            for reason, share in breakdowns.reasons(_total(tallies(form.decisions(), ())))
        ]
    return [breakdowns.record(name, line) for line in _lines(form, name, _tallies(form, name))]


def _filter(request: HttpRequest) -> ReportFilter:
    return ReportFilter(request.GET, editor_of(request))


def _tallies(form: ReportFilter, name: str) -> dict[Key, Tally]:
    if name not in DIMENSIONS:
        raise Http404
    return tallies(form.decisions(), DIMENSIONS[name].columns)


def _total(found: dict[Key, Tally]) -> Tally:
    return regroup(found, (), ()).get((), Tally())


def _lines(form: ReportFilter, name: str, found: dict[Key, Tally]) -> list[Line]:
    names = dict(visible_batches(form.editor).values_list("pk", "name")) if name == "batch" else {}
    return breakdowns.lines(DIMENSIONS[name], found, names)


def _frame(form: ReportFilter, total: Tally | None = None) -> dict[str, Any]:
    return {
        "form": form,
        "total": total,
        "is_real": form.shown_realm == Realm.REAL,
        "tabs": {name: DIMENSIONS[name] for name in DIMENSIONS if name not in ("flow", "type")},
        "has_sample": Decision.objects.filter(realm=Realm.SAMPLE).exists,
    }
