"""The <ref> tags of a page."""

import re
from dataclasses import dataclass
from functools import lru_cache

from pipeline.read.markup import islands

_ATTRIBUTE = re.compile(r"""\b(name|group)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*[^\s>/]))""", re.I)
_SHORT_FORM = re.compile(r"\{\{\s*[rR]\s*\|\s*(?:(?:n|name|1)\s*=\s*)?([^{}|=]+?)\s*\}\}")
_LIST_START = re.compile(r"\|\s*(?:refs|références|referencias|przypisy)\s*=|\{\{\s*[Pp]rzypisy\s*\|")


@dataclass(frozen=True, slots=True)
class Ref:
    start: int
    end: int
    name: str
    body: str  # empty where a reference defined elsewhere is used again
    group: str = ""
    listed: bool = False  # defined in the reference list, where it must be used to be valid

    @property
    def key(self) -> str:
        """Cite takes an underscore in a name for a space."""
        return self.name.replace("_", " ")


@lru_cache(maxsize=32)
def page_refs(wikitext: str) -> tuple[Ref, ...]:
    return tuple(find_refs(wikitext))


def find_refs(wikitext: str, offset: int = 0, listed: bool = False) -> list[Ref]:
    refs = [Ref(offset + it.start(), offset + it.end(), it[1], "") for it in _SHORT_FORM.finditer(wikitext)]
    list_start = _LIST_START.search(wikitext)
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
            is_listed = listed or bool(
                list_start and list_start.end() <= island.start and _starts_line(wikitext, island.start)
            )
            span = offset + island.start, offset + island.end
            refs.append(Ref(*span, found.get("name", ""), body.strip(), found.get("group", ""), is_listed))
    return sorted(refs, key=lambda ref: ref.start)


def _starts_line(text: str, position: int) -> bool:
    return text[max(0, position - 40) : position].rstrip(" *").endswith(("\n", "=", "|", "</ref>"))


def definition(name: str, wikitext: str) -> Ref | None:
    return next((ref for ref in page_refs(wikitext) if ref.key == name.replace("_", " ") and ref.body), None)
