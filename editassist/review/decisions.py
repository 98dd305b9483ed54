"""Accepting, rejecting and taking either back. The first decision on a suggestion stands."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from editassist.review import mappings, refresh
from editassist.review.models import Classified, Decision, Mark, Skip, Suggestion
from editassist.review.vocabulary import Reason, Verdict
from editassist.storage import dump
from pipeline import suggestion as proposals


def accept(
    suggestion: Suggestion, editor: User, approved: proposals.Suggestion, batch_id: int | None = None
) -> bool:
    """`batch_id` is the batch whose queue the editor is in, if any."""
    if approved.blocked:
        raise ValueError("A suggestion with an error cannot be accepted.")
    verdict = Verdict.ACCEPTED if approved.changes == suggestion.proposal.changes else Verdict.EDITED
    with _changing(suggestion):
        if decision := _decide(suggestion, editor, verdict, approved, batch_id):
            mappings.count_acceptance(suggestion.realm, approved.mapping, +1)
    return bool(decision)


def reject(suggestion: Suggestion, editor: User, reason: Reason, batch_id: int | None = None) -> bool:
    with _changing(suggestion):
        decision = _decide(suggestion, editor, Verdict.REJECTED, suggestion.proposal, batch_id, reason)
        if decision and reason == Reason.NOT_SAME_FIELD:
            with mappings.changing_marks(suggestion.mapping_id):
                Mark.objects.create(
                    mapping_id=suggestion.mapping_id, verdict=False, editor=editor, rejection=decision
                )
    if reason == Reason.NOT_SAME_FIELD:
        refresh.catch_up(refresh.WHILE_WAITING)
    return bool(decision)


def standing_on(suggestion: Suggestion) -> Decision | None:
    return Decision.objects.standing().filter(suggestion=suggestion).first()


def may_undo(decision: Decision, editor: User) -> bool:
    return decision.edit_id is None and (decision.editor_id == editor.pk or editor.is_staff)


def undo(suggestion: Suggestion, editor: User) -> bool:
    with _changing(suggestion):
        decision = standing_on(suggestion)
        if not decision or not may_undo(decision, editor):
            return False
        if decision.accepted:
            mappings.count_acceptance(decision.realm, decision.proposal.mapping, -1)
        mark = Mark.objects.filter(rejection=decision).first()
        with mappings.changing_marks(mark.mapping_id) if mark else nullcontext():
            decision.delete()  # and with it, its mark
    if mark:
        refresh.catch_up(refresh.WHILE_WAITING)
    return True


@contextmanager
def _changing(suggestion: Suggestion) -> Iterator[None]:
    refresh.catch_up_on([suggestion.article_id])
    with transaction.atomic():
        refresh.lock(suggestion.article_id)
        yield
        refresh.refresh(suggestion.article_id)


def _decide(
    suggestion: Suggestion,
    editor: User,
    verdict: Verdict,
    judged: proposals.Suggestion,
    batch_id: int | None,
    reason: str = "",
) -> Decision | None:
    if not Suggestion.objects.filter(pk=suggestion.pk, state=Suggestion.State.OPEN).exists():
        return None
    Skip.objects.filter(editor=editor, suggestion=suggestion).delete()  # so that it is seen if it comes back
    today = timezone.localdate()
    return Decision.objects.create(
        suggestion_id=suggestion.pk,
        batch_id=_credited_batch(suggestion, editor, batch_id),
        editor=editor,
        verdict=verdict,
        reason=reason,
        proposal_json=dump(judged),
        week=today - timedelta(days=today.weekday()),
        **{column.attname: getattr(suggestion, column.attname) for column in Classified._meta.fields},
    )


def _credited_batch(suggestion: Suggestion, editor: User, in_view: int | None) -> int | None:
    """Of those that hold the suggestion: the one in view, else the editor's first, else the first."""
    batches = suggestion.article.batches.values_list("pk", "owner", "source_langs")
    holding = [
        (pk != in_view, owner != editor.pk, pk)
        for pk, owner, langs in batches
        if suggestion.source_lang in langs
    ]
    return min(holding)[-1] if holding else None
