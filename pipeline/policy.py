"""What may be suggested on each wiki."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from pipeline import data, glossary
from pipeline.jsonlines import BadInput
from pipeline.read.markup import mask
from pipeline.wiki.languages import is_language, wiki_code

TOOL_NAME = "editassist"

_BOTS = re.compile(r"\{\{\s*(?:[^{}|:]{1,20}:)?(no)?bots\s*(\|[^{}]*)?\}\}", re.I)


class Policy(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    sensitive: tuple[str, ...]  # attributes that are never offered
    never_change: tuple[str, ...]  # parameters
    reference_required: Literal["living", "always"]
    recent_days: Annotated[
        int, msgspec.Meta(ge=0, le=365)
    ]  # a source value younger than this may be vandalism
    free_text: bool  # whether text that needs translating is offered


class Policies:
    """`overrides` has the tables of a policy.toml, by language code or "default"."""

    def __init__(self, overrides: Mapping[str, Mapping[str, Any]] | None = None) -> None:
        self.overrides = dict(overrides or {})
        tables = dict(self.overrides)
        default = {**data.load("policy")["default"], **tables.pop("default", {})}
        self.default = msgspec.convert(default, Policy)
        self.by_wiki = {lang: msgspec.convert({**default, **table}, Policy) for lang, table in tables.items()}

    def __getitem__(self, lang: str) -> Policy:
        return self.by_wiki.get(wiki_code(lang), self.default)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Policies) and (self.default, self.by_wiki) == (other.default, other.by_wiki)


def load_policies(path: Path | None) -> Policies:
    """Cheap enough for every request: the file is parsed only when its text has changed."""
    try:
        return _parse(path.read_text(encoding="utf-8-sig") if path and path.exists() else "")
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise BadInput(f"{path}: {error}") from error


@lru_cache(maxsize=4)
def _parse(text: str) -> Policies:
    overrides: dict[str, dict[str, Any]] = {}
    tables = _tables(msgspec.convert(tomllib.loads(text), dict[str, dict[str, Any]]))
    # Of two tables for one wiki, the one under its plain code has the last word.
    for name, table in sorted(tables, key=lambda named: named[0].lower() == _wiki_named(named[0])):
        overrides.setdefault(_wiki_named(name), {}).update(_in_lower_case(table))
    policies = Policies(overrides)
    sensitive = {
        name for policy in (policies.default, *policies.by_wiki.values()) for name in policy.sensitive
    }
    if unknown := sensitive - set(glossary.attributes()):
        raise ValueError(f"“{min(unknown)}” is no attribute. Known ones: {', '.join(glossary.attributes())}.")
    return policies


def _tables(tables: Mapping[str, dict[str, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    """TOML reads [en.wikipedia.org] as three tables, one inside the other."""
    for name, table in tables.items():
        inner = {f"{name}.{key}": value for key, value in table.items() if isinstance(value, dict)}
        settings = {key: value for key, value in table.items() if not isinstance(value, dict)}
        if settings or not inner:
            yield name, settings
        yield from _tables(inner)


def _wiki_named(name: str) -> str:
    code = re.sub(r"(?:\.m)?\.wikipedia(?:\.org)?$|wiki$", "", name.strip().lower()).replace("_", "-")
    if code != "default" and not is_language(code):
        raise ValueError(
            f"[{name}] names no wiki. Name a table [default], or by a language code such as [en]."
        )
    return wiki_code(code)


def _in_lower_case(table: dict[str, Any]) -> dict[str, Any]:
    """All but parameter names, in which case matters."""

    def lower(value: Any) -> Any:
        return (
            [*map(lower, value)]
            if isinstance(value, list)
            else value.lower()
            if isinstance(value, str)
            else value
        )

    return {
        key.lower(): value if key.lower() == "never_change" else lower(value) for key, value in table.items()
    }


def opts_out(wikitext: str) -> bool:
    """{{nobots}}, or {{bots}} with a list that denies us or allows only others."""
    if "bots" not in wikitext.lower():
        return False
    for template in _BOTS.finditer(mask(wikitext)):
        lists = {
            key.lower(): {name.strip().lower() for name in names.split(",")}
            for key, names in re.findall(r"\|\s*(\w+)\s*=([^|]*)", template[2] or "")
        }
        us = {"all", TOOL_NAME}
        if us & lists.get("deny", set()) or not us & lists.get("allow", set() if template[1] else us):
            return True
    return False
