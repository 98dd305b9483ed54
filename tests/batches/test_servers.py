"""The hosted shape: real database servers, Redis, and a worker for each queue."""

from contextlib import ExitStack

import pytest

from benchmarks.installation import Installation
from benchmarks.servers import MariaDB, PostgreSQL, Redis
from editassist import sample
from tests.batches.steps import server_or_skip


@pytest.mark.parametrize("database", [PostgreSQL, MariaDB])
def test_separate_workers_share_a_batch(sample_farm, database):
    titles = [page.title for page in sample.subjects("de")]
    missing = ["Pão", "Pao", "PAO", "😀"]  # one title to a careless collation
    with ExitStack() as stack:
        store, broker = (stack.enter_context(server_or_skip(kind)) for kind in (database, Redis))
        settings = {"DATABASE_URL": store.url, "REDIS_URL": broker.url, "REQUESTS_PER_MINUTE": 6000}
        app = stack.enter_context(Installation(sample_farm.api_pattern, **settings))
        for name in ("network", "model", "web"):
            app.start(name)
        batch_id = app.start_batch("de", ["en"], titles + missing)
        first = app.wait_for(batch_id)["progress"]
        app.api(f"batches/{batch_id}/rescan", {})
        again = app.wait_for(batch_id)["progress"]
        assert (first["done"], first["results"]["missing"]) == (len(titles) + 4, 4)
        assert first["suggestions"] > 0 and "failed" not in first["results"]
        assert again == first
        assert sorted(worker["queues"] for worker in app.api("status")["workers"]) == [["model"], ["network"]]
        for name in ("web", "network"):
            assert not app.has_loaded(name, "libtorch")
        app.run("batch", "delete", batch_id)
        assert app.api("batches")["items"] == []
