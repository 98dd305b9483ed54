"""What the review page shows of one suggestion."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlsplit

from django.contrib.auth.models import User

from editassist.review import decisions
from editassist.review.diffs import Run, diff
from editassist.review.forms import AcceptForm, seen_digest
from editassist.review.models import Decision, Suggestion
from editassist.review.vocabulary import Reason
from editassist.wikis import origin_url
from pipeline import suggestion as proposals
from pipeline.checks.revise import search_links


class FieldDiff(NamedTuple):
    parameter: str
    old: list[Run] | None
    new: list[Run]


@dataclass
class Card:
    suggestion: Suggestion
    editor: User
    form: AcceptForm | None = None  # an attempt to accept that did not go through

    reasons = Reason

    @cached_property
    def decision(self) -> Decision | None:
        return getattr(self.suggestion, "decision", None)

    @cached_property
    def proposal(self) -> proposals.Suggestion:
        if self.decision:
            return self.decision.proposal
        return self.form.approved if self.form else self.suggestion.proposal

    @property
    def is_open(self) -> bool:
        return self.suggestion.state == Suggestion.State.OPEN

    @property
    def may_undo(self) -> bool:
        return self.decision is not None and decisions.may_undo(self.decision, self.editor)

    @property
    def seen(self) -> str:
        return seen_digest(self.suggestion.proposal)

    @property
    def warnings_seen(self) -> str:
        return seen_digest(self.proposal)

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
        typed = self.form.data if self.form else {}
        changes = enumerate(self.suggestion.proposal.changes)
        return [(change.parameter, typed.get(f"value_{index}", change.new)) for index, change in changes]

    @property
    def searches(self) -> list[tuple[str, str]]:
        article = self.suggestion.article
        return search_links(article.snapshot.page, self.proposal) if article.is_on_wiki else []
