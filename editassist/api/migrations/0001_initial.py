"""Adopts a table that the migrations of `batches` made."""

from django.conf import settings
from django.db import migrations, models

ADOPTED = migrations.CreateModel(
    "ApiToken",
    [
        ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
        ("digest", models.CharField(max_length=64, unique=True)),
        ("created", models.DateTimeField(auto_now=True)),
        ("user", models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)),
    ],
)


class Migration(migrations.Migration):
    dependencies = [
        ("batches", "0003_hand_over_workers_and_tokens"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [migrations.SeparateDatabaseAndState(state_operations=[ADOPTED])]
