"""The routes of the JSON API."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest
from ninja import Query, Router, Status

from editassist.api.protocol import Refused, caller
from editassist.api.schemas import ArticleQuery, NewBatch, Paged, Paging, Problem, Schedule
from editassist.batches.forms import BatchForm
from editassist.batches.models import Batch, visible_batches
from editassist.scanning import operations
from editassist.scanning.records import BatchRecord, LineRecord, Started, Understood
from editassist.scanning.status import Workload, workload

Row = TypeVar("Row", bound=Model)

router = Router()


def _replies(record: Any, status: int = 200) -> dict[Any, Any]:
    return {status: record, frozenset({400, 401, 404, 409, 413}): Problem}


@router.get("batches", response=_replies(Paged[BatchRecord]))
def list_batches(request: HttpRequest, paging: Query[Paging]) -> Paged:
    batches, following = _page(request, visible_batches(caller(request)), paging)
    return Paged(items=[BatchRecord.of(batch) for batch in batches], next=following)


@router.post("batches", response=_replies(Started, 201))
def start_batch(request: HttpRequest, new: NewBatch) -> Status:
    form = _valid_form(request, new)
    return Status(201, Started(BatchRecord.of(form.start()), Understood.of(form.work_list).dropped))


@router.post("preview", response=_replies(Understood))
def preview(request: HttpRequest, new: NewBatch) -> Understood:
    """Read a work list without starting a batch."""
    return Understood.of(_valid_form(request, new).work_list)


@router.get("batches/{int:pk}", response=_replies(BatchRecord))
def show_batch(request: HttpRequest, pk: int) -> BatchRecord:
    return BatchRecord.of(_batch(request, pk))


@router.patch("batches/{int:pk}", response=_replies(BatchRecord))
def set_schedule(request: HttpRequest, pk: int, schedule: Schedule) -> BatchRecord:
    if not operations.set_schedule(_batch(request, pk), schedule.repeat_days):
        raise Refused(HTTPStatus.CONFLICT, "A batch that was read from files cannot repeat.")
    return show_batch(request, pk)


@router.delete("batches/{int:pk}", response=_replies(None, 204))
def delete_batch(request: HttpRequest, pk: int) -> Status:
    operations.OPERATIONS["delete"](_batch(request, pk))
    return Status(204, None)


@router.get("batches/{int:pk}/articles", response=_replies(Paged[LineRecord]))
def list_articles(request: HttpRequest, pk: int, query: Query[ArticleQuery]) -> Paged:
    batch = _batch(request, pk)
    lines, following = _page(request, batch.lines_with(query.result), query)
    return Paged(items=LineRecord.of(batch, lines), next=following)


def _add_operation(name: str) -> None:
    operation = operations.OPERATIONS[name]

    @router.post(
        f"batches/{{int:pk}}/{name}",
        response=_replies(BatchRecord),
        operation_id=name,
        url_name=name,
        summary=operation.__doc__,
    )
    def operate(request: HttpRequest, pk: int) -> BatchRecord:
        if not operation(_batch(request, pk)):
            state = _batch(request, pk).state
            raise Refused(HTTPStatus.CONFLICT, f"There is nothing to {name} in a batch that is {state}.")
        return show_batch(request, pk)


for _name in operations.OPERATIONS:
    if _name != "delete":
        _add_operation(_name)


@router.get("status", response=_replies(Workload))
def show_status(request: HttpRequest) -> Workload:
    """Show the workers and the backlog."""
    return workload()


def _batch(request: HttpRequest, pk: int) -> Batch:
    if not (batch := visible_batches(caller(request)).filter(pk=pk).first()):
        raise Refused(HTTPStatus.NOT_FOUND, "You have no batch with this id.")
    return batch


def _valid_form(request: HttpRequest, new: NewBatch) -> BatchForm:
    form = BatchForm(caller(request), new.form_data())
    if not form.is_valid():
        fields = {name: [str(message) for message in errors] for name, errors in form.errors.items()}
        raise Refused(HTTPStatus.BAD_REQUEST, "The batch cannot be started.", fields)
    return form


def _page(request: HttpRequest, rows: QuerySet[Row], paging: Paging) -> tuple[Sequence[Row], str | None]:
    """One page of the rows, and the address of the next if there is one."""
    found = list(rows.filter(pk__gt=paging.after).order_by("pk")[: paging.limit + 1])
    if len(found) <= paging.limit:
        return found, None
    query = request.GET.copy()
    query["after"] = found[-2].pk
    return found[:-1], request.build_absolute_uri(f"?{query.urlencode()}")
