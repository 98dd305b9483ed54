"""Articles and their sources as the wikis have them now. What is seen is kept. All raise WikiError."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from editassist.review import snapshots
from editassist.review.models import Article, Snapshot
from editassist.wikis import wikis
from pipeline.checks import still_states
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.suggestion import Origin
from pipeline.wiki.client import PER_REQUEST
from pipeline.wiki.errors import WikiError


class ArticleGone(WikiError):
    def __init__(self) -> None:
        super().__init__(say("The article has been deleted or made a redirect since it was scanned."))


def look_again(lang: str, known: Sequence[Snapshot]) -> list[Page | None]:
    """By id where there is one, because an article may have been moved."""
    scanned = [snapshot.page for snapshot in known]
    by_id = wikis()[lang].pages_by_id(page.page_id for page in scanned if page.page_id)
    by_title = wikis()[lang].pages((page.title for page in scanned if not page.page_id), ())
    pages = [by_id[page.page_id] if page.page_id else by_title[page.title] for page in scanned]
    for snapshot, page in zip(known, pages, strict=True):
        snapshots.note(snapshot.article, page)
    return pages


def live_page(article: Article) -> Page:
    [page] = look_again(article.lang, [article.snapshot])
    if page is None:
        raise ArticleGone
    return page


def check_dumped(article: Article, upcoming: Iterable[int]) -> None:
    """A dump can be weeks old, so it meets the wiki before review. Upcoming articles share the request."""
    others = Snapshot.objects.filter(article__in=upcoming, article__lang=article.lang, from_dump=True)
    look_again(article.lang, [article.snapshot, *others.exclude(pk=article.pk)[: PER_REQUEST - 1]])
    article.refresh_from_db()


def changed_sources(origins: Sequence[Origin]) -> Iterator[Message]:
    """A value that its own wiki has since dropped may have been a mistake, or vandalism."""
    by_page = defaultdict(list)
    for origin in origins:
        by_page[origin.lang, origin.title].append(origin)
    for (lang, title), rows in by_page.items():
        page = wikis()[lang].pages([title], ())[title]
        for origin in rows:
            if page is None or (page.revision != origin.revision and not still_states(page, origin)):
                yield say(
                    "The row “%(label)s” of %(source)s has changed since it was compared.",
                    label=origin.label,
                    source=f"{lang}:{title}",
                )
