"""Accounting for the words and templates that stand beside a citation's link."""

import re
from collections.abc import Iterator
from functools import lru_cache

import regex

from pipeline import data
from pipeline.read.call import Call
from pipeline.read.value_templates import kind_of
from pipeline.values.dates import month_of
from pipeline.values.locales import language, normalise, word_key

ASIDE = regex.compile(r"[(\[]([^()\[\]]*+)[)\]]")

_WORD = regex.compile(r"[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*")
_HOST_OR_CODE = regex.compile(
    r"(?<![\w-])[\w-]++(?:\.[a-z][\w-]++)+|(?<=\d)(?:st|nd|rd|th|er)\b|&#?\w+;|<[^<>]*+>"
)
_WIKILINK = regex.compile(r"\[\[[^\[\]:]*+\]\]")  # one to a project page may explain dead links
_SET_OFF = regex.compile(r"'{2,}+(?!\p{Ll})[^\n]+?'{2,}|[\"“„«‘「『][^\"“„«‘「『”»」』]*+[\"”“»」』]")
_PHRASE = regex.compile(r"[^,.;:|/–—·•\n、。،؛]+")
_YEAR = regex.compile(r"\d{4}")
_UNSPACED = "\u2e80"  # from here on, scripts put no spaces between words


@lru_cache(maxsize=2048)
def listed_keys(key: str, lang: str) -> frozenset[str]:
    """A list of [citation_words]."""
    return frozenset(map(word_key, data.entries(data.wiki(lang)["citation_words"][key])))


def is_lower_case(text: str) -> bool:
    """Whether it could have started with a capital. Unicode calls Georgian lower case, but it has none."""
    return text[0].title() != text[0]


def says_dead(text: str, lang: str) -> bool:
    """The listed words are stems, and count inside longer words too."""
    key = word_key(text.replace("_", "").replace("-", ""))
    return any(stem in key for stem in listed_keys("dead", lang))


def is_dead_tag(template: str, lang: str) -> bool:
    return kind_of(template, lang) == "dead_links" or says_dead(template, lang)


def is_citing(template: str, lang: str) -> bool:
    return word_key(template).startswith(tuple(listed_keys("citing", lang)))


def is_harmless(call: Call, lang: str) -> bool:
    """For a template without an address: it cites more, formats text, or gives the language or format."""
    name = call.template
    if is_dead_tag(name, lang):
        return False
    if word_key(name) in listed_keys("templates", lang) or is_citing(name, lang) or kind_of(name, lang):
        return True
    # {{de}}, {{ref-mdf}} and {{ru icon}}, or any template that is given a language and no more.
    parts, given = re.split("[ -]", name.lower()), [field.wikitext for field in call.fields.values()]
    others = [part for part in parts if not _is_language_code(part, len(parts) > 1)]
    if len(others) < len(parts) and not unknown_words(" ".join(others), lang):
        return True
    return bool(given) and _is_language_code(given[0]) and not unknown_words(" ".join(given), lang)


def _is_language_code(word: str, may_be_long: bool = False) -> bool:
    locale = language("en").locale
    return (may_be_long or len(word) == 2) and locale is not None and word in locale.languages


@lru_cache(maxsize=512)
def _language_stems(lang: str) -> frozenset[str]:
    """Citations shorten and inflect the names of languages, as in "(англ.)"."""
    return frozenset(name[:length] for name in language(lang).names_of_languages for length in (4, 5))


@lru_cache(maxsize=20_000)
def _is_known(word: str, lang: str) -> bool:
    key, known, tables = word_key(word), listed_keys("beside", lang), language(lang)
    if key in known or key in tables.date_fillers or key in tables.months or _is_language_code(key):
        return True
    if key in tables.names_of_languages or (len(key) >= 4 and key[:5] in _language_stems(lang)):
        return True
    if key >= _UNSPACED:
        pieces = sorted(known | tables.date_fillers, key=len, reverse=True)
        return not re.sub("|".join(map(re.escape, pieces)), "", key)
    return (len(key) == 1 and key.isascii()) or month_of(key, tables) is not None


def unknown_words(text: str, lang: str, address: str = "") -> list[str]:
    """Those that are no date, language, format or host, and do not name the site at `address`."""
    words = _WORD.findall(_HOST_OR_CODE.sub(" ", normalise(text)))
    site = re.split(r"\W+", address.lower().partition("//")[2].partition("/")[0])
    return [word for word in words if not _is_known(word, lang) and word.lower() not in site]


def remainders_before(text: str, lang: str) -> list[str]:
    """Authors and titles stand before a link, so only a bracket in lower case may be a tag."""
    asides = ASIDE.findall(_WIKILINK.sub(",", normalise(text)))
    return [aside for aside in asides if any(map(is_lower_case, unknown_words(aside, lang)[:1]))]


def remainders_after(text: str, lang: str, address: str) -> Iterator[str]:
    """What may call the link dead, in the text after it. Names and titles do not."""
    text = _WIKILINK.sub(",", _HOST_OR_CODE.sub(" ", normalise(text)))
    for aside in ASIDE.findall(text):
        if not all(word.isupper() for word in unknown_words(aside, lang, address)):
            yield aside
    text = _SET_OFF.sub(",", ASIDE.sub(",", text))
    last_year = max((year.start() for year in _YEAR.finditer(text)), default=-1)
    for phrase in _PHRASE.finditer(text):
        spellings = (unknown_words(phrase[0], lang, address), unknown_words(phrase[0], lang))
        if spellings[0] and not any(_is_name(words, phrase.start() < last_year, lang) for words in spellings):
            yield phrase[0].strip()


def _is_name(words: list[str], is_before_a_date: bool, lang: str) -> bool:
    """A lone capitalised word could be "Offline", unless the wiki's words for that are listed."""
    is_listed = "dead" in data.own(lang).get("citation_words", {}) or lang in ("en", "simple")
    first, last = words[0][0], words[-1][0]
    if first.isupper() and last.isupper():
        return is_listed or len(words) > 1 or words[0].isupper()
    # Without capitals, only its place shows a publisher.
    return is_listed and is_before_a_date and not any(map(is_lower_case, words))
