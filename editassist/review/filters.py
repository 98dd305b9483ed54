"""Filters that live in the URL, for the queue and the reports."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from editassist.batches.models import visible_batches
from editassist.review.vocabulary import EDIT_TYPES, RULES, TIERS, Flow

BATCHES_OFFERED = 50
LARGEST_ID = 2**63 - 1


def _choice(label: Any, choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, required=False, choices=[("", _("Any")), *choices])


def _language(label: Any) -> forms.RegexField:
    widget = forms.TextInput({"size": 4, "placeholder": _("Any"), "autocapitalize": "off"})
    return forms.RegexField(
        r"^[A-Za-z-]*$", label=label, required=False, max_length=20, strip=True, widget=widget
    )


class ClassFilter(forms.Form):
    """Its fields are named after the columns of `Decision`."""

    batch = forms.IntegerField(
        label=_("Batch"), required=False, min_value=1, max_value=LARGEST_ID, widget=forms.Select
    )
    flow = _choice(_("Flow"), Flow.choices)
    source_lang = _language(_("From"))
    target_lang = _language(_("To"))
    tier = _choice(_("Tier"), TIERS.items())
    edit_type = _choice(_("Type"), EDIT_TYPES.items())
    rule = _choice(_("Rule"), RULES.items())

    def __init__(self, data: Any, editor: User) -> None:
        super().__init__(data, label_suffix="", auto_id="filter-%s")
        self.editor = editor
        self.full_clean()
        self.fields["batch"].widget.choices = self._batch_choices

    def clean_source_lang(self) -> str:
        return self.cleaned_data["source_lang"].lower()

    def clean_target_lang(self) -> str:
        return self.cleaned_data["target_lang"].lower()

    @property
    def chosen(self) -> dict[str, Any]:
        """The valid filters that are set. The page shows an error for each of the others."""
        return {name: value for name, value in self.cleaned_data.items() if value}

    def batch_name(self, batch: Any) -> Any:
        """For a batch that is not among the editor's recent ones."""
        return _("Batch %(number)s") % {"number": batch}

    def _batch_choices(self) -> list[tuple[Any, Any]]:
        recent = dict(visible_batches(self.editor).values_list("pk", "name")[:BATCHES_OFFERED])
        if batch := self.chosen.get("batch"):
            recent.setdefault(batch, self.batch_name(batch))
        return [("", _("Any")), *recent.items()]
