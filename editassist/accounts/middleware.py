from collections.abc import Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from csp.decorators import csp_update
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """Every view needs a signed-in editor unless it says otherwise."""

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        # htmx would follow a redirect and swap the sign-in page into a card. On 401 the page keeps
        # the decision and sends it again after the next sign-in.
        if request.headers.get("HX-Request"):
            return HttpResponse(status=HTTPStatus.UNAUTHORIZED)
        return super().handle_no_permission(request, view_func)


def allow_forms_to(request: HttpRequest, response: HttpResponse, *urls: str) -> HttpResponse:
    """Widens one page's content security policy, so that its forms may lead to these URLs' hosts."""
    origins = [f"{url.scheme}://{url.netloc}" for url in map(urlsplit, urls)]
    csp_update({"form-action": origins})(lambda _: response)(request)
    return response
