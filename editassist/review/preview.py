"""Has the wiki render an article's suggestions, shortly before an editor sees them."""

from collections.abc import Collection
from datetime import timedelta

import nh3
from django.db import transaction
from django.utils import timezone

from editassist.review import offers, refresh, template_edits
from editassist.review.live import live_page
from editassist.review.models import Article, Snapshot, Suggestion
from editassist.review.offers import Offer
from editassist.storage import digest, dump
from editassist.wikis import wikis
from pipeline.checks import verify

FRESH = timedelta(minutes=15)  # an older scan is checked against the live article

# No images, links, styles, classes or ids: nothing loads, and nothing can pose as a part of our page.
_TAGS = (
    "table caption thead tbody tfoot tr th td div span p br hr ul ol li dl dt dd b i strong em small sub sup "
    "abbr bdi cite code a"
)
_ATTRIBUTES = {"*": {"dir", "lang"}, "td": {"colspan", "rowspan"}, "th": {"colspan", "rowspan"}}


def sanitise(html: str) -> str:
    return nh3.clean(html, tags=set(_TAGS.split()), attributes=_ATTRIBUTES, link_rel=None)


def to_render(shown: list[Offer], conflicts: bool) -> list[Offer]:
    """What is accepted and not saved yet, and what is open in the queue that the editor is in."""
    return [
        offer
        for offer in sorted(shown, key=lambda offer: offer.is_open)  # of two rivals, the first is previewed
        if (
            offer.decision
            and offer.decision.accepted
            and not (offer.decision.edit_id or offer.suggestion.cause)
        )
        or (offer.is_open and (conflicts or not offer.suggestion.conflict))
    ]


def is_due(article: Article, rendered: list[Offer]) -> bool:
    return bool(rendered) and (_is_stale(article) or article.snapshot.previewed != _key_of(rendered))


def prepare(article: Article, preferred: Collection[int] = (), conflicts: bool = False) -> None:
    """`preferred` are the suggestions that fit the editor's filters. Raises WikiError."""
    if not article.is_on_wiki:
        return
    if _is_stale(article):
        live_page(article)
        article.refresh_from_db()
    template_edits.block_in_article(article.pk, article.lang)
    snapshot = article.snapshot
    rendered = to_render(offers.one_for_each_value(offers.where(article=article.pk), preferred), conflicts)
    if not is_due(article, rendered):
        return
    verification = verify(wikis()[article.lang], snapshot.page, [offer.proposal for offer in rendered])
    with transaction.atomic():
        refresh.lock(article.pk)
        # A rescan or a save during the requests has made all of this out of date.
        same = Snapshot.objects.filter(pk=article.pk, compared=snapshot.compared, text_key=snapshot.text_key)
        if same.update(
            before_html=sanitise(verification.before_html),
            after_html=sanitise(verification.after_html),
            previewed=_key_of(rendered),
        ):
            for offer, verified in zip(rendered, verification.suggestions, strict=True):
                if offer.is_open:  # a decision keeps what was judged, and saving verifies it again
                    Suggestion.objects.filter(pk=offer.suggestion.pk).update(proposal_json=dump(verified))
            refresh.refresh(article.pk)
    article.refresh_from_db()


def _is_stale(article: Article) -> bool:
    return article.snapshot.from_dump or article.snapshot.seen < timezone.now() - FRESH


def _key_of(rendered: list[Offer]) -> str:
    return digest(sorted(digest(offer.proposal.changes) for offer in rendered))
