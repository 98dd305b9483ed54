from django.urls import path

from editassist.api import openapi, routes, views

urlpatterns = [
    path("status/", views.status, name="status"),
    path("healthz", views.healthz, name="healthz"),
    path("api/openapi.json", openapi.description, name="openapi"),
    *(
        path("api/" + route.replace("{pk}", "<int:pk>"), routes.dispatch, {"route": route})
        for route in dict.fromkeys(endpoint.path for endpoint in routes.ENDPOINTS)
    ),
]
