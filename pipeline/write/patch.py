"""Accepted suggestions → the spans that change on one revision."""

import difflib
from collections.abc import Sequence
from itertools import accumulate
from typing import Protocol

from pipeline.findings import Severity, Unwritable, writer_check
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infobox
from pipeline.read.markup_safety import markup_fault
from pipeline.suggestion import Change, Reference
from pipeline.write import spacing
from pipeline.write.definitions import StillUsed, with_whole_references
from pipeline.write.spans import Patch, Span

UNPATCHABLE = writer_check("markup", Severity.LEAVES_OUT)


class Edit(Protocol):
    """A suggestion, or the writing that is to become one."""

    @property
    def changes(self) -> tuple[Change, ...]: ...

    @property
    def reference(self) -> Reference | None: ...


class CannotPatch(Unwritable):
    def __init__(self, message: Message) -> None:
        super().__init__(UNPATCHABLE.finding(message))
        self.message = message


class FieldChanged(CannotPatch):
    """The page no longer holds what the editor reviewed."""

    def __init__(self, parameter: str) -> None:
        super().__init__(say("“%(parameter)s” has changed since it was reviewed.", parameter=parameter))
        self.parameter = parameter


def field_values(page: Page) -> dict[str, str]:
    call = find_infobox(page.wikitext, page.lang)
    return {name: field.wikitext for name, field in call.fields.items()} if call else {}


def build_patch(page: Page, suggestions: Sequence[Edit]) -> Patch:
    """Works on any revision whose fields still hold each change's old text."""
    changes = _distinct([change for suggestion in suggestions for change in suggestion.changes])
    if not changes:
        return Patch(())
    call = find_infobox(page.wikitext, page.lang)
    if call is None:
        raise FieldChanged(changes[0].parameter)
    spans = [_span(page.wikitext, call, change) for change in changes]
    added = [suggestion.reference.wikitext for suggestion in suggestions if suggestion.reference]
    try:
        patch = with_whole_references(page, spans, added)
    except StillUsed as used:
        raise CannotPatch(used.message) from None
    _check_structure(call, patch.apply(page.wikitext), page.lang, changes)
    return patch


def _distinct(changes: list[Change]) -> list[Change]:
    by_parameter: dict[str, Change] = {}
    for change in changes:
        if by_parameter.setdefault(change.parameter, change).new != change.new:
            raise CannotPatch(
                say("Two suggestions set “%(parameter)s” differently.", parameter=change.parameter)
            )
    return [change for change in by_parameter.values() if change.new != (change.old or "")]


def _span(text: str, call: Call, change: Change) -> Span:
    if fault := markup_fault(change.new, change.old or ""):
        raise CannotPatch(fault)
    argument = next(
        (given for given in reversed(call.arguments) if given.field.name == change.parameter), None
    )
    if argument is None and change.old is None and call.template:
        return spacing.insert(text, call, change.after, change.parameter, change.new)
    if argument is None or argument.field.wikitext != (change.old or ""):
        raise FieldChanged(change.parameter)
    return spacing.fill(text, call, argument, change.new)


def _check_structure(before: Call, patched: str, lang: str, changes: list[Change]) -> None:
    after = find_infobox(patched, lang)
    expected = {*before.fields, *(change.parameter for change in changes)}
    if (
        after is None
        or (after.template, after.start) != (before.template, before.start)
        or set(after.fields) != expected
    ):
        raise CannotPatch(say("The change would alter the structure of the infobox."))


def reverse_patch(page: Page, before: Page, suggestions: Sequence[Edit]) -> Patch:
    """Undoes, on a later revision, what was saved onto `before`, if nobody has touched those lines."""
    patch = build_patch(before, suggestions)
    saved = patch.apply(before.wikitext).splitlines(keepends=True)
    current = page.wikitext.splitlines(keepends=True)
    saved_at, current_at = ([0, *accumulate(map(len, lines))] for lines in (saved, current))
    blocks = difflib.SequenceMatcher(None, saved, current).get_matching_blocks()
    spans = []
    for start, end, text in patch.inverse(before.wikitext).spans:
        block = next(
            (
                same
                for same in blocks
                if saved_at[same.a] <= start and end <= saved_at[same.a + same.size] and same.size
            ),
            None,
        )
        if block is None:
            raise FieldChanged(suggestions[0].changes[0].parameter)
        shift = current_at[block.b] - saved_at[block.a]
        spans.append(Span(start + shift, end + shift, text))
    return Patch(tuple(spans))
