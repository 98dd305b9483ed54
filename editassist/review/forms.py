from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from editassist.review import comparisons, policy
from editassist.review.models import Decision, Suggestion
from editassist.review.shown import names_change, seen_digest
from editassist.review.vocabulary import Reason
from pipeline import suggestion as proposals
from pipeline.checks import revise

MAX_VALUE_LENGTH = 20_000


class RejectForm(forms.Form):
    reason = forms.ChoiceField(choices=Reason.choices)


class AcceptForm(forms.Form):
    """Accepts only a change that was on the screen. The action says where it was:

    accept  in the card's diff
    edit    in the open edit boxes, whose own button this is
    check   in the diff, and the boxes hold the same; Enter sends this whether or not they are open

    With `redraw`, or any other action, it only puts the typing back on the card.
    """

    ACTIONS = ("accept", "edit", "check")

    seen = forms.CharField(required=False)  # our suggestion, as it was when the card was drawn
    shown = forms.CharField(required=False)  # what the card showed, which may be the editor's own text
    supported = forms.BooleanField(required=False)
    translation_read = forms.BooleanField(required=False)
    reference = forms.CharField(required=False, max_length=2000)

    def __init__(self, data: QueryDict, suggestion: Suggestion) -> None:
        self.suggestion, self.action = suggestion, data.get("action")
        self.approved = offered = suggestion.proposal
        self.seen_name = data.get("seen", "")
        self.shown_name = data.get("shown", self.seen_name)
        self.editing = self.action != "accept" or self.shown_name != self.seen_name
        self.only_redraws = "redraw" in data or self.action not in self.ACTIONS
        # By name, since a rescan may have added or dropped a field.
        self.parameters = data.getlist("parameter") or [change.parameter for change in offered.changes]
        if not names_change(self.seen_name, offered):
            data = data.copy()
            for confirmation in ("supported", "translation_read"):  # of what is no longer there
                data.pop(confirmation, None)
        super().__init__(data)
        for index in range(len(self.parameters) if self.editing else 0):
            self.fields[f"value_{index}"] = forms.CharField(required=False, max_length=MAX_VALUE_LENGTH)

    @property
    def typed(self) -> dict[str, str]:
        """What the boxes held, by parameter, unless that was only our own text and is outdated."""
        if not (self.editing or names_change(self.seen_name, self.suggestion.proposal)):
            return {}
        boxes = {parameter: f"value_{index}" for index, parameter in enumerate(self.parameters)}
        return {parameter: self.data[box] for parameter, box in boxes.items() if box in self.data}

    @property
    def needs_retyping(self) -> bool:
        has_bad_box = any(name.startswith(("value_", "reference")) for name in self.errors)
        return has_bad_box or (self.editing and self.approved.blocked)

    def clean(self) -> None:
        data, offered = self.cleaned_data, self.suggestion.proposal
        if self.errors:
            return
        if self.editing:
            self.approved = self._revised()
        approved = self.approved
        is_shown = self.shown_name == seen_digest(approved)
        if self.seen_name != seen_digest(offered):
            raise forms.ValidationError(_("This suggestion has just been checked again. Have another look."))
        if not is_shown and self.action in ("accept", "check"):
            raise forms.ValidationError(_("The card now shows what you typed. Accept again to keep it."))
        if approved.blocked:
            raise forms.ValidationError(_("Correct the error by editing, or reject the suggestion."))
        if approved.reference and approved.reference == offered.reference and not data["supported"]:
            self.add_error("supported", _("Open the reference, or confirm that it supports the value."))
        if approved.translated and not data["translation_read"]:
            self.add_error("translation_read", _("Confirm that the translation is right."))
        if set(approved.findings) - set(offered.findings) and not is_shown:
            raise forms.ValidationError(_("Your change has a warning. Accept again to keep it anyway."))
        if self.only_redraws and not self.errors:
            raise forms.ValidationError(_("This has not been accepted yet. Have another look."))

    def repeats(self, decision: Decision | None, editor: User) -> bool:
        """Whether the editor has accepted this very change already, as after a lost reply."""
        if not (decision and decision.accepted and decision.editor_id == editor.pk):
            return False
        if self.action == "accept":
            return names_change(self.shown_name, decision.proposal)
        if not decision.awaits_saving or self.suggestion.cause:  # the page is no longer the one typed for
            return False
        self.full_clean()
        return self.approved.changes == decision.proposal.changes and not self.needs_retyping

    def _revised(self) -> proposals.Suggestion:
        offered, article = self.suggestion.proposal, self.suggestion.article
        values = {name: self.cleaned_data[f"value_{index}"] for index, name in enumerate(self.parameters)}
        reference = self.cleaned_data["reference"]
        if not reference and values == {change.parameter: change.new for change in offered.changes}:
            return offered
        context = comparisons.context_for(article, article.snapshot.page, offered, policy.applied())
        return revise(context, offered, values, reference)


class SaveForm(forms.Form):
    summary = forms.CharField(required=False, max_length=2000)
    acceptances = forms.CharField(required=False)
    cards = forms.Field(required=False, widget=forms.MultipleHiddenInput)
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
