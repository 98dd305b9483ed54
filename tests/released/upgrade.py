"""Loads format-1.json.gz into the released tables of an empty database, migrates, and uses what it holds.

Commit 31b46c4 made those rows on the farm from the sample: five batches (one from files, one half done), open,
withheld and retired suggestions, two editors' decisions and marks, a saved and an undone edit with their
outcomes, a rendered preview, an audit, credentials under the secret key "format 1", a token and cached schemas.
"""

import gzip
import json
import pickle
from base64 import b64decode
from collections import Counter
from pathlib import Path

import django
import msgspec
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

RELEASED = json.loads(gzip.decompress(Path(__file__).with_name("format-1.json.gz").read_bytes()))
APPS = ("accounts", "batches", "review", "outcomes", "audit")
RENAMED = {
    "batches.article": "batches.line",
    "review.coverage": "review.pair",
    "batches.apitoken": "api.apitoken",
}


def stored(model):
    return {row["pk"]: row["fields"] for row in RELEASED["rows"] if row["model"] == model}


def load():
    executor = MigrationExecutor(connection)
    auth = executor.loader.graph.leaf_nodes("auth")
    apps = executor.migrate([*auth, *((app, "0001_initial") for app in APPS)]).apps
    with transaction.atomic(), connection.constraint_checks_disabled():
        for row in RELEASED["rows"]:
            model = apps.get_model(row["model"])
            fields = {model._meta.get_field(name): value for name, value in row["fields"].items()}
            columns = {
                field.attname: field.to_python(value)
                for field, value in fields.items()
                if not field.many_to_many
            }
            made = model.objects.create(pk=row["pk"], **columns)
            for field in filter(lambda field: field.many_to_many, fields):
                getattr(made, field.name).set(fields[field])
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(
            django.core.management.color.no_style(), apps.get_models()
        ):
            cursor.execute(statement)


def check_rows():
    from django.apps import apps

    from editassist.accounts.models import Credential
    from editassist.review import refresh
    from editassist.review.models import Decision, Edit, Mapping, Suggestion

    for name, rows in Counter(row["model"] for row in RELEASED["rows"]).items():
        assert name == "review.claim" or apps.get_model(RENAMED.get(name, name)).objects.count() == rows, name
    assert refresh.catch_up(refresh.WHILE_WAITING)
    states = {pk: row["state"] for pk, row in stored("review.suggestion").items()}
    # The release kept an undone suggestion away.
    states |= dict.fromkeys(
        Decision.objects.filter(edit__state="undone").values_list("suggestion", flat=True), "open"
    )
    assert dict(Suggestion.objects.values_list("pk", "state")) == states
    for model in (Suggestion, Decision):
        for pk, row in stored(model._meta.label_lower).items():
            was, now = json.loads(row["proposal_json"]), model.objects.get(pk=pk).proposal
            assert [change["new"] for change in was["changes"]] == [change.new for change in now.changes]
            assert was["link"]["probability"] == now.match.probability
            assert any(finding["blocking"] for finding in was["findings"]) == now.blocked or now.withheld
    assert all(edit.base.wikitext for edit in Edit.objects.all())
    assert dict(Mapping.objects.values_list("pk", "verdict")) == {
        pk: row["verdict"] for pk, row in stored("review.mapping").items()
    }
    assert Credential.objects.get().secret == RELEASED["password"]


def check_schemas():
    from pipeline.schema import Schema

    cached = [pickle.loads(b64decode(value)) for key, value in RELEASED["cache"] if ":schema:" in key]
    assert cached and all(msgspec.msgpack.decode(packed, type=Schema).parameters for packed in cached)


def check_pages():
    from django.contrib.auth.models import User

    from editassist.review.models import Article, Decision, Suggestion

    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.get(is_staff=True))
    batches = client.get("/api/batches", headers={"Authorization": f"Bearer {RELEASED['token']}"}).json()[
        "items"
    ]
    counted = 0
    for batch in batches:
        lines = client.get(
            f"/api/batches/{batch['id']}/articles", headers={"Authorization": f"Bearer {RELEASED['token']}"}
        )
        assert sum(line["suggestions"] for line in lines.json()["items"]) == batch["progress"]["suggestions"]
        counted += batch["progress"]["suggestions"]
    assert counted >= Suggestion.objects.filter(state="open").count() > 0
    paths = ["/review/", "/review/edits/", "/review/mappings/", "/reports/", "/reports/gaps/", "/audits/1/"]
    for path in [*paths, *(f"/batches/{batch['id']}/" for batch in batches)]:
        assert client.get(path).status_code == 200, path
    assert "Kept after 2 days" in client.get("/review/edits/").text
    Article.objects.update(claim="", claimed_until=None)
    shown = "".join(
        client.get(f"{article.get_absolute_url()}{suffix}").text
        for article in Article.objects.all()
        for suffix in ("?all=1", "across/")
    )
    assert all(f'data-suggestion="{row.pk}"' in shown for row in Suggestion.objects.exclude(state="retired"))
    rejection = Decision.objects.get(reason="not_same_field")
    client.post(f"/review/suggestion/{rejection.suggestion_id}/", {"action": "undo"})
    assert Suggestion.objects.get(pk=rejection.suggestion_id).state == "open"


def check_edits_are_judged():
    from editassist.review import comparisons, policy
    from editassist.review.models import Suggestion
    from pipeline.checks import recheck, revise

    for row in Suggestion.objects.filter(state="open"):
        context = comparisons.context_for(
            row.article, row.article.snapshot.page, row.proposal, policy.applied()
        )
        assert recheck(context, row.proposal).blocked == row.proposal.blocked
        assert revise(context, row.proposal, {row.proposal.changes[0].parameter: "}}"}).blocked


if __name__ == "__main__":
    django.setup()
    load()
    call_command("migrate", verbosity=0)
    for check in (check_rows, check_schemas, check_edits_are_judged, check_pages):
        check()
