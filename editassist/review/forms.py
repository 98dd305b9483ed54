from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from editassist.review import comparisons, policy
from editassist.review.models import Suggestion
from editassist.review.vocabulary import Reason
from editassist.storage import digest
from pipeline import suggestion as proposals
from pipeline.checks import revise

MAX_VALUE_LENGTH = 20_000


def seen_digest(proposal: proposals.Suggestion) -> str:
    """Stands for what a card showed, so that nobody accepts what a rescan has since put in its place."""
    return digest(proposal.changes, proposal.findings)


class RejectForm(forms.Form):
    reason = forms.ChoiceField(choices=Reason.choices)


class AcceptForm(forms.Form):
    """Accepts a suggestion as it is, or with the editor's own wikitext and reference."""

    seen = forms.CharField(required=False)
    supported = forms.BooleanField(required=False)
    translation_read = forms.BooleanField(required=False)
    reference = forms.CharField(required=False, max_length=2000)
    shown = forms.CharField(required=False)

    def __init__(self, data: Any, suggestion: Suggestion, checks_typing: bool) -> None:
        """With `checks_typing` the editor submits what they typed; without it, what their card shows."""
        super().__init__(data)
        self.suggestion, self.checks_typing = suggestion, checks_typing
        self.approved = suggestion.proposal
        # After an attempt that did not go through, the card shows the editor's text in place of ours.
        self.editing = checks_typing or data.get("shown", data.get("seen")) != data.get("seen")
        for index in range(len(self.approved.changes) if self.editing else 0):
            self.fields[f"value_{index}"] = forms.CharField(required=False, max_length=MAX_VALUE_LENGTH)

    def clean(self) -> None:
        data, offered = self.cleaned_data, self.suggestion.proposal
        if self.errors:
            return
        if data["seen"] != seen_digest(offered):
            raise forms.ValidationError(_("This suggestion has just been checked again. Have another look."))
        if self.editing:
            self.approved = self._revised()
        approved = self.approved
        if self.editing and not self.checks_typing and data["shown"] != seen_digest(approved):
            raise forms.ValidationError(_("The card now shows what you typed. Accept again to keep it."))
        if approved.blocked:
            raise forms.ValidationError(_("Correct the error by editing, or reject the suggestion."))
        if approved.reference and approved.reference == offered.reference and not data["supported"]:
            self.add_error("supported", _("Open the reference, or confirm that it supports the value."))
        if approved.translated and not data["translation_read"]:
            self.add_error("translation_read", _("Confirm that the translation is right."))
        if set(approved.findings) - set(offered.findings) and data["shown"] != seen_digest(approved):
            raise forms.ValidationError(_("Your change has a warning. Accept again to keep it anyway."))

    def _revised(self) -> proposals.Suggestion:
        offered, article = self.suggestion.proposal, self.suggestion.article
        values = {
            change.parameter: self.cleaned_data[f"value_{index}"]
            for index, change in enumerate(offered.changes)
        }
        reference = self.cleaned_data["reference"]
        if not reference and list(values.values()) == [change.new for change in offered.changes]:
            return offered
        context = comparisons.context_for(article, article.snapshot.page, offered, policy.applied())
        return revise(context, offered, values, reference)


class SaveForm(forms.Form):
    summary = forms.CharField(required=False, max_length=2000)
    acceptances = forms.CharField(required=False)
    acknowledged = forms.CharField(required=False)
    filter_id = forms.CharField(required=False, max_length=50)
    captcha_id = forms.CharField(required=False, max_length=200)
    captcha_answer = forms.CharField(required=False, max_length=200)


class MappingFilter(forms.Form):
    q = forms.CharField(label=_("Template or parameter"), required=False, max_length=255)
    lang = forms.CharField(
        label=_("Language"), required=False, max_length=20, widget=forms.TextInput({"size": 4})
    )
    corrected = forms.ChoiceField(
        label=_("Show"), required=False, choices=[("", _("All pairs")), ("yes", _("Set by editors"))]
    )


class VerdictForm(forms.Form):
    verdict = forms.NullBooleanField()
