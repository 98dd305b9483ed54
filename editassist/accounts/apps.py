from typing import Any

from django.apps import AppConfig
from django.core.management import call_command
from django.db.models.signals import post_migrate


def _create_cache_table(using: str, **_: Any) -> None:
    call_command("createcachetable", database=using, verbosity=0)


class AccountsConfig(AppConfig):
    name = "editassist.accounts"

    def ready(self) -> None:
        post_migrate.connect(_create_cache_table, sender=self)
        # Both need the models, which are not loaded when this module is.
        from allauth.account.signals import user_logged_in

        from editassist.accounts.oauth import remember_sign_in

        user_logged_in.connect(remember_sign_in)
