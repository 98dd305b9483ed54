import pytest

from editassist.scanning.comparing import compare_some
from editassist.scanning.fetching import fetch_some


def drain():
    """Does in this process all that workers would."""
    while fetch_some() | compare_some():
        pass


def results(batch):
    return dict(batch.lines.values_list("entry", "result"))


def server_or_skip(kind):
    if not kind.find():
        pytest.skip(f"needs {kind.__name__}: sudo apt-get install {kind.package}")
    return kind()
