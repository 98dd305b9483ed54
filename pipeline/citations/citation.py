"""A citation, and the addresses and numbers by which a reader can follow one."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

from pipeline import data

MAX_CITATION_CHARACTERS = 5_000

URL = re.compile(r"https?://[^\s/<>\[\]{}|\".]++\.[^\s<>\[\]{}|\"]+", re.I)
DOI = re.compile(r"(?:doi:\s*)?(10\.\d{4,9}/[^\s|{}]+)", re.I)
ISBN = re.compile(r"(?:ISBN(?:-1[03])?:?\s*)?((?:\d[ -]?){9}(?:(?:\d[ -]?){3})?[\dX])", re.I)

_HOST = re.compile(r"//(?:[^/@]*+@)?([^/:?#]+)")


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
        return any(_is_listed(host, "wikis") for host in hosts_in(self.url))


@dataclass(frozen=True, slots=True)
class Mention:
    """What one link or one template in a reference says."""

    citation: Citation  # its address is the original one, if any
    archive: str = ""
    doi: str = ""
    is_said_live: bool = False
    remainders: tuple[str, ...] = ()  # what says that the address is dead, or may say so


def hosts_in(url: str) -> list[str]:
    return [host.rstrip(".") for host in _HOST.findall(unquote(url).lower())]


def _is_listed(host: str, kind: str) -> bool:
    sites = data.entries(data.load("common")["hosts"][kind])
    return any(host == site or host.endswith(f".{site}") for site in sites)


def is_archive(url: str) -> bool:
    """Any archive names the original address after a time stamp."""
    is_stamped = re.search(r"/\d{8,14}\w{0,3}/+https?:", url)
    return bool(is_stamped) or any(_is_listed(host, "archives") for host in hosts_in(url)[:1])


def doi_url(doi: str) -> str:
    return f"https://doi.org/{quote(doi, safe='/():;')}"


def valid_isbn(text: str) -> str:
    """The number, or nothing if its check digit is wrong."""
    found = ISBN.fullmatch(text)
    digits = [10 if sign in "Xx" else int(sign) for sign in (found[1] if found else "") if sign.isalnum()]
    if len(digits) == 10:
        remainder = sum((10 - index) * digit for index, digit in enumerate(digits)) % 11
    else:
        remainder = sum((1 + 2 * (index % 2)) * digit for index, digit in enumerate(digits)) % 10
    return found[1] if found and not remainder else ""
