"""An editor's accepted suggestions for one article, as one edit. Any of these may raise WikiError."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from django.contrib.auth.models import User
from django.utils import timezone

from editassist.accounts.credentials import wiki_editor
from editassist.review import comparisons, policy, rendered, sending, summaries, template_edits
from editassist.review.live import changed_sources, live_page
from editassist.review.models import PENDING, Article, Decision, Edit
from editassist.review.queue import unsaved_decisions
from editassist.review.sending import Detail, NotSaved
from editassist.review.shown import change_digest
from editassist.storage import digest, dump
from editassist.wikis import wikis
from pipeline.checks import recheck, verify
from pipeline.checks.template_edits import TEMPLATE_CHANGED, is_overtaken
from pipeline.jsonlines import BadInput
from pipeline.message import say
from pipeline.page import Page
from pipeline.policy import opts_out
from pipeline.suggestion import Suggestion
from pipeline.wiki.history import page_at
from pipeline.wiki.saving import EditRequest
from pipeline.write.patch import CannotPatch, FieldChanged, build_patch, reverse_patch


@dataclass(frozen=True, slots=True)
class Answers:
    """The editor's summary, and their replies to what stopped an earlier attempt."""

    summary: str = ""
    acceptances: str = ""  # `identify` of those that the page showed
    cards: Sequence[str] = ()  # `change_digest` of each accepted card there; a page with none sends ""
    acknowledged: str = ""
    filter_id: str = ""
    captcha_id: str = ""
    captcha_answer: str = ""


class NotAsShown(NotSaved):
    """The page showed other acceptances than those that stand."""


@dataclass(frozen=True, slots=True)
class Unsent:
    edit: Edit  # not stored yet
    decisions: list[Decision]
    text: str
    started: datetime


def accepted(article: Article, editor: User) -> list[Decision]:
    own = Decision.objects.filter(suggestion__article=article).values_list("pk", flat=True)
    return list(unsaved_decisions(editor).filter(pk__in=list(own)).order_by("pk"))


def identify(article: Article, decisions: Sequence[Decision]) -> str:
    """The same for every attempt at these decisions, whether we send it or the editor does."""
    return digest(article.key, [(made.pk, made.created) for made in decisions])[: summaries.MARKER_LENGTH]


def save(article: Article, editor: User, answers: Answers) -> Edit:
    if done := _saved_already(article, editor, answers.acceptances):
        return done
    return _send(draft(article, editor, answers), answers)


def draft(article: Article, editor: User, answers: Answers) -> Unsent:
    """The accepted changes on the article's current revision, through every check again."""
    _require_wiki(article)
    if not (decisions := accepted(article, editor)):
        raise NotSaved(say("Accept a suggestion first."))
    if not _were_shown(article, decisions, answers):
        raise NotAsShown(say("Your acceptances have changed since that page was shown. They are now these."))
    proposals = [decision.proposal for decision in decisions]
    started = timezone.now()
    page = live_page(article)
    if opts_out(page.wikitext):
        raise NotSaved(say("The article now asks tools to leave it alone."))
    text = _patched(page, proposals)
    _check_renderings(article, decisions)
    _check_templates(article, proposals)
    _check(article, page, proposals, answers.acknowledged)
    return Unsent(_edit_of(article, editor, decisions, page, answers.summary), decisions, text, started)


def confirm_saved_by_hand(article: Article, editor: User) -> Edit:
    """Finds an edit that was finished in the wiki's own form, by the marker in its summary."""
    _require_wiki(article)
    decisions = accepted(article, editor)
    edit = _edit_of(article, editor, decisions, article.snapshot.page, "")
    wiki = wikis()[article.lang]
    if not (found := sending.find_on_wiki(edit)):
        raise NotSaved(say("The wiki has no edit with this summary yet. Publish it there first."))
    edit = _edit_of(article, editor, decisions, page_at(wiki, found.parent) or edit.base, "")
    edit.summary, edit.created = found.summary, found.timestamp
    sending.register(edit, decisions)
    return sending.mark_found(edit, found)


def undo(edit: Edit, answers: Answers) -> Edit:
    """Takes back our own lines and leaves everybody else's later work."""
    article = edit.article
    _require_wiki(article)
    sending.settle(article)
    if done := edit.undos.filter(state=Edit.State.SAVED).first():
        return done
    if edit.state != Edit.State.SAVED or edit.undoes_id:
        raise NotSaved(say("Only a saved edit can be undone."))
    started = timezone.now()
    page = live_page(article)
    proposals = [decision.proposal for decision in edit.decisions.order_by("pk")]
    try:
        text = reverse_patch(page, edit.base, proposals).apply(page.wikitext)
    except CannotPatch as error:
        raise NotSaved(say("These lines have been edited since. Undo the edit on the wiki.")) from error
    marker = digest("undo", edit.marker)[: summaries.MARKER_LENGTH]
    summary = summaries.compose(
        answers.summary, summaries.undo_credit(article.lang, edit.revision or 0), marker
    )
    reversal = Edit(
        article=article, editor=edit.editor, undoes=edit, marker=marker, summary=summary, base_json=dump(page)
    )
    return _send(Unsent(reversal, [], text, started), answers)


def _require_wiki(article: Article) -> None:
    if not article.is_on_wiki:
        raise NotSaved(
            say("This article is not from the wiki that EditAssist is using, so it cannot be saved.")
        )


def _were_shown(article: Article, decisions: Sequence[Decision], answers: Answers) -> bool:
    """Any decision renews the Save button, but not the other cards, so each card speaks for itself."""
    changes = {change_digest(decision.proposal) for decision in decisions}
    cards_agree = not answers.cards or set(filter(None, answers.cards)) == changes
    return cards_agree and answers.acceptances in ("", identify(article, decisions))


def _saved_already(article: Article, editor: User, acceptances: str) -> Edit | None:
    """A second click, or a retry after a lost reply, gets the first one's result."""
    _require_wiki(article)
    sending.settle(article)
    if article.edits.filter(state__in=PENDING).exists():
        raise NotSaved(sending.IN_DOUBT)
    return article.edits.filter(editor=editor, state=Edit.State.SAVED, marker=acceptances).first()


def _edit_of(article: Article, editor: User, decisions: list[Decision], page: Page, text: str) -> Edit:
    proposals = [decision.proposal for decision in decisions]
    marker = identify(article, decisions)
    text = text or summaries.description(article.lang, proposals)
    summary = summaries.compose(text, summaries.credit(article.lang, proposals), marker)
    return Edit(article=article, editor=editor, marker=marker, summary=summary, base_json=dump(page))


def _patched(page: Page, proposals: Sequence[Suggestion]) -> str:
    try:
        return build_patch(page, proposals).apply(page.wikitext)
    except FieldChanged as error:
        now = say("It now reads: %(wikitext)s", wikitext=error.now or "—")
        raise NotSaved(error.message, (Detail(now),), is_outdated=True) from error
    except CannotPatch as error:
        raise NotSaved(error.message) from error


def _check_renderings(article: Article, decisions: Sequence[Decision]) -> None:
    if outdated := rendered.outdated_decisions(article, decisions):
        why = say("The source’s template no longer shows what was compared.")
        details = tuple(Detail(why, decision.proposal.label) for decision in outdated)
        raise NotSaved(say("A value has changed in its source."), details, is_outdated=True)


def _check_templates(article: Article, proposals: Sequence[Suggestion]) -> None:
    if overtaken := list(filter(is_overtaken, template_edits.judged(article.lang, proposals))):
        details = tuple(Detail(TEMPLATE_CHANGED, proposal.label) for proposal in overtaken)
        raise NotSaved(say("The infobox’s template has changed."), details, is_outdated=True)


def _check(article: Article, page: Page, proposals: Sequence[Suggestion], acknowledged: str) -> None:
    """Stops for any finding that the editor did not see when they accepted."""
    try:
        policies = policy.from_file()
    except BadInput as error:
        raise NotSaved(
            say("Nothing can be saved until the policy is mended: %(cause)s", cause=error)
        ) from error
    rechecked = [
        recheck(
            comparisons.context_for(article, _with_others(page, proposals, proposal), proposal, policies),
            proposal,
        )
        for proposal in proposals
    ]
    verified = verify(wikis()[page.lang], page, rechecked).suggestions
    news = [
        (judged.label, finding)
        for judged, now in zip(proposals, verified, strict=True)
        for finding in now.findings
        if finding not in judged.findings
    ]
    if errors := tuple(Detail(finding.message, label) for label, finding in news if finding.blocking):
        raise NotSaved(
            say("This cannot be saved as it is. Undo the acceptance, then edit or reject it."), errors
        )
    concerns = (
        *(Detail(finding.message, label) for label, finding in news),
        *map(Detail, changed_sources([proposal.origin for proposal in proposals])),
    )
    if concerns and acknowledged != digest(concerns):
        raise NotSaved(say("Read this before you save."), concerns, to_acknowledge=digest(concerns))


def _with_others(page: Page, proposals: Sequence[Suggestion], own: Suggestion) -> Page:
    """The page with the rest of the edit, so that a new birth and a new death are judged together."""
    return replace(page, wikitext=_patched(page, [other for other in proposals if other is not own]))


def _send(ready: Unsent, answers: Answers) -> Edit:
    edit = ready.edit
    request = EditRequest(
        page_id=edit.base.page_id or 0,
        base_revision=edit.base.revision or 0,
        text=ready.text,
        summary=edit.summary,
        started=ready.started,
        captcha=(answers.captcha_id, answers.captcha_answer) if answers.captcha_id else None,
        acknowledged_filter=answers.filter_id,
    )
    return sending.send(edit, ready.decisions, wiki_editor(edit.editor, edit.article.lang), request)
