from typing import Any

from django.db import migrations, models

TIERS = [("ready", "Ready"), ("check", "Check"), ("conflict", "Conflict"), ("blank", "To translate")]


def set_empty_boxes_apart(apps: Any, schema_editor: Any) -> None:
    # Inside a JSON string the quotes would be escaped, so this can only be the key itself.
    empty = apps.get_model("review", "Suggestion").objects.filter(proposal_json__contains='"proposed":""')
    empty.filter(conflict=False).update(tier="blank")


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0005_count_rows"),
    ]

    operations = [
        migrations.AlterField("decision", "tier", models.CharField(choices=TIERS, max_length=10)),
        migrations.AlterField("suggestion", "tier", models.CharField(choices=TIERS, max_length=10)),
        migrations.RunPython(set_empty_boxes_apart, migrations.RunPython.noop),
    ]
