"""An editor who uses the review pages' plain forms."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import requests
from lxml import html

from benchmarks.installation import Installation
from pipeline.wiki.saving import BotPassword


class Reviewer:
    def __init__(self, app: Installation, password: BotPassword) -> None:
        self.app = app
        self.browser = requests.Session()
        self.browser.headers["Connection"] = "close"  # the server may be another by the next request
        self.browser.get(app.run("sign-in", "--port", app.port).strip(), allow_redirects=False)
        self._page("/accounts/settings/")
        credential = {
            "kind": "bot_password",
            "lang": "en",
            "login": password.login,
            "secret": password.password,
        }
        self._post("/accounts/settings/credential/", credential)

    def accept_one_and_reject_one(self, title: str) -> None:
        """Each decision is sent twice, as a browser does that is unsure of the first."""
        article = self._article(title)
        found = self.app.sql(f"SELECT id FROM review_suggestion WHERE article_id = {article} ORDER BY label")
        (accepted,), (rejected,), *_ = found
        [seen, *_] = self._page(f"/review/article/{article}/").xpath(
            f'//*[@data-suggestion="{accepted}"]//input[@name="seen"]/@value'
        )
        for _ in range(2):
            self._post(
                f"/review/suggestion/{accepted}/", {"action": "accept", "seen": seen, "supported": "on"}
            )
            self._post(f"/review/suggestion/{rejected}/", {"reason": "not_wanted"})

    def save(self, title: str, clicks: int = 1) -> bool:
        """Whether the editor is told that it is saved."""
        path = f"/review/article/{self._article(title)}/save/"

        def click(_: int) -> bool:
            with suppress(requests.ConnectionError):
                return self._post(path, {}).is_redirect
            return False

        with ThreadPoolExecutor() as pool:
            return any(list(pool.map(click, range(clicks))))

    def _article(self, title: str) -> int:
        return dict(self.app.sql("SELECT title, id FROM review_article"))[title]

    def _page(self, path: str) -> Any:
        return html.fromstring(self.browser.get(self.app.url + path).text)

    def _post(self, path: str, data: dict[str, str]) -> requests.Response:
        token = {"X-CSRFToken": self.browser.cookies["csrftoken"] or ""}
        reply = self.browser.post(self.app.url + path, data, headers=token, allow_redirects=False)
        reply.raise_for_status()
        return reply
