"""Fixtures for every test, and the guard that keeps tests away from real wikis."""

import socket
from urllib.parse import urlsplit

import pytest

from benchmarks.farm import ScriptedFarm
from benchmarks.proxy import FaultyProxy
from editassist.celery import app
from editassist.practice import farm as farms
from pipeline.wiki.transport import Transport

_OUTSIDE = ("WIKIDATA_API", "TRANSLATOR", "MINT_URL", "PETSCAN_URL", "PAGEPILE_URL", "REDIS_URL", "LANGUAGES")


@pytest.fixture(scope="session", autouse=True)
def no_real_wiki():
    """This process can send only to loopback, and those that it starts are pointed at a closed port."""
    send = Transport.send

    def send_to_loopback(self, request, **options):
        if urlsplit(request.url).hostname not in ("127.0.0.1", "localhost"):
            pytest.fail(f"A test tried to reach {request.url}")
        return send(self, request, **options)

    with pytest.MonkeyPatch.context() as patch, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        patch.setenv("EDITASSIST_WIKI_API", f"http://127.0.0.1:{closed.getsockname()[1]}/{{lang}}/api.php")
        for name in _OUTSIDE:
            patch.delenv(f"EDITASSIST_{name}", raising=False)
        patch.setattr(Transport, "send", send_to_loopback)
        yield


@pytest.fixture(scope="session")
def farm():
    """One farm for the whole run, so each test gives its pages titles of their own."""
    if not farms.is_installed():
        pytest.skip(f"needs MediaWiki: {farms.INSTALL_COMMAND}")
    with ScriptedFarm() as running:
        yield running


@pytest.fixture(autouse=True)
def app_uses_the_farm(request, monkeypatch):
    if "farm" in request.fixturenames:
        monkeypatch.setenv("EDITASSIST_WIKI_API", request.getfixturevalue("farm").api_pattern)


@pytest.fixture
def proxy(farm, monkeypatch):
    """The app reaches the farm through this, and `proxy.fail_next(fault)` breaks a request."""
    with FaultyProxy(farm.url) as running:
        monkeypatch.setenv("EDITASSIST_WIKI_API", running.api_pattern)
        yield running


@pytest.fixture
def celery_eager(monkeypatch):
    """Tasks run where they are sent. `wake` sends on commit, so use it with `transactional_db`."""
    monkeypatch.setitem(app.conf, "task_always_eager", True)
