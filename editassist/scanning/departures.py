"""Articles that a batch's lines no longer lead to: deleted, redirected, or dropped from the list."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import Exists, Q

from editassist.batches.models import Batch, Line
from editassist.review import intake, live
from editassist.review.models import Article, Snapshot
from editassist.review.snapshots import article_key
from editassist.review.titles import fold
from editassist.review.vocabulary import Cause
from pipeline.page import Page

DROPPED_AT_ONCE = 500


def key_of(batch: Batch, page_id: int | None, title: str = "") -> str:
    """The key of the article that a line of this batch leads to."""
    return article_key(batch.realm, Page(batch.target_lang, title, "", page_id))


def look_for_strays(
    batch: Batch, lines: Sequence[Line], titles: Iterable[str], found: Sequence[Page]
) -> None:
    """Asks what became of known articles whose title or line has just led elsewhere, or nowhere."""
    by_title = Q(article__folded_title__in=[fold(title) for title in titles])
    by_line = Q(article__key__in=[key_of(batch, line.page_id) for line in lines if line.page_id])
    present = {article_key(batch.realm, page) for page in found}
    strays = [
        snapshot
        for snapshot in Snapshot.objects.slim().filter(by_title | by_line)
        if (snapshot.article.realm, snapshot.article.lang) == (batch.realm, batch.target_lang)
        and snapshot.article.key not in present
        and snapshot.obstacle != Cause.GONE
    ]
    live.look_again(batch.target_lang, strays)


def release(batch: Batch, page_ids: Iterable[int | None]) -> None:
    """Takes those pages out of the batch that none of its lines leads to any more."""
    former = set(filter(None, page_ids))
    left = former - set(batch.lines.filter(page_id__in=former).values_list("page_id", flat=True))
    articles = Article.objects.filter(key__in=[key_of(batch, page_id) for page_id in left])
    intake.release(batch, articles.values_list("pk", flat=True))


def drop_unlisted(batch: Batch) -> bool:
    """A rescan's last step, so that a page listed under a new title is never out of the batch."""
    unlisted = batch.lines.filter(stage=Line.Stage.FETCH, listed=False)
    all_else_done = Batch.objects.filter(pk=batch.pk, state=Batch.State.RUNNING, cursor__isnull=True).exclude(
        Exists(batch.unfinished_lines().filter(listed=True))
    )
    if not (batch.listing and all_else_done.exists()):
        return False
    with transaction.atomic():
        page_by_line = dict(unlisted.select_for_update().values_list("pk", "page_id")[:DROPPED_AT_ONCE])
        unlisted.filter(pk__in=page_by_line).delete()
        release(batch, page_by_line.values())
    return bool(page_by_line)
