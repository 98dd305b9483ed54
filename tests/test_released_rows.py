import json
import subprocess
import sys
from contextlib import nullcontext

import pytest

from benchmarks.installation import environment
from benchmarks.servers import MariaDB, PostgreSQL
from tests.batches.steps import server_or_skip


@pytest.mark.parametrize("database", [None, PostgreSQL, MariaDB], ids=["SQLite", "PostgreSQL", "MariaDB"])
def test_tokens_workers_and_audits_survive_the_migrations(database, tmp_path):
    with server_or_skip(database) if database else nullcontext() as server:
        settings = environment(
            tmp_path, DATABASE_URL=server.url if server else "", WIKI_API="http://127.0.0.1:9/api.php"
        )
        printed = subprocess.check_output(
            [sys.executable, "-m", "tests.released_rows"],
            env=settings | {"DJANGO_SETTINGS_MODULE": "editassist.settings"},
        )
    assert json.loads(printed) == {
        "tokens": ["Ada", "Bo"],
        "paused_until": 5,
        "workers": ["host:1", "host:2"],
        "audits": {
            "unlisted": [["Pão", "Pao"], True, 0],
            "template": [None, False, 0],
            "done": [["Pao"], True, 1],
        },
    }
