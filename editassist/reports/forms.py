from datetime import date, timedelta
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from editassist.realms import Realm, current_realm
from editassist.review.filters import LARGEST_ID, ClassFilter
from editassist.review.models import Decision

MEASURES = {
    "acceptance": _("Accepted by reviewers"),
    "survival_2_days": _("Not reverted after 48 hours"),
    "survival_30_days": _("Not reverted after 30 days"),
}


DELETED = "deleted"  # the `batch` filter for decisions whose batch is gone


class BatchField(forms.IntegerField):
    def clean(self, value: Any) -> Any:
        return DELETED if value == DELETED else super().clean(value)


class ReportFilter(ClassFilter):
    batch = BatchField(
        label=_("Batch"), required=False, min_value=1, max_value=LARGEST_ID, widget=forms.Select
    )
    week = forms.DateField(label=_("Week of"), required=False, widget=forms.DateInput({"type": "date"}))
    realm = forms.ChoiceField(label=_("Data"), required=False, choices=Realm.choices)

    def __init__(self, data: Any, *args: Any) -> None:
        data = data.copy()
        data.setdefault("realm", current_realm())
        super().__init__(data, *args)

    def clean_week(self) -> date | None:
        day = self.cleaned_data["week"]
        return day and day - timedelta(days=day.weekday())

    @property
    def shown_realm(self) -> str:
        """Always exactly one, so that sample and practice data never mix with real figures."""
        return self.chosen.get("realm", current_realm())

    def decisions(self) -> QuerySet[Decision]:
        columns = {
            name: None if (name, value) == ("batch", DELETED) else value
            for name, value in self.chosen.items()
        }
        return Decision.objects.filter(**columns | {"realm": self.shown_realm})

    def batch_name(self, batch: Any) -> Any:
        return _("Deleted batches") if batch == DELETED else super().batch_name(batch)
