"""The real settings in a temporary home. A process that a test starts shares its home and database."""

import atexit
import os
import shutil
import tempfile

_worker = os.environ.get("PYTEST_XDIST_WORKER", "")
_marker = f"EDITASSIST_TEST_HOME{_worker.upper()}"
if _marker not in os.environ:
    os.environ[_marker] = tempfile.mkdtemp(prefix="editassist-test-")
    atexit.register(shutil.rmtree, os.environ[_marker], ignore_errors=True)
os.environ["EDITASSIST_HOME"] = os.environ[_marker]

from editassist.settings import *  # noqa: E402, F403
from editassist.settings import DATABASES, HOME  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
    # pytest-django adds the xdist worker's name to the test database's.
    DATABASES["default"]["NAME"] = str(HOME / "test.sqlite3") + (f"_{_worker}" if _worker else "")
DATABASES["default"]["CONN_MAX_AGE"] = 0
