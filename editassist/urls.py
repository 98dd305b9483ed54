from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="review:queue")),
    path("accounts/", include("editassist.accounts.urls")),
    path("review/", include("editassist.review.urls")),
]
