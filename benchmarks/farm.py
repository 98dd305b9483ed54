"""The practice farm, with other users' actions, changeable settings and a count of requests."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from editassist.practice.farm import MEDIAWIKI, Farm, FarmError
from pipeline.page import Page
from pipeline.wiki.client import Json
from pipeline.wiki.saving import Editor

# Texts that make the wikis refuse an edit that adds them.
CAPTCHA, CAPTCHA_ANSWER = "FARM-CAPTCHA", "four"
FILTER_WARNING, FILTER_DISALLOW = "FARM-WARN", "FARM-DISALLOW"
SPAM = "https://spam.example/"


class ScriptedFarm(Farm):
    settings_script = Path(__file__).parent / "php/settings.php"

    def __init__(self) -> None:
        super().__init__()
        self._editors: dict[tuple[str, str], Editor] = {}

    @property
    def requests(self) -> int:
        """How many API requests the farm has had."""
        tally = self.folder / "requests"
        return tally.stat().st_size if tally.exists() else 0

    def page(self, lang: str, title: str) -> Page:
        if not (page := self.wikis[lang].pages([title])[title]):
            raise FarmError(f"{lang}:{title} does not exist.")
        return page

    def act(self, lang: str, action: str, as_user: str = "Admin", **params: Any) -> Json:
        """Any API action that takes an edit token: protect, block, unblock, move, delete…"""
        if (lang, as_user) not in self._editors:
            self._editors[lang, as_user] = Editor(self.wikis, lang, self.bot_password(as_user))
            self._editors[lang, as_user].sign_in()
        wiki = self._editors[lang, as_user].wiki
        token = wiki.call("query", meta="tokens")["query"]["tokens"]["csrftoken"]
        return wiki.call(action, token=token, **params)[action]

    def edit(self, lang: str, title: str, text: str, user: str = "Other", summary: str = "") -> int:
        return self.act(lang, "edit", user, title=title, text=text, summary=summary)["newrevid"]

    def undo(self, lang: str, title: str, revision: int, user: str = "Other", summary: str = "") -> int:
        return self.act(lang, "edit", user, title=title, undo=revision, summary=summary or None)["newrevid"]

    def protect(self, lang: str, title: str, level: str = "sysop") -> None:
        self.act(lang, "protect", title=title, protections=f"edit={level}")

    @contextmanager
    def blocked(self, lang: str, user: str = "Editor") -> Iterator[None]:
        self.act(lang, "block", user=user)
        try:
            yield
        finally:
            self.act(lang, "unblock", user=user)

    @contextmanager
    def configured(self, **variables: object) -> Iterator[None]:
        """Sets MediaWiki's variables for a while, such as wgReadOnly="Maintenance"."""
        before = self._read_settings()
        self._write_settings({**before, "overrides": variables})
        try:
            yield
        finally:
            self._write_settings(before)

    def run_jobs(self, lang: str) -> None:
        """Among other things, this tags reverted edits."""
        self._run(lang, MEDIAWIKI / "maintenance/runJobs.php", "--quiet")
