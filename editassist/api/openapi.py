"""The OpenAPI description of the JSON API."""

from collections import defaultdict
from typing import Any

import msgspec
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from editassist import config
from editassist.api.routes import ENDPOINTS, Endpoint
from editassist.scanning.records import Problem


@login_not_required
@require_safe
def description(request: HttpRequest) -> JsonResponse:
    types = [Problem, *(kind for endpoint in ENDPOINTS for kind in (endpoint.gives, endpoint.takes) if kind)]
    references, components = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    schemas = dict(zip(types, references, strict=True))
    paths: dict[str, dict[str, Any]] = defaultdict(dict)
    for endpoint in ENDPOINTS:
        paths[f"/api/{endpoint.path}"][endpoint.method.lower()] = _operation(endpoint, schemas, components)
    token = {"token": {"type": "http", "scheme": "bearer"}}
    return JsonResponse(
        {
            "openapi": "3.1.0",
            "info": {"title": "EditAssist", "version": config.VERSION},
            "paths": paths,
            "components": {"schemas": components, "securitySchemes": token},
            "security": [{"token": []}],
        }
    )


def _operation(endpoint: Endpoint, schemas: dict[Any, Any], components: dict[str, Any]) -> dict[str, Any]:
    def content(kind: Any) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schemas[kind]}}} if kind else {}

    parameters = []
    if "{pk}" in endpoint.path:
        parameters.append(
            {"name": "pk", "in": "path", "required": True, "schema": {"type": "integer", "minimum": 1}}
        )
    responses = {
        str(endpoint.status.value): {"description": endpoint.status.phrase, **content(endpoint.gives)},
        "4XX": {"description": "Refused", **content(Problem)},
    }
    operation = {"summary": endpoint.summary, "parameters": parameters, "responses": responses}
    if endpoint.takes and endpoint.method == "GET":
        query = components[endpoint.takes.__name__]["properties"]
        parameters += [{"name": name, "in": "query", "schema": schema} for name, schema in query.items()]
    elif endpoint.takes:
        operation["requestBody"] = {"required": True, **content(endpoint.takes)}
    return operation
