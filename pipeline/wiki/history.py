"""What has happened to a page since a revision, and what it said before."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from pipeline.page import Page
from pipeline.wiki.client import Json, Wiki, chunks, page_parameters

_PROPERTIES = ("ids", "timestamp", "user", "comment")
LOOK_BACK_DAYS = (30, 180, 365, 2 * 365, 3 * 365, 5 * 365, 8 * 365, 12 * 365)
LISTED_REVISIONS = 500  # the most that one request gives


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
        entries = _entries(reply)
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


def earlier_leads(wiki: Wiki, pages: Collection[Page]) -> dict[Page, list[Page]]:
    """Each page's first section at a few moments of its past, newest first.

    It costs one request a page, two for a much edited one, and one for each 50 texts.
    """
    wanted = {revision: page for page in pages for revision in _sampled_revisions(wiki, page)}
    found: dict[Page, list[Page]] = {page: [] for page in pages}
    texts = {
        "prop": "revisions",
        "rvprop": ("ids", "timestamp", "content"),
        "rvslots": "main",
        "rvsection": 0,
    }
    for revisions in chunks(list(wanted)):
        for entry in (entry for reply in wiki.query(revids=revisions, **texts) for entry in _entries(reply)):
            if (text := entry.get("slots", {}).get("main", {}).get("content")) is not None:
                page, moment = wanted[entry["revid"]], datetime.fromisoformat(entry["timestamp"])
                found[page].append(replace(page, wikitext=text, revision=entry["revid"], timestamp=moment))
    return {page: sorted(past, key=lambda one: -(one.revision or 0)) for page, past in found.items()}


def _sampled_revisions(wiki: Wiki, page: Page) -> set[int]:
    """Those that stood at each of the moments, so seldom a vandal's; and the oldest listed."""

    def listed(**start: str) -> list[Revision]:
        limits = {"rvprop": ("ids", "timestamp"), "rvlimit": LISTED_REVISIONS, **start}
        reply = wiki.call("query", prop="revisions", pageids=page.page_id, **limits)
        return list(map(_revision, _entries(reply.get("query", {}))))

    def standing_at(moment: datetime, revisions: list[Revision]) -> Revision | None:
        return next((revision for revision in revisions if revision.timestamp <= moment), None)

    moments = [datetime.now(UTC) - timedelta(days=days) for days in LOOK_BACK_DAYS]
    revisions = listed()
    unreached = [moment for moment in moments if not standing_at(moment, revisions)]
    if len(revisions) == LISTED_REVISIONS and unreached:
        revisions += listed(rvstart=unreached[len(unreached) // 2].strftime("%Y-%m-%dT%H:%M:%SZ"))
    standing = [*filter(None, (standing_at(moment, revisions) for moment in moments)), *revisions[-1:]]
    return {revision.id for revision in standing if revision.id < (page.revision or 0)}


def _entries(reply: Json) -> list[Json]:
    return [entry for page in reply.get("pages", ()) for entry in page.get("revisions", ())]


def _revision(entry: Json) -> Revision:
    return Revision(
        id=entry["revid"],
        parent=entry.get("parentid", 0),
        timestamp=datetime.fromisoformat(entry["timestamp"]),
        user=entry.get("user", ""),
        summary=entry.get("comment", ""),
    )
