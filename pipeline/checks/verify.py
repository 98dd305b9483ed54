"""Rendering the infobox before and after, to see that an edit does what it says and nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline import glossary
from pipeline.facts import meanings_of
from pipeline.findings import Severity
from pipeline.infobox import Row
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.read.find import find_infobox
from pipeline.read.references import definition, find_refs
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.read.variants import Variant, changed_rows, join_variants, split_variants
from pipeline.suggestion import EditType, Finding, Suggestion
from pipeline.values.compare import Relation, compare, spelling
from pipeline.values.locales import normalise
from pipeline.values.numbers import NUMBER, numerals
from pipeline.values.read import Hints, read_value
from pipeline.values.types import Ambiguous, Date, File, Quantity, Url
from pipeline.wiki.client import Rendering, Wiki, chunks
from pipeline.write.patch import CannotPatch, build_patch

CHECK = "render"
RENDERED_CHARACTERS = 200_000  # of HTML in one request; templates stop expanding at 2 MB, counted per level
NOT_RENDERED = say("The wiki did not render this infobox, so the change could not be tried out.")


@dataclass(frozen=True, slots=True)
class Verification:
    suggestions: tuple[Suggestion, ...]
    before_html: str  # not sanitised
    after_html: str  # with every suggestion that can be saved


def verify(wiki: Wiki, page: Page, suggestions: Sequence[Suggestion]) -> Verification:
    """A reply names its categories for all variants at once, so the unchanged box has its own request."""
    fresh = [
        replace(
            it,
            findings=tuple(f for f in it.findings if f.check != CHECK),
            notes=tuple(n for n in it.notes if n != NOT_RENDERED),
        )
        for it in suggestions
    ]
    baseline, (before,) = _render(wiki, page, [page.wikitext])
    if before is None or not before.has_box:
        return Verification(
            tuple(replace(it, rendered=False, notes=(*it.notes, NOT_RENDERED)) for it in fresh), "", ""
        )
    texts = {index: _patched(page, [it]) for index, it in enumerate(fresh) if it.proposed}
    tried = {index: text for index, text in texts.items() if isinstance(text, str)}
    together = _patched(page, [fresh[index] for index in tried if not _has_broken_markup(fresh[index])])
    wanted = [*tried.values(), together if isinstance(together, str) else page.wikitext]
    per_request = max(1, RENDERED_CHARACTERS // max(1, len(before.html)))
    replies = [_render(wiki, page, group) for group in chunks(wanted, per_request)]
    rendered = [(rendering, variant) for rendering, variants in replies for variant in variants]
    for (index, text), (rendering, after) in zip(tried.items(), rendered, strict=False):
        alone = rendering
        if len(tried) > 1 and (after is None or _side_effects(baseline, rendering)):
            alone, (after,) = _render(wiki, page, [text])
        findings = [*_compare(fresh[index], page.lang, before, after), *_side_effects(baseline, alone)]
        fresh[index] = replace(fresh[index], rendered=True, findings=(*fresh[index].findings, *findings))
    for index, refusal in texts.items():
        if isinstance(refusal, Message) and not _has_broken_markup(fresh[index]):
            fresh[index] = replace(
                fresh[index], findings=(*fresh[index].findings, Finding(CHECK, refusal, Severity.BLOCKS))
            )
    last = rendered[-1][1]
    return Verification(tuple(fresh), before.html, last.html if last else "")


def _has_broken_markup(suggestion: Suggestion) -> bool:
    return any(finding.check == "markup" for finding in suggestion.findings)


def _patched(page: Page, suggestions: Sequence[Suggestion]) -> str | Message:
    try:
        return build_patch(page, suggestions).apply(page.wikitext)
    except CannotPatch as refusal:
        return refusal.message


def _render(wiki: Wiki, page: Page, wikitexts: Sequence[str]) -> tuple[Rendering, list[Variant | None]]:
    rendering = wiki.parse(join_variants([_box_alone(text) for text in wikitexts]), page.title)
    return rendering, split_variants(rendering.html, len(wikitexts))


def _box_alone(wikitext: str) -> str:
    """The call, then the references that it uses and the rest of the article defines."""
    call = find_infobox(wikitext)
    box = wikitext[call.start : call.end] if call else ""
    refs = find_refs(box)
    elsewhere = {ref.name for ref in refs if not ref.body} - {ref.name for ref in refs if ref.body}
    defined = filter(None, (definition(name, wikitext) for name in sorted(elsewhere)))
    return box + "\n" + "".join(wikitext[ref.start : ref.end] for ref in defined)


def _side_effects(before: Rendering, after: Rendering) -> list[Finding]:
    findings = []
    if categories := sorted(set(after.categories) - set(before.categories)):
        names = ", ".join(categories).replace("_", " ")
        message = say("The change adds the article to: %(names)s.", names=names)
        findings.append(
            Finding(
                CHECK,
                message,
                Severity.WARNS if set(categories).isdisjoint(after.tracking) else Severity.BLOCKS,
            )
        )
    if set(after.warnings) - set(before.warnings):
        findings.append(Finding(CHECK, say("The change makes the wiki's parser warn."), Severity.BLOCKS))
    return findings


def _compare(suggestion: Suggestion, lang: str, before: Variant, after: Variant | None) -> Iterator[Finding]:
    if after is None or not after.has_box:
        yield Finding(CHECK, say("The change breaks the infobox."), Severity.BLOCKS)
        return
    if errors := sorted(after.errors - before.errors):
        yield Finding(
            CHECK, say("The change shows an error: %(error)s", error=errors[0][:200]), Severity.BLOCKS
        )
    gone, come = changed_rows(before, after)
    wikitext = bare(suggestion.changes[0].new)
    if isinstance(read_value(shown(wikitext).marked, lang).value, File) and before.html != after.html:
        return
    intended = next((row for row in come if _shows(row, wikitext, lang)), None)
    if not come:
        yield Finding(CHECK, say("The template does not show this parameter here."), Severity.BLOCKS)
    elif intended is None:
        yield Finding(
            CHECK,
            say("The infobox would show “%(shown)s” instead.", shown=come[0].value[:200]),
            Severity.BLOCKS,
        )
    elif suggestion.edit_type == EditType.ROW_TRANSFER and _overwrites(intended, gone):
        yield Finding(CHECK, say("Wikidata or the template already fills this row."), Severity.BLOCKS)
    elif others := [row.label for row in _unexplained(intended, gone, come)]:
        yield Finding(
            CHECK, say("The change also alters: %(labels)s.", labels=", ".join(dict.fromkeys(others)))
        )


def _shows(row: Row, wikitext: str, lang: str) -> bool:
    """A wrong number format renders without an error, so the shown value is read back."""
    marked = shown(wikitext).marked
    value = read_value(marked, lang, Hints(in_wikitext=True)).value
    text = normalise(row.value)
    if isinstance(value, Quantity | Ambiguous):
        readings = value.readings if isinstance(value, Ambiguous) else (value,)
        wanted = {abs(it.amount).scaleb(-it.scale) for it in readings if isinstance(it, Quantity)}
        found = [it.amount for number in NUMBER.findall(text) for it in numerals(number)]
        is_rounded = any(
            compare(Quantity(one), Quantity(two)) == Relation.EQUAL for one in found for two in wanted
        )
        return is_rounded or not wanted
    if isinstance(value, Date):
        return {value.year, value.day or value.year} <= set(map(int, re.findall(r"\d{1,9}", text)))
    if isinstance(value, Url):
        return True  # many templates show a fixed word as the link
    return all(spelling(line) in spelling(text) for line in shown(wikitext).text.split(" | "))


def _overwrites(intended: Row, gone: Sequence[Row]) -> bool:
    """A row shared with another parameter, such as "Born", keeps what it had."""
    old = next((row for row in gone if _name(row) == _name(intended)), None)
    has_content = old is not None and any(map(str.isalnum, old.value)) and "{{{" not in old.value
    words = set(spelling(intended.value).split())
    return bool(old and has_content and not set(spelling(old.value).split()) <= words)


def _name(row: Row) -> tuple[str, ...]:
    """A label without the year that it may show."""
    return tuple(word for word in glossary.words(normalise(row.label)) if not word.isdigit())


def _unexplained(intended: Row, gone: Sequence[Row], come: Sequence[Row]) -> Iterator[Row]:
    for row in (*come, *gone):
        is_derived = (
            any(attribute.inputs or attribute.local for attribute in meanings_of(row)) or "/" in row.value
        )
        keeps_value = {row.value} <= {it.value for it in gone} & {it.value for it in come}
        if _name(row) != _name(intended) and not is_derived and not keeps_value:
            yield row
