"""Word lists and defaults. They are model-labelled, and each file explains its own format."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def load(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def entries(text: str) -> tuple[str, ...]:
    """The members of a list written as one string, with commas or line breaks between them."""
    return tuple(entry.strip() for entry in re.split(r"[,\n]", text) if entry.strip())
