"""For tests of the review page in Chromium, which signs in as the local editor."""

import pytest
from playwright.sync_api import expect

from editassist.accounts.links import local_editor, sign_in_link

__all__ = ["editor", "sign_in"]

expect.set_options(timeout=20_000)


@pytest.fixture
def editor():
    return local_editor()


@pytest.fixture
def sign_in(live_server):
    return lambda page: page.goto(sign_in_link(live_server.url))


def card(page, label):
    return page.locator("[data-suggestion]").filter(has=page.get_by_role("heading", name=label))
