"""Debian's MediaWiki on loopback: one server, and a wiki for any language code."""

import json
import os
import re
import secrets
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime
from hashlib import sha1
from pathlib import Path
from typing import Self

from editassist import config, processes
from pipeline.page import Page
from pipeline.read.markup import normal_title
from pipeline.wiki.client import Json, Wikis
from pipeline.wiki.languages import is_code, language_links
from pipeline.wiki.saving import BotPassword

INSTALL_COMMAND = (
    "sudo apt-get install --no-install-recommends mediawiki php-cli php-sqlite3 php-luasandbox php-apcu"
)
MEDIAWIKI = Path(config.text("MEDIAWIKI", "/usr/share/mediawiki"))
USERS = ("Admin", "Editor", "Other")

PHP = Path(__file__).parent / "php"
_LONG_AGO = datetime(2025, 1, 1, tzinfo=UTC)  # so that loaded values do not look like fresh vandalism
_CALL = re.compile(r"(?<!\{)\{\{\s*([^{}|#<\n]+?)\s*(?=[|}<\n])")
_PREFIXED_LINK = re.compile(r"\[\[([^\[\]|:\n]+:[^\[\]|\n]+)")


class FarmError(Exception):
    pass


def is_installed() -> bool:
    return bool(shutil.which("php")) and (MEDIAWIKI / "maintenance/install.php").exists()


class Farm:
    """Runs while entered. Without a folder to keep, it starts empty and leaves nothing."""

    settings_script = PHP / "settings.php"

    def __init__(self, folder: Path | None = None, port: int = 0) -> None:
        self._kept_folder = folder
        self.port = port or processes.free_port()
        self.url = f"http://{processes.LOOPBACK}:{self.port}"
        self.api_pattern = self.url + "/{lang}/api.php"
        self.wikis = Wikis(self.api_pattern)

    def __enter__(self) -> Self:
        if not is_installed():
            raise FarmError(f"The practice wikis need MediaWiki and PHP: {INSTALL_COMMAND}")
        with ExitStack() as stack:
            self.folder = self._kept_folder or Path(stack.enter_context(tempfile.TemporaryDirectory()))
            if not (self.folder / "installed").exists():
                self._install()
            server = self._serve()
            stack.callback(processes.stop, server)
            if not processes.wait_for_port(server, self.port):
                raise FarmError(f"PHP's server did not start: {(self.folder / 'server.log').read_text()}")
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()

    @property
    def password(self) -> str:
        """The password that all users have, for signing in with a browser."""
        return self._read_settings()["password"]

    def bot_password(self, user: str = "Editor") -> BotPassword:
        """A bot password for every wiki of the farm. That of Editor can only edit existing pages."""
        return BotPassword(f"{user}@EditAssist", self._read_settings()["bot_password"])

    def load(self, pages: Iterable[Page], keep_existing: bool = False) -> list[str]:
        """Stores pages with their language links, item and protection. Gives the titles that are invalid."""
        lines: dict[str, list[str]] = defaultdict(list)
        for page in pages:
            lines[page.lang].append(json.dumps(_to_load(page, keep_existing)) + "\n")

        def load_wiki(lang: str) -> str:
            return self._run(lang, PHP / "load.php", text="".join(lines[lang]))

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return "".join(pool.map(load_wiki, lines)).splitlines()

    def share_files(self, names: Iterable[str]) -> None:
        """Every wiki will find these files on Commons."""
        (folder := self.folder / "commons").mkdir(exist_ok=True)
        for name in names:
            (folder / sha1(normal_title(name).encode()).hexdigest()).touch()

    def _install(self) -> None:
        data = self.folder / "data"
        shutil.rmtree(data, ignore_errors=True)
        data.mkdir(parents=True)
        password = secrets.token_urlsafe(12).replace("-", "x")
        tokens = {"secret": secrets.token_hex(32), "bot_password": secrets.token_hex(16)}
        self._write_settings({"users": USERS, "password": password, **tokens})
        with tempfile.TemporaryDirectory() as scratch:
            self._run(
                "blank",
                MEDIAWIKI / "maintenance/install.php",
                *("--dbtype=sqlite", f"--dbpath={data}", "--dbname=blank", f"--server={self.url}"),
                *(f"--confpath={scratch}", "--skins=Vector", "--extensions=AbuseFilter"),
                *(f"--pass={password}", "Practice", "Admin"),
                settings=Path(scratch, "none.php"),
            )
        self._run("blank", PHP / "furnish.php")
        (self.folder / "installed").touch()

    def _serve(self) -> subprocess.Popen:
        address = f"{processes.LOOPBACK}:{self.port}"
        command = ["php", "-q", "-d", "display_errors=0", "-S", address, "-t", MEDIAWIKI, PHP / "router.php"]
        with (self.folder / "server.log").open("w") as log:
            return processes.start(command, env=self._environment(), stdout=log, stderr=log)

    def _run(
        self, lang: str, script: Path, *arguments: str, text: str = "", settings: Path | None = None
    ) -> str:
        if lang != "blank" and not is_code(lang):
            raise FarmError(f"“{lang}” is no language code.")
        environment = {**self._environment(settings), "FARM_LANG": lang}
        command = ["php", str(script), *arguments]
        done = subprocess.run(command, input=text, env=environment, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise FarmError(f"{script.name} failed for {lang}: {(done.stdout + done.stderr)[-2000:]}")
        return done.stdout

    def _environment(self, settings: Path | None = None) -> dict[str, str]:
        return {
            "PATH": os.environ["PATH"],
            "MW_INSTALL_PATH": str(MEDIAWIKI),
            "MW_CONFIG_FILE": str(settings or self.settings_script),
            "FARM_PHP": str(PHP),
            "FARM_FOLDER": str(self.folder),
            "FARM_SERVER": self.url,
            "FARM_CACHE": str(self.folder / "cache"),
        }

    def _read_settings(self) -> Json:
        return json.loads((self.folder / "farm.json").read_text())

    def _write_settings(self, settings: Json) -> None:
        draft = self.folder / "farm.json.new"
        draft.write_text(json.dumps(settings))
        draft.replace(self.folder / "farm.json")


def _to_load(page: Page, keep_existing: bool) -> Json:
    in_text = language_links(page.wikitext)
    properties = {"wikibase_item": page.item} if page.item else {}
    if "__DISAMBIG__" in page.wikitext:
        properties["disambiguation"] = ""
    return {
        "title": page.title,
        "text": page.wikitext.rstrip(),  # MediaWiki strips it on saving, and compares texts to find reverts
        "timestamp": (page.timestamp or _LONG_AGO).strftime("%Y%m%d%H%M%S"),
        "links": {lang: title for lang, title in (page.langlinks | in_text).items() if lang != page.lang},
        "item_links": {lang: title for lang, title in page.langlinks.items() if lang not in in_text},
        "properties": properties,
        "protected": page.protected,
        "calls": sorted(set(_CALL.findall(page.wikitext))),
        "prefixed": sorted(set(_PREFIXED_LINK.findall(page.wikitext))),
        "keep": keep_existing,
    }
