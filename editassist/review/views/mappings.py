"""Viewing and correcting which rows of two templates are the same field."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from editassist.accounts.editors import editor_of
from editassist.realms import Realm, current_realm
from editassist.review import mappings
from editassist.review.forms import MappingFilter, VerdictForm
from editassist.review.learned_counts import counts_of
from editassist.review.models import Mapping

PER_PAGE = 50


@require_GET
def listing(request: HttpRequest) -> HttpResponse:
    form = MappingFilter(request.GET, label_suffix="")
    form.full_clean()
    found = Mapping.objects.filter(realm__in=[current_realm(), Realm.SAMPLE]).select_related("verdict_by")
    if text := form.cleaned_data.get("q"):
        columns = ("a_template", "a_key", "b_template", "b_key")
        found = found.filter(Q(*((f"{column}__icontains", text) for column in columns), _connector=Q.OR))
    if lang := form.cleaned_data.get("lang", "").lower():
        found = found.filter(Q(a_lang=lang) | Q(b_lang=lang))
    if form.cleaned_data.get("corrected"):
        found = found.exclude(verdict=None)
    busiest_first = found.order_by((F("agreed") + F("differed")).desc(), "pk")
    page = Paginator(busiest_first, PER_PAGE).get_page(request.GET.get("page"))
    return render(
        request, "review/mappings.html", {"form": form, "page": page, "counted": counts_of(page).items()}
    )


@require_POST
def correct(request: HttpRequest, pk: int) -> HttpResponse:
    mapping = get_object_or_404(Mapping, pk=pk)
    if (form := VerdictForm(request.POST)).is_valid():
        mappings.correct(mapping.pk, form.cleaned_data["verdict"], editor_of(request))
        messages.success(request, _("The mapping %(pair)s is updated.") % {"pair": mapping})
    return redirect(reverse("review:mappings", query=request.GET))
