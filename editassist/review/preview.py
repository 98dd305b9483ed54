"""Has the wiki render an article's suggestions, shortly before an editor sees them."""

from datetime import timedelta

import nh3
from django.db import transaction
from django.utils import timezone

from editassist.review import dumped
from editassist.review.live import live_page
from editassist.review.models import Article, Decision, Snapshot, Suggestion
from editassist.storage import digest, dump
from editassist.wikis import wikis
from pipeline import suggestion as proposals
from pipeline.checks.verify import verify
from pipeline.page import Page

FRESH = timedelta(minutes=15)  # an older scan is checked against the live article

# No images, links, styles, classes or ids: nothing loads, and nothing can pose as a part of our page.
_TAGS = (
    "table caption thead tbody tfoot tr th td div span p br hr ul ol li dl dt dd b i strong em small sub sup "
    "abbr bdi cite code a"
)
_ATTRIBUTES = {"*": {"dir", "lang"}, "td": {"colspan", "rowspan"}, "th": {"colspan", "rowspan"}}


def sanitise(html: str) -> str:
    return nh3.clean(html, tags=set(_TAGS.split()), attributes=_ATTRIBUTES, link_rel=None)


def candidates(article: Article) -> list[Suggestion]:
    return list(article.suggestions.select_related("decision").order_by("-score", "pk"))


def to_render(suggestions: list[Suggestion], conflicts: bool) -> dict[Suggestion, proposals.Suggestion]:
    """What is accepted and not saved yet, and what is open in the queue that the editor is in."""
    chosen = {}
    for suggestion in suggestions:
        decision: Decision | None = getattr(suggestion, "decision", None)
        if decision and decision.accepted and not decision.edit_id:
            chosen[suggestion] = decision.proposal
        elif suggestion.state == Suggestion.State.OPEN and (conflicts or not suggestion.conflict):
            chosen[suggestion] = suggestion.proposal
    return chosen


def key_of(rendered: dict[Suggestion, proposals.Suggestion]) -> str:
    return digest([proposal.changes for proposal in rendered.values()])


def prepare(article: Article, conflicts: bool = False) -> list[int]:
    """Gives the ids of the suggestions whose findings changed. Raises WikiError."""
    if article.snapshot.from_dump:
        dumped.check(article)
    snapshot = article.snapshot
    rendered = to_render(candidates(article), conflicts)
    if not article.is_on_wiki or not rendered or snapshot.previewed == key_of(rendered):
        return []
    verification = verify(wikis()[article.lang], _page_to_check(article), list(rendered.values()))
    with transaction.atomic():
        # A rescan during the requests has made all of this out of date.
        if not Snapshot.objects.filter(pk=article.pk, taken=snapshot.taken).update(
            before_html=sanitise(verification.before_html),
            after_html=sanitise(verification.after_html),
            previewed=key_of(rendered),
        ):
            return []
        changed = [
            suggestion.pk
            for suggestion, verified in zip(rendered, verification.suggestions, strict=True)
            if _store(suggestion, verified)
        ]
    snapshot.refresh_from_db()
    return changed


def _page_to_check(article: Article) -> Page:
    is_stale = article.snapshot.taken < timezone.now() - FRESH
    return live_page(article) if is_stale else article.snapshot.page


def _store(suggestion: Suggestion, verified: proposals.Suggestion) -> bool:
    """A decided suggestion stays as it was judged. Saving verifies it again."""
    still_open = Suggestion.objects.filter(pk=suggestion.pk, state=Suggestion.State.OPEN)
    stored = suggestion.state == Suggestion.State.OPEN and still_open.update(
        proposal_json=dump(verified), tier=verified.tier.value
    )
    return bool(stored) and verified.findings != suggestion.proposal.findings
