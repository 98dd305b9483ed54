from django.urls import path

from editassist.reports import views

app_name = "reports"
urlpatterns = [
    path("", views.overview, name="overview"),
    path("by/<slug:name>/", views.breakdown, name="breakdown"),
    path("gaps/", views.gap_report, name="gaps"),
    path("export/<slug:name>.<slug:extension>", views.export, name="export"),
]
