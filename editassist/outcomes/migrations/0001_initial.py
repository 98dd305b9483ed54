import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("review", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Check",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("days", models.PositiveSmallIntegerField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("kept", "Kept"),
                            ("changed", "Changed further"),
                            ("reverted", "Reverted"),
                            ("gone", "Article or infobox gone"),
                        ],
                        max_length=10,
                    ),
                ),
                ("revision", models.BigIntegerField(null=True)),
                ("user", models.CharField(blank=True, max_length=255)),
                ("summary", models.TextField(blank=True)),
                (
                    "decision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checks",
                        to="review.decision",
                    ),
                ),
            ],
            options={
                "ordering": ["days"],
                "constraints": [models.UniqueConstraint(fields=("decision", "days"), name="one_check")],
            },
        ),
    ]
