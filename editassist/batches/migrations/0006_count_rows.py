from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("batches", "0005_name_the_result_truly"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="line",
            name="lines_by_result",
        ),
        migrations.AddField(
            model_name="line",
            name="rows_agree",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="line",
            name="rows_differ",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="line",
            name="rows_missing",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="line",
            name="rows_not_compared",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddIndex(
            model_name="line",
            index=models.Index(
                fields=[
                    "batch",
                    "stage",
                    "result",
                    "suggestions",
                    "rows_agree",
                    "rows_differ",
                    "rows_missing",
                    "rows_not_compared",
                ],
                name="lines_by_result",
            ),
        ),
    ]
