import pytest

from benchmarks.proxy import Fault
from editassist import config
from editassist.wikis import wikis
from editassist.workers import limiter
from editassist.workers.limiter import SharedLimiter
from pipeline.wiki.errors import RetryLater

pytestmark = pytest.mark.django_db


class Clock:
    now = 1000.0

    def time(self):
        return self.now

    def sleep(self, seconds):
        self.now += max(seconds, 0.01)


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(limiter, "time", Clock())
    return limiter.time


@pytest.mark.parametrize("at_once", [1, 3])
def test_all_processes_together_keep_to_the_rate(clock, at_once):
    for _ in range(30 + at_once):
        with SharedLimiter(180, at_once).turn():
            pass
    assert 10 <= clock.now - 1000 < 12


def test_a_second_request_waits_for_the_first(clock):
    with SharedLimiter(180, 1).turn(), pytest.raises(RetryLater), SharedLimiter(180, 1).turn():
        pass


def test_a_slow_request_earns_a_pause(clock):
    with SharedLimiter(180, 1).turn():
        clock.now += 1.5
    with SharedLimiter(180, 1).turn():
        assert clock.now >= 1006.5


def test_retry_after_from_one_wiki_holds_back_all(clock, proxy, monkeypatch):
    monkeypatch.setenv("EDITASSIST_REQUESTS_PER_MINUTE", "180")
    proxy.retry_after = 40
    proxy.fail_next(Fault.TOO_MANY)
    for lang in ("en", "de"):
        with pytest.raises(RetryLater) as wait:
            wikis()[lang].call("query")
        assert wait.value.seconds == 40
    assert len(proxy.seen) == 1
    clock.now += 40
    assert wikis()["de"].call("query")


def test_a_client_that_names_nobody_keeps_to_wikimedias_lower_rate(monkeypatch):
    monkeypatch.delenv("EDITASSIST_WIKI_API")
    monkeypatch.delenv("EDITASSIST_CONTACT", raising=False)
    assert config.requests_per_minute() == 10
    monkeypatch.setenv("EDITASSIST_CONTACT", "operator@example.org")
    assert config.requests_per_minute() == 180
