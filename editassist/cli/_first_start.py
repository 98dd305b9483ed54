"""What an installation is given so that there is something to review at once."""

from collections.abc import Callable

from django.conf import settings
from django.db import transaction

from editassist import config, sample
from editassist.accounts import credentials
from editassist.accounts.links import local_editor, sign_in_link
from editassist.batches import importing, work
from editassist.batches.models import Batch
from editassist.processes import LOOPBACK
from editassist.realms import Realm
from pipeline.wiki.dumps import DumpIndex
from pipeline.wiki.saving import BotPassword


def entrance(port: int) -> str:
    return settings.PUBLIC_URL or sign_in_link(f"http://{LOOPBACK}:{port}")


def queue_sample() -> None:
    _once(_sample_from_files)


def prepare_practice() -> None:
    password = BotPassword("Editor@EditAssist", config.text("PRACTICE_PASSWORD"))
    credentials.store(local_editor(), "en", password)
    _once(_sample_from_farm)


def _once(queue: Callable[[], None]) -> None:
    """Runs a step on the first start only, so that a deleted sample does not come back."""
    marker = config.HOME / "sample-queued"
    if not marker.exists() and not Batch.objects.exists():
        with transaction.atomic():
            queue()
    marker.touch()


def _sample_from_files() -> None:
    with DumpIndex() as index:
        for path in sample.EXPORTS.values():
            list(index.add_export(path))
        for lang in index.languages:
            batch = importing.new_offline_batch(
                None, f"Sample ({lang})", Realm.SAMPLE, lang, sample.sources(lang)
            )
            list(importing.import_subjects(batch, index))


def _sample_from_farm() -> None:
    for lang in sample.EXPORTS:
        titles = [page.title for page in sample.subjects(lang)]
        work.start_batch(local_editor(), lang, sample.sources(lang), titles, name=f"Practice ({lang})")
