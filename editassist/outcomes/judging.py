"""Survival is read from the field itself, because revert tags miss many reverts."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from editassist.review.vocabulary import Outcome
from pipeline import glossary
from pipeline.read.references import find_refs
from pipeline.suggestion import Change

Fields = Mapping[str, str]


def judge(changes: Sequence[Change], fields: Fields, earlier: Fields, lang: str) -> Outcome:
    """`fields` are those of the changed box now, and `earlier` those that it had before the edit."""
    if not fields:
        return Outcome.GONE
    ours = {change.parameter for change in changes}
    since = {name: text for name, text in fields.items() if name not in earlier and name not in ours}
    held = [_holds(change, fields, since, lang) for change in changes]
    if all(held):
        return Outcome.KEPT
    value = changes[0]
    if held[0]:
        return Outcome.CHANGED
    now = _without_references(fields.get(value.parameter, ""), lang)
    is_ours = now == _without_references(value.new, lang)
    return (
        Outcome.REVERTED
        if not is_ours and now in ("", _without_references(value.old or "", lang))
        else Outcome.CHANGED
    )


def _holds(change: Change, fields: Fields, added_since: Fields, lang: str) -> bool:
    """A parameter that is gone may only have been renamed, as bots do when a template changes."""
    if change.parameter in fields:
        return _spelling(fields[change.parameter]) == _spelling(change.new)
    return not change.new or any(
        _spelling(text) == _spelling(change.new) and _may_be_renaming(change.parameter, name, lang)
        for name, text in added_since.items()
    )


def _may_be_renaming(old: str, new: str, lang: str) -> bool:
    before, after = (set(glossary.meanings(name, lang)) for name in (old, new))
    return not (before and after and before.isdisjoint(after))


def _without_references(wikitext: str, lang: str) -> str:
    for start, end in sorted({(ref.start, ref.end) for ref in find_refs(wikitext, lang)}, reverse=True):
        wikitext = wikitext[:start] + wikitext[end:]
    return _spelling(re.sub(r"<!--.*?-->", "", wikitext, flags=re.DOTALL))


def _spelling(wikitext: str) -> str:
    return "".join(unicodedata.normalize("NFC", wikitext).split())
