from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from editassist.review.models import Suggestion
from editassist.review.vocabulary import Reason
from editassist.storage import digest
from pipeline import suggestion as proposals
from pipeline.checks.revise import revise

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
    warnings_seen = forms.CharField(required=False)

    def __init__(self, data: Any, suggestion: Suggestion, editing: bool) -> None:
        super().__init__(data)
        self.suggestion = suggestion
        self.editing = editing
        self.approved = suggestion.proposal
        for index in range(len(self.approved.changes) if editing else 0):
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
        if approved.blocked:
            raise forms.ValidationError(_("Correct the error by editing, or reject the suggestion."))
        if approved.reference and approved.reference == offered.reference and not data["supported"]:
            self.add_error("supported", _("Open the reference, or confirm that it supports the value."))
        if approved.translated and not data["translation_read"]:
            self.add_error("translation_read", _("Confirm that the translation is right."))
        if set(approved.findings) - set(offered.findings) and data["warnings_seen"] != seen_digest(approved):
            raise forms.ValidationError(_("Your change has a warning. Accept again to keep it anyway."))

    def _revised(self) -> proposals.Suggestion:
        offered = self.suggestion.proposal
        values = {it.parameter: self.cleaned_data[f"value_{i}"] for i, it in enumerate(offered.changes)}
        if not self.cleaned_data["reference"] and list(values.values()) == [it.new for it in offered.changes]:
            return offered
        return revise(self.suggestion.article.snapshot.page, offered, values, self.cleaned_data["reference"])


class SaveForm(forms.Form):
    summary = forms.CharField(required=False, max_length=2000)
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
