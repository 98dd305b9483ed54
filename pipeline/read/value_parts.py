"""What stands around a value in its wikitext: flags, notes, references and comments."""

import re
from collections.abc import Collection
from functools import lru_cache

from pipeline.read import value_templates
from pipeline.read.call import template_name
from pipeline.read.markup import comments, islands, mask, template_spans, without
from pipeline.read.references import find_refs

_FLAG_FILE = re.compile(r"\[\[[^\[\]|]+:[^\[\]|]+\.(?:svg|png)\|[^\[\]]*\]\]|[▲▼↗↘]", re.I)
_OUTSIDE_LINK = re.compile(r"\[(?:https?:)?//[^\]]*\]|https?://[^\s<]+")
_ARROW = re.compile("[▲▼↗↘]")


def spans_of(wikitext: str, kinds: Collection[str], lang: str) -> list[tuple[int, int]]:
    """The outermost calls of the templates of these kinds."""
    if "{{" not in wikitext:
        return []
    masked = mask(wikitext)
    return [span for span in template_spans(masked) if _kind(wikitext, masked, span, lang) in kinds]


def _kind(wikitext: str, masked: str, span: tuple[int, int], lang: str) -> str:
    name = template_name(wikitext, masked, *span)
    return value_templates.kind_of(name, lang) or value_templates.kind_of(name.partition(":")[0], lang)


def _cut(text: str, spans: list[tuple[int, int]]) -> str:
    for start, end in reversed(spans):
        text = text[:start] + text[end:]
    return text


@lru_cache(maxsize=50_000)
def bare(wikitext: str, lang: str) -> str:
    """A value without its references, notes, comments, flags and arrows."""
    text = _unwrapped(without(wikitext, "!--", "ref"), lang)
    text = _cut(text, spans_of(text, value_templates.SILENT, lang))
    return re.sub(r"^(?:\s|&nbsp;)+|[▲▼↗↘] ?", "", text[len(_decoration(text, lang)) :]).strip()


def _unwrapped(wikitext: str, lang: str) -> str:
    for start, end in reversed(spans_of(wikitext, {"wrappers"}, lang)):
        inside = re.sub(r"^[^|]*\|(?:\s*1\s*=)?", "", wikitext[start : end - 2])
        wikitext = wikitext[:start] + inside.strip() + wikitext[end:]
    return wikitext


def in_frame_of(old: str, value: str, lang: str) -> str:
    """`value` with the flags, arrows and wrapper that the old value had."""
    core = without(old, "!--", "ref")
    core = _cut(core, spans_of(core, {"notes", "short_references"}, lang)).strip()
    text = _unwrapped(core, lang)
    before = _decoration(text, lang)
    arrows = [*spans_of(text, {"rising", "falling"}, lang), *(sign.span() for sign in _ARROW.finditer(text))]
    framed = before + value + "".join(f" {text[start:end]}" for start, end in arrows if start >= len(before))
    is_wrapped = spans_of(core, {"wrappers"}, lang) == [(0, len(core))] and "=" not in mask(framed)
    return f"{core.partition('|')[0]}|{framed}}}}}" if is_wrapped else framed


def _decoration(wikitext: str, lang: str) -> str:
    """The flags and arrows that a value starts with, and the space after them."""
    starts = dict(spans_of(wikitext, value_templates.DECORATION, lang))
    end = 0
    while following := starts.get(end) or ((file := _FLAG_FILE.match(wikitext, end)) and file.end()):
        end = following + len(re.findall(r"^(?: |&nbsp;)*", wikitext[following:])[0])
    return wikitext[:end] if end < len(wikitext) or starts else ""


def trend_shown(wikitext: str, lang: str) -> int:
    """1 where the value has an arrow up, -1 with one down, else 0."""
    arrows = _unwrapped(without(wikitext, "!--", "ref"), lang)
    up = bool(spans_of(arrows, {"rising"}, lang) or re.search("[▲↗]", arrows))
    return up - bool(spans_of(arrows, {"falling"}, lang) or re.search("[▼↘]", arrows))


def shows_running_age(wikitext: str, lang: str) -> bool:
    arguments = re.findall(r"\|([^|={}]++)(?==\s*+[^\s|}n]|[|}])", wikitext)
    is_made_so = spans_of(_unwrapped(wikitext, lang), {"ymd_living", "dmy_living"}, lang)
    return bool(is_made_so) or any(value_templates.adds_age(argument, lang) for argument in arguments)


def notes(wikitext: str, lang: str) -> list[str]:
    """Explanatory footnotes. {{refn}} and <ref> are those only in a group; else they are references."""
    groups = {(ref.start, ref.end): ref.group for ref in find_refs(wikitext, lang)}
    found, position = [], 0
    for start, end in sorted({*groups, *spans_of(wikitext, {"notes"}, lang)}):
        is_note = groups.get((start, end)) != ""
        if is_note and start >= position:
            found.append(wikitext[start:end])
        position = max(position, end)
    return found


def without_sources(wikitext: str, lang: str) -> str:
    """What stays of a footnote parameter when its value goes: prose, notes and comments."""
    text = without(wikitext, "!--", "ref")
    masked, citing = mask(text), {"", *value_templates.SILENT}
    citations = [span for span in template_spans(masked) if _kind(text, masked, span, lang) in citing]
    prose = _OUTSIDE_LINK.sub("", _cut(text, citations))
    is_source = "//" in text  # then the words around the address are a part of the citation
    kept = prose.strip() if not is_source and any(map(str.isalpha, prose)) else ""
    return kept + "".join([*notes(wikitext, lang), *comments(wikitext)])


def has_doubted_reference(wikitext: str, lang: str) -> bool:
    """Tagged "failed verification" or the like inside a reference."""
    refs = (island for island in islands(wikitext) if island.tag == "ref")
    return any(spans_of(wikitext[ref.body_start : ref.body_end], {"doubts"}, lang) for ref in refs)
