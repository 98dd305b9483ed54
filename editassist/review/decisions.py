"""Accepting, rejecting and taking either back. The first decision on a suggestion stands."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from editassist.review import mappings
from editassist.review.models import Classified, Decision, Mapping, Suggestion
from editassist.review.vocabulary import Reason, Verdict
from editassist.storage import dump
from pipeline import suggestion as proposals

State = Suggestion.State


@transaction.atomic
def accept(suggestion: Suggestion, editor: User, approved: proposals.Suggestion) -> bool:
    if approved.blocked:
        raise ValueError("A suggestion with an error cannot be accepted.")
    verdict = Verdict.ACCEPTED if approved.changes == suggestion.proposal.changes else Verdict.EDITED
    _lock_mapping(suggestion)
    if decided := _decide(suggestion, editor, verdict, approved):
        Mapping.objects.filter(pk=suggestion.mapping_id).update(accepted=F("accepted") + 1)
    return decided


@transaction.atomic
def reject(suggestion: Suggestion, editor: User, reason: Reason) -> bool:
    _lock_mapping(suggestion)
    decided = _decide(suggestion, editor, Verdict.REJECTED, suggestion.proposal, reason)
    if decided and reason == Reason.NOT_SAME_FIELD:
        mappings.correct(suggestion.mapping_id, False, editor)
    return decided


def may_undo(decision: Decision, editor: User) -> bool:
    return decision.edit_id is None and (decision.editor_id == editor.pk or editor.is_staff)


@transaction.atomic
def undo(suggestion: Suggestion, editor: User) -> bool:
    mapping = _lock_mapping(suggestion)
    decision = Decision.objects.select_for_update().filter(suggestion=suggestion).first()
    if not decision or not may_undo(decision, editor):
        return False
    decision.delete()
    state = State.WITHHELD if mapping.verdict is False else State.OPEN
    Suggestion.objects.filter(pk=suggestion.pk).update(state=state)
    if decision.accepted:
        Mapping.objects.filter(pk=mapping.pk).update(accepted=F("accepted") - 1)
    elif decision.reason == Reason.NOT_SAME_FIELD and mapping.verdict_by_id == decision.editor_id:
        mappings.correct(mapping.pk, None, editor)
    return True


def _lock_mapping(suggestion: Suggestion) -> Mapping:
    """Everything that writes both locks the mapping before its suggestions, so nothing deadlocks."""
    return Mapping.objects.select_for_update().get(pk=suggestion.mapping_id)


def _decide(
    suggestion: Suggestion, editor: User, verdict: Verdict, judged: proposals.Suggestion, reason: str = ""
) -> bool:
    if not Suggestion.objects.filter(pk=suggestion.pk, state=State.OPEN).update(state=State.DECIDED):
        return False
    today = timezone.localdate()
    Decision.objects.create(
        suggestion_id=suggestion.pk,
        editor=editor,
        verdict=verdict,
        reason=reason,
        proposal_json=dump(judged),
        week=today - timedelta(days=today.weekday()),
        **{column.attname: getattr(suggestion, column.attname) for column in Classified._meta.fields},
    )
    return True
