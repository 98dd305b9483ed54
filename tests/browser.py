"""Chromium fixtures. Import them in a conftest with `from tests.browser import *`."""

import shutil
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

__all__ = ["browser", "open_page", "page"]

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser(django_db_setup):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium: sudo apt-get install chromium")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop running in this thread, which Django takes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        running = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        yield running
        running.close()


@pytest.fixture
def open_page(browser):
    """Opens pages that fail the test on a script error, a policy violation or a request that leaves loopback."""
    faults, contexts = [], []

    def is_outside(url):
        return urlsplit(url).hostname not in ("127.0.0.1", "localhost")

    def refuse(route):
        faults.append(f"request to {route.request.url}")
        route.abort()

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def opened(**options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.route(is_outside, refuse)
        new_page = context.new_page()
        new_page.on("pageerror", lambda error: faults.append(str(error)))
        new_page.on("console", note)
        return new_page

    yield opened
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(open_page):
    return open_page()


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    serious = {
        violation["id"]: [node["html"][:200] for node in violation["nodes"][:3]]
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    }
    assert not serious, f"{page.url}: {serious}"
