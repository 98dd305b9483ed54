"""Settings that commands need without Django. Each is an environment variable named EDITASSIST_…"""

import os
from pathlib import Path

import click

HOME = Path(os.environ.get("EDITASSIST_HOME", "~/.editassist")).expanduser().resolve()
SQLITE_BROKER = HOME / "broker.sqlite3"

VERSION = "0.2.0"
PROGRAM = "./run" if (Path(__file__).parents[1] / "run").is_file() else "editassist"  # what users type
_LOOPBACK = ("http://127.0.0.1:", "http://localhost:")


class BadSetting(click.ClickException):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"EDITASSIST_{name} {problem}")


def text(name: str, default: str = "") -> str:
    return os.environ.get(f"EDITASSIST_{name}", "").strip() or default


def number(name: str, default: int, least: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise BadSetting(name, f"must be a whole number of at least {least}, not “{value}”.")
    return int(value)


def practice() -> bool:
    """Whether the wikis are the local practice farm."""
    return text("PRACTICE") == "1"


def wiki_api() -> str:
    pattern = text("WIKI_API", "https://{lang}.wikipedia.org/w/api.php")
    if not (pattern.startswith(("http://", "https://")) and pattern.endswith("/api.php")):
        raise BadSetting("WIKI_API", "must look like https://{lang}.wikipedia.org/w/api.php")
    return pattern


def languages() -> tuple[str, ...]:
    """The only wikis that may be contacted; empty for all."""
    return tuple(text("LANGUAGES").replace(",", " ").split())


def _is_wikipedia() -> bool:
    return ".wikipedia.org/" in wiki_api()


def lacks_contact() -> bool:
    return _is_wikipedia() and not text("CONTACT")


def wikimedia_service(name: str, url: str) -> str:
    """A service's address, or "" for none. Wikimedia's own is the default beside Wikipedia only."""
    value = text(name, url if _is_wikipedia() else "none")
    return "" if value == "none" else value


def user_agent() -> str:
    """Wikimedia asks for a way to reach the operator, and allows far fewer requests without one."""
    contact = text("CONTACT", "no contact given")
    if not contact.isascii() or not contact.isprintable():
        raise BadSetting("CONTACT", "must be an e-mail address or a URL, in ASCII.")
    return f"EditAssist/{VERSION} ({contact}) mwclient"


def requests_per_minute() -> int:
    """For all workers and wikis together; 0 turns the limiter off. Wikimedia allows 200, or 10."""
    allowed = 10 if lacks_contact() else 180
    return number("REQUESTS_PER_MINUTE", 0 if wiki_api().startswith(_LOOPBACK) else allowed)


def concurrent_requests() -> int:
    return number("CONCURRENT_REQUESTS", 1, least=1)


def claim_seconds() -> int:
    """How long work stays with a worker that has gone silent."""
    return number("CLAIM_SECONDS", 60, least=2)


def broker_url() -> str:
    return text("REDIS_URL", f"sqla+sqlite:///{SQLITE_BROKER}")
