"""Adds the columns and tables for what scans found and editors decided. The next migration fills them."""

from django.conf import settings
from django.db import migrations, models
from django.utils import timezone

CAUSES = [
    ("not_found", "The last scan no longer offers this."),
    ("no_batch", "The batch that found this is deleted, or no longer lists the article."),
    ("gone", "The article has been deleted, or is now a redirect."),
    ("protected", "The article is protected."),
    ("opted_out", "The article asks tools to leave it alone."),
    ("field_changed", "The field has changed since it was compared."),
    ("source_changed", "The source no longer has this value."),
    ("ruled_out", "A mapping or this wiki’s policy rules this out."),
    ("same_decided", "The same value from another language has been decided."),
    ("other_accepted", "Another value has been accepted for this field."),
    ("outranked", "A better suggestion is offered for this field."),
]


def _id() -> tuple[str, models.Field]:
    return "id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


def _filled_next(model: str, name: str, field: models.Field) -> migrations.AddField:
    return migrations.AddField(model, name, field, preserve_default=False)


class Migration(migrations.Migration):
    dependencies = [
        ("batches", "0004_listed_lines"),
        ("review", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        # Dropped first and made again last, which is quicker than keeping them up through the changes.
        *(
            migrations.RemoveIndex("suggestion", f"queue_{name}")
            for name in ("all", "wiki", "rule", "article")
        ),
        migrations.RemoveIndex("suggestion", "missing_rows"),
        migrations.RemoveField("suggestion", "batch"),
        migrations.AddField("suggestion", "found", models.BooleanField(default=True)),
        _filled_next("suggestion", "text_key", models.CharField(max_length=32, default="")),
        migrations.AddField(
            "suggestion", "cause", models.CharField(max_length=20, choices=CAUSES, blank=True)
        ),
        migrations.AddField("suggestion", "retired", models.DateTimeField(null=True)),
        migrations.AddField("article", "claim", models.CharField(blank=True, db_index=True, max_length=32)),
        migrations.AddField("article", "claimed_until", models.DateTimeField(null=True)),
        migrations.RenameField("snapshot", "taken", "compared"),
        migrations.AddField("snapshot", "seen", models.DateTimeField(default=timezone.now)),
        migrations.AddField("snapshot", "revision", models.BigIntegerField(default=0)),
        _filled_next("snapshot", "text_key", models.CharField(max_length=32, default="")),
        migrations.AddField(
            "snapshot", "obstacle", models.CharField(max_length=20, choices=CAUSES, blank=True)
        ),
        migrations.AddField("snapshot", "signatures", models.JSONField(default=dict)),
        migrations.CreateModel(
            "SuggestionSkip",
            [
                _id(),
                ("suggestion", models.ForeignKey("review.suggestion", models.CASCADE, related_name="skips")),
                ("editor", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.RenameModel("Coverage", "Pair"),
        migrations.AlterField(
            "pair", "article", models.ForeignKey("review.article", models.CASCADE, related_name="pairs")
        ),
        _filled_next("pair", "source_title", models.CharField(max_length=255, db_index=True, default="")),
        migrations.AddField("pair", "target_revision", models.BigIntegerField(default=0)),
        migrations.AddField("pair", "source_revision", models.BigIntegerField(default=0)),
        _filled_next("pair", "packed_found", models.BinaryField(default=b"")),
        migrations.AlterField(
            "decision",
            "suggestion",
            models.ForeignKey("review.suggestion", models.CASCADE, related_name="decisions"),
        ),
        migrations.CreateModel(
            "Mark",
            [
                _id(),
                ("mapping", models.ForeignKey("review.mapping", models.CASCADE, related_name="marks")),
                ("verdict", models.BooleanField(null=True)),
                ("editor", models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)),
                ("rejection", models.OneToOneField("review.decision", models.CASCADE, null=True)),
            ],
        ),
        migrations.CreateModel("Outdated", [_id(), ("article_id", models.BigIntegerField(db_index=True))]),
        migrations.CreateModel("AppliedPolicy", [_id(), ("overrides", models.JSONField(default=dict))]),
    ]
