"""Specimens, and notes on how far sampling has come.

Rows are found by digests that include their realm or dump, and that compare alike under every collation.
"""

from django.db import models

from editassist.realms import Realm
from editassist.storage import DIGEST_LENGTH


class Learned(models.Model):
    key = models.CharField(max_length=DIGEST_LENGTH, unique=True)
    realm = models.CharField(max_length=10, choices=Realm)
    # What a dump shows may be years old, so it teaches only its own batch.
    dump = models.ForeignKey("batches.Batch", null=True, on_delete=models.CASCADE, related_name="+")

    class Meta:
        abstract = True


class Specimen(Learned):
    template = models.CharField(max_length=DIGEST_LENGTH)
    subject = models.CharField(max_length=DIGEST_LENGTH)
    seen = models.FloatField()  # seconds since 1970
    kept = models.BinaryField()  # a pipeline.learn.kept.Kept

    class Meta:
        indexes = [
            models.Index(fields=["template", "seen", "subject"], name="specimens_by_template"),
            models.Index(fields=["subject", "template"], name="specimens_by_subject"),
        ]

    def __str__(self) -> str:
        return f"Specimen {self.key}"


class Note(Learned):
    text = models.TextField()
    expires = models.FloatField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"Note {self.key}"
