from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("audit", "0001_initial")]

    operations = [
        migrations.AddField("audit", "claim", models.CharField(blank=True, db_index=True, max_length=32)),
        migrations.AddField("audit", "claimed_until", models.DateTimeField(null=True)),
        migrations.AddField("audit", "offline", models.BooleanField(default=False)),
    ]
