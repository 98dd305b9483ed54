"""The categories that a page's own wikitext puts it in."""

import re
from functools import lru_cache

from pipeline.marks import FILE_NAME
from pipeline.namespaces import Namespace, are_known, split_title
from pipeline.read.markup import mask

_LINK = re.compile(r"\[\[([^\[\]|:\n]++:[^\[\]|\n]++)(?:\|[^\[\]]*+)?\]\]")
_OTHER_WIKI = re.compile(r"[a-z]{1,3}(?:-[a-z]+)*|simple|commons|wikt")


def categories_of(wikitext: str, lang: str) -> tuple[str, ...]:
    """Not those in comments or references, nor links to a category, which start with a colon."""
    names = (_category(title.strip(), lang) for title in _prefixed_links(wikitext))
    return tuple(" ".join(name.replace("_", " ").split()) for name in names if name)


@lru_cache(maxsize=64)
def _prefixed_links(wikitext: str) -> list[str]:
    return _LINK.findall(mask(wikitext))


def _category(title: str, lang: str) -> str:
    """Where no wiki has told its word for "Category", any prefix may be it that is nothing else."""
    namespace, name = split_title(title, lang)
    if namespace != Namespace.ARTICLE or are_known(lang) or lang in ("en", "simple"):
        return name if namespace == Namespace.CATEGORY else ""
    prefix, _, name = title.partition(":")
    is_other = _OTHER_WIKI.fullmatch(prefix.strip()) or FILE_NAME.fullmatch(name.strip())
    return "" if is_other or len(prefix.split()) > 2 else name
