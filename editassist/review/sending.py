"""Sends an edit at most once: it is recorded first, and looked for on the wiki after any doubt."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from editassist import config
from editassist.review import mappings, refresh, snapshots
from editassist.review.models import PENDING, Article, Decision, Edit
from editassist.wikis import wikis
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.wiki.errors import WikiError
from pipeline.wiki.history import Revision, find_edit, page_at
from pipeline.wiki.saving import Editor, EditRequest, Refusal, Refused, Saved, Unclear

State = Edit.State

IN_DOUBT = say(
    "It is not clear yet whether the edit was saved. Try again in a minute: it is never saved twice."
)
_ADVICE = {
    Refusal.CONFLICT: say("Somebody edited the article just now. Save again to apply your changes to it."),
    Refusal.DELETED: say("The article has been deleted since it was scanned."),
    Refusal.PROTECTED: say("The article is protected. You can post the evidence note on its talk page."),
    Refusal.BLOCKED: say("Your account or address is blocked from editing this page."),
    Refusal.FILTER_WARNING: say("An abuse filter warns about this edit. Save again only if you are sure."),
    Refusal.FILTER_DISALLOWED: say("An abuse filter does not allow this edit. Change it or undo it."),
    Refusal.CAPTCHA: say("The wiki asks you to solve a captcha."),
    Refusal.SPAM: say("A link is on the wiki’s spam list. Undo that suggestion and give another reference."),
    Refusal.WAIT: say("The wiki cannot take the edit now. Wait a minute and save again."),
    Refusal.SIGNED_OUT: say("The wiki no longer accepts your credentials. Renew them in Settings."),
    Refusal.NO_RIGHT: say("Your credentials may not edit. They need the grant “Edit existing pages”."),
    Refusal.OTHER: say("The wiki refused the edit."),
}


class Detail(NamedTuple):
    message: Message
    label: str = ""  # of the row that it is about


@dataclass
class NotSaved(Exception):
    """The editor's decisions are untouched."""

    message: Message
    details: tuple[Detail, ...] = ()
    refused: Refused | None = None
    to_acknowledge: str = ""  # sent back to save in spite of the details
    is_outdated: bool = False


def settle(article: Article) -> list[Edit]:
    """Finds out what became of attempts in doubt. Gives those that turn out saved."""
    return [edit for edit in article.edits.filter(state__in=PENDING) if _settle(edit)]


def _settle(edit: Edit) -> bool:
    # The wiki may still be working on a request whose answer was lost, and its sender may still be waiting.
    patience = timedelta(seconds=config.claim_seconds() * (5 if edit.state == State.SENDING else 1))
    is_overdue = timezone.now() - edit.created > patience
    if revision := find_on_wiki(edit):
        mark_found(edit, revision)
    elif is_overdue:
        _mark_refused(edit, str(say("The wiki did not answer, and has no such edit.")))
    return bool(revision)


def find_on_wiki(edit: Edit) -> Revision | None:
    return find_edit(wikis()[edit.article.lang], edit.base, edit.marker)


def send(edit: Edit, decisions: list[Decision], editor: Editor, request: EditRequest) -> Edit:
    _begin(edit, decisions)
    outcome = editor.save(request)
    if isinstance(outcome, Saved):
        return _mark_saved(edit, replace(edit.base, wikitext=request.text, revision=outcome.revision))
    if isinstance(outcome, Refused):
        _mark_refused(edit, outcome.info or outcome.code)
        raise NotSaved(_ADVICE[outcome.reason], refused=outcome)
    if not isinstance(outcome, Unclear):
        nothing_to_do = say("The article has this text already.")
        _mark_refused(edit, str(nothing_to_do))
        raise NotSaved(nothing_to_do, is_outdated=True)
    Edit.objects.filter(pk=edit.pk, state=State.SENDING).update(state=State.UNCLEAR, created=timezone.now())
    try:
        if revision := find_on_wiki(edit):
            return mark_found(edit, revision)
    except WikiError as error:
        raise NotSaved(IN_DOUBT, (Detail(error.message),)) from error
    raise NotSaved(IN_DOUBT, (Detail(outcome.message),))


@transaction.atomic
def _begin(edit: Edit, decisions: list[Decision]) -> None:
    User.objects.select_for_update().get(pk=edit.editor_id)
    _check_rate(edit.editor)
    # A mistake should not have to stand until tomorrow.
    if not edit.undoes_id:
        _check_daily_cap(edit.editor)
    register(edit, decisions)


@transaction.atomic
def register(edit: Edit, decisions: list[Decision]) -> None:
    """Of two requests for the same decisions, or for the same undo, only the first gets past this."""
    refresh.lock(edit.article_id)
    if edit.article.edits.filter(state__in=PENDING).exists():
        raise NotSaved(IN_DOUBT)
    if edit.undoes_id and Edit.objects.get(pk=edit.undoes_id).state != State.SAVED:
        raise NotSaved(say("This edit is undone already."))
    edit.save()
    unsaved = Decision.objects.filter(pk__in=[decision.pk for decision in decisions], edit=None)
    if unsaved.update(edit=edit) != len(decisions):
        raise NotSaved(say("Your decisions have changed or been saved in the meantime. Reload the article."))


def _check_rate(editor: User) -> None:
    sent = Edit.objects.filter(editor=editor).exclude(state=State.REFUSED)
    if sent.filter(created__gt=timezone.now() - timedelta(minutes=1)).count() >= settings.EDITS_PER_MINUTE:
        raise NotSaved(
            say("You can save %(limit)s edits a minute. Wait a moment.", limit=settings.EDITS_PER_MINUTE)
        )


def _check_daily_cap(editor: User) -> None:
    today = Edit.objects.filter(editor=editor, undoes=None, created__gt=timezone.now() - timedelta(days=1))
    if today.exclude(state=State.REFUSED).count() >= settings.EDITS_PER_DAY:
        raise NotSaved(
            say(
                "You have reached the limit of %(limit)s edits in 24 hours. Your decisions are kept.",
                limit=settings.EDITS_PER_DAY,
            )
        )


def mark_found(edit: Edit, revision: Revision) -> Edit:
    """For an edit that turned up in the wiki's history."""
    saved = page_at(wikis()[edit.article.lang], revision.id)
    return _mark_saved(
        edit, replace(edit.base, wikitext=saved.wikitext if saved else "", revision=revision.id)
    )


def _mark_saved(edit: Edit, page: Page) -> Edit:
    with transaction.atomic():
        refresh.lock(edit.article_id)
        Edit.objects.filter(pk=edit.pk, state__in=PENDING).update(state=State.SAVED, revision=page.revision)
        if edit.undoes_id:
            _take_back(edit.undoes_id)
        snapshots.note(edit.article, page)
        refresh.refresh(edit.article_id)
    edit.refresh_from_db()
    return edit


def _take_back(edit_id: int) -> None:
    """The decisions of an undone edit no longer stand, so its suggestions are open again."""
    if Edit.objects.filter(pk=edit_id, state=State.SAVED).update(state=State.UNDONE):
        for decision in Decision.objects.filter(edit=edit_id).order_by("suggestion__mapping"):
            mappings.count_acceptance(decision.realm, decision.proposal.mapping, -1)


@transaction.atomic
def _mark_refused(edit: Edit, why: str) -> None:
    if Edit.objects.filter(pk=edit.pk, state__in=PENDING).update(state=State.REFUSED, refusal=why):
        edit.decisions.update(edit=None)
