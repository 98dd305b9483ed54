import bz2
import gzip
import json

import pytest
from click.testing import CliRunner

from editassist import sample
from editassist.batches.models import Batch, Library
from editassist.cli import _first_start, main
from editassist.review.models import Suggestion
from editassist.scanning import comparing
from pipeline import scan
from pipeline.translate.mint import Mint
from pipeline.wiki.transport import Transport
from tests.batches.steps import drain, results

pytestmark = pytest.mark.django_db


def run(*arguments, **options):
    return CliRunner().invoke(main, ["batch", *map(str, arguments)], catch_exceptions=False, **options)


def test_a_batch_is_started_and_managed():
    started = run("start", "--to", "es", "--from", "en", "--file", "-", "--no-wait", input="A\nA\nB")
    assert "Dropped line 2" in started.stderr
    batch_id = json.loads(started.stdout)["id"]
    assert run("pause", batch_id).exit_code == 0
    assert "nothing to pause" in run("pause", batch_id).stderr
    assert "is paused" in run("watch", batch_id).stderr
    assert [json.loads(line)["entry"] for line in run("articles", batch_id).stdout.splitlines()] == ["A", "B"]
    run("delete", batch_id)
    assert run("list").stdout == ""


def test_bad_options_are_named():
    assert "--to: There is no wiki" in run("start", "A", "--to", "xx", "--from", "en").stderr
    assert "there is no batch 7" in run("cancel", 7).stderr


def test_compressed_dumps_are_scanned_with_no_request(tmp_path, proxy):
    (tmp_path / "de.xml.bz2").write_bytes(bz2.compress(sample.EXPORTS["de"].read_bytes()))
    (tmp_path / "en.xml.gz").write_bytes(gzip.compress(sample.EXPORTS["en"].read_bytes()))
    run("dump", *tmp_path.iterdir(), "--to", "de", "--no-wait")
    drain()
    batch = Batch.objects.get()
    assert (batch.state, results(batch)["Seweroluschsk"]) == ("done", "suggestions")
    assert (proxy.seen, Library.objects.count()) == ([], 0)


def test_a_dumps_free_text_does_not_go_to_mint(monkeypatch):
    asked, models, scanner = [], comparing.load_models(), scan.Scanner
    monkeypatch.setitem(models, "translator", Mint(Transport(), "http://127.0.0.1:9"))
    monkeypatch.setattr(
        scan, "Scanner", lambda **given: asked.append(given["translator"]) or scanner(**given)
    )
    run("dump", sample.EXPORTS["de"], sample.EXPORTS["en"], "--to", "de", "--no-wait")
    drain()
    assert set(asked) == {None}


def test_a_cut_off_dump_starts_nothing(tmp_path):
    (tmp_path / "de.xml").write_bytes(sample.EXPORTS["de"].read_bytes()[:3000])
    assert (
        "not a whole MediaWiki XML export"
        in run("dump", tmp_path / "de.xml", sample.EXPORTS["en"], "--to", "de").stderr
    )
    assert not Batch.objects.exists()


def test_the_sample_shows_every_kind_of_suggestion_and_comes_only_once(tmp_path, monkeypatch):
    monkeypatch.setattr("editassist.config.HOME", tmp_path)
    _first_start.queue_sample()
    drain()
    assert set(Suggestion.objects.values_list("realm", flat=True)) == {"sample"}
    assert set(Suggestion.objects.values_list("tier", flat=True)) == {"ready", "check", "conflict"}
    assert Suggestion.objects.values("edit_type").distinct().count() == 3
    Batch.objects.all().delete()
    _first_start.queue_sample()
    assert not Batch.objects.exists()
