from django.conf import settings
from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET

from editassist.accounts import links


@login_not_required
@require_GET
def sign_in(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/sign_in.html", {"hosted": settings.HOSTED})


@login_not_required
@require_GET
def use_link(request: HttpRequest, token: str) -> HttpResponse:
    if settings.HOSTED:
        raise Http404
    if user := links.redeem(token):
        auth.login(request, user)
    elif not request.user.is_authenticated:
        return render(request, "accounts/sign_in.html", {"link_used": True}, status=403)
    return redirect(settings.LOGIN_REDIRECT_URL)
