"""Keeps the latest revision that has been seen of each article, wherever it was seen."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from editassist.review import refresh
from editassist.review.models import Article, Pair, Snapshot
from editassist.review.titles import fold
from editassist.review.vocabulary import Cause
from editassist.storage import digest, pack
from pipeline.page import Page
from pipeline.policy import opts_out


def article_key(realm: str, page: Page) -> str:
    """By page id where there is one, so that rejections follow an article that is moved."""
    return digest(realm, page.lang, page.page_id or page.title)


def text_key(page: Page) -> str:
    return digest(page.wikitext)


def note_pages(realm: str, pages: Iterable[Page]) -> None:
    """Takes note of those that are known articles, and have changed."""
    by_key = {article_key(realm, page): page for page in pages}
    for snapshot in list(Snapshot.objects.slim().filter(article__key__in=by_key)):
        if _is_news(snapshot, page := by_key[snapshot.article.key]):
            note(snapshot.article, page)


def signatures(realm: str, pages: Iterable[Page]) -> dict[str, dict[str, str]]:
    """By title, then by source language."""
    known = Snapshot.objects.filter(article__key__in=[article_key(realm, page) for page in pages])
    return dict(known.values_list("article__title", "signatures"))


@transaction.atomic
def note(article: Article, page: Page | None) -> None:
    """Takes note of the article as its wiki has it now. None means that it is gone."""
    refresh.lock(article.pk)
    snapshot = Snapshot.objects.slim().get(pk=article.pk)
    if page is None:
        changed = snapshot.obstacle != Cause.GONE
        Snapshot.objects.filter(pk=article.pk).update(obstacle=Cause.GONE)
        _tell_what_draws_on(snapshot.article, snapshot.article.title)
    else:
        changed = keep(snapshot, page)
    Snapshot.objects.filter(pk=article.pk).update(seen=timezone.now(), from_dump=False)
    if changed:
        refresh.refresh(article.pk)


def keep(snapshot: Snapshot, page: Page) -> bool:
    """Stores the page, unless it or a later revision is stored. The caller holds the article's lock."""
    if not _is_news(snapshot, page):
        return False
    article = snapshot.article
    Snapshot.objects.filter(pk=article.pk).update(
        packed_page=pack(page),
        revision=page.revision or 0,
        text_key=text_key(page),
        obstacle=_obstacle(page),
        before_html="",
        after_html="",
        previewed="",
    )
    Article.objects.filter(pk=article.pk).update(title=page.title, folded_title=fold(page.title))
    _tell_what_draws_on(article, page.title)
    return True


def _is_news(snapshot: Snapshot, page: Page) -> bool:
    known = (snapshot.revision, snapshot.text_key, snapshot.obstacle, snapshot.article.title)
    revision = page.revision or 0
    return revision >= snapshot.revision and known != (revision, text_key(page), _obstacle(page), page.title)


def _obstacle(page: Page) -> str:
    if page.protected:
        return Cause.PROTECTED
    return Cause.OPTED_OUT if opts_out(page.wikitext) else ""


def _tell_what_draws_on(source: Article, new_title: str) -> None:
    """The articles that were compared with this one have to be refreshed, and must follow it if it moved."""
    pairs = Pair.objects.filter(source_title=source.title).values_list(
        "pk", "realm", "source_lang", "article"
    )
    articles = {
        pk: article for pk, realm, lang, article in pairs if (realm, lang) == (source.realm, source.lang)
    }
    if new_title != source.title:
        Pair.objects.filter(pk__in=articles).update(source_title=new_title)
    refresh.outdate(articles.values())
