"""How many rows agreed, differed and could not be compared, as columns of a table."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from django.db import models

from pipeline.suggestion import RowCounts

COLUMNS = {f"rows_{field.name}": field.name for field in fields(RowCounts)}


class CountsRows(models.Model):
    """The columns are null where no boxes met, and in what was stored before rows were counted."""

    rows_agree = models.PositiveIntegerField(null=True)
    rows_differ = models.PositiveIntegerField(null=True)
    rows_missing = models.PositiveIntegerField(null=True)
    rows_not_compared = models.PositiveIntegerField(null=True)

    class Meta:
        abstract = True

    @property
    def rows(self) -> RowCounts | None:
        return None if self.rows_agree is None else RowCounts(*(getattr(self, name) for name in COLUMNS))


def as_columns(counts: RowCounts | None) -> dict[str, Any]:
    return {column: getattr(counts, name) if counts else None for column, name in COLUMNS.items()}


def sums() -> dict[str, models.Sum]:
    """Aggregates for `from_sums` to read."""
    return {name: models.Sum(column) for column, name in COLUMNS.items()}


def from_sums(record: Mapping[str, Any]) -> RowCounts | None:
    return None if record["agree"] is None else RowCounts(*(record[name] for name in COLUMNS.values()))
