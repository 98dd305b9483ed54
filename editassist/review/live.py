"""Articles and their sources as the wikis have them now."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from editassist.review.models import Article
from editassist.wikis import wikis
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.propose.patch import field_values
from pipeline.suggestion import Origin
from pipeline.wiki.errors import WikiError


class ArticleGone(WikiError):
    def __init__(self) -> None:
        super().__init__(say("The article has been deleted since it was scanned."))


def live_page(article: Article) -> Page:
    wiki, page_id = wikis()[article.lang], article.snapshot.page.page_id
    page = wiki.pages_by_id([page_id])[page_id] if page_id else wiki.pages([article.title], ())[article.title]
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
