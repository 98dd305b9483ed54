"""A page's footnotes as the Cite extension sees them: <ref> tags, and the templates that stand for them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pipeline import data
from pipeline.read.call import Call, read_call
from pipeline.read.find import says_infobox
from pipeline.read.markup import Island, Unreadable, islands, mask, template_spans
from pipeline.read.value_templates import kind_of

MAX_LIST_ARGUMENTS = 4  # of a template that lists references

_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:"([^"]*)"|'([^']*)'|([^\s>]*[^\s>/]))""")
_PAGE_AFTER = re.compile(r"\{\{\s*rp\s*\|\s*(?:pp?=|pages?=)?([\d–-]+)\s*\}\}", re.I)
_LIST_SETTING = re.compile(r"[\w%\". -]{0,20}")  # a width, a number of columns or a group
_SHORT_FORM_NAME = re.compile(r"(?:n|name)?\d?")
_TAGS_OF_WIKITEXT = {"gallery", "imagemap", "poem"}


class Key(NamedTuple):
    """What identifies a named reference. The same name in another group is another reference."""

    group: str
    name: str


@dataclass(frozen=True, slots=True)
class Ref:
    start: int
    end: int
    name: str
    body: str  # empty where a reference defined elsewhere is used again
    group: str = ""
    page: str = ""  # given at this use
    listed: bool = False  # defined in the reference list, where it must be used to be valid
    shares_span: bool = False  # with other names or a page, as in {{r|a|b}}
    nested: bool = False  # inside another footnote

    @property
    def key(self) -> Key:
        """Cite takes an underscore in a name for a space."""
        return Key(self.group, self.name.replace("_", " "))


def find_refs(wikitext: str, lang: str = "") -> list[Ref]:
    """The footnotes that stand in the text itself, in order."""
    return [ref for ref in all_refs(wikitext, lang) if not ref.nested]


def all_refs(wikitext: str, lang: str) -> list[Ref]:
    """With the footnotes inside other footnotes."""
    found = sorted(_refs(wikitext, lang), key=lambda ref: ref.start)
    refs: list[Ref] = []
    outer_start = outer_end = 0
    for ref in found:
        is_nested = outer_start < ref.start < outer_end
        refs.append(replace(ref, nested=True) if is_nested else ref)
        if not is_nested:
            outer_start, outer_end = ref.start, ref.end
    return refs


@lru_cache(maxsize=32)
def page_refs(wikitext: str, lang: str) -> tuple[Ref, ...]:
    """As `all_refs`, and knowing which stand in a template that lists references."""
    refs = all_refs(wikitext, lang)
    for places, group in list(_reference_lists(wikitext, refs, lang)):
        for place in places:
            refs[place] = _in_list(refs[place], group)
    return tuple(refs)


@lru_cache(maxsize=32)
def definitions(wikitext: str, lang: str) -> dict[Key, Ref]:
    """Of two definitions the first counts, as on a wiki."""
    return {ref.key: ref for ref in reversed(page_refs(wikitext, lang)) if ref.name and ref.body}


def definitions_for(part: str, wikitext: str, lang: str) -> str:
    """What must follow a part of a page for it to render alone: the definitions that it lacks."""
    defined, found = definitions(wikitext, lang), ""
    while True:  # a note can use further references
        refs = all_refs(part + found, lang)
        missing = {ref.key for ref in refs} - {ref.key for ref in refs if ref.body}
        texts = [_standing_alone(defined[key], wikitext) for key in sorted(missing) if key in defined]
        if not (new := [text for text in texts if text not in found]):
            return found
        found += "".join(new)


def _standing_alone(ref: Ref, wikitext: str) -> str:
    """Outside its list, a tag has to name its group itself."""
    text = wikitext[ref.start : ref.end]
    if ref.listed and ref.group and text.startswith("<"):
        return f'<ref name="{ref.name}" group="{ref.group}">{ref.body}</ref>'
    return text


def _in_list(ref: Ref, group: str) -> Ref:
    return ref if ref.nested else replace(ref, listed=True, group=ref.group or group)


def _refs(wikitext: str, lang: str, open_tags: frozenset[str] = frozenset()) -> Iterator[Ref]:
    for island in islands(wikitext):
        body = wikitext[island.body_start : island.body_end]
        if island.tag == "ref":
            yield _from_tag(wikitext, island)
        if island.tag in {"ref", "references", *_TAGS_OF_WIKITEXT} - open_tags and re.search("[<{]", body):
            inside: Iterable[Ref] = _refs(body, lang, open_tags | {island.tag})
            if island.tag == "references":
                group = _attributes(wikitext, island).get("group", "")
                inside = (_in_list(ref, group) if ref.body else ref for ref in inside)
            shift = island.body_start
            yield from (replace(ref, start=ref.start + shift, end=ref.end + shift) for ref in inside)
    if _footnote_call(lang).search(wikitext):
        # A page that is nested too deep is refused when its infobox is read.
        with suppress(Unreadable):
            yield from _from_templates(wikitext, mask(wikitext), 0, len(wikitext), lang)


def _attributes(wikitext: str, island: Island) -> dict[str, str]:
    found = _ATTRIBUTE.findall(wikitext, island.start, island.body_start)
    return {name.lower(): "".join(spellings).strip() for name, *spellings in found}


def _from_tag(wikitext: str, island: Island) -> Ref:
    attributes, page = _attributes(wikitext, island), _PAGE_AFTER.match(wikitext, island.end)
    name, group = attributes.pop("name", ""), attributes.pop("group", "")
    body = wikitext[island.body_start : island.body_end].strip()
    return Ref(island.start, island.end, name, body, group, page[1] if page else "", False, bool(attributes))


@lru_cache(maxsize=512)
def footnote_templates(lang: str, table: str = "templates") -> dict[str, str]:
    """By a template's name, the group that it stands for unless it is given another."""
    groups = data.wiki(lang)["footnotes"][table].items()
    return {name: group for group, names in groups for name in data.entries(names)}


@lru_cache(maxsize=512)
def _footnote_call(lang: str) -> re.Pattern[str]:
    names = "|".join(re.escape(name).replace(r"\ ", "[ _]") for name in ("r", *footnote_templates(lang)))
    return re.compile(rf"\{{\{{\s*+(?:template:)?({names})\s*+\|", re.I)


def _from_templates(wikitext: str, masked: str, start: int, end: int, lang: str) -> Iterator[Ref]:
    opening = _footnote_call(lang)
    for first, last in template_spans(masked, start, end):
        found = opening.match(masked, first)
        if found and (call := read_call(wikitext, masked, first, last)):
            name = found[1].lower().replace("_", " ")
            yield from _short_forms(call, lang) if name == "r" else [_from_call(call, name, lang)]
        if opening.search(masked, first + 2, last):
            yield from _from_templates(wikitext, masked, first + 2, last - 2, lang)


def _argument(call: Call, part: str, lang: str) -> str:
    values = {name.lower(): field.wikitext for name, field in call.fields.items()}
    names = data.entries(data.wiki(lang)["footnotes"][part])
    value = next((values[name] for name in names if values.get(name)), "")
    return value if part.endswith("body") else value.strip("\"' ")


def _from_call(call: Call, template: str, lang: str) -> Ref:
    group = _argument(call, "group", lang) or footnote_templates(lang).get(template, "")
    return Ref(call.start, call.end, _argument(call, "name", lang), _argument(call, "body", lang), group)


def _short_forms(call: Call, lang: str) -> Iterator[Ref]:
    """{{r|a|b}} uses two references, and {{r|a|r=...}} defines one."""
    group, page, body = (_argument(call, f"short_{part}", lang) for part in ("group", "page", "body"))
    shares_span = sum(bool(field.wikitext) for field in call.fields.values()) > 1 + bool(group) + bool(body)
    for argument, field in call.fields.items():
        if field.wikitext and _SHORT_FORM_NAME.fullmatch(argument):
            yield Ref(call.start, call.end, field.wikitext.strip('"'), body, group, page, False, shares_span)
            page = body = ""  # they belong to the first name


def _reference_lists(wikitext: str, refs: list[Ref], lang: str) -> Iterator[tuple[range, str]]:
    """The places in `refs` that each list holds, and its group.

    Whatever a wiki calls it, a list is a small template with an argument of definitions. It is a known one,
    names a group, or stands on its own line.
    """
    if not any(ref.name and ref.body and not ref.listed for ref in refs):
        return
    masked, starts = mask(wikitext), [ref.start for ref in refs]
    for start, end in template_spans(masked):
        places = range(bisect_left(starts, start), bisect_left(starts, end))
        members = [refs[place] for place in places if not refs[place].nested and refs[place].start > start]
        defines = any(ref.name and ref.body for ref in members)
        is_on_own_line = not masked[max(start - 80, 0) : start].rpartition("\n")[2].strip()
        call = read_call(wikitext, masked, start, end) if defines else None
        if not call or says_infobox(call.template, lang) or kind_of(call.template, lang):
            continue
        group = _argument(call, "group", lang) or footnote_templates(lang, "lists").get(call.template.lower())
        if (is_on_own_line or group is not None) and _is_list(call, members, masked):
            yield places, group or ""


def _is_list(call: Call, members: list[Ref], masked: str) -> bool:
    """One argument holds the references and nothing else, and the others are settings."""
    first, last = members[0].start, members[-1].end
    gaps = [masked[one.end : other.start] for one, other in pairwise(members)]
    for argument in call.arguments:
        if argument.value_start <= first and last <= argument.end:
            gaps += [masked[argument.value_start : first], masked[last : argument.end]]
        elif not _LIST_SETTING.fullmatch(masked[argument.value_start : argument.end].strip()):
            return False
    return len(call.arguments) <= MAX_LIST_ARGUMENTS and not "".join(gaps).strip("* \n\t")
