"""A citation, read from one wiki's wikitext or from an editor, and written for another wiki."""

import datetime
import re
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote, unquote

import mwparserfromhell

from pipeline import data
from pipeline.marks import unmark
from pipeline.page import Page
from pipeline.read.markup import without
from pipeline.read.shown import shown
from pipeline.read.value_parts import spans_of
from pipeline.values.dates import read_date
from pipeline.values.locales import language, normalise
from pipeline.values.style import escape
from pipeline.values.types import Date
from pipeline.values.write import safe_url

MAX_CITATION_CHARACTERS = 5_000
REMARK_WORDS = 3  # in lower case, before the address

_URL = re.compile(r"https?://[^\s/<>\[\]{}|\"]+\.[^\s<>\[\]{}|\"]+", re.I)
_DOI = re.compile(r"(?:doi:\s*)?(10\.\d{4,9}/[^\s|{}]+)", re.I)
_ISBN = re.compile(r"(?:ISBN(?:-1[03])?:?\s*)?((?:\d[ -]?){9}(?:(?:\d[ -]?){3})?[\dX])", re.I)
_HOST = re.compile(r"//(?:[^/@]*@)?([^/:?#]+)")


@dataclass(frozen=True, slots=True)
class Citation:
    url: str = ""
    title: str = ""
    author: str = ""
    publisher: str = ""
    date: str = ""  # in ISO form, which every wiki's templates read
    page: str = ""
    isbn: str = ""

    @property
    def cites_a_wiki(self) -> bool:
        """Every host in the address counts, so an archived copy of a wiki is a wiki too."""
        hosts = [host.rstrip(".") for host in _HOST.findall(unquote(self.url).lower())]
        refused = data.entries(data.load("citations")["refuse"]["hosts"])
        return any(host == site or host.endswith(f".{site}") for host in hosts for site in refused)


def read_citation(body: str, lang: str) -> Citation | None:
    """None unless it has an address or an ISBN that a reader could follow."""
    body = without(body[:MAX_CITATION_CHARACTERS], "!--")
    if _is_remark(body):
        return None
    is_dead = bool(spans_of(body, {"dead_links"}))
    for node in mwparserfromhell.parse(body, skip_style_tags=True).nodes:
        if isinstance(node, mwparserfromhell.nodes.Template):
            values = {
                str(parameter.name).strip().lower(): str(parameter.value).strip() for parameter in node.params
            }
            if citation := _from_template(values, lang, is_dead):
                return citation
        elif isinstance(node, mwparserfromhell.nodes.ExternalLink) and _URL.fullmatch(url := str(node.url)):
            return None if is_dead else Citation(url, shown(str(node.title or "")).text)
    isbn = re.search(r"ISBN[ |]*" + _ISBN.pattern, body)
    text = shown(re.sub(r",? *(?:\{\{)?ISBN[ |]*[\dXx -]+(?:\}\})?", "", body))
    return Citation(title=text.text.strip(" ."), isbn=isbn[1]) if isbn and not text.computed else None


def _is_remark(body: str) -> bool:
    """ "Other sources give 1969, e.g. [...]" is no source for the value that it stands on."""
    lead = re.match(r"(.*?)(?:\[?https?://|\{\{)", body, re.S)
    words = lead[1].split() if lead and not re.search(r":[\s']*$|''", lead[1]) else []
    return sum(word[0].islower() for word in words) >= REMARK_WORDS


def _from_template(values: dict[str, str], lang: str, is_dead: bool) -> Citation | None:
    def first(key: str) -> str:
        names = data.entries(data.load("citations")["read"][key])
        return next((values[name] for name in names if values.get(name)), "")

    def text(key: str) -> str:
        value = shown(first(key))
        return "" if value.computed else " ".join(unmark(value.marked).split())

    url, archive = first("url"), first("archive")
    if first("wayback").isdecimal():
        archive = f"https://web.archive.org/web/{first('wayback')}/{url}"
    states = {first("dead").lower(), first("status").lower()} - {""}
    is_live = states <= set(data.entries(data.load("citations")["read"]["not_dead"]))
    # An archived address counts as dead unless it is said to be live.
    url = (archive if is_dead or not is_live or (archive and not states) else url).replace("{{=}}", "=")
    doi, isbn = _DOI.fullmatch(first("doi")), _ISBN.fullmatch(first("isbn"))
    address = _URL.fullmatch(url.split()[0][1:] if url.startswith("[") else url)
    url = address[0] if address else _doi_url(doi[1]) if doi else ""
    if not url and not isbn:
        return None
    date = read_date(normalise(text("date")), language(lang))
    author = ", ".join(filter(None, [text("author"), text("given")]))
    # Citation templates refuse 2020-05, which could be a range of years.
    iso = "" if not isinstance(date, Date) else str(date) if date.day else str(date.year)
    return Citation(url, text("title"), author, text("publisher"), iso, text("page"), isbn[1] if isbn else "")


def _doi_url(doi: str) -> str:
    return f"https://doi.org/{quote(doi, safe='/():;')}"


def citation_from_editor(text: str) -> Citation | None:
    """A URL, a DOI or an ISBN."""
    text = text.strip()
    if len(text) > MAX_CITATION_CHARACTERS:
        return None
    if doi := _DOI.fullmatch(text):
        return Citation(_doi_url(doi[1]), f"doi:{doi[1]}")
    if (isbn := _ISBN.fullmatch(text)) and _is_valid_isbn(isbn[1]):
        return Citation(isbn=isbn[1].replace(" ", "-"))
    url = safe_url(f"https://{text}" if text.lower().startswith("www.") else text)
    return Citation(url) if _URL.fullmatch(url) and not re.search(r"\s", text) else None


def _is_valid_isbn(isbn: str) -> bool:
    digits = [10 if sign in "Xx" else int(sign) for sign in isbn if sign.isalnum()]
    if len(digits) == 10:
        return sum((10 - index) * digit for index, digit in enumerate(digits)) % 11 == 0
    return sum((1 + 2 * (index % 2)) * digit for index, digit in enumerate(digits)) % 10 == 0


def _form(lang: str) -> dict[str, Any]:
    forms = data.load("citations")["write"]
    return forms.get(lang, forms["en"])


def template_for(lang: str) -> str:
    return _form(lang)["template"]


def uses_template(page: Page) -> bool:
    return bool(re.search(rf"\{{\{{\s*{re.escape(template_for(page.lang))}\s*\|", page.wikitext, re.I))


def write_citation(citation: Citation, lang: str, with_template: bool) -> str:
    """The wiki's template with its own parameters, or else a plain link: never one without the other."""
    safe = replace(
        citation, **{key: escape(getattr(citation, key)) for key in ("title", "author", "publisher", "page")}
    )
    url = safe_url(citation.url)
    if with_template and url and citation.title and not citation.isbn:
        names = _form(lang)["parameters"]
        # The editor opens the source before saving, so it is accessed today.
        values = {key: getattr(safe, key, str(datetime.date.today())) for key in names} | {"url": url}
        return (
            "{{"
            + template_for(lang)
            + "".join(f" |{names[key]}={value}" for key, value in values.items() if value)
            + "}}"
        )
    link = f"[{url} {safe.title or _HOST.findall(url)[0]}]" if url else safe.title and f"''{safe.title}''"
    forms = data.load("citations")["page"]
    page = safe.page and forms.get(lang, forms["default"]).format(safe.page)
    parts = [safe.author, link, safe.publisher, safe.date, page, safe.isbn and f"ISBN {safe.isbn}"]
    return ", ".join(part for part in parts if part)
