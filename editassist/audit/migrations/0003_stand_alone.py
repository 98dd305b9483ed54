"""An audit copies what it needs from its batch, and no longer refers to it."""

from typing import Any

from django.db import migrations

MAX_ARTICLES = 2000


def copy_from_batches(apps: Any, schema_editor: Any) -> None:
    audits = apps.get_model("audit", "Audit").objects
    lines = apps.get_model("batches", "Line").objects.exclude(title="").order_by("pk")
    audits.filter(batch__offline=True).update(offline=True)
    for pk, batch in audits.filter(batch__isnull=False, titles__isnull=True).values_list("pk", "batch"):
        titles = list(
            dict.fromkeys(lines.filter(batch=batch).values_list("title", flat=True)[: MAX_ARTICLES + 1])
        )
        audits.filter(pk=pk).update(titles=titles[:MAX_ARTICLES], cut_short=len(titles) > MAX_ARTICLES)


class Migration(migrations.Migration):
    atomic = False  # PostgreSQL cannot alter a table in the transaction that changed its rows

    dependencies = [("audit", "0002_claims"), ("batches", "0002_lines")]

    operations = [
        migrations.RunPython(copy_from_batches, atomic=True),
        migrations.RemoveField("audit", "batch"),
    ]
