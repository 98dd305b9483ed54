"""What a template's name, or a parameter's, says about a box."""

import re
from functools import cache, lru_cache

from pipeline import data, glossary


@lru_cache(maxsize=50_000)
def says_infobox(template: str, lang: str) -> bool:
    return bool(_pattern("infobox", "", lang).search(template.casefold()))


def says_other_template(template: str, lang: str) -> bool:
    return bool(_pattern("not_infobox", r"\b", lang).search(template.casefold()))


@lru_cache(maxsize=1_024)
def _pattern(key: str, before: str, lang: str) -> re.Pattern[str]:
    names = sorted(glossary.listed(key, lang), key=len, reverse=True)
    return re.compile(f"{before}(?:{'|'.join(map(re.escape, names))})")


@lru_cache(maxsize=1_024)
def topic_of(template: str, lang: str) -> str:
    """What a template is for: "película" for "Ficha de película". "Taxobox" stays as it is."""
    topic = _pattern("infobox", "", lang).sub(" ", template.casefold())
    return " ".join(re.sub(r"[-_/()]", " ", topic).split()) or template.casefold()


@lru_cache(maxsize=50_000)
def is_name(label: str) -> bool:
    """Whether a row names the subject. Any wiki's word will do: small wikis copy one another's boxes."""
    return glossary.words(label) in _names()


def is_main_name(label: str) -> bool:
    """Whether a row has the name that heads the box, and not a birth name or a nickname."""
    return is_name(label) and glossary.words(label) not in listed_in_kinds("other_names")


@cache
def _names() -> frozenset[glossary.Words]:
    return frozenset(map(glossary.words, glossary.on_any_wiki("names", "name"))) - listed_in_kinds("slogans")


@cache
def listed_in_kinds(key: str) -> frozenset[glossary.Words]:
    return frozenset(map(glossary.words, data.entries(data.load("kinds")[key])))
