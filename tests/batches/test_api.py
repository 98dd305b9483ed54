import pytest
from django.contrib.auth.models import User
from django.test import Client

from editassist.api import tokens
from editassist.api.routes import ENDPOINTS

NEW = {"target_lang": "es", "source_langs": ["en"], "titles": ["A", "B", "C", "a|b"]}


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


@pytest.mark.parametrize("endpoint", ENDPOINTS, ids=lambda endpoint: f"{endpoint.method} {endpoint.path}")
def test_every_endpoint_is_described_and_needs_a_token(client, editor, endpoint):
    described = client.get("/api/openapi.json").json()["paths"]
    assert endpoint.method.lower() in described[f"/api/{endpoint.path}"]
    client.force_login(editor)
    assert client.generic(endpoint.method, "/api/" + endpoint.path.format(pk=1)).status_code == 401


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
    "body", ["{", NEW | {"title": []}, NEW | {"source_langs": "en"}, NEW | {"target_lang": "xx"}]
)
def test_a_bad_request_is_refused_in_json(api, body):
    response = post(api, "/api/batches", body)
    assert (response.status_code, bool(response.json()["error"])) == (400, True)


@pytest.mark.parametrize("query", ["limit=0", "limit=501", "after=x", "result=nothing"])
def test_a_bad_query_is_refused(api, batch_url, query):
    assert api.get(f"{batch_url}/articles?{query}").status_code == 400
