"""Stores rows in the released tables, migrates, and prints what became of them. Run it on an empty database."""

import json

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from editassist.storage import digest


def store():
    released = MigrationExecutor(connection).migrate([("audit", "0001_initial")]).apps.get_model
    user = released("auth.User").objects.create(username="Ada")
    released("batches.ApiToken").objects.create(user=user, digest=digest("token"))
    released("batches.RequestSlot").objects.create(pk=1, paused_until=5)
    released("batches.Worker").objects.create(name="host:1", seen="2026-01-01T00:00Z")
    batch = released("batches.Batch").objects.create(source_langs=[], offline=True)
    for key, title in enumerate(["Pão", "", "Pao", "Pão"]):
        released("batches.Article").objects.create(batch=batch, key=key, title=title)
    audits = released("audit.Audit").objects
    audits.create(owner=user, name="unlisted", batch=batch)
    audits.create(owner=user, name="template")
    done = audits.create(owner=user, name="done", batch=batch, titles=["Pao"], state="done")
    done.suspects.create(title="Pao", typical=[], score=1)


def report():
    from django.contrib.auth.models import User

    from editassist.api import tokens
    from editassist.audit.models import Audit
    from editassist.batches.models import Batch
    from editassist.workers.models import RequestSlot, Worker

    Batch.objects.all().delete()
    Worker.objects.create(name="host:2", seen="2026-01-01T00:00Z")
    later = tokens.issue(User.objects.create(username="Bo"))
    return {
        "tokens": [tokens.owner_of(token).username for token in ("token", later)],
        "paused_until": RequestSlot.objects.get().paused_until,
        "workers": sorted(map(str, Worker.objects.all())),
        "audits": {
            audit.name: [audit.titles, audit.offline, audit.suspects.count()] for audit in Audit.objects.all()
        },
    }


if __name__ == "__main__":
    django.setup()
    store()
    call_command("migrate", verbosity=0)
    print(json.dumps(report()))
