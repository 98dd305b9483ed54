"""The JSON API. Its routes and its OpenAPI description are made from one table."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.core.exceptions import RequestDataTooBig
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from editassist.api import tokens
from editassist.batches import work
from editassist.batches.forms import BatchForm
from editassist.batches.models import Batch, Line, visible_batches
from editassist.scanning.records import (
    ArticleRecord,
    BatchRecord,
    NewBatch,
    Paged,
    Problem,
    Schedule,
    Started,
    Understood,
)
from editassist.scanning.status import Workload, workload


class Paging(msgspec.Struct):
    after: Annotated[int, msgspec.Meta(ge=0, le=2**62, description="The last id of the previous page")] = 0
    limit: Annotated[int, msgspec.Meta(ge=1, le=500)] = 50


class ArticleQuery(Paging):
    result: Annotated[str, msgspec.Meta(pattern=f"^({'|'.join(Line.Result.values)}|)$")] = ""


class Refused(Exception):
    def __init__(self, status: HTTPStatus, error: str, fields: dict[str, list[str]] | None = None) -> None:
        self.status = status
        self.problem = Problem(error, fields or {})


@dataclass(frozen=True, slots=True)
class Call:
    request: HttpRequest
    user: User
    given: Any  # the body, or for GET the query
    pk: int  # 0 on a route without one

    @property
    def batch(self) -> Batch:
        if not (batch := visible_batches(self.user).filter(pk=self.pk).first()):
            raise Refused(HTTPStatus.NOT_FOUND, "You have no batch with this id.")
        return batch


@dataclass(frozen=True, slots=True)
class Endpoint:
    method: str
    path: str
    summary: str
    handler: Callable[[Call], Any]
    gives: Any
    takes: Any = None
    status: HTTPStatus = HTTPStatus.OK


def _page(call: Call, rows: QuerySet, to_record: Callable[[Any], Any]) -> Paged:
    limit = call.given.limit
    found = list(rows.filter(pk__gt=call.given.after).order_by("pk")[: limit + 1])
    following = None
    if len(found) > limit:
        query = call.request.GET.copy()
        query["after"] = found[limit - 1].pk
        following = call.request.build_absolute_uri(f"?{query.urlencode()}")
    return Paged([to_record(row) for row in found[:limit]], following)


def _batches(call: Call) -> Paged:
    return _page(call, visible_batches(call.user), BatchRecord.of)


def _articles(call: Call) -> Paged:
    return _page(call, call.batch.lines_with(call.given.result), ArticleRecord.of)


def _form(call: Call) -> BatchForm:
    form = BatchForm(call.user, call.given.form_data())
    if not form.is_valid():
        fields = {name: [str(message) for message in errors] for name, errors in form.errors.items()}
        raise Refused(HTTPStatus.BAD_REQUEST, "The batch cannot be started.", fields)
    return form


def _start(call: Call) -> Started:
    form = _form(call)
    return Started(BatchRecord.of(form.start()), Understood.of(form.work_list).dropped)


def _schedule(call: Call) -> BatchRecord:
    if not work.set_schedule(call.batch, call.given.repeat_days):
        raise Refused(HTTPStatus.CONFLICT, "A batch that was read from files cannot repeat.")
    return BatchRecord.of(call.batch)


def _delete(call: Call) -> None:
    work.delete(call.batch)


def _operation(name: str) -> Endpoint:
    def handler(call: Call) -> BatchRecord:
        if not work.OPERATIONS[name](call.batch):
            raise Refused(
                HTTPStatus.CONFLICT, f"There is nothing to {name} in a batch that is {call.batch.state}."
            )
        return BatchRecord.of(call.batch)

    summary = work.OPERATIONS[name].__doc__ or name
    return Endpoint("POST", f"batches/{{pk}}/{name}", summary, handler, BatchRecord)


ENDPOINTS = [
    Endpoint("GET", "batches", "List your batches", _batches, Paged[BatchRecord], Paging),
    Endpoint("POST", "batches", "Start a batch", _start, Started, NewBatch, HTTPStatus.CREATED),
    Endpoint(
        "POST",
        "preview",
        "Read a work list without starting",
        lambda call: Understood.of(_form(call).work_list),
        Understood,
        NewBatch,
    ),
    Endpoint("GET", "batches/{pk}", "Show a batch", lambda call: BatchRecord.of(call.batch), BatchRecord),
    Endpoint("PATCH", "batches/{pk}", "Set a batch's schedule", _schedule, BatchRecord, Schedule),
    Endpoint("DELETE", "batches/{pk}", "Delete a batch", _delete, None, status=HTTPStatus.NO_CONTENT),
    Endpoint(
        "GET",
        "batches/{pk}/articles",
        "List a batch's articles",
        _articles,
        Paged[ArticleRecord],
        ArticleQuery,
    ),
    *(_operation(name) for name in work.OPERATIONS if name != "delete"),
    Endpoint("GET", "status", "Show workers and the backlog", lambda call: workload(), Workload),
]


@csrf_exempt  # a token, never a cookie, says who is asking
@login_not_required
def dispatch(request: HttpRequest, route: str, pk: int = 0) -> HttpResponse:
    methods = {endpoint.method: endpoint for endpoint in ENDPOINTS if endpoint.path == route}
    try:
        user = _user(request)
        if not (endpoint := methods.get(request.method or "")):
            raise Refused(HTTPStatus.METHOD_NOT_ALLOWED, f"Use {' or '.join(methods)}.")
        return _json(endpoint.handler(Call(request, user, _given(request, endpoint), pk)), endpoint.status)
    except Refused as refusal:
        headers = {"WWW-Authenticate": "Bearer", "Allow": ", ".join(methods)}
        return _json(refusal.problem, refusal.status, headers)


def _user(request: HttpRequest) -> User:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer" and (user := tokens.owner_of(token.strip())):
        return user
    raise Refused(
        HTTPStatus.UNAUTHORIZED, "Send “Authorization: Bearer TOKEN”. The status page makes a token."
    )


def _given(request: HttpRequest, endpoint: Endpoint) -> Any:
    if endpoint.takes is None:
        return None
    try:
        if endpoint.method == "GET":
            return msgspec.convert(request.GET.dict(), endpoint.takes, strict=False)
        return msgspec.json.decode(request.body, type=endpoint.takes)
    except RequestDataTooBig as error:
        raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The request is too large.") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused(HTTPStatus.BAD_REQUEST, str(error)) from error


def _json(value: object, status: HTTPStatus, headers: dict[str, str] | None = None) -> HttpResponse:
    body = b"" if value is None else msgspec.json.encode(value)
    return HttpResponse(body, content_type="application/json", status=status, headers=headers)
