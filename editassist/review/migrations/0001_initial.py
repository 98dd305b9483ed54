import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("batches", "__first__"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Article",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32, unique=True)),
                (
                    "realm",
                    models.CharField(
                        choices=[("real", "Wikipedia"), ("practice", "Practice wiki"), ("sample", "Sample")],
                        max_length=10,
                    ),
                ),
                ("lang", models.CharField(max_length=20)),
                ("title", models.CharField(max_length=255)),
                ("folded_title", models.CharField(db_index=True, max_length=255)),
                ("batches", models.ManyToManyField(related_name="reviewed_articles", to="batches.batch")),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "article",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="review.article",
                    ),
                ),
                ("packed_page", models.BinaryField()),
                ("packed_comparison", models.BinaryField()),
                ("taken", models.DateTimeField(default=django.utils.timezone.now)),
                ("from_dump", models.BooleanField(default=False)),
                ("before_html", models.TextField(blank=True)),
                ("after_html", models.TextField(blank=True)),
                ("previewed", models.CharField(blank=True, max_length=32)),
            ],
        ),
        migrations.CreateModel(
            name="Edit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("sending", "Being saved"),
                            ("unclear", "Not confirmed yet"),
                            ("saved", "Saved"),
                            ("refused", "Not saved"),
                            ("undone", "Undone"),
                        ],
                        db_index=True,
                        default="sending",
                        max_length=10,
                    ),
                ),
                ("marker", models.CharField(max_length=32)),
                ("summary", models.TextField()),
                ("base_json", models.TextField()),
                ("revision", models.BigIntegerField(null=True)),
                ("refusal", models.TextField(blank=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="edits", to="review.article"
                    ),
                ),
                (
                    "editor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "undoes",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="undos",
                        to="review.edit",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Mapping",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32, unique=True)),
                (
                    "realm",
                    models.CharField(
                        choices=[("real", "Wikipedia"), ("practice", "Practice wiki"), ("sample", "Sample")],
                        max_length=10,
                    ),
                ),
                ("a_lang", models.CharField(max_length=20)),
                ("a_template", models.CharField(db_index=True, max_length=255)),
                ("a_key", models.TextField()),
                ("b_lang", models.CharField(max_length=20)),
                ("b_template", models.CharField(db_index=True, max_length=255)),
                ("b_key", models.TextField()),
                ("agreed", models.IntegerField(default=0)),
                ("differed", models.IntegerField(default=0)),
                ("accepted", models.IntegerField(default=0)),
                ("verdict", models.BooleanField(null=True)),
                (
                    "verdict_by",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Skip",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("conflicts", models.BooleanField()),
                ("until", models.DateTimeField()),
                (
                    "article",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="review.article"),
                ),
                (
                    "editor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Suggestion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "realm",
                    models.CharField(
                        choices=[("real", "Wikipedia"), ("practice", "Practice wiki"), ("sample", "Sample")],
                        max_length=10,
                    ),
                ),
                ("source_lang", models.CharField(max_length=20)),
                ("target_lang", models.CharField(max_length=20)),
                (
                    "flow",
                    models.CharField(
                        choices=[("en-x", "en → x"), ("x-y", "x → y"), ("x-en", "x → en")], max_length=4
                    ),
                ),
                (
                    "edit_type",
                    models.CharField(
                        choices=[
                            ("row_transfer", "Row transfer"),
                            ("value_substitution", "Value substitution"),
                            ("append_value", "Appended value"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "rule",
                    models.CharField(
                        choices=[
                            ("R1", "R1 Missing row"),
                            ("R2", "R2 Split or merged rows"),
                            ("R3", "R3 Newer date"),
                            ("R4", "R4 Trend"),
                            ("R5", "R5 Further values"),
                            ("R6", "R6 Larger wiki"),
                            ("R7", "R7 Fuller infobox"),
                            ("R8", "R8 Rarer rows"),
                            ("R0", "No rule"),
                        ],
                        max_length=2,
                    ),
                ),
                (
                    "tier",
                    models.CharField(
                        choices=[("ready", "Ready"), ("check", "Check"), ("conflict", "Conflict")],
                        max_length=10,
                    ),
                ),
                ("fingerprint", models.CharField(max_length=32)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("decided", "Decided"),
                            ("retired", "Retired"),
                            ("withheld", "Withheld"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("conflict", models.BooleanField()),
                ("label", models.CharField(max_length=200)),
                ("score", models.FloatField()),
                ("rank", models.FloatField()),
                ("proposal_json", models.TextField()),
                (
                    "article",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="suggestions",
                        to="review.article",
                    ),
                ),
                (
                    "batch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="batches.batch",
                    ),
                ),
                (
                    "mapping",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="review.mapping"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Decision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "realm",
                    models.CharField(
                        choices=[("real", "Wikipedia"), ("practice", "Practice wiki"), ("sample", "Sample")],
                        max_length=10,
                    ),
                ),
                ("source_lang", models.CharField(max_length=20)),
                ("target_lang", models.CharField(max_length=20)),
                (
                    "flow",
                    models.CharField(
                        choices=[("en-x", "en → x"), ("x-y", "x → y"), ("x-en", "x → en")], max_length=4
                    ),
                ),
                (
                    "edit_type",
                    models.CharField(
                        choices=[
                            ("row_transfer", "Row transfer"),
                            ("value_substitution", "Value substitution"),
                            ("append_value", "Appended value"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "rule",
                    models.CharField(
                        choices=[
                            ("R1", "R1 Missing row"),
                            ("R2", "R2 Split or merged rows"),
                            ("R3", "R3 Newer date"),
                            ("R4", "R4 Trend"),
                            ("R5", "R5 Further values"),
                            ("R6", "R6 Larger wiki"),
                            ("R7", "R7 Fuller infobox"),
                            ("R8", "R8 Rarer rows"),
                            ("R0", "No rule"),
                        ],
                        max_length=2,
                    ),
                ),
                (
                    "tier",
                    models.CharField(
                        choices=[("ready", "Ready"), ("check", "Check"), ("conflict", "Conflict")],
                        max_length=10,
                    ),
                ),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("accepted", "Accepted"),
                            ("edited", "Accepted with changes"),
                            ("rejected", "Rejected"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("not_same_field", "Not the same field"),
                            ("same_value", "Same value"),
                            ("source_wrong", "Source is wrong"),
                            ("both_wrong", "Both are wrong"),
                            ("poor_source", "Poor source"),
                            ("bad_conversion", "Bad conversion"),
                            ("not_wanted", "Not wanted here"),
                        ],
                        max_length=20,
                    ),
                ),
                ("proposal_json", models.TextField()),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("week", models.DateField()),
                (
                    "after_2_days",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("kept", "Kept"),
                            ("changed", "Changed further"),
                            ("reverted", "Reverted"),
                            ("gone", "Article or infobox gone"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "after_30_days",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("kept", "Kept"),
                            ("changed", "Changed further"),
                            ("reverted", "Reverted"),
                            ("gone", "Article or infobox gone"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "batch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="batches.batch",
                    ),
                ),
                (
                    "editor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "edit",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="decisions",
                        to="review.edit",
                    ),
                ),
                (
                    "suggestion",
                    models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="review.suggestion"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Weight",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "realm",
                    models.CharField(
                        choices=[("real", "Wikipedia"), ("practice", "Practice wiki"), ("sample", "Sample")],
                        max_length=10,
                    ),
                ),
                ("source_lang", models.CharField(max_length=20)),
                ("target_lang", models.CharField(max_length=20)),
                (
                    "rule",
                    models.CharField(
                        choices=[
                            ("R1", "R1 Missing row"),
                            ("R2", "R2 Split or merged rows"),
                            ("R3", "R3 Newer date"),
                            ("R4", "R4 Trend"),
                            ("R5", "R5 Further values"),
                            ("R6", "R6 Larger wiki"),
                            ("R7", "R7 Fuller infobox"),
                            ("R8", "R8 Rarer rows"),
                            ("R0", "No rule"),
                        ],
                        max_length=2,
                    ),
                ),
                ("acceptance", models.FloatField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("realm", "target_lang", "source_lang", "rule"), name="one_weight"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "article",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="review.article",
                    ),
                ),
                ("until", models.DateTimeField()),
                (
                    "editor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Coverage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "realm",
                    models.CharField(
                        choices=[("real", "Wikipedia"), ("practice", "Practice wiki"), ("sample", "Sample")],
                        max_length=10,
                    ),
                ),
                ("target_lang", models.CharField(max_length=20)),
                ("source_lang", models.CharField(max_length=20)),
                ("target_rows", models.PositiveIntegerField()),
                ("source_rows", models.PositiveIntegerField()),
                ("missing_rows", models.PositiveIntegerField()),
                (
                    "article",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="review.article"),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=[
                            "realm",
                            "target_lang",
                            "source_lang",
                            "target_rows",
                            "source_rows",
                            "missing_rows",
                        ],
                        name="coverage_by_pair",
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="edit",
            index=models.Index(fields=["editor", "created"], name="edits_by_editor"),
        ),
        migrations.AddConstraint(
            model_name="skip",
            constraint=models.UniqueConstraint(fields=("editor", "article", "conflicts"), name="one_skip"),
        ),
        migrations.AddIndex(
            model_name="suggestion",
            index=models.Index(
                fields=[
                    "state",
                    "conflict",
                    "-rank",
                    "realm",
                    "target_lang",
                    "source_lang",
                    "flow",
                    "edit_type",
                    "rule",
                    "tier",
                    "article",
                ],
                name="queue_all",
            ),
        ),
        migrations.AddIndex(
            model_name="suggestion",
            index=models.Index(
                fields=[
                    "state",
                    "conflict",
                    "target_lang",
                    "-rank",
                    "realm",
                    "source_lang",
                    "flow",
                    "edit_type",
                    "rule",
                    "tier",
                    "article",
                ],
                name="queue_wiki",
            ),
        ),
        migrations.AddIndex(
            model_name="suggestion",
            index=models.Index(
                fields=[
                    "state",
                    "conflict",
                    "rule",
                    "-rank",
                    "realm",
                    "target_lang",
                    "source_lang",
                    "flow",
                    "edit_type",
                    "tier",
                    "article",
                ],
                name="queue_rule",
            ),
        ),
        migrations.AddIndex(
            model_name="suggestion",
            index=models.Index(
                fields=[
                    "state",
                    "conflict",
                    "article",
                    "-rank",
                    "realm",
                    "target_lang",
                    "source_lang",
                    "flow",
                    "edit_type",
                    "rule",
                    "tier",
                ],
                name="queue_article",
            ),
        ),
        migrations.AddIndex(
            model_name="suggestion",
            index=models.Index(
                fields=["realm", "target_lang", "state", "edit_type", "label"], name="missing_rows"
            ),
        ),
        migrations.AddConstraint(
            model_name="suggestion",
            constraint=models.UniqueConstraint(fields=("article", "fingerprint"), name="one_offer"),
        ),
        migrations.AddIndex(
            model_name="decision",
            index=models.Index(
                fields=[
                    "realm",
                    "flow",
                    "source_lang",
                    "target_lang",
                    "edit_type",
                    "verdict",
                    "reason",
                    "after_2_days",
                    "after_30_days",
                    "rule",
                    "tier",
                    "week",
                    "batch",
                ],
                name="decisions_counted",
            ),
        ),
        migrations.AddIndex(
            model_name="decision",
            index=models.Index(fields=["editor", "edit", "verdict", "realm"], name="decisions_unsaved"),
        ),
    ]
