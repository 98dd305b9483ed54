"""The stored values that pages and reports name, with their translated labels."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from pipeline.suggestion import EditType, Rule, Suggestion, Tier

RULES = {
    Rule.ROW_TRANSFER.value: _("R1 Missing row"),
    Rule.MULTI_MATCH.value: _("R2 Split or merged rows"),
    Rule.TIME.value: _("R3 Newer date"),
    Rule.TREND.value: _("R4 Trend"),
    Rule.APPEND.value: _("R5 Further values"),
    Rule.RESOURCE.value: _("R6 Larger wiki"),
    Rule.ROW_COUNT.value: _("R7 Fuller infobox"),
    Rule.RARE_KEYS.value: _("R8 Rarer rows"),
    Rule.UNDECIDED.value: _("No rule"),
}
EDIT_TYPES = {
    EditType.ROW_TRANSFER.value: _("Row transfer"),
    EditType.SUBSTITUTION.value: _("Value substitution"),
    EditType.APPEND.value: _("Appended value"),
}
EMPTY_BOX = "blank"  # the tier of a suggestion whose value the editor has to write
TIERS = {
    Tier.READY.value: _("Ready"),
    Tier.CHECK.value: _("Check"),
    Tier.CONFLICT.value: _("Conflict"),
    EMPTY_BOX: _("To translate"),
}
WITH_VALUES = [tier.value for tier in Tier]  # what queues and counts hold unless a filter says otherwise


def tier_of(proposal: Suggestion) -> str:
    return proposal.tier.value if proposal.proposed or proposal.conflict else EMPTY_BOX


class Flow(models.TextChoices):
    FROM_ENGLISH = "en-x", "en → x"
    BETWEEN_OTHERS = "x-y", "x → y"
    TO_ENGLISH = "x-en", "x → en"

    @classmethod
    def between(cls, source: str, target: str) -> "Flow":
        if source == "en":
            return cls.FROM_ENGLISH
        return cls.TO_ENGLISH if target == "en" else cls.BETWEEN_OTHERS


class Verdict(models.TextChoices):
    ACCEPTED = "accepted", _("Accepted")
    EDITED = "edited", _("Accepted with changes")
    REJECTED = "rejected", _("Rejected")


class Reason(models.TextChoices):
    NOT_SAME_FIELD = "not_same_field", _("Not the same field")
    SAME_VALUE = "same_value", _("Same value")
    SOURCE_WRONG = "source_wrong", _("Source is wrong")
    BOTH_WRONG = "both_wrong", _("Both are wrong")
    POOR_SOURCE = "poor_source", _("Poor source")
    BAD_CONVERSION = "bad_conversion", _("Bad conversion")
    NOT_WANTED = "not_wanted", _("Not wanted here")


class Cause(models.TextChoices):
    """Why an undecided suggestion is not open."""

    NOT_FOUND = "not_found", _("The last scan no longer offers this.")
    NO_BATCH = "no_batch", _("The batch that found this is deleted, or no longer lists the article.")
    GONE = "gone", _("The article has been deleted, or is now a redirect.")
    PROTECTED = "protected", _("The article is protected.")
    OPTED_OUT = "opted_out", _("The article asks tools to leave it alone.")
    FIELD_CHANGED = "field_changed", _("The field has changed since it was compared.")
    SOURCE_CHANGED = "source_changed", _("The source no longer has this value.")
    RULED_OUT = "ruled_out", _("A mapping or this wiki’s policy rules this out.")
    SAME_DECIDED = "same_decided", _("The same value from another language has been decided.")
    OTHER_ACCEPTED = "other_accepted", _("Another value has been accepted for this field.")
    OUTRANKED = "outranked", _("A better suggestion is offered for this field.")


class Outcome(models.TextChoices):
    KEPT = "kept", _("Kept")
    CHANGED = "changed", _("Changed further")
    REVERTED = "reverted", _("Reverted")
    GONE = "gone", _("Article or infobox gone")
