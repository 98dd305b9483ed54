"""The checks on a new audit, for the page and the command alike."""

import re
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

from editassist.accounts.forms import LanguageField
from editassist.audit.models import MAX_ARTICLES, RUNNING, Audit, first_titles
from editassist.batches.models import visible_batches
from editassist.realms import current_realm

MAX_RUNNING = 5  # audits of one editor


class AuditForm(forms.Form):
    lang = LanguageField(
        label=_("Wiki"), help_text=_("A language code, such as es."), max_length=20, required=False
    )
    template = forms.CharField(
        label=_("Template"), help_text=_("Such as Infobox settlement."), max_length=255, required=False
    )
    batch = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, owner: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix, self.owner = "", owner

    def clean_template(self) -> str:
        name = self.cleaned_data["template"].strip("[]{}: ")
        if re.search(r"[|<>\[\]{}#]", name):
            raise forms.ValidationError(_("Give the name of one template."))
        return name

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        if Audit.objects.filter(owner=self.owner, state__in=RUNNING).count() >= MAX_RUNNING:
            raise forms.ValidationError(
                _("You have too many unfinished audits. Delete some, or wait for them.")
            )
        if data["batch"] is not None and not data["template"]:
            self.audit = self._of_batch(data["batch"])
        elif data["batch"] is None and data["template"] and data["lang"]:
            self.audit = Audit(
                owner=self.owner, realm=current_realm(), lang=data["lang"], name=data["template"]
            )
        else:
            raise forms.ValidationError(_("Name either a wiki and a template, or a batch."))

    def _of_batch(self, pk: int) -> Audit:
        if not (batch := visible_batches(self.owner).filter(pk=pk).first()):
            raise forms.ValidationError(_("There is no such batch."))
        if not batch.offline and batch.realm != current_realm():
            raise forms.ValidationError(_("That batch is of other wikis than the configured ones."))
        found = batch.lines.exclude(title="").order_by("pk").values_list("title", flat=True)
        return Audit(
            owner=self.owner,
            realm=batch.realm,
            lang=batch.target_lang,
            name=batch.name,
            offline=batch.offline,
            **first_titles(list(dict.fromkeys(found[: MAX_ARTICLES + 1]))),
        )

    def save(self) -> Audit:
        self.audit.save()
        return self.audit
