from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("batches", "0003_hand_over_workers_and_tokens")]

    operations = [migrations.AddField("line", "listed", models.BooleanField(default=True))]
