"""What may be suggested on each wiki."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from pipeline import data, glossary
from pipeline.jsonlines import BadInput
from pipeline.read.markup import mask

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


@dataclass(frozen=True, slots=True)
class Policies:
    overrides: dict[str, dict[str, Any]] = field(default_factory=dict)

    def __getitem__(self, lang: str) -> Policy:
        settings = (
            data.load("policy")["default"] | self.overrides.get("default", {}) | self.overrides.get(lang, {})
        )
        return msgspec.convert(settings, Policy)


def load_policies(path: Path | None) -> Policies:
    if path is None or not path.exists():
        return Policies()
    try:
        tables = msgspec.convert(
            tomllib.loads(path.read_text(encoding="utf-8-sig")), dict[str, dict[str, Any]]
        )
        policies = Policies({lang.lower(): _in_lower_case(table) for lang, table in tables.items()})
        sensitive = {name for lang in policies.overrides for name in policies[lang].sensitive}
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise BadInput(f"{path}: {error}") from error
    if unknown := sensitive - set(glossary.attributes()):
        raise BadInput(
            f"{path}: “{min(unknown)}” is no attribute. Known ones: {', '.join(glossary.attributes())}."
        )
    return policies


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

    return {key.lower(): it if key.lower() == "never_change" else lower(it) for key, it in table.items()}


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
