"""What a wiki tells of itself: its names for namespaces, months and the page at hand."""

import re
from dataclasses import dataclass, field

from pipeline.wiki.client import Wiki

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTH_MESSAGES = (
    ["may_long" if month == "may" else month for month in _MONTHS],
    [f"{month}-gen" for month in _MONTHS],
    [month[:3] for month in _MONTHS],
)
_ABOUT_THE_PAGE = re.compile(r"\w*pagenamee?|pageid|revision\w+|property|statements")


@dataclass(frozen=True, slots=True)
class Site:
    namespaces: dict[int, list[str]] = field(default_factory=dict)  # names and aliases, by number
    months: tuple[tuple[str, ...], ...] = ()  # twelve names each: nominative, genitive, abbreviated
    page_words: tuple[str, ...] = ()  # the magic words whose result depends on the page or its item


def read_site(wiki: Wiki) -> Site:
    told = wiki.call(
        "query",
        meta=["siteinfo", "allmessages"],
        siprop=["namespaces", "namespacealiases", "magicwords"],
        ammessages=[message for form in _MONTH_MESSAGES for message in form],
    ).get("query", {})
    namespaces = {
        entry["id"]: [entry["name"], entry.get("canonical", "")]
        for entry in told.get("namespaces", {}).values()
    }
    for entry in told.get("namespacealiases", ()):
        namespaces.setdefault(entry["id"], []).append(entry["alias"])
    messages = {entry["name"]: entry.get("content", "").strip() for entry in told.get("allmessages", ())}
    forms = (tuple(messages.get(message, "") for message in form) for form in _MONTH_MESSAGES)
    words = (word for word in told.get("magicwords", ()) if _ABOUT_THE_PAGE.fullmatch(word["name"]))
    return Site(
        namespaces,
        tuple(names for names in forms if all(names) and len(set(names)) == len(names)),
        tuple(alias for word in words for alias in word["aliases"]),
    )
