import signal
import socket
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner

from benchmarks.installation import wait_until
from editassist.cli import main
from tests.launched import launched
from tests.standin import standin


def children(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [Path("/proc", pid) for path in lists for pid in path.read_text().split()]


def test_a_first_start_fills_the_queue_without_a_wiki_and_stops_on_ctrl_c(tmp_path):
    asked = []
    with (
        standin(lambda *request: asked.append(request)) as wiki,
        launched(tmp_path, "serve", WIKI_API=wiki + "/{lang}/api.php") as app,
    ):
        browser = requests.Session()
        browser.get(app.link)
        wait_until(lambda: "data-suggestion" in browser.get(app.url + "/review/").text, 1800, pause=1)
        assert requests.get(app.link).status_code == 403
        assert requests.get(app.url + "/healthz").json()["ok"]
        started = children(app.process)
        app.process.send_signal(signal.SIGINT)
        assert app.process.wait() == 0
    assert asked == []
    assert not any(child.exists() for child in started)
    assert "Traceback" not in app.console.read_text()
    with pytest.raises(requests.ConnectionError):
        requests.get(app.url)


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1])])
    assert (result.exit_code, "Choose another with --port" in result.stderr) == (1, True)
