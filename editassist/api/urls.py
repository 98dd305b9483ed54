from typing import cast

from django.urls import URLPattern, path, re_path
from django.views.decorators.csrf import csrf_exempt

from editassist.api import routes, views
from editassist.api.protocol import answering_in_json, api, no_such_route

api.add_router("", routes.router)
_routes, _app, _namespace = api.urls
_routes.append(re_path("", no_such_route))
for _route in cast(list[URLPattern], _routes):
    _route.callback = csrf_exempt(answering_in_json(_route.callback))  # a cookie never says who is asking

urlpatterns = [
    path("status/", views.status, name="status"),
    path("healthz", views.healthz, name="healthz"),
    path("api/", (_routes, _app, _namespace)),
]
