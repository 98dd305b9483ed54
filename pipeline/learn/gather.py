"""A schema from what can be read: the template's source, its TemplateData and its other articles."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pipeline.learn.substitution import transcluded
from pipeline.read.call import EMBEDDED, Call
from pipeline.read.markup import without
from pipeline.read.value_parts import bare, spans_of
from pipeline.schema import Parameter, Schema

MAX_EXAMPLES = 12
MAX_USAGES = 50
MAX_EXAMPLE_CHARACTERS = 300

_PARAMETER = re.compile(r"\{\{\{\s*([^{}|<>\n]+?)\s*(?=\||\}\}\})")
_IN_FILE_LINK = re.compile(r"\[\[\w+: *\{\{\{([^{}|<>\n]+)\|?\}\}\} *\|[^\]\n]{0,80}px")


def gather(
    calls: Sequence[Call], lang: str, source: str = "", templatedata: Mapping[str, Any] | None = None
) -> Schema:
    documented = (templatedata or {}).get("params", {})
    articles = [
        {name: field.wikitext for name, field in call.fields.items() if EMBEDDED not in name}
        for call in calls
    ]
    aliases = _aliases(documented, articles)
    values: dict[str, list[str]] = {}
    orders, usages = [], []
    for article in articles:
        filled = {aliases.get(name, name): wikitext for name, wikitext in article.items() if wikitext}
        orders.append([aliases.get(name, name) for name in article])
        usages.append(frozenset(filled))
        for name, wikitext in filled.items():
            values.setdefault(name, []).append(wikitext)
    orders.sort(key=len, reverse=True)
    orders.append([aliases.get(name, name) for name in (templatedata or {}).get("paramOrder", documented)])
    code = transcluded(source)
    orders.append(_PARAMETER.findall(code))
    entries = {name: {"type": "wiki-file-name"} for name in _IN_FILE_LINK.findall(code)}
    entries |= {aliases.get(name, name): entry for name, entry in documented.items()}
    parameters = {
        name: _parameter(values.get(name, []), lang, entries.get(name, {}))
        for name in usual_order(dict.fromkeys(map(tuple, orders)))
        if name and not (name.isdecimal() or name in aliases or entries.get(name, {}).get("deprecated"))
    }
    return Schema(parameters, aliases, tuple(usages[:MAX_USAGES]))


def _aliases(documented: Mapping[str, Any], articles: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """A parameter goes by the name that most articles fill, and else by TemplateData's."""
    uses = Counter(name for article in articles for name, wikitext in article.items() if wikitext)
    aliases: dict[str, str] = {}
    for name, entry in documented.items():
        spellings = [name, *map(str, entry.get("aliases", ()))]
        usual = max(spellings, key=uses.__getitem__)
        aliases |= {spelling: usual for spelling in spellings if spelling != usual}
    return aliases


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


def _parameter(values: list[str], lang: str, documented: Mapping[str, Any]) -> Parameter:
    filled = Counter(text for value in values if (text := without(value, "!--").strip()))
    examples: Counter[str] = Counter()
    for wikitext, count in filled.most_common():
        if len(examples) == MAX_EXAMPLES:
            break
        if 0 < len(text := bare(wikitext, lang)) <= MAX_EXAMPLE_CHARACTERS:
            examples[text] += count
    return Parameter(
        tuple(text for text, _ in examples.most_common()),
        repeated=tuple(count for _, count in examples.most_common() if count > 1),
        holds_references=not examples and any("<ref" in text for text in filled),
        filled=filled.total(),
        cited=sum(count for text, count in filled.items() if _has_reference(text, lang)),
        documented_type=str(documented.get("type", "")),
        documented_label=_in_language(documented.get("label"), lang),
    )


def _in_language(label: object, lang: str) -> str:
    """TemplateData gives a text, or one for each language."""
    text = label.get(lang) if isinstance(label, dict) else label
    return text if isinstance(text, str) else ""


def _has_reference(wikitext: str, lang: str) -> bool:
    return "<ref" in wikitext.lower() or bool(spans_of(wikitext, {"notes", "short_references"}, lang))
