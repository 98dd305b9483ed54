import json
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner
from django.contrib.auth.models import User
from django.test import Client

from editassist.accounts.links import local_editor
from editassist.api import tokens
from editassist.batches.models import Batch
from editassist.cli import main

NEW = {"target_lang": "es", "source_langs": ["en"], "titles": ["A", "B", "C", "a|b"]}
ROUTES = {
    "/api/batches": {"get", "post"},
    "/api/preview": {"post"},
    "/api/batches/{pk}": {"get", "patch", "delete"},
    "/api/batches/{pk}/articles": {"get"},
    **{f"/api/batches/{{pk}}/{name}": {"post"} for name in ("pause", "resume", "cancel", "retry", "rescan")},
    "/api/status": {"get"},
}


@pytest.fixture
def editor(db):
    return local_editor()


def client_of(user):
    return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {tokens.issue(user)}"})


@pytest.fixture
def api(editor):
    return client_of(editor)


def post(api, path, body=""):
    return api.post(path, body, content_type="application/json")


@pytest.fixture
def batch_url(api):
    return f"/api/batches/{post(api, '/api/batches', NEW).json()['batch']['id']}"


def test_every_route_is_described(client):
    described = client.get("/api/openapi.json").json()["paths"]
    assert {path: set(methods) for path, methods in described.items()} == ROUTES


@pytest.mark.parametrize("path", ROUTES)
def test_a_session_does_not_stand_in_for_a_token(client, editor, path):
    client.force_login(editor)
    for method in *ROUTES[path], "put":
        response = client.generic(method.upper(), path.format(pk=1))
        assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize("path", ["", "docs", "batches/", "batches/x", "batches/1/delete"])
def test_an_unknown_route_is_refused_in_json(api, path):
    response = post(api, f"/api/{path}")
    assert (response.status_code, set(response.json())) == (404, {"error", "fields"})


def test_a_wrong_method_is_told_the_right_ones(api):
    response = api.put("/api/batches")
    assert (response.status_code, response["Allow"]) == (405, "GET, POST")
    assert response.json() == {"error": "Use GET or POST.", "fields": {}}


def test_a_body_over_the_limit_is_refused(api, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10
    response = post(api, "/api/batches", NEW)
    assert (response.status_code, response.json()["error"]) == (413, "The request is too large.")


def test_the_commands_print_what_the_api_replies(api, batch_url):
    def printed(*arguments):
        return list(map(json.loads, CliRunner().invoke(main, ["batch", *arguments]).stdout.splitlines()))

    Batch.objects.update(created=datetime(2026, 1, 2, 3, 4, 5, 678901, UTC))
    batch = api.get(batch_url).json()
    assert batch["created"] == "2026-01-02T03:04:05.678901Z"
    assert printed("list") == [batch]
    assert printed("articles", str(batch["id"])) == api.get(f"{batch_url}/articles").json()["items"]
    assert printed("status") == [api.get("/api/status").json()]


def test_a_new_token_ends_the_old(api, editor):
    tokens.issue(editor)
    assert api.get("/api/status").status_code == 401


def test_a_preview_starts_nothing(api):
    understood = post(api, "/api/preview", NEW).json()
    assert (len(understood["entries"]), understood["dropped"][0]["line"]) == (3, 4)
    assert api.get("/api/batches").json() == {"items": [], "next": None}


def test_articles_come_in_pages(api, batch_url):
    first = api.get(f"{batch_url}/articles?limit=2").json()
    second = api.get(first["next"]).json()
    assert [item["entry"] for item in first["items"] + second["items"]] == ["A", "B", "C"]
    assert second["next"] is None


def test_operations(api, batch_url):
    assert post(api, f"{batch_url}/pause").json()["state"] == "paused"
    assert post(api, f"{batch_url}/pause").status_code == 409
    assert (
        api.patch(batch_url, {"repeat_days": 7}, content_type="application/json").json()["repeat_days"] == 7
    )
    assert client_of(User.objects.create(username="other")).delete(batch_url).status_code == 404
    assert api.delete(batch_url).status_code == 204
    assert api.get(batch_url).status_code == 404


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("{", "truncated"),
        ("", "body"),
        (NEW | {"title": []}, "title"),
        (NEW | {"source_langs": "en"}, "source_langs"),
        (NEW | {"depth": "1"}, "depth"),
        (NEW | {"kind": "shelf"}, "category"),
        (NEW | {"name": "\ud800"}, "Cannot parse"),
    ],
)
def test_a_bad_request_is_refused_in_json(api, body, named):
    response = post(api, "/api/batches", body)
    assert response.status_code == 400
    assert named in response.json()["error"]


def test_a_batch_that_cannot_start_names_its_fields(api):
    response = post(api, "/api/batches", NEW | {"target_lang": "xx"})
    assert (response.status_code, list(response.json()["fields"])) == (400, ["target_lang"])


@pytest.mark.parametrize("query", ["limit=0", "limit=501", "after=x", "result=nothing"])
def test_a_bad_query_is_refused(api, batch_url, query):
    assert api.get(f"{batch_url}/articles?{query}").status_code == 400
