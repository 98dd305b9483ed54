from django.db import migrations, models

FILTERED = ["realm", "target_lang", "source_lang", "flow", "edit_type", "rule", "tier", "article"]


def _queue_index(name: str, leading: list[str], last: list[str]) -> migrations.AddIndex:
    fields = [
        "state",
        "conflict",
        *leading,
        "-rank",
        *(column for column in FILTERED if column not in leading),
        *last,
    ]
    return migrations.AddIndex("suggestion", models.Index(fields=fields, name=f"queue_{name}"))


class Migration(migrations.Migration):
    dependencies = [("review", "0003_convert_format_1")]

    operations = [
        migrations.DeleteModel("Claim"),
        migrations.DeleteModel("Skip"),
        migrations.RenameModel("SuggestionSkip", "Skip"),
        migrations.AddConstraint(
            "skip", models.UniqueConstraint(fields=["editor", "suggestion"], name="skipped_once")
        ),
        migrations.AddIndex("article", models.Index(fields=["claimed_until"], name="articles_claimed")),
        # In this order, because MariaDB needs an index for the foreign key at all times.
        migrations.AddIndex(
            "suggestion", models.Index(fields=["article", "source_lang"], name="offers_by_source")
        ),
        migrations.RemoveConstraint("suggestion", "one_offer"),
        _queue_index("all", [], []),
        _queue_index("wiki", ["target_lang"], []),
        _queue_index("rule", ["rule"], []),
        _queue_index("article", ["article"], ["fingerprint"]),
        migrations.AddIndex(
            "suggestion",
            models.Index(
                fields=["realm", "target_lang", "state", "edit_type", "label", "article"], name="missing_rows"
            ),
        ),
    ]
