"""What the review page shows of one suggestion."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlsplit

from django.contrib.auth.models import User

from editassist.review import boxes, comparisons, decisions, policy
from editassist.review.diffs import Run, diff
from editassist.review.forms import AcceptForm
from editassist.review.models import Decision, Suggestion
from editassist.review.shown import change_digest, seen_digest
from editassist.review.vocabulary import TIERS, Cause, Reason, tier_of
from editassist.wikis import origin_url
from pipeline import suggestion as proposals
from pipeline.checks import search_links, under_rulings
from pipeline.findings import Finding, Severity


class FieldDiff(NamedTuple):
    parameter: str
    old: list[Run] | None
    new: list[Run]


@dataclass
class Card:
    suggestion: Suggestion
    decision: Decision | None
    editor: User
    form: AcceptForm | None = None  # an attempt to accept that did not go through
    comparison: proposals.Comparison | None = None  # the article's, where the page has it at hand

    reasons = Reason

    @cached_property
    def proposal(self) -> proposals.Suggestion:
        if self.decision:
            return self.decision.proposal
        if not (self.form and self.is_open):
            return self.suggestion.proposal
        self.form.is_valid()  # which works out the editor's version, once
        return self.form.approved

    @cached_property
    def _rows(self) -> tuple[int, int]:
        comparison = self.comparison or comparisons.merged(self.suggestion.article)
        return boxes.rows_of(self.suggestion.proposal, comparison)

    @property
    def source_row(self) -> int:
        return self._rows[0]

    @property
    def target_row(self) -> int:
        return self._rows[1]

    @property
    def is_open(self) -> bool:
        return self.suggestion.state == Suggestion.State.OPEN

    @property
    def objections(self) -> list[Finding]:
        """What a mark or the policy holds against a withheld suggestion, or an unsaved acceptance."""
        row = self.suggestion
        if row.cause != Cause.RULED_OUT:
            return []
        if not self.decision:
            return [finding for finding in self.proposal.findings if finding.severity == Severity.LEAVES_OUT]
        ruled = under_rulings(self.proposal, policy.applied()[row.target_lang], row.mapping.verdict)
        return [finding for finding in ruled.findings if finding.blocking]

    @property
    def tier(self) -> tuple[str, object]:
        """Of what the card shows, which may be the editor's own text."""
        tier = tier_of(self.proposal)
        return tier, TIERS[tier]

    @property
    def may_undo(self) -> bool:
        return self.decision is not None and decisions.may_undo(self.decision, self.editor)

    @property
    def seen(self) -> str:
        return seen_digest(self.suggestion.proposal)

    @property
    def shown(self) -> str:
        return seen_digest(self.proposal)

    @property
    def has_unaccepted_typing(self) -> bool:
        return bool(self.is_open and self.form and (self.shown != self.seen or self.form.needs_retyping))

    @property
    def to_save(self) -> str:
        """Names the change that Save would write for this card, if any."""
        made = self.decision
        is_unsaved = made and made.accepted and made.editor_id == self.editor.pk and not made.edit_id
        return change_digest(self.proposal) if is_unsaved else ""

    @property
    def source_url(self) -> str:
        return origin_url(self.proposal.origin) if self.suggestion.article.is_on_wiki else ""

    @cached_property
    def reference_host(self) -> str:
        """Empty unless the reference has an address that is safe to link to."""
        reference = self.proposal.reference
        try:
            url = urlsplit(reference.url if reference else "")
        except ValueError:
            return ""
        return (url.hostname or "") if url.scheme in ("http", "https") else ""

    @property
    def diffs(self) -> list[FieldDiff]:
        found = []
        for change in self.proposal.changes:
            old, new = diff(change.old or "", change.new)
            found.append(FieldDiff(change.parameter, None if change.old is None else old, new))
        return found

    @property
    def editable(self) -> list[tuple[str, str]]:
        """Each parameter with the text for its box, which keeps what the editor has typed."""
        typed = self.form.typed if self.form else {}
        changes = self.suggestion.proposal.changes
        return [(change.parameter, typed.get(change.parameter, change.new)) for change in changes]

    @property
    def set_aside(self) -> dict[str, str]:
        """Typing that has no edit box left: the card has closed, or a rescan has dropped the field."""
        if not (self.form and self.form.editing):
            return {}
        boxes = dict(self.editable) if self.is_open else {}
        return {parameter: text for parameter, text in self.form.typed.items() if parameter not in boxes}

    @property
    def searches(self) -> list[tuple[str, str]]:
        article = self.suggestion.article
        return search_links(article.snapshot.page, self.proposal) if article.is_on_wiki else []
