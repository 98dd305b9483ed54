"""Editors, and an article on the farm with suggestions for it."""

from dataclasses import replace
from itertools import count

import pytest
from django.test import Client

from editassist.accounts import credentials
from pipeline.page import Page
from tests.review import scans

__all__ = ["editor", "on_farm", "other_client", "signed_in", "towns"]

_ROWS = {"Población": "población", "Alcalde": "alcalde", "Fundación": "fundación", "Río": "río"}
_TEMPLATE = (
    '<table class="infobox">'
    + "".join(
        f"{{{{#if:{{{{{{{name}|}}}}}}|<tr><th>{label}</th><td>{{{{{{{name}}}}}}}</td></tr>}}}}"
        for label, name in _ROWS.items()
    )
    + "</table>"
)
_numbers = count()


@pytest.fixture
def editor(django_user_model):
    return django_user_model.objects.create_user("editor")


@pytest.fixture
def signed_in(client, editor):
    client.force_login(editor)
    return client


@pytest.fixture
def other_client(django_user_model):
    client = Client()
    client.force_login(django_user_model.objects.create_user("other"))
    return client


@pytest.fixture(scope="session")
def towns(farm):
    farm.load([Page("es", f"Template:{scans.TEMPLATE}", _TEMPLATE)])


@pytest.fixture
def on_farm(farm, towns, editor):
    """Makes a scanned article of its own, and gives the editor credentials to save it."""

    def make(proposals=(scans.POPULATION, scans.MAYOR)):
        title = f"Villa de prueba {next(_numbers)}"
        farm.act("es", "edit", title=title, text=scans.TARGET_TEXT)
        revision = farm.act("en", "edit", title=title, text=scans.SOURCE_TEXT)["newrevid"]
        credentials.store(editor, "es", farm.bot_password())
        sourced = [replace(it, origin=replace(it.origin, title=title, revision=revision)) for it in proposals]
        return scans.scan(proposals=sourced, page=farm.page("es", title))

    yield make
    credentials.forget(editor)
