"""Accepted suggestions → the spans that change on one revision."""

import difflib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Protocol

from pipeline.findings import Severity, Unwritable, writer_check
from pipeline.infobox import BoxMark
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.read.call import EMBEDDED, Call
from pipeline.read.find import box_at
from pipeline.read.locate import completed, field_values, locate
from pipeline.read.markup import mask
from pipeline.read.markup_safety import markup_fault
from pipeline.suggestion import Change, Reference
from pipeline.write import spacing
from pipeline.write.definitions import StillUsed, with_whole_references
from pipeline.write.spans import Patch, Span

UNPATCHABLE = writer_check("markup", Severity.LEAVES_OUT)

_PLAIN_NAME = re.compile(r"(?!\d+$)[^={}\[\]<|/]+")


class Edit(Protocol):
    """A suggestion, or the writing that is to become one."""

    @property
    def changes(self) -> tuple[Change, ...]: ...

    @property
    def reference(self) -> Reference | None: ...

    @property
    def box(self) -> BoxMark: ...


class CannotPatch(Unwritable):
    def __init__(self, message: Message) -> None:
        super().__init__(UNPATCHABLE.finding(message))
        self.message = message


class FieldChanged(CannotPatch):
    """The page no longer holds what the editor reviewed."""

    def __init__(self, parameter: str, now: str = "") -> None:
        super().__init__(say("“%(parameter)s” has changed since it was reviewed.", parameter=parameter))
        self.parameter, self.now = parameter, now


def build_patch(page: Page, suggestions: Sequence[Edit]) -> Patch:
    """Works on any revision in which each suggestion's box still holds each change's old text."""
    by_box = _by_box(page, suggestions)
    patch = _patch(page, by_box, suggestions)
    _check_structure(page, patch, by_box)
    return patch


def require_patchable(page: Page, edit: Edit) -> None:
    """Raises where `build_patch` would. It is asked of every candidate, so it seldom reads a box again."""
    by_box = _by_box(page, [edit])
    patch = _patch(page, by_box, [edit])
    if not all(call.template and all(map(_is_plain, changes)) for call, changes in by_box.items()):
        _check_structure(page, patch, by_box)


def _is_plain(change: Change) -> bool:
    """Whether it cannot alter a call's structure, given that its value stays inside its parameter."""
    new = change.new
    return bool(_PLAIN_NAME.fullmatch(change.parameter)) and "{{" not in mask(new) and not markup_fault(new)


def _patch(page: Page, by_box: Mapping[Call, Sequence[Change]], suggestions: Sequence[Edit]) -> Patch:
    placed = [(call, change) for call, changes in by_box.items() for change in changes]
    # A blank's value and a new parameter below it start at one place, and the value has to come first.
    placed.sort(key=lambda pair: pair[1].parameter not in pair[0].fields)
    spans = [_span(page.wikitext, call, change) for call, change in placed]
    if not spans:
        return Patch(())
    added = [suggestion.reference.wikitext for suggestion in suggestions if suggestion.reference]
    try:
        return with_whole_references(page, spans, added)
    except StillUsed as used:
        raise CannotPatch(used.message) from None


def _by_box(page: Page, suggestions: Sequence[Edit]) -> dict[Call, list[Change]]:
    by_box: dict[Call, list[Change]] = {}
    for suggestion in suggestions:
        call = locate(page, suggestion.box)
        for change in suggestion.changes:
            if call is None or _is_swapped(change.parameter, suggestion.box, call):
                raise FieldChanged(change.parameter)
            by_box.setdefault(call, []).append(change)
    return {call: _distinct(changes) for call, changes in by_box.items()}


def _is_swapped(parameter: str, mark: BoxMark, call: Call) -> bool:
    """Whether the parameter was in an embedded box that has given way to another template."""
    holder = parameter.rpartition(EMBEDDED)[0]
    return any(name == holder and (name, template) not in call.embedded for name, template in mark.embedded)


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
        raise FieldChanged(change.parameter, argument.field.wikitext if argument else "")
    return spacing.fill(text, call, argument, change.new)


def _check_structure(page: Page, patch: Patch, by_box: Mapping[Call, Sequence[Change]]) -> None:
    patched = patch.apply(page.wikitext)
    for before, changes in by_box.items() if patch.spans else ():
        above = (span for span in patch.spans if span.end <= before.start)
        shift = sum(len(text) - (end - start) for start, end, text in above)
        after = box_at(patched, before.start + shift, page.lang)
        expected = {*before.fields, *(change.parameter for change in changes)}
        if after is None or after.template != before.template or set(after.fields) != expected:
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
    reversal = Patch(tuple(spans))
    _require_restored(replace(page, wikitext=reversal.apply(page.wikitext)), before, suggestions)
    return reversal


def _require_restored(undone: Page, before: Page, suggestions: Sequence[Edit]) -> None:
    """Equal lines may be those of a copy of the box."""
    for suggestion in suggestions:
        fields = field_values(undone, completed(suggestion.box, before))
        for change in suggestion.changes:
            if fields.get(change.parameter, "") != (change.old or ""):
                raise FieldChanged(change.parameter)
