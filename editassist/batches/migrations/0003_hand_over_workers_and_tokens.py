"""Renames three tables, with their rows, for the first migrations of `workers` and `api` to adopt."""

from django.db import migrations

TABLES = {"Worker": "workers_worker", "RequestSlot": "workers_requestslot", "ApiToken": "api_apitoken"}


class Migration(migrations.Migration):
    dependencies = [("batches", "0002_lines")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.AlterModelTable(model, table)],
            state_operations=[migrations.DeleteModel(model)],
        )
        for model, table in TABLES.items()
    ]
