import re

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from editassist.batches import work
from editassist.batches.models import Batch
from editassist.workers.models import Worker
from tests.batches.steps import drain

NEW = {"target_lang": "ES ", "source_langs": "en; de,en", "titles": "Berlín\r\nen:Paris"}


@pytest.fixture(autouse=True)
def signed_in(client, editor):
    client.force_login(editor)


def test_a_plain_list_starts_at_once(client):
    response = client.post("/batches/new/", NEW, follow=True)
    batch = Batch.objects.get()
    assert (batch.target_lang, batch.source_langs, batch.urgent) == ("es", ["en", "de"], True)
    assert "en:<bdi>Paris" in response.text
    assert "No worker is running" in response.text
    assert "Berlín and 1 more" in client.get("/batches/").text


def test_dropped_lines_are_shown_before_anything_starts(client):
    data = NEW | {"titles": "Berlín\n<b>x</b> y\nBerlín"}
    page = client.post("/batches/new/", data).text
    assert not Batch.objects.exists()
    assert "&lt;b&gt;x" in page and "It repeats line" in page
    client.post("/batches/new/", data | {"seen": re.search('name="seen" value="(.*?)"', page)[1]})
    assert Batch.objects.get().lines.count() == 1


def test_an_upload_is_shown_and_kept(client):
    data = NEW | {"titles": "", "file": SimpleUploadedFile("list.txt", "Köln\r\n".encode("utf-16"))}
    assert "Choose its encoding" in client.post("/batches/new/", data).text
    data["file"].seek(0)
    page = client.post("/batches/new/", data | {"encoding": "utf-16"}).text
    assert re.search(r"<textarea.*?>\s*Köln", page, re.DOTALL)
    assert not Batch.objects.exists()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"target_lang": "es.example"}, "no wiki with the language code"),
        ({"source_langs": "es"}, "other than the one to improve"),
        ({"titles": " \n"}, "names no article"),
        ({"titles": "a\n" * 100_001}, "at most 100,000 lines"),
        ({"kind": "category", "value": "A", "depth": 6}, "less than or equal to 5"),
        ({"kind": "petscan", "value": "https://tool.example/?x=1"}, "Give the id"),
    ],
)
def test_bad_input_is_explained(client, change, words):
    assert words in client.post("/batches/new/", NEW | change).text
    assert not Batch.objects.exists()


def test_only_the_id_is_taken_from_a_tools_address(client):
    client.post(
        "/batches/new/", NEW | {"kind": "petscan", "value": "https://tool.example/?psid=123&format=csv"}
    )
    assert Batch.objects.get().listing == {"kind": "petscan", "value": "123", "depth": 0}


def test_an_unreachable_wiki_gives_a_plain_message_and_a_retry(client, editor):
    batch = work.start_batch(editor, "es", ["en"], ["Berlín"])
    drain()
    page = client.get(batch.get_absolute_url()).text
    assert "could not be reached" in page and "Retry now" in page
    assert "could not be reached" not in client.post(f"/batches/{batch.pk}/resume/", follow=True).text


def test_another_editors_batch_is_private(client, editor):
    batch = work.start_batch(editor, "es", ["en"], ["Berlín"])
    client.force_login(User.objects.create(username="other"))
    assert client.get(batch.get_absolute_url()).status_code == 404
    assert client.post(f"/batches/{batch.pk}/delete/").status_code == 404
    assert "Berlín" not in client.get("/batches/").text


def test_health_needs_a_worker_for_each_queue_and_no_sign_in(client):
    Worker.objects.create(name="first-host:1", queues="network", seen=timezone.now())
    assert "No worker is running for the model queue" in client.get("/status/").text
    client.logout()
    assert client.get("/healthz").status_code == 503
    Worker.objects.create(name="second-host:1", queues="model", device="CPU", seen=timezone.now())
    health = client.get("/healthz")
    assert (health.status_code, health.json()["workers"][1]) == (200, {"queues": ["model"], "device": "CPU"})
