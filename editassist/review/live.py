"""Articles and their sources as the wikis have them now."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from editassist.review.models import Article
from editassist.wikis import wikis
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.suggestion import Origin
from pipeline.wiki.errors import WikiError
from pipeline.write.patch import field_values


class ArticleGone(WikiError):
    def __init__(self) -> None:
        super().__init__(say("The article has been deleted since it was scanned."))


def live_pages(lang: str, scanned: Sequence[Page]) -> list[Page | None]:
    """By id where there is one, because an article may have been moved."""
    by_id = wikis()[lang].pages_by_id(page.page_id for page in scanned if page.page_id)
    by_title = wikis()[lang].pages((page.title for page in scanned if not page.page_id), ())
    return [by_id[page.page_id] if page.page_id else by_title[page.title] for page in scanned]


def live_page(article: Article) -> Page:
    [page] = live_pages(article.lang, [article.snapshot.page])
    if page is None:
        raise ArticleGone
    return page


def changed_sources(origins: Sequence[Origin]) -> Iterator[Message]:
    """A value that its own wiki has since dropped may have been a mistake, or vandalism."""
    by_page = defaultdict(list)
    for origin in origins:
        by_page[origin.lang, origin.title].append(origin)
    for (lang, title), rows in by_page.items():
        page = wikis()[lang].pages([title], ())[title]
        for origin in rows:
            if page is None or (page.revision != origin.revision and not _still_holds(page, origin)):
                yield say(
                    "The row “%(label)s” of %(source)s has changed since it was compared.",
                    label=origin.label,
                    source=f"{lang}:{title}",
                )


def _still_holds(page: Page, origin: Origin) -> bool:
    unmatched = origin.wikitext
    for name, wikitext in field_values(page).items():
        unmatched = unmatched.replace(f"| {name} = {wikitext}", "")
    return not unmatched.strip()
