"""The model stage: fetched pages go through the pipeline and what it finds is recorded."""

import logging
import threading
from functools import cache, partial
from typing import Any

from django.core.cache import cache as store
from django.db import transaction
from django.db.models import QuerySet

from editassist import config
from editassist.batches import scheduling
from editassist.batches.models import Batch, Library, Line
from editassist.review import intake, mappings
from editassist.storage import unpack
from editassist.wikis import translator, wikidata, wikis
from editassist.workers import heartbeat
from pipeline.page import Page
from pipeline.policy import Policies, load_policies
from pipeline.suggestion import Comparison, Result
from pipeline.tablemodel.loading import load_spotter

AT_ONCE = 25  # articles: enough to share look-ups, few enough that a quick check hardly waits
MAX_PAGE_BYTES = 2_097_152  # MediaWiki's own default

logger = logging.getLogger(__name__)
_loading = threading.Lock()


def compare_some() -> bool:
    return scheduling.take_turn("last_compare", _turn)


def load_models() -> dict[str, Any]:
    """The Scanner's arguments that are costly to make; they are made once in a process."""
    with _loading:
        return _load_models()


@cache
def _load_models() -> dict[str, Any]:
    # Imported here because the web process, which must not load torch, imports this module's tasks.
    import torch

    from pipeline.align.methods import load_aligner

    with heartbeat.timed("load models"):
        models = {"aligner": load_aligner(), "translator": translator()}
        load_spotter(models["aligner"])
    heartbeat.note_device(f"CUDA: {torch.cuda.get_device_name()}" if torch.cuda.is_available() else "CPU")
    return models


def _turn(batch: Batch) -> bool:
    if not batch.lines.filter(stage=Line.Stage.COMPARE).exists():
        return False
    try:
        options = {**load_models(), "policies": _policies()}
    except Exception as error:  # whatever the cause, the articles are not to blame
        logger.error("Cannot compare: %s", error)
        scheduling.postpone(batch, str(error), 30)
        return False
    return scheduling.work_on(batch, Line.Stage.COMPARE, AT_ONCE, partial(_compare, options))


def _policies() -> Policies:
    path = config.HOME / "policy.toml"
    return load_policies(path if path.exists() else None)


def _compare(options: dict[str, Any], batch: Batch, ours: QuerySet[Line]) -> None:
    from pipeline.scan import Scanner, Subject

    subjects = {}
    libraries = set()
    for pk, packed, library in ours.order_by("id").values_list("pk", "pages", "library_id"):
        target, *sources = pages = unpack(packed, list[Page])
        if any(len(page.wikitext.encode()) > MAX_PAGE_BYTES for page in pages):
            scheduling.finish(ours.filter(pk=pk), Result.FAILED, "The page or a counterpart is over 2 MiB.")
        else:
            subjects[pk] = Subject(target, tuple(sources))
            libraries.add(library)
    if batch.offline:
        own = [page for subject in subjects.values() for page in (subject.target, *subject.sources)]
        context: dict[str, Any] = {"library": _library(libraries) + own}
    else:
        context = {"wikis": wikis(), "wikidata": wikidata(), "store": store}
    with heartbeat.timed("compare"):
        scanner = Scanner(**options, **context, recall=partial(mappings.recall, realm=batch.realm))
        comparisons = scanner.compare(list(subjects.values()))
    with heartbeat.timed("record"):
        for (pk, subject), comparison in zip(subjects.items(), comparisons, strict=True):
            _record(batch, ours.filter(pk=pk), subject.target, comparison)


def _library(ids: set[int | None]) -> list[Page]:
    packed = Library.objects.filter(pk__in=[pk for pk in ids if pk]).values_list("pages", flat=True)
    return list({(p.lang, p.title): p for data in packed for p in unpack(data, list[Page])}.values())


@transaction.atomic
def _record(batch: Batch, row: QuerySet[Line], target: Page, comparison: Comparison) -> None:
    """The result and the suggestions are stored together, and only while the article is still ours."""
    if row.select_for_update().values_list("pk"):
        found = intake.record(batch, target, comparison)
        pairs = len(comparison.sources)
        scheduling.finish(row, comparison.result, comparison.error, suggestions=found, pairs=pairs)
