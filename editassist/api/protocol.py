"""How the API speaks: bearer tokens, JSON, and one shape for every refusal."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, cast

import msgspec
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.parser import Parser
from ninja.renderers import JSONRenderer
from ninja.security import HttpBearer

from editassist import config
from editassist.api import tokens
from editassist.api.schemas import Problem

View = Callable[..., HttpResponse]


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return tokens.owner_of(token.strip())


class StrictJson(Parser):
    """Python's own parser lets through half of a surrogate pair, which no database can store."""

    def parse_body(self, request: HttpRequest) -> Any:
        return msgspec.json.decode(request.body)


class CommandJson(JSONRenderer):
    """Writes as the commands do. Django's encoder would cut times to milliseconds."""

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return msgspec.json.encode(data)


api = NinjaAPI(
    title="EditAssist",
    version=config.VERSION,
    urls_namespace="api",
    docs_url=None,  # that page loads scripts from a CDN
    docs_decorator=require_safe,
    auth=Token(),
    parser=StrictJson(),
    renderer=CommandJson(),
)


class Refused(HttpError):
    def __init__(self, status: HTTPStatus, error: str, fields: dict[str, list[str]] | None = None) -> None:
        super().__init__(status, error)
        self.fields = fields or {}


def caller(request: HttpRequest) -> User:
    return cast(Any, request).auth


def refusal(
    request: HttpRequest, status: int, error: str, fields: dict[str, list[str]] | None = None
) -> HttpResponse:
    problem = Problem(error=error, fields=fields or {})
    return api.create_response(request, problem.model_dump(), status=status)


@api.exception_handler(Refused)
def _refused(request: HttpRequest, error: Refused) -> HttpResponse:
    return refusal(request, error.status_code, error.message, error.fields)


@api.exception_handler(HttpError)
def _unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    return refusal(request, error.status_code, f"{error}: {error.__cause__}")


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    first = error.errors[0]
    part, *path = first["loc"]
    if part == "body":
        path = path[1:]  # ninja puts the name of the view's argument first
    return refusal(request, HTTPStatus.BAD_REQUEST, f"{path[0] if path else part}: {first['msg']}")


@api.exception_handler(RequestDataTooBig)
def _too_large(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
    return refusal(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The request is too large.")


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    advice = "Send “Authorization: Bearer TOKEN”. The status page makes a token."
    response = refusal(request, HTTPStatus.UNAUTHORIZED, advice)
    response["WWW-Authenticate"] = "Bearer"
    return response


def no_such_route(request: HttpRequest) -> HttpResponse:
    return refusal(request, HTTPStatus.NOT_FOUND, "There is no such route. /api/openapi.json lists them.")


def answering_in_json(view: View) -> View:
    """Words the refusals that ninja makes outside its exception handlers. No session is asked for."""

    @login_not_required
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            response = view(request, **arguments)
        except Http404:
            return no_such_route(request)
        if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            return _wrong_method(request, allowed=sorted(response["Allow"].split(", ")))
        return response

    return answer


def _wrong_method(request: HttpRequest, allowed: list[str]) -> HttpResponse:
    if not Token()(request):
        return _no_token(request, AuthenticationError())
    response = refusal(request, HTTPStatus.METHOD_NOT_ALLOWED, f"Use {' or '.join(allowed)}.")
    response["Allow"] = ", ".join(allowed)
    return response
