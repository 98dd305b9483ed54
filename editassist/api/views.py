"""The status page, which also makes API tokens, and the health check."""

from http import HTTPStatus
from typing import Any

import msgspec
from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from editassist.accounts.editors import editor_of
from editassist.api import tokens
from editassist.scanning.status import workload


@never_cache
@require_http_methods(["GET", "POST"])
def status(request: HttpRequest) -> HttpResponse:
    token = tokens.issue(editor_of(request)) if request.method == "POST" else ""
    return render(request, "batches/status.html", {"status": workload(), "token": token})


@login_not_required
@never_cache
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Open to all, so it names no host."""
    try:
        now = workload()
    except DatabaseError:
        return _health({}, ["The database does not answer."])
    report = msgspec.to_builtins(now)
    report["workers"] = [{"queues": worker.queues, "device": worker.device} for worker in now.workers]
    return _health(report, [f"No worker is running for the {queue} queue." for queue in now.unserved_queues])


def _health(report: dict[str, Any], problems: list[str]) -> HttpResponse:
    code = HTTPStatus.SERVICE_UNAVAILABLE if problems else HTTPStatus.OK
    return JsonResponse({"ok": not problems, "problems": problems, **report}, status=code)
