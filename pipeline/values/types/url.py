"""Web addresses."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import unquote

import regex

from pipeline.marks import LINK, is_page, unmark
from pipeline.read import value_templates
from pipeline.values.base import Hints, Reading, Relation, Value, ValueType, equal_or_different
from pipeline.values.locales import Language, word_key
from pipeline.values.text import TOKEN
from pipeline.values.writing import Written, sole_call, with_arguments

if TYPE_CHECKING:
    from pipeline.values.style import Slot

ARCHIVED = re.compile(r"^(?:https?://)?(?:web\.archive\.org/web|archive\.(?:today|is|ph))/\d+\w*/", re.I)
_SCHEME = re.compile(r"^(?:\w+:(?=//))?(?://)?(?:www\d?\.)?")
_URL = regex.compile(
    r"(?!.*[\p{Co}\p{Decomposition_Type=Super}])"
    r"(?:(?:https?:)?//)?(?:[\p{L}\d][\p{L}\d-]*\.)+\p{L}{2,}(?::\d+)?(?:[/?#][^\s<>\[\]{}|\"]*)?",
    regex.I,
)
_SET_OFF_ASIDE = regex.compile(rf"{LINK.pattern}(*SKIP)(*FAIL)|(?<![^ ])\((?P<aside>[^()]*)\)")


@dataclass(frozen=True, slots=True)
class Url(Value):
    address: str  # as written; it may lack a scheme


def read(marked: str, language: Language, hints: Hints) -> Reading | None:
    asides = []
    if hints.kind == "url":
        asides = [unmark(found["aside"]) for found in _SET_OFF_ASIDE.finditer(marked)]
        marked = _SET_OFF_ASIDE.sub("", marked).strip(" |")
    link = LINK.fullmatch(marked)
    address = link[1] if link else marked
    # "Amazon.com" may be a name.
    is_meant = hints.kind == "url" or address.lower().startswith(("http", "//", "www."))
    if not is_meant or (link and is_page(address)) or not _URL.fullmatch(address):
        return None
    remainders = (aside for aside in asides if not _names_language(aside, language))
    return Reading(Url(address.removeprefix("//"))).noting(remainders)


def _names_language(aside: str, language: Language) -> bool:
    """As in "(en)", "(англ.)" and "(in English)"."""
    words = [word_key(word) for word in TOKEN.findall(aside)]
    names = language.names_of_languages
    return bool(words) and all(
        (len(word) <= 2 and word.isascii() and word.isalpha())
        or any(name.startswith(word) for name in names)
        or word.endswith(tuple(language.words("in_language")))
        for word in words
    )


def compare(source: Url, target: Url) -> Relation:
    return equal_or_different(host(source.address) == host(target.address))


def host(address: str) -> str:
    """Wikis link their own language's page of one site, so the host is what counts."""
    return _own_host(ARCHIVED.sub("", address))


def _own_host(address: str) -> str:
    name = re.split(r"[/?#]", _SCHEME.sub("", address.lower()))[0]
    with suppress(UnicodeError):
        return name.encode("idna").decode("idna")
    return name


def page_address(address: str) -> str:
    path = re.sub(r"^[^/?#]*/?", "", address.split("//", 1)[-1])
    return f"{_own_host(address)}/{unquote(path).rstrip('/')}"


def safe_url(address: str) -> str:
    return re.sub(
        r"[\s<>\[\]{}|\"]|'(?=')|~(?=~~)",
        lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()),
        address,
    )


def write(url: Url, slot: "Slot") -> Written:
    address = url.address
    full = safe_url(address if "://" in address else f"http://{address}")
    forms: Counter[str] = Counter()
    for example, reading in slot.readings(slot.examples):
        if not isinstance(reading.value, Url):
            continue
        if (call := sole_call(example)) and value_templates.kind_of(call.template, slot.lang) == "url":
            argument = safe_url(address)
            forms[with_arguments(example, call, ["1=" * ("=" in argument) + argument])] += 1
        elif example.startswith("["):
            forms[f"[{full} {host(address)}]"] += 1
        else:
            forms[full if "://" in example else safe_url(address.split("://")[-1])] += 1
    return Written(forms.most_common(1)[0][0] if forms else full)


TYPE = ValueType(Url, frozenset({"url"}), read, compare, write)
