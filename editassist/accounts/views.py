from urllib.parse import urlsplit

from allauth.socialaccount.providers.mediawiki import views as wikimedia
from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_POST

from editassist.accounts import credentials, links
from editassist.accounts.editors import editor_of, profile_of
from editassist.accounts.forms import CredentialForm, LanguagesForm
from editassist.accounts.middleware import allow_forms_to
from editassist.wording import words
from pipeline.wiki.errors import WikiError


@login_not_required
@require_GET
def sign_in(request: HttpRequest) -> HttpResponse:
    response = render(request, "accounts/sign_in.html", {"hosted": settings.HOSTED})
    # Wikimedia passes a visitor who is not logged in on to a sister host.
    host = urlsplit(settings.OAUTH_REST_API).netloc
    sisters = ["https://*.wikimedia.org"] if host.endswith(".wikimedia.org") else []
    return (
        allow_forms_to(request, response, settings.OAUTH_REST_API, *sisters) if settings.HOSTED else response
    )


@login_not_required
@require_GET
def use_link(request: HttpRequest, token: str) -> HttpResponse:
    _only_if(not settings.HOSTED)
    if user := links.redeem(token):
        auth.login(request, user)
    elif not request.user.is_authenticated:
        return render(request, "accounts/sign_in.html", {"link_used": True}, status=403)
    return redirect(settings.LOGIN_REDIRECT_URL)


@login_not_required
@require_POST
def oauth_start(request: HttpRequest) -> HttpResponse:
    _only_if(settings.HOSTED)
    return wikimedia.oauth2_login(request)


@login_not_required
@require_GET
def oauth_callback(request: HttpRequest) -> HttpResponse:
    _only_if(settings.HOSTED)
    return wikimedia.oauth2_callback(request)


@require_GET
def preferences(request: HttpRequest) -> HttpResponse:
    return _settings_page(request)


@require_POST
def set_languages(request: HttpRequest) -> HttpResponse:
    form = LanguagesForm(request.POST, instance=profile_of(editor_of(request)))
    if not form.is_valid():
        return _settings_page(request, languages_form=form)
    form.save()
    messages.success(request, _("Your languages are saved."))
    return redirect("accounts:settings")


@sensitive_post_parameters()
@require_POST
def set_credential(request: HttpRequest) -> HttpResponse:
    _only_if(not settings.HOSTED)
    form = CredentialForm(request.POST)
    if form.is_valid():
        try:
            name = credentials.store(editor_of(request), form.cleaned_data["lang"], form.credentials())
        except WikiError as error:
            form.add_error(None, words(error.message))
        else:
            messages.success(request, _("Edits will be saved as %(name)s.") % {"name": name})
            return redirect("accounts:settings")
    return _settings_page(request, credential_form=form)


@require_POST
def forget_credential(request: HttpRequest) -> HttpResponse:
    credentials.forget(editor_of(request))
    messages.success(request, _("EditAssist has forgotten your credentials."))
    return redirect("accounts:settings")


def _settings_page(request: HttpRequest, **bound_forms: object) -> HttpResponse:
    editor = editor_of(request)
    profile = profile_of(editor)
    context = {
        "hosted": settings.HOSTED,
        "languages_form": LanguagesForm(instance=profile),
        "credential_form": CredentialForm(initial={"lang": profile.target_lang}),
        "credential": credentials.stored_for(editor).values("kind", "login_name").first(),
        "edits_per_minute": settings.EDITS_PER_MINUTE,
        "edits_per_day": settings.EDITS_PER_DAY,
    }
    return render(request, "accounts/settings.html", context | bound_forms)


def _only_if(available: bool) -> None:
    if not available:
        raise Http404
