from django.db import models

from editassist.review.models import Decision
from editassist.review.vocabulary import Outcome


class Check(models.Model):
    """What a saved field held a number of days after the edit, and who had changed it."""

    decision = models.ForeignKey(Decision, on_delete=models.CASCADE, related_name="checks")
    days = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=10, choices=Outcome)
    revision = models.BigIntegerField(null=True)  # the one that changed the field
    user = models.CharField(max_length=255, blank=True)
    summary = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["decision", "days"], name="one_check")]
        ordering = ["days"]

    def __str__(self) -> str:
        return f"{self.outcome} after {self.days} days"
