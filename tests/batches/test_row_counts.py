from dataclasses import asdict

import pytest

from editassist import row_counts
from editassist.batches import work
from editassist.review.models import Pair
from editassist.scanning.progress import progress
from editassist.scanning.records import LineRecord
from pipeline.suggestion import RowCounts
from tests.batches.steps import drain


@pytest.fixture
def batch(sample_farm, editor, client):
    client.force_login(editor)
    started = work.start_batch(editor, "en", ["es", "de"], ["Valdeaurora", "Counts nothing"])
    drain()
    started.refresh_from_db()
    return started


def quick_check(client, batch):
    return client.get(f"/review/check/{batch.pk}/", follow=True).text


def test_a_batch_and_its_articles_say_how_the_rows_compare(batch, client):
    town, missing = LineRecord.of(batch, batch.lines.order_by("pk"))
    assert town.rows.agree and town.rows == RowCounts.sum_of(pair.rows for pair in Pair.objects.all())
    assert missing.rows is None
    assert (progress(batch).rows, progress(batch).articles_not_counted) == (town.rows, 0)
    assert list(asdict(town)["rows"]) == ["agree", "differ", "missing", "not_compared"]
    page = client.get(batch.get_absolute_url()).text
    assert page.count(f"{town.rows.not_compared} could not be compared") == 2 and "In sync" not in page
    assert quick_check(client, batch).count("could not be compared") == Pair.objects.count()


def test_a_rescan_that_skips_an_article_keeps_its_counts(batch):
    before = progress(batch).rows
    work.rescan(batch)
    drain()
    assert progress(batch).rows == before


def test_what_an_earlier_version_stored_says_so_until_it_is_scanned_again(batch, client):
    before = progress(batch).rows
    for stored in (batch.lines, Pair.objects):
        stored.update(**row_counts.as_columns(None))
    assert (progress(batch).rows, progress(batch).articles_not_counted) == (None, 1)
    for page in (client.get(batch.get_absolute_url()).text, quick_check(client, batch)):
        assert "not counted" in page and "0 agree" not in page
    work.rescan(batch)
    drain()
    assert progress(batch).rows == before
