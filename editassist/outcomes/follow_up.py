"""Re-reads each saved field as it stood 48 hours and 30 days after the edit."""

import logging
from bisect import bisect_left
from datetime import timedelta
from functools import cache

from django.db import transaction
from django.utils import timezone

from editassist.outcomes.judging import judge
from editassist.outcomes.models import Check
from editassist.realms import current_realm
from editassist.review.models import Decision, Edit
from editassist.review.vocabulary import Outcome
from editassist.wikis import wikis
from pipeline.infobox import BoxMark
from pipeline.page import Page
from pipeline.read.locate import completed, field_values
from pipeline.read.markup import Unreadable
from pipeline.wiki.errors import WikiError
from pipeline.wiki.history import Revision, page_at, revisions_since

COLUMNS = {2: "after_2_days", 30: "after_30_days"}
EDITS_PER_RUN = 100

logger = logging.getLogger(__name__)


def check_due() -> None:
    unreachable: set[str] = set()
    for days in COLUMNS:
        for edit in _due(days):
            if edit.article.lang in unreachable:
                continue
            try:
                _store(_checks(edit, days))
            except WikiError as error:
                unreachable.add(edit.article.lang)
                logger.warning("The edit of %s will be checked later: %s", edit.article, error)


def _due(days: int) -> list[Edit]:
    unchecked = Decision.objects.filter(realm=current_realm(), **{COLUMNS[days]: ""}).exclude(edit=None)
    saved = Edit.objects.filter(
        pk__in=unchecked.values("edit"),
        revision__isnull=False,
        created__lte=timezone.now() - timedelta(days=days),
    )
    # In no fixed order, so that one wiki that stays away cannot hold up the others.
    return list(saved.select_related("article").order_by("?")[:EDITS_PER_RUN])


def _checks(edit: Edit, days: int) -> list[Check]:
    """From the history, so that a check that runs late still measures the right moment."""
    wiki, saved = wikis()[edit.article.lang], edit.revision or 0
    due = edit.created + timedelta(days=days)
    later = [
        revision
        for revision in revisions_since(wiki, edit.base.page_id or 0, saved)
        if revision.timestamp <= due
    ]

    @cache
    def page(revision: int) -> Page | None:
        return page_at(wiki, revision)

    def check(decision: Decision) -> Check:
        changes, box = decision.proposal.changes, completed(decision.proposal.box, edit.base)
        earlier = field_values(edit.base, box)

        def outcome_at(revision: int) -> Outcome:
            return judge(changes, _fields(page(revision), box), earlier, edit.article.lang)

        outcome = outcome_at(later[-1].id if later else saved)
        if outcome == Outcome.KEPT or not later:
            return Check(decision=decision, days=days, outcome=outcome)
        cause: Revision = later[
            bisect_left(later, True, key=lambda revision: outcome_at(revision.id) == outcome)
        ]
        return Check(
            decision=decision,
            days=days,
            outcome=outcome,
            revision=cause.id,
            user=cause.user,
            summary=cause.summary,
        )

    return [check(decision) for decision in edit.decisions.all()]


def _fields(page: Page | None, box: BoxMark) -> dict[str, str]:
    try:
        return field_values(page, box) if page else {}
    except Unreadable:
        return {}


@transaction.atomic
def _store(checks: list[Check]) -> None:
    Check.objects.bulk_create(checks, ignore_conflicts=True)
    for check in checks:
        Decision.objects.filter(pk=check.decision_id).update(**{COLUMNS[check.days]: check.outcome})
