"""What has happened to a page since a revision."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from pipeline.page import Page
from pipeline.wiki.client import Json, Wiki, chunks, page_parameters

_PROPERTIES = ("ids", "timestamp", "user", "comment", "tags")


@dataclass(frozen=True, slots=True)
class Revision:
    id: int
    parent: int
    timestamp: datetime
    user: str  # empty where an administrator has hidden it, as is the summary
    summary: str
    tags: tuple[str, ...]


def revisions_since(wiki: Wiki, page_id: int, revision: int) -> list[Revision]:
    """Later revisions, oldest first. Empty for a deleted page.

    Reads back from the newest, because naming a start fails once that revision is deleted.
    """
    found: list[Revision] = []
    for reply in wiki.query(prop="revisions", pageids=page_id, rvprop=_PROPERTIES, rvlimit=100):
        entries = [entry for page in reply.get("pages", ()) for entry in page.get("revisions", ())]
        later = [_revision(entry) for entry in entries if entry["revid"] > revision]
        found += later
        if len(later) < len(entries):
            break
    return found[::-1]


def find_edit(wiki: Wiki, page_id: int, base_revision: int, user: str, marker: str) -> Revision | None:
    """The user's edit whose summary holds `marker`. Ask before sending again a save that was unclear."""
    later = revisions_since(wiki, page_id, base_revision)
    return next((edit for edit in later if edit.user == user and marker in edit.summary), None)


def revisions(wiki: Wiki, revision_ids: Iterable[int]) -> dict[int, Revision]:
    """Many revisions at once, with their tags. Deleted ones are left out."""
    return {
        entry["revid"]: _revision(entry)
        for chunk in chunks(list(revision_ids))
        for reply in wiki.query(prop="revisions", revids=chunk, rvprop=_PROPERTIES)
        for page in reply.get("pages", ())
        for entry in page.get("revisions", ())
    }


def page_at(wiki: Wiki, revision: int) -> Page | None:
    entries = wiki.call("query", revids=revision, **page_parameters(()))["query"].get("pages")
    return wiki.to_page(entries[0]) if entries else None


def _revision(entry: Json) -> Revision:
    return Revision(
        id=entry["revid"],
        parent=entry.get("parentid", 0),
        timestamp=datetime.fromisoformat(entry["timestamp"]),
        user=entry.get("user", ""),
        summary=entry.get("comment", ""),
        tags=tuple(entry.get("tags", ())),
    )
