from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("audit", "0003_stand_alone")]

    operations = [migrations.AddField("audit", "templates", models.JSONField(null=True))]
