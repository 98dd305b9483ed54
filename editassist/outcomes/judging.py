"""Survival is read from the field itself, because revert tags miss many reverts."""

import re
import unicodedata
from collections.abc import Sequence

from editassist.review.vocabulary import Outcome
from pipeline.read.references import find_refs
from pipeline.suggestion import Change


def judge(changes: Sequence[Change], fields: dict[str, str]) -> Outcome:
    if not fields:
        return Outcome.GONE
    if all(_holds(change, fields) for change in changes):
        return Outcome.KEPT
    value = changes[0]
    if _holds(value, fields):
        return Outcome.CHANGED
    now = _without_references(fields.get(value.parameter, ""))
    is_ours = now == _without_references(value.new)
    return (
        Outcome.REVERTED
        if not is_ours and now in ("", _without_references(value.old or ""))
        else Outcome.CHANGED
    )


def _holds(change: Change, fields: dict[str, str]) -> bool:
    """A parameter that is gone may only have been renamed, as bots do when a template changes."""
    candidates = [fields[change.parameter]] if change.parameter in fields else fields.values()
    return _spelling(change.new) in map(_spelling, candidates)


def _without_references(wikitext: str) -> str:
    for ref in reversed(list(find_refs(wikitext))):
        wikitext = wikitext[: ref.start] + wikitext[ref.end :]
    return _spelling(re.sub(r"<!--.*?-->", "", wikitext, flags=re.DOTALL))


def _spelling(wikitext: str) -> str:
    return "".join(unicodedata.normalize("NFC", wikitext).split())
