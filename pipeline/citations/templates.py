"""A citation template's arguments: by their names where the wiki's file lists them, else by their shape."""

import datetime
import re
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from pipeline import data
from pipeline.citations import words
from pipeline.citations.citation import DOI, ISBN, URL, Citation, Mention, is_archive, valid_isbn
from pipeline.marks import unmark
from pipeline.read.call import Call
from pipeline.read.shown import shown
from pipeline.values.dates import read_date
from pipeline.values.locales import language, normalise, word_key
from pipeline.values.types import Date

EARLIEST_YEAR = 1500  # a smaller one is likelier of the Persian, Islamic or Minguo calendar
MAX_TITLE_CHARACTERS = 200  # under an unknown name, a longer text is a quotation
MAX_SWITCH_LETTERS = 4  # "Ano", "Igen"

_LINK = re.compile(rf"\[({URL.pattern})\s*+([^\]]*+)\]", re.I)
_NUMBER = re.compile(r"(?<=[^\W\d])\d+")  # "last2" is a "last"
_INNER_TEMPLATE = re.compile(r"\{\{([^{}|]++)")
_UNLISTED = ""


def _key(name: str) -> str:
    return word_key(re.sub("[-_]", "", _NUMBER.sub("", name)))


@lru_cache(maxsize=512)
def _parts(lang: str) -> dict[str, tuple[str, int]]:
    """By an argument's name: the part of a citation that it gives, and its rank among the names for that."""
    lists = data.wiki(lang)["citation_names"].items()
    return {
        _key(name): (part, rank) for part, names in lists for rank, name in enumerate(data.entries(names))
    }


class _Arguments:
    def __init__(self, call: Call, lang: str) -> None:
        self.lang = lang
        self.given: dict[str, dict[str, str]] = defaultdict(dict)  # part → name → wikitext
        parts = {name: _parts(lang).get(_key(name), (_UNLISTED, 0)) for name in call.fields}
        for name, field in sorted(call.fields.items(), key=lambda item: parts[item[0]][1]):
            is_a_further_one = parts[name][0] and any(number not in "1۱" for number in _NUMBER.findall(name))
            if field.wikitext:
                self.given["other" if is_a_further_one else parts[name][0]][name] = field.wikitext

    def values(self, *parts: str) -> list[str]:
        return [value for part in parts for value in self.given[part].values()]

    def first(self, part: str) -> str:
        return next(filter(None, (text_of(value, self.lang) for value in self.values(part))), "")


def text_of(wikitext: str, lang: str) -> str:
    value = shown(wikitext, lang)
    return "" if value.computed else " ".join(unmark(value.marked).split())


def read_template(call: Call, lang: str) -> Mention | None:
    """None unless it has an address, a DOI or an ISBN."""
    arguments = _Arguments(call, lang)
    unlisted = arguments.given[_UNLISTED]
    url, archive, label = _addresses(call, arguments)
    doi = DOI.fullmatch(next(iter(arguments.values("doi")), ""))
    isbn = _isbn(arguments)
    if not (url or archive or doi or isbn):
        return None
    texts = {name: text_of(value, lang) for name, value in unlisted.items() if not _address_in(value)}
    title = arguments.first("title") or text_of(label, lang) or _title_among(texts, url, lang)
    states = [word_key(value) for value in arguments.values("status")]
    remainders = [state for state in states if state not in words.listed_keys("live", lang)]
    remainders += [name for name, text in texts.items() if _may_be_status(name, text, title, url, lang)]
    remainders += _dead_tags(call, arguments)
    if _links_wayback(call, lang) or (arguments.values("archive") and not states):
        remainders += [] if archive else [call.template]  # it is archived, at an address that we cannot tell
    elif not title and not words.is_citing(call.template, lang):
        remainders.append(call.template)  # a dead link's tag takes an address too, but no title
    citation = _described(arguments, Citation(url, title, isbn=isbn))
    return Mention(citation, archive, doi[1] if doi else "", bool(states), tuple(remainders))


def _described(arguments: _Arguments, citation: Citation) -> Citation:
    """With the details that the arguments give, but not those that a bot took from an archive's page."""
    publisher, page = arguments.first("publisher"), normalise(arguments.first("page"))
    is_of_archive = is_archive(f"//{publisher}")
    is_untitled = word_key(citation.title) in words.listed_keys("no_title", arguments.lang)
    return replace(
        citation,
        title="" if is_untitled else citation.title,
        author=", ".join(filter(None, (arguments.first("author"), arguments.first("given")))),
        publisher="" if is_of_archive or "://" in publisher else publisher,
        date="" if is_of_archive else iso_date(arguments.first("date"), arguments.lang),
        page=page if re.match(r"\d|[ivxlc]+\b", page, re.I) else "",
    )


def _address_in(wikitext: str) -> tuple[str, str] | None:
    """The address and its label, if the argument is one link."""
    wikitext = wikitext.replace("{{=}}", "=")
    if link := _LINK.fullmatch(wikitext):
        return link[1], link[2]
    return (wikitext, "") if URL.fullmatch(wikitext) else None


def _addresses(call: Call, arguments: _Arguments) -> tuple[str, str, str]:
    """The original address, that of its archived copy, and the link's label."""
    named, titles, copies, others = (
        list(filter(None, map(_address_in, arguments.values(part))))
        for part in ("url", "title", "archive", _UNLISTED)
    )
    originals = [link for link in others if not is_archive(link[0])]
    # Of two addresses under unknown names, nothing shows which is the source.
    url, label = next(iter(named or titles or (originals if len(originals) == 1 else ())), ("", ""))
    archives = [*copies, *(link for link in others if link not in originals)]
    if url and is_archive(url):
        return "", url, label
    if archives:
        return url, archives[0][0], label or archives[0][1]
    dates = arguments.values("date", _UNLISTED) if _links_wayback(call, arguments.lang) else []
    stamps = [*arguments.values("archive"), *(date for date in dates if len(date) >= len("20200503"))]
    stamp = next((value for value in stamps if re.fullmatch(r"[0-9]{4,14}", value)), "")
    return url, f"https://web.archive.org/web/{stamp}/{url}" if url and stamp else "", label


def _links_wayback(call: Call, lang: str) -> bool:
    return word_key(call.template) in words.listed_keys("wayback", lang)


def _isbn(arguments: _Arguments) -> str:
    named = (ISBN.fullmatch(normalise(value)) for value in arguments.values("isbn"))
    # One ten-digit number in eleven has a valid check digit by chance.
    shaped = (valid_isbn(normalise(value)) for value in arguments.values(_UNLISTED) if len(value) > 12)
    return next((found[1] for found in named if found), "") or next(filter(None, shaped), "")


def _title_among(texts: dict[str, str], url: str, lang: str) -> str:
    """The longest text that is neither a date nor a language."""
    worded = (text for text in texts.values() if words.unknown_words(text, lang, url))
    titles = (text for text in worded if len(text) <= MAX_TITLE_CHARACTERS and not _has_date_shape(text))
    return max(titles, key=len, default="")


def _has_date_shape(text: str) -> bool:
    """Whatever the month is called, and in whichever calendar."""
    return bool(re.fullmatch(r"\d\d?\W*(?:[^\W\d]\S*\s+){1,3}\d{4}\D{0,4}", text))


def _may_be_status(name: str, text: str, title: str, url: str, lang: str) -> bool:
    """For an argument of unknown name: a switch or a word, as in "nedostupné=ano", rather than a name."""
    if word_key(text) in words.listed_keys("live", lang):
        return False
    if words.says_dead(name, lang) or (text == "1" and not name.isdecimal()):
        return True
    unknown = words.unknown_words(text, lang, url)
    if not unknown or _has_date_shape(text):
        return word_key(text) in words.listed_keys("yes", lang)
    if text == title:
        return text == unknown[0] and words.is_lower_case(text)
    if words.says_dead(text, lang) or words.is_lower_case(text):
        return True
    is_name = text.isupper() or (text[0].isupper() and len(text) > MAX_SWITCH_LETTERS)
    return text == unknown[0] and not is_name


def _dead_tags(call: Call, arguments: _Arguments) -> list[str]:
    """Editors also put the tag inside the citation, or its words in brackets after the title."""
    lang = arguments.lang
    inner = [name for field in call.fields.values() for name in _INNER_TEMPLATE.findall(field.wikitext)]
    described = arguments.values("title", "publisher", "date", _UNLISTED)
    asides = [aside for value in described for aside in words.ASIDE.findall(normalise(value))]
    tags = [name for name in (call.template, *inner) if words.is_dead_tag(name.strip(), lang)]
    tags += [text for text in (*asides, *arguments.values("remark")) if words.says_dead(text, lang)]
    return tags


def iso_date(text: str, lang: str) -> str:
    date = read_date(normalise(text), language(lang))
    if not isinstance(date, Date) or not EARLIEST_YEAR <= date.year <= datetime.date.today().year:
        return ""
    # Citation templates refuse 2020-05, which could be a range of years.
    return str(date) if date.day else str(date.year)
