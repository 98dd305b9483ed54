"""Runs in the benchmark's home: migrates, seeds, and prints sessions and query counts as JSON."""

import json
import sys

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext


def _queries(client: Client, path: str) -> int:
    with CaptureQueriesContext(connection) as captured:
        client.get(path)
    return len(captured)


def main(suggestions: int, decisions: int, editors: int) -> None:
    django.setup()
    from django.contrib.auth.models import User

    from benchmarks.reviewing.seed import seed
    from editassist.review.models import Decision, Suggestion

    call_command("migrate", verbosity=0)
    users = [User.objects.get_or_create(username=f"editor{number}")[0] for number in range(editors)]
    if not Suggestion.objects.exists():
        seed(suggestions, decisions, users)
    clients = [Client(SERVER_NAME="localhost") for _ in users]
    for client, user in zip(clients, users, strict=True):
        client.force_login(user)
    pages = {"article": "/review/article/2/", "report": "/reports/", "gaps": "/reports/gaps/"}
    prepared = {
        "sessions": [client.cookies[settings.SESSION_COOKIE_NAME].value for client in clients],
        "suggestions": Suggestion.objects.count(),
        "decisions": Decision.objects.count(),
        "queries": {name: _queries(clients[0], path) for name, path in pages.items()},
    }
    print(json.dumps(prepared))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
