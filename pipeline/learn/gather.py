"""A schema from what can be read: the template's source, its TemplateData and its other articles."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pipeline.learn.substitution import transcluded
from pipeline.read.call import EMBEDDED, Call
from pipeline.read.markup import without
from pipeline.read.value_parts import bare
from pipeline.schema import Parameter, Schema

MAX_EXAMPLES = 12
MAX_USAGES = 50
MAX_EXAMPLE_CHARACTERS = 300

_PARAMETER = re.compile(r"\{\{\{\s*([^{}|<>\n]+?)\s*(?=\||\}\}\})")


def gather(
    calls: Sequence[Call], lang: str, source: str = "", templatedata: Mapping[str, Any] | None = None
) -> Schema:
    documented = (templatedata or {}).get("params", {})
    aliases = {str(alias): name for name, entry in documented.items() for alias in entry.get("aliases", ())}
    values: dict[str, list[str]] = {}
    orders, usages = [], []
    for call in calls:
        fields = {
            aliases.get(name, name): field for name, field in call.fields.items() if EMBEDDED not in name
        }
        orders.append(list(fields))
        usages.append(frozenset(name for name, field in fields.items() if field.wikitext))
        for name, field in fields.items():
            values.setdefault(name, []).append(field.wikitext)
    in_source = _PARAMETER.findall(transcluded(source))
    orders.sort(key=len, reverse=True)
    orders += [(templatedata or {}).get("paramOrder", list(documented)), in_source]
    retired = {name for name, entry in documented.items() if entry.get("deprecated")}
    names = [name for name in usual_order(orders) if name and name not in aliases and name not in retired]
    parameters = {name: _parameter(values.get(name, []), lang) for name in names if not name.isdecimal()}
    return Schema(parameters, aliases, tuple(usages[:MAX_USAGES]))


def usual_order(orders: Iterable[Sequence[str]]) -> list[str]:
    """Merges several orders of names: each new name goes after the name that preceded it in its own."""
    merged: list[str] = []
    known: set[str] = set()
    for order in orders:
        position = len(merged) if order and order[0] not in known else 0
        for name in order:
            if name in known:
                position = merged.index(name) + 1
            else:
                merged.insert(position, name)
                known.add(name)
                position += 1
    return merged


def _parameter(values: list[str], lang: str) -> Parameter:
    filled = [text for value in values if (text := without(value, "!--").strip())]
    texts = (bare(text, lang) for text in filled)
    examples = Counter(text for text in texts if 0 < len(text) <= MAX_EXAMPLE_CHARACTERS)
    return Parameter(
        tuple(text for text, _ in examples.most_common(MAX_EXAMPLES)),
        holds_references=bool(filled) and not examples and any("<ref" in text for text in filled),
    )
