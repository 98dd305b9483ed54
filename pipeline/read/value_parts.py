"""What stands around a value in its wikitext: flags, notes, references and comments."""

import re
from collections.abc import Collection

from pipeline.read import value_templates
from pipeline.read.call import template_name
from pipeline.read.markup import comments, islands, mask, template_spans, without
from pipeline.read.references import find_refs

_FLAG_FILE = re.compile(r"\[\[[^\[\]|]+:[^\[\]|]+\.(?:svg|png)\|[^\[\]]*\]\]|[▲▼↗↘]", re.I)
_OUTSIDE_LINK = re.compile(r"\[(?:https?:)?//[^\]]*\]|https?://[^\s<]+")
_GROUP = re.compile(r"\|\s*group\s*=\s*[^\s|}]")


def spans_of(wikitext: str, kinds: Collection[str]) -> list[tuple[int, int]]:
    """The outermost calls of the templates of these kinds."""
    if "{{" not in wikitext:
        return []
    masked = mask(wikitext)
    return [
        span
        for span in template_spans(masked)
        if value_templates.kind_of(name := template_name(wikitext, masked, *span)) in kinds
        or value_templates.kind_of(name.partition(":")[0]) in kinds
    ]


def _cut(text: str, spans: list[tuple[int, int]]) -> str:
    for start, end in reversed(spans):
        text = text[:start] + text[end:]
    return text


def bare(wikitext: str) -> str:
    """A value without its references, notes, comments, flags and arrows."""
    text = _unwrapped(without(wikitext, "!--", "ref"))
    text = _cut(text, spans_of(text, value_templates.SILENT))
    return re.sub(r"^(?:\s|&nbsp;)+|[▲▼↗↘] ?", "", text[len(_decoration(text)) :]).strip()


def _unwrapped(wikitext: str) -> str:
    for start, end in reversed(spans_of(wikitext, {"wrappers"})):
        inside = re.sub(r"^[^|]*\|(?:\s*1\s*=)?", "", wikitext[start : end - 2])
        wikitext = wikitext[:start] + inside.strip() + wikitext[end:]
    return wikitext


def in_frame_of(old: str, value: str) -> str:
    """`value` with the flags, arrows and wrapper that the old value had."""
    core = without(old, "!--", "ref")
    core = _cut(core, spans_of(core, {"notes", "short_references"})).strip()
    text = _unwrapped(core)
    before = _decoration(text)
    arrows = [*spans_of(text, {"rising", "falling"}), *(it.span() for it in re.finditer("[▲▼↗↘]", text))]
    framed = before + value + "".join(f" {text[start:end]}" for start, end in arrows if start >= len(before))
    is_wrapped = spans_of(core, {"wrappers"}) == [(0, len(core))] and "=" not in mask(framed)
    return f"{core.partition('|')[0]}|{framed}}}}}" if is_wrapped else framed


def _decoration(wikitext: str) -> str:
    """The flags and arrows that a value starts with, and the space after them."""
    starts = dict(spans_of(wikitext, value_templates.DECORATION))
    end = 0
    while following := starts.get(end) or ((file := _FLAG_FILE.match(wikitext, end)) and file.end()):
        end = following + len(re.findall(r"^(?: |&nbsp;)*", wikitext[following:])[0])
    return wikitext[:end] if end < len(wikitext) or starts else ""


def trend_shown(wikitext: str) -> int:
    """1 where the value has an arrow up, -1 with one down, else 0."""
    arrows = _unwrapped(without(wikitext, "!--", "ref"))
    up = bool(spans_of(arrows, {"rising"}) or re.search("[▲↗]", arrows))
    return up - bool(spans_of(arrows, {"falling"}) or re.search("[▼↘]", arrows))


def shows_running_age(wikitext: str) -> bool:
    arguments = re.findall(r"\|\s*([^|={}]+?)\s*(?==\s*[^\s|}n]|[|}])", wikitext)
    is_made_so = spans_of(_unwrapped(wikitext), {"ymd_living", "dmy_living"})
    return bool(is_made_so) or any(map(value_templates.adds_age, arguments))


def notes(wikitext: str) -> list[str]:
    """Explanatory footnotes. {{refn}} and <ref> are those only in a group; else they are references."""
    templates = [wikitext[start:end] for start, end in spans_of(wikitext, {"notes"})]
    found = [it for it in templates if _GROUP.search(it) or not re.match(r"\W*(?:refn|tag)", it, re.I)]
    outside = _cut(wikitext, spans_of(wikitext, {"notes"}))
    return found + [outside[ref.start : ref.end] for ref in find_refs(outside) if ref.group]


def without_sources(wikitext: str) -> str:
    """What stays of a footnote parameter when its value goes: prose, notes and comments."""
    text = without(wikitext, "!--", "ref")
    prose = _OUTSIDE_LINK.sub("", _cut(text, [it for it in template_spans(mask(text)) if _cites(text, it)]))
    is_source = "//" in text  # then the words around the address are a part of the citation
    kept = prose.strip() if not is_source and any(map(str.isalpha, prose)) else ""
    return kept + "".join([*notes(wikitext), *comments(wikitext)])


def _cites(text: str, span: tuple[int, int]) -> bool:
    kind = value_templates.kind_of(template_name(text, mask(text), *span).partition(":")[0])
    return not kind or kind in value_templates.SILENT


def has_doubted_reference(wikitext: str) -> bool:
    """Tagged "failed verification" or the like inside a reference."""
    inside = (wikitext[it.body_start : it.body_end] for it in islands(wikitext) if it.tag == "ref")
    return any(spans_of(text, {"doubts"}) for text in inside)
