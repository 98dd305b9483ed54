import subprocess
import sys
from contextlib import nullcontext

import pytest

from benchmarks.installation import environment
from benchmarks.servers import MariaDB, PostgreSQL
from tests.batches.steps import server_or_skip


@pytest.mark.parametrize("database", [None, PostgreSQL, MariaDB], ids=["SQLite", "PostgreSQL", "MariaDB"])
def test_a_released_database_opens_whole(database, tmp_path):
    with server_or_skip(database) if database else nullcontext() as server:
        settings = environment(
            tmp_path,
            DATABASE_URL=server.url if server else "",
            SECRET_KEY="format 1",
            WIKI_API="http://127.0.0.1:9/{lang}/api.php",
        )
        upgrade = subprocess.run(
            [sys.executable, "-m", "tests.released.upgrade"],
            env=settings | {"DJANGO_SETTINGS_MODULE": "editassist.settings"},
            capture_output=True,
            text=True,
        )
    assert upgrade.returncode == 0, upgrade.stderr
