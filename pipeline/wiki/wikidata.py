"""Wikidata's statements about an item, as typed values."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal

import regex

from pipeline.wiki.client import Json, Wiki, chunks
from pipeline.wiki.errors import ApiError
from pipeline.wiki.languages import database_name, label_language

WIKIDATA_API = "https://www.wikidata.org/w/api.php"
ITEM_ID = re.compile(r"Q[1-9][0-9]{0,11}")

YEAR, MONTH, DAY = 9, 10, 11  # Wikibase's precisions; lower ones are decades, centuries and so on
_POINT_IN_TIME, _START, _END = "P585", "P580", "P582"
_JULIAN_CALENDAR = "Q1985786"
# Imported from a Wikimedia project, its URL, inferred from, based on a heuristic, and retrieved.
_NO_SOURCE = frozenset({"P143", "P4656", "P3452", "P887", "P813"})
_WIKI_URL = re.compile(r"https?://([^/]+\.)?wiki(pedia|data)\.org\b")
_PLAIN_NAME = regex.compile(r"(?!.*(?://|www\.))(?:[^\p{C}]|[\u200c\u200d]){1,100}")
_TIME = re.compile(r"([+-]?\d+)-(\d\d)-(\d\d)T")


@dataclass(frozen=True, slots=True)
class Quantity:
    amount: Decimal
    unit: str | None  # an item id; None for a count


@dataclass(frozen=True, slots=True)
class Time:
    """Month and day are None where the precision does not reach them, whatever Wikidata stores there."""

    year: int
    month: int | None
    day: int | None
    precision: int
    julian: bool = False


@dataclass(frozen=True, slots=True)
class Item:
    id: str


@dataclass(frozen=True, slots=True)
class Coordinates:
    latitude: float
    longitude: float


Value = Quantity | Time | Item | Coordinates | str


@dataclass(frozen=True, slots=True)
class Statement:
    property: str
    value: Value
    point_in_time: Time | None
    rank: Literal["preferred", "normal", "deprecated"]
    referenced: bool  # by something other than a wiki
    start: Time | None = None
    has_ended: bool = False  # its end is past, or unknown


class Wikidata:
    def __init__(self, wiki: Wiki) -> None:
        self.wiki = wiki

    def statements(self, item_ids: Iterable[str]) -> dict[str, list[Statement]]:
        """An item that does not exist has none. "No value" and "unknown value" are left out."""
        entities = self._entities(item_ids, props="claims")
        return {item: read_statements(entity) for item, entity in entities.items()}

    def titles(self, item_ids: Iterable[str], lang: str) -> dict[str, str]:
        """The article of each item that has one on the Wikipedia of that language."""
        site = database_name(lang)
        entities = self._entities(item_ids, props="sitelinks", sitefilter=site)
        links = {item: entity.get("sitelinks") or {} for item, entity in entities.items()}
        return {item: link[site]["title"] for item, link in links.items() if site in link}

    def labels(self, lang: str, titles: Iterable[str], other_lang: str) -> dict[str, str]:
        """By one wiki's title: the label in another wiki's own language, if that wiki has no article."""
        site, other_site, code = database_name(lang), database_name(other_lang), label_language(other_lang)
        asked = {"props": ["labels", "sitelinks"], "languages": code, "sitefilter": [site, other_site]}
        found = {}
        for chunk in chunks(sorted(titles)):
            reply = self.wiki.call("wbgetentities", sites=site, titles=list(chunk), maxlag=None, **asked)
            for entity in (reply.get("entities") or {}).values():
                links, label = entity.get("sitelinks") or {}, _own_label(entity, code)
                if label and site in links and other_site not in links:
                    found[links[site]["title"]] = label
        return found

    def _entities(self, item_ids: Iterable[str], **params: str) -> dict[str, Json]:
        found: dict[str, Json] = {item: {} for item in item_ids}
        for chunk in chunks([item for item in found if ITEM_ID.fullmatch(item)]):
            for key, entity in self._ask(list(chunk), params).items():
                found[entity.get("redirects", {}).get("from", key)] = entity
        return found

    def _ask(self, ids: list[str], params: dict[str, str]) -> dict[str, Json]:
        while ids:
            try:
                # Wikidata counts its query service's lag too, which is no reason to hold back a read.
                return self.wiki.call("wbgetentities", ids=ids, maxlag=None, **params)["entities"]
            except ApiError as error:
                # An id that was never given out fails the whole request.
                if error.code != "no-such-entity" or error.data.get("id") not in ids:
                    raise
                ids.remove(error.data["id"])
        return {}


def _own_label(entity: Json, code: str) -> str:
    """Anyone can edit a label, so one that is no plain name is passed over."""
    match (entity.get("labels") or {}).get(code):
        case {"language": language, "value": str(text)} if language == code and _PLAIN_NAME.fullmatch(text):
            return " ".join(text.split())
    return ""


def read_statements(entity: Json) -> list[Statement]:
    claims = (claim for group in (entity.get("claims") or {}).values() for claim in group)
    return [statement for claim in claims if (statement := _statement(claim))]


def _statement(claim: Json) -> Statement | None:
    if (value := _value(claim["mainsnak"])) is None:
        return None
    qualifiers = claim.get("qualifiers") or {}
    return Statement(
        property=claim["mainsnak"]["property"],
        value=value,
        point_in_time=_time_in(qualifiers, _POINT_IN_TIME),
        rank=claim.get("rank", "normal"),
        referenced=any(map(_is_outside_source, claim.get("references", ()))),
        start=_time_in(qualifiers, _START),
        has_ended=_has_ended(qualifiers),
    )


def _time_in(qualifiers: Json, name: str) -> Time | None:
    return next((time for time in map(_value, qualifiers.get(name, ())) if isinstance(time, Time)), None)


def _has_ended(qualifiers: Json) -> bool:
    """An end of "no value" says that it lasts, and a term's end may be entered in advance."""
    if end := _time_in(qualifiers, _END):
        return (end.year, end.month or 12, end.day or 31) < date.today().timetuple()[:3]
    return any(snak.get("snaktype") == "somevalue" for snak in qualifiers.get(_END, ()))


def _is_outside_source(reference: Json) -> bool:
    snaks = reference.get("snaks") or {}
    values = [_value(snak) for name, group in snaks.items() if name not in _NO_SOURCE for snak in group]
    cites_wiki = any(isinstance(value, str) and _WIKI_URL.match(value) for value in values)
    return bool(values) and not cites_wiki


def _value(snak: Json) -> Value | None:
    match snak.get("datavalue"):
        case {"type": "string", "value": str(text)} | {"type": "monolingualtext", "value": {"text": text}}:
            return text
        case {"type": "quantity", "value": {"amount": amount, "unit": unit}}:
            return Quantity(Decimal(amount), None if unit == "1" else unit.rpartition("/")[2])
        case {"type": "wikibase-entityid", "value": {"entity-type": "item", "numeric-id": number}}:
            return Item(f"Q{number}")
        case {"type": "globecoordinate", "value": {"latitude": latitude, "longitude": longitude}}:
            return Coordinates(latitude, longitude)
        case {"type": "time", "value": time}:
            return _time(time)
    return None


def _time(value: Json) -> Time | None:
    if not (match := _TIME.match(value["time"])):
        return None
    year, month, day = map(int, match.groups())
    precision = value["precision"]
    return Time(
        year=year,
        month=month if precision >= MONTH and month else None,
        day=day if precision >= DAY and day else None,
        precision=precision,
        julian=value.get("calendarmodel", "").endswith(_JULIAN_CALENDAR),
    )
