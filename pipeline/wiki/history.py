"""What has happened to a page since a revision."""

from dataclasses import dataclass
from datetime import datetime

from pipeline.page import Page
from pipeline.wiki.client import Json, Wiki, page_parameters

_PROPERTIES = ("ids", "timestamp", "user", "comment")


@dataclass(frozen=True, slots=True)
class Revision:
    id: int
    parent: int
    timestamp: datetime
    user: str  # empty where an administrator has hidden it, as is the summary
    summary: str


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


def find_edit(wiki: Wiki, base: Page, marker: str) -> Revision | None:
    """The first later edit whose summary holds `marker`. Ask before sending again a save that was unclear."""
    later = revisions_since(wiki, base.page_id or 0, base.revision or 0)
    return next((edit for edit in later if marker in edit.summary), None)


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
    )
