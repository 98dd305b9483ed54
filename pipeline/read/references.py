"""The <ref> tags of a page, and the {{r}} calls that stand for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from pipeline.read import value_templates
from pipeline.read.call import read_call, template_name
from pipeline.read.find import find_infobox
from pipeline.read.markup import islands, mask, template_spans

MAX_LIST_ARGUMENTS = 4  # of a template that lists references

_ATTRIBUTE = re.compile(r"""\b(name|group)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*[^\s>/]))""", re.I)
_SHORT_FORM = re.compile(r"\{\{\s*[rR]\s*\|([^{}]*)\}\}")
_PAGE_AFTER = re.compile(r"\{\{\s*rp\s*\|\s*(?:pp?=|pages?=)?([\d–-]+)\s*\}\}", re.I)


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

    @property
    def key(self) -> str:
        """Cite takes an underscore in a name for a space."""
        return self.name.replace("_", " ")


@lru_cache(maxsize=32)
def page_refs(wikitext: str, lang: str) -> tuple[Ref, ...]:
    refs = find_refs(wikitext)
    lists = list(_reference_lists(wikitext, lang)) if any(ref.name and ref.body for ref in refs) else []
    return tuple(
        replace(ref, listed=True) if any(start <= ref.start < end for start, end in lists) else ref
        for ref in refs
    )


def _reference_lists(wikitext: str, lang: str) -> Iterator[tuple[int, int]]:
    """Whatever a wiki calls it: a small template on its own line, with an argument of references alone."""
    masked, infobox = mask(wikitext), find_infobox(wikitext, lang)
    for start, end in template_spans(masked):
        is_placed_so = masked[max(start - 1, 0) : start] in ("", "\n") and not (
            infobox and infobox.start == start
        )
        if not is_placed_so or masked.count("|", start, end) > MAX_LIST_ARGUMENTS:
            continue
        is_other = "<ref" not in wikitext[start:end] or value_templates.kind_of(
            template_name(wikitext, masked, start, end)
        )
        call = None if is_other else read_call(wikitext, masked, start, end)
        for argument in call.arguments if call else ():
            if not masked[argument.value_start : argument.end].strip("x* \n"):
                yield argument.value_start, argument.end


def find_refs(wikitext: str, offset: int = 0, listed: bool = False) -> list[Ref]:
    refs = list(_short_forms(wikitext, offset)) if _SHORT_FORM.search(wikitext) else []
    for island in islands(wikitext):
        body = wikitext[island.body_start : island.body_end]
        if island.tag == "references" and not listed:
            refs += [it for it in find_refs(body, offset + island.body_start, listed=True) if it.body]
        elif island.tag == "ref":
            opening = wikitext[island.start : island.body_start]
            found = {
                it[1].lower(): "".join(filter(None, it.groups()[1:])).strip()
                for it in _ATTRIBUTE.finditer(opening)
            }
            span, page = (offset + island.start, offset + island.end), _PAGE_AFTER.match(wikitext, island.end)
            name, group = found.get("name", ""), found.get("group", "")
            refs.append(Ref(*span, name, body.strip(), group, page[1] if page else "", listed))
    return sorted(refs, key=lambda ref: ref.start)


def _short_forms(wikitext: str, offset: int) -> Iterator[Ref]:
    for call in _SHORT_FORM.finditer(mask(wikitext)):
        arguments = [[part.strip(' "\n') for part in it.rpartition("=")[::2]] for it in call[1].split("|")]
        names = [value for key, value in arguments if value and re.fullmatch(r"(?:n|name)?\d?", key)]
        page = next((value for key, value in arguments if key in ("p", "pp", "page", "s")), "")
        for name in names:
            span = offset + call.start(), offset + call.end()
            yield Ref(*span, name, "", page=page, shares_span=len(arguments) > 1)


def definition(name: str, wikitext: str, lang: str) -> Ref | None:
    return next(
        (ref for ref in page_refs(wikitext, lang) if ref.key == name.replace("_", " ") and ref.body), None
    )
