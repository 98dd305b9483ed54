"""Django, for the commands that need it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import click
import django
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError

from editassist import config


def start_django() -> None:
    """Call this before importing anything that has models."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "editassist.settings")
    try:
        django.setup()
    except (ImproperlyConfigured, OSError) as error:
        raise click.ClickException(str(error)) from error


@contextmanager
def database() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise click.ClickException(
            f"The database cannot be used: {error}\n"
            f"If it is new or upgraded, run `{config.PROGRAM} setup` first."
        ) from error
