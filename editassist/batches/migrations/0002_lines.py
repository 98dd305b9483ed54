from django.db import migrations, models

INDEX_NAMES = {
    "batches_art_batch_i_1458d7_idx": "lines_by_stage",
    "batches_art_batch_i_7d5c23_idx": "lines_by_page",
    "batches_art_batch_i_757131_idx": "lines_by_finish",
    "batches_art_batch_i_93ec38_idx": "lines_by_result",
}


class Migration(migrations.Migration):
    dependencies = [("batches", "0001_initial")]

    operations = [
        migrations.RenameModel("Article", "Line"),
        *(migrations.RenameIndex("line", new_name=new, old_name=old) for old, new in INDEX_NAMES.items()),
        migrations.AlterField(
            "line", "batch", models.ForeignKey("batches.batch", models.CASCADE, related_name="lines")
        ),
    ]
