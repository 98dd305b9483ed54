from django.urls import include, path
from django.views.generic import RedirectView

from editassist.accounts.urls import oauth_urlpatterns

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="review:queue")),
    path("accounts/", include("editassist.accounts.urls")),
    path("", include("editassist.scanning.urls")),
    path("", include("editassist.api.urls")),
    path("accounts/wikimedia/", include(oauth_urlpatterns)),
    path("audits/", include("editassist.audit.urls")),
    path("reports/", include("editassist.reports.urls")),
    path("review/", include("editassist.review.urls")),
]
