from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("batches", "0004_listed_lines"),
    ]

    operations = [
        migrations.AlterField(
            model_name="line",
            name="result",
            field=models.CharField(
                blank=True,
                choices=[
                    ("suggestions", "Suggestions"),
                    ("in_sync", "Nothing to offer"),
                    ("no_infobox", "No infobox"),
                    ("no_counterpart", "No counterpart"),
                    ("protected", "Protected"),
                    ("opted_out", "Opted out"),
                    ("missing", "No such article"),
                    ("duplicate", "Duplicate"),
                    ("failed", "Failed"),
                ],
                max_length=20,
            ),
        ),
    ]
