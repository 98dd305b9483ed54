"""Adopts two tables that the migrations of `batches` made."""

from django.db import migrations, models

ADOPTED = [
    migrations.CreateModel(
        "RequestSlot",
        [
            ("id", models.PositiveSmallIntegerField(primary_key=True, serialize=False)),
            ("free_at", models.FloatField(default=0)),
            ("paused_until", models.FloatField(default=0)),
        ],
    ),
    migrations.CreateModel(
        "Worker",
        [
            (
                "id",
                models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
            ),
            ("name", models.CharField(max_length=190, unique=True)),
            ("queues", models.CharField(max_length=50)),
            ("device", models.CharField(blank=True, max_length=100)),
            ("seconds", models.JSONField(default=dict)),
            ("started", models.DateTimeField(auto_now_add=True)),
            ("seen", models.DateTimeField()),
        ],
    ),
]


class Migration(migrations.Migration):
    dependencies = [("batches", "0003_hand_over_workers_and_tokens")]

    operations = [migrations.SeparateDatabaseAndState(state_operations=ADOPTED)]
