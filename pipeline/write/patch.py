"""Accepted suggestions → the spans that change on one revision."""

import difflib
import hashlib
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Protocol

from pipeline.findings import Severity, Unwritable, writer_check
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infobox
from pipeline.read.markup_safety import markup_fault
from pipeline.read.references import find_refs, page_refs
from pipeline.read.value_parts import spans_of
from pipeline.suggestion import Change, Reference
from pipeline.write import spacing
from pipeline.write.spans import Patch, Span

_SHORT_FOOTNOTE = re.compile(r"\{\{\s*(?:sfn|harv)\w*\s*\|\s*([^|{}]*[^|{}\s])", re.I)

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
    spans = _name_repeated(sorted(spans, key=lambda span: span[:2]), suggestions)
    patch = Patch(
        tuple(sorted(_keep_references_whole(page.wikitext, page.lang, spans), key=lambda span: span[:2]))
    )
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


def _name_repeated(spans: list[Span], suggestions: Sequence[Edit]) -> list[Span]:
    """One source behind several values is written once."""
    for ref in {suggestion.reference.wikitext for suggestion in suggestions if suggestion.reference}:
        holders = [index for index, span in enumerate(spans) if ref in span.text]
        if len(holders) > 1 and ref.startswith("<ref>"):
            name = f"source-{hashlib.sha256(ref.encode()).hexdigest()[:6]}"
            forms = [ref.replace("<ref>", f'<ref name="{name}">', 1)] + [f'<ref name="{name}" />'] * len(
                holders
            )
            for index, form in zip(holders, forms, strict=False):
                spans[index] = spans[index]._replace(text=spans[index].text.replace(ref, form))
    return spans


def _keep_references_whole(text: str, lang: str, spans: list[Span]) -> Iterator[Span]:
    """A definition that goes moves to its next use; a listed one that loses its last use goes too."""
    inside = [
        ref for ref in page_refs(text, lang) if any(span.start <= ref.start < span.end for span in spans)
    ]
    outside = [
        ref for ref in page_refs(text, lang) if not any(span.start <= ref.start < span.end for span in spans)
    ]
    by_name = {ref.key: ref for ref in sorted(inside, key=lambda ref: bool(ref.body)) if ref.name}
    for name, removed in by_name.items():
        kept = [ref for ref in outside if ref.key == name]
        added = [
            (index, ref)
            for index, span in enumerate(spans)
            for ref in find_refs(span.text)
            if ref.key == name
        ]
        whole = text[removed.start : removed.end]
        if not added and kept and all(ref.listed for ref in kept):
            _require_unused(name, text, [*spans, *(Span(ref.start, ref.end, "") for ref in kept)])
            yield from (Span(ref.start, ref.end + text.startswith("\n", ref.end), "") for ref in kept)
        elif not removed.body or any(ref.body for ref in (*kept, *(ref for _, ref in added))):
            continue
        elif use := next((ref for ref in kept if not ref.shares_span), None):
            yield Span(use.start, use.end, whole)
        elif added and not kept:
            index, ref = added[0]
            spans[index] = spans[index]._replace(
                text=Patch((Span(ref.start, ref.end, whole),)).apply(spans[index].text)
            )
        else:
            _require_unused(name, text, spans)
    for span in spans:
        old = text[span.start : span.end]
        for call in (old[start:end] for start, end in spans_of(old, {"notes"})):
            if call not in span.text and (
                named := re.search(r"\|\s*name\s*=\s*\"?([^|\"{}]*[^|\"{}\s])", call)
            ):
                _require_unused(named[1], text, spans)
    for author in _SHORT_FOOTNOTE.findall(text) if inside else ():
        anchor = re.compile(rf"[=|]\s*{re.escape(author)}\s*[|}}]")
        if any(
            anchor.search(ref.body) and not any(ref.body in span.text for span in spans) for ref in inside
        ):
            _require_unused(author, text, spans)
    yield from spans


def _require_unused(name: str, text: str, spans: list[Span]) -> None:
    """Templates can use a reference by its name, and cannot be given its definition."""
    spelt = "[ _]".join(map(re.escape, re.split("[ _]", name)))
    uses = re.finditer(rf"""(?:\||\b(?:name|n\d?)\s*=)\s*["']?{spelt}["']?\s*[|}}/>]""", text)
    if any(not any(span.start <= use.start() < span.end for span in spans) for use in uses):
        raise CannotPatch(
            say("The old reference “%(name)s” may be used by a template further down.", name=name)
        )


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
