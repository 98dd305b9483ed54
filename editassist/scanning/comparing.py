"""The model stage: fetched pages go through the pipeline and what it finds is recorded."""

import logging
import threading
from contextlib import suppress
from functools import cache, partial
from typing import Any

from django.core.cache import cache as store
from django.db import transaction
from django.db.models import QuerySet

from editassist.batches import scheduling
from editassist.batches.models import Batch, Library, Line
from editassist.learning.store import Scope, corpora_of
from editassist.review import intake, mappings, policy, template_edits
from editassist.scanning.signatures import Signer
from editassist.storage import digest, unpack
from editassist.wikis import translator, wikidata, wikis
from editassist.workers import heartbeat
from pipeline.learn.answers import Question
from pipeline.learn.dumped import DumpLibrary
from pipeline.learn.lookups import WikiLibrary
from pipeline.page import Page
from pipeline.suggestion import Comparison, Result
from pipeline.tablemodel.loading import load_spotter
from pipeline.translate.mint import Mint
from pipeline.wiki.errors import WikiError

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
        options = {**load_models(), "policies": policy.from_file()}
    except Exception as error:  # whatever the cause, the articles are not to blame
        logger.error("Cannot compare: %s", error)
        scheduling.postpone(batch, str(error), 30)
        return False
    return scheduling.work_on(
        batch, Line.Stage.COMPARE, scheduling.COMPARED_AT_ONCE, partial(_compare, options)
    )


def _compare(options: dict[str, Any], batch: Batch, ours: QuerySet[Line]) -> None:
    from pipeline.scan import Scanner, Subject

    signer = Signer(batch, options["policies"])  # first, so that a mark set during the scan changes it
    subjects = {}
    libraries = set()
    for pk, packed, library_id in ours.order_by("id").values_list("pk", "pages", "library_id"):
        target, *sources = pages = unpack(packed, list[Page])
        if any(len(page.wikitext.encode()) > MAX_PAGE_BYTES for page in pages):
            scheduling.finish(ours.filter(pk=pk), Result.FAILED, "The page or a counterpart is over 2 MiB.")
        else:
            subjects[pk] = Subject(target, tuple(sources))
            libraries.add(library_id)
    if batch.offline:
        own = [page for subject in subjects.values() for page in (subject.target, *subject.sources)]
        corpora = corpora_of(Scope(batch.realm, batch.pk))
        context: dict[str, Any] = {"library": DumpLibrary(_library(libraries) + own, corpora)}
        if isinstance(options["translator"], Mint):  # a dump's scan contacts nothing
            options = {**options, "translator": None}
    else:
        corpora, items = corpora_of(Scope(batch.realm)), wikidata()
        context = {"library": WikiLibrary(wikis(), store, corpora, items), "wikidata": items}
    with heartbeat.timed("compare"):
        scanner = Scanner(**options, **context, recall=partial(mappings.recall, realm=batch.realm))
        comparisons = scanner.compare(list(subjects.values()))
    with heartbeat.timed("record"):
        for (pk, subject), comparison in zip(subjects.items(), comparisons, strict=True):
            pages = [subject.target, *subject.sources]
            _record(batch, ours.filter(pk=pk), pages, comparison, signer, scanner.answers)
    for template in () if batch.offline else context["library"].edited:
        with suppress(WikiError):  # opening or saving an article checks its template too
            template_edits.block_everywhere(batch.realm, template)


def _library(ids: set[int | None]) -> list[Page]:
    packed = Library.objects.filter(pk__in=[pk for pk in ids if pk]).values_list("pages", flat=True)
    return list(
        {(page.lang, page.title): page for data in packed for page in unpack(data, list[Page])}.values()
    )


@transaction.atomic
def _record(
    batch: Batch,
    line: QuerySet[Line],
    pages: list[Page],
    comparison: Comparison,
    signer: Signer,
    answers: dict[Question, str],
) -> None:
    """The result and the suggestions are stored together, and only while the line is still ours."""
    if line.select_for_update().values_list("pk"):
        signatures = signer.sign(pages)
        intake.record(batch, pages[0], pages[1:], comparison, signatures, answers)
        scheduling.finish(
            line,
            # Those that a mark or the policy withholds count too, since that can change at any time.
            Result.SUGGESTIONS if comparison.suggestions else comparison.result,
            comparison.error,
            comparison.rows,
            signature=digest(signatures),
            suggestions=len({suggestion.fingerprint for suggestion in comparison.suggestions}),
            pairs=len(comparison.sources),
        )
