"""Word lists and defaults. They are model-labelled, and each file explains its own format."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any


@cache
def load(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def wiki_codes() -> frozenset[str]:
    """The wikis that have a file of their own."""
    names = (path.name for path in files(__name__).joinpath("wikis").iterdir())
    return frozenset(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


def own(lang: str) -> dict[str, Any]:
    """What one wiki's file says, and nothing else. Empty for a wiki without a file."""
    return load(f"wikis/{lang}") if lang in wiki_codes() else {}


def lenders(lang: str) -> tuple[str, ...]:
    """The wikis whose words and templates this one copies, besides English."""
    return entries(own(lang).get("borrows", ""))


@lru_cache(maxsize=512)
def wiki(lang: str) -> dict[str, Any]:
    """common.toml, with the lists of the wiki's lenders and then its own added. [locale] is never lent."""
    merged = load("common")
    for code in (*lenders(lang), lang):
        merged = _merged(merged, own(code))
    return merged | {"locale": own(lang).get("locale", {})}


def _merged(base: Any, addition: Any) -> Any:
    if isinstance(base, dict):
        return base | {key: _merged(base.get(key), value) for key, value in addition.items()}
    return f"{base}, {addition}" if isinstance(base, str) else addition


@cache
def entries(text: str) -> tuple[str, ...]:
    """The members of a list written as one string, with commas or line breaks between them."""
    return tuple(entry.strip() for entry in re.split(r"[,\n]", text) if entry.strip())
