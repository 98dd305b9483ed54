"""Keeping each named reference defined exactly once when a patch replaces values."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from pipeline.message import say
from pipeline.page import Page
from pipeline.read.markup import blank_out, mask
from pipeline.read.references import Key, Ref, all_refs, definitions, page_refs
from pipeline.write.spans import Patch, Span

_SHORT_FOOTNOTE = re.compile(r"\{\{\s*+(?:sfn|harv)\w*+\s*+\|([^|{}]++)", re.I)


class StillUsed(Exception):
    """A reference would lose its definition, and there is no place to move that to."""

    def __init__(self, name: str) -> None:
        self.message = say("The old reference “%(name)s” may be used by a template further down.", name=name)


def with_whole_references(page: Page, spans: list[Span], added: Iterable[str]) -> Patch:
    """The spans, and what else must change for the page's references. `added` are the edit's new ones."""
    spans = _name_repeated(page, sorted(spans, key=_place), added)
    removed = [ref for span in spans for ref in all_refs(page.wikitext[span.start : span.end], page.lang)]
    while any(ref.name for ref in removed) and (repair := _repair(page, Patch(tuple(spans)))):
        spans = _folded(spans, repair)
    patch = Patch(tuple(spans))
    if removed:
        _require_no_hidden_use(page, patch)
    return patch


def _place(span: Span) -> tuple[int, int]:
    return span.start, span.end


def _name_repeated(page: Page, spans: list[Span], added: Iterable[str]) -> list[Span]:
    """One source behind several values is written once."""
    for ref in set(added):
        holders = [index for index, span in enumerate(spans) if ref in span.text]
        if len(holders) < 2 or not ref.startswith("<ref>"):
            continue
        name = f"source-{hashlib.sha256(ref.encode()).hexdigest()[:6]}"
        while name in page.wikitext:
            name += "b"
        for index in holders:
            defined = ref.replace("<ref>", f'<ref name="{name}">', 1)
            form = defined if index == holders[0] else f'<ref name="{name}" />'
            spans[index] = spans[index]._replace(text=spans[index].text.replace(ref, form, 1))
    return spans


def _by_key(wikitext: str, lang: str) -> dict[Key, list[Ref]]:
    refs = defaultdict(list)
    for ref in page_refs(wikitext, lang):
        if ref.name:
            refs[ref.key].append(ref)
    return refs


def _repair(page: Page, patch: Patch) -> Span | None:
    """The next change to the patched text.

    A definition that goes moves to its next use, and a listed one that loses its last use goes too.
    """
    patched = patch.apply(page.wikitext)
    before, after = _by_key(page.wikitext, page.lang), _by_key(patched, page.lang)
    # In the page's order, so that a note moves before the references that it holds.
    for key, old in sorted(definitions(page.wikitext, page.lang).items(), key=lambda item: item[1].start):
        if (uses := after.get(key)) and not any(ref.body for ref in uses):
            return _moved(old, uses, page)
    for key, refs in after.items():
        if all(ref.listed for ref in refs) and not all(ref.listed for ref in before.get(key, ())):
            return Span(refs[0].start, refs[0].end + patched.startswith("\n", refs[0].end), "")
    return None


def _moved(old: Ref, uses: list[Ref], page: Page) -> Span:
    """Cite cannot take a definition inside another footnote, or share its place with other names."""
    use = next((ref for ref in uses if not (ref.shares_span or ref.nested or ref.listed)), None)
    if use is None or old.shares_span or old.listed:
        raise StillUsed(old.name)
    return Span(use.start, use.end, page.wikitext[old.start : old.end])


def _folded(spans: list[Span], repair: Span) -> list[Span]:
    """The spans with a change to the text that they give, as one patch of the original."""
    shift = 0
    for index, span in enumerate(spans):
        start, end = repair.start - span.start - shift, repair.end - span.start - shift
        if end <= 0:
            break
        if start < len(span.text):
            changed = span._replace(text=span.text[:start] + repair.text + span.text[end:])
            return [*spans[:index], changed, *spans[index + 1 :]]
        shift += len(span.text) - (span.end - span.start)
    return sorted([*spans, Span(repair.start - shift, repair.end - shift, repair.text)], key=_place)


def _require_no_hidden_use(page: Page, patch: Patch) -> None:
    """A template that we do not know may use a reference by its name, and cannot be given its definition."""
    patched = patch.apply(page.wikitext)
    old_texts = [page.wikitext[span.start : span.end] for span in patch.spans]
    old = [ref for text in old_texts for ref in all_refs(text, page.lang) if ref.body not in patched]
    for name in _lost_anchors(old, patched):
        raise StillUsed(name)
    if named := [ref.name for ref in old if ref.name]:
        known = {(ref.start, ref.end): None for ref in page_refs(patched, page.lang) if not ref.nested}
        rest = blank_out(mask(patched), list(known))
        for name in named:
            spelt = "[ _]".join(map(re.escape, re.split("[ _]", name)))
            # On one line with its opening braces or pipe, unlike the infobox's own `name = ...`.
            if re.search(rf"""\|(?:\s*+(?:name|n\d?)\s*+=)? *+["']?{spelt}["']? *+[|}}]""", rest):
                raise StillUsed(name)


def _lost_anchors(removed: list[Ref], patched: str) -> Iterator[str]:
    """The authors by which short footnotes such as {{sfn|Smith|2001}} point to a removed citation."""
    for author in {name.strip() for name in _SHORT_FOOTNOTE.findall(patched)} if removed else ():
        anchor = re.compile(rf"[=|]\s*+{re.escape(author)}\s*+[|}}]")
        if author and any(anchor.search(ref.body) for ref in removed):
            yield author
