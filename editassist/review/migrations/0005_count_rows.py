from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0004_offers_by_source"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="pair",
            name="coverage_by_pair",
        ),
        migrations.AddField(
            model_name="pair",
            name="rows_agree",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="pair",
            name="rows_differ",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="pair",
            name="rows_missing",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="pair",
            name="rows_not_compared",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                fields=[
                    "realm",
                    "target_lang",
                    "source_lang",
                    "target_rows",
                    "source_rows",
                    "missing_rows",
                    "rows_agree",
                    "rows_differ",
                    "rows_missing",
                    "rows_not_compared",
                ],
                name="coverage_by_pair",
            ),
        ),
    ]
