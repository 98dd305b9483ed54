"""The network stage: from a work list's entry to a target page and its counterparts."""

from collections import defaultdict
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from editassist import claims
from editassist.batches import listing, scheduling
from editassist.batches.models import Batch, Line
from editassist.learning.store import Scope, StoredSpecimens
from editassist.review import policy, rendered, snapshots
from editassist.scanning import departures
from editassist.scanning.signatures import Signer
from editassist.storage import digest, pack
from editassist.wikis import wikidata, wikis
from editassist.workers.heartbeat import timed
from pipeline.page import Page
from pipeline.wiki.client import PER_REQUEST, link_parameters, links_of, page_parameters
from pipeline.wiki.languages import is_counterpart
from pipeline.wiki.titles import WIKIDATA

AHEAD = 150  # articles of a batch that may wait for a model; more would only go stale
_NO_PAGE: dict[str, Any] = {"page_id": None, "signature": ""}
_TALK = 1  # the namespace


def fetch_some() -> bool:
    return scheduling.take_turn("last_fetch", _turn)


def _turn(batch: Batch) -> bool:
    if batch.offline:
        return False
    with timed("fetch"):
        listed = listing.read_more(batch)
        if batch.lines.filter(stage=Line.Stage.COMPARE).count() >= AHEAD:
            return listed
        return (
            scheduling.work_on(batch, Line.Stage.FETCH, PER_REQUEST, _fetch)
            or listed
            or departures.drop_unlisted(batch)
        )


def _fetch(batch: Batch, ours: QuerySet[Line]) -> None:
    lines = list(ours.order_by("id").defer("pages"))
    titles = _target_titles(batch.target_lang, lines)
    targets = _targets(batch, set(titles.values()))
    found = [page for page in targets.values() if page]
    counterparts = _counterparts(batch, found)
    sources = [page for pages in counterparts.values() for page in pages]
    snapshots.note_pages(batch.realm, [*found, *sources])
    gone = [title for title, page in targets.items() if not page or page.title != title]  # or moved
    StoredSpecimens(Scope(batch.realm)).forget([(batch.target_lang, title) for title in gone])
    departures.look_for_strays(batch, lines, titles.values(), found)
    fetched = {
        line: [target, *counterparts[target.title]]
        for line in lines
        if (target := targets.get(titles.get(line.pk, "")))
    }
    unchanged = _unchanged(batch, fetched)
    with transaction.atomic():
        for line in lines:
            row = ours.filter(pk=line.pk)
            if line in fetched:
                _store(batch, line, row, fetched[line], line in unchanged)
            else:
                scheduling.finish(row, Line.Result.MISSING, _why_missing(line, titles), **_NO_PAGE)
        departures.release(batch, [line.page_id for line in lines])


def _unchanged(batch: Batch, fetched: dict[Line, list[Page]]) -> set[Line]:
    """The lines whose last comparison still holds."""
    signer = Signer(batch, policy.applied() if policy.problem() else policy.from_file())
    recorded = snapshots.signatures(batch.realm, [pages[0] for pages in fetched.values()])
    unedited = {}
    for line, pages in fetched.items():
        signatures = signer.sign(pages)
        # Another batch may have replaced what this line found.
        is_recorded = signatures.items() <= recorded.get(pages[0].title, {}).items()
        if is_recorded and digest(signatures) == line.signature and not line.predates_counts:
            unedited[line] = pages[0]
    outdated = rendered.outdated_titles(batch, unedited.values())
    return {line for line, target in unedited.items() if target.title not in outdated}


def _target_titles(target_lang: str, lines: list[Line]) -> dict[int, str]:
    """By line id. Entries of other wikis and of Wikidata are followed to the target wiki."""
    entries = defaultdict(list)
    for line in lines:
        entries[line.entry_lang].append(line.entry)
    found = {lang: _follow(lang, titles, target_lang) for lang, titles in entries.items()}
    return {line.pk: title for line in lines if (title := found[line.entry_lang].get(line.entry))}


def _follow(lang: str, titles: list[str], target_lang: str) -> dict[str, str]:
    if lang == target_lang:
        return {title: title for title in titles}
    if lang == WIKIDATA:
        items = wikidata()
        return items.titles(titles, target_lang) if items else {}
    if lang not in wikis():
        return {}
    pages = wikis()[lang].query_pages(titles, prop="langlinks", **link_parameters([target_lang]))
    return {title: link for title, page in pages.items() if (link := links_of(page or {}).get(target_lang))}


def _targets(batch: Batch, titles: set[str]) -> dict[str, Page | None]:
    """A talk page stands for its article. Pages of other namespaces give None."""
    wiki, params = wikis()[batch.target_lang], page_parameters(batch.source_langs)
    entries = wiki.query_pages(sorted(titles), **params)
    talk = {title: e["title"].partition(":")[2] for title, e in entries.items() if e and e["ns"] == _TALK}
    subjects = wiki.query_pages(talk.values(), **params)
    entries.update((title, subjects[subject]) for title, subject in talk.items())
    return {
        title: wiki.to_page(entry) if entry and entry["ns"] == 0 else None for title, entry in entries.items()
    }


def _counterparts(batch: Batch, targets: list[Page]) -> dict[str, list[Page]]:
    found: dict[str, list[Page]] = {target.title: [] for target in targets}
    for lang in batch.source_langs:
        linked = {target.title: target for target in targets if lang in target.langlinks}.values()
        sources = wikis()[lang].pages([target.langlinks[lang] for target in linked], [batch.target_lang])
        for target in linked:
            if (source := sources[target.langlinks[lang]]) and is_counterpart(target, source):
                found[target.title].append(source)
    return found


def _store(batch: Batch, line: Line, row: QuerySet[Line], pages: list[Page], is_unchanged: bool) -> None:
    target = pages[0]
    # A line that still waits to be fetched may no longer lead to the page that it led to last time.
    others = batch.lines.filter(page_id=target.page_id).exclude(stage=Line.Stage.FETCH)
    if other := others.values_list("entry", flat=True)[:1]:
        scheduling.finish(
            row, Line.Result.DUPLICATE, f"Listed as “{other[0]}” too.", title=target.title, **_NO_PAGE
        )
    elif is_unchanged:
        scheduling.finish(row, line.result, line.detail, line.rows, suggestions=line.suggestions)
    else:
        fetched = {"title": target.title, "page_id": target.page_id, "pages": pack(pages), "signature": ""}
        result = line.result if line.page_id == target.page_id else ""
        row.update(stage=Line.Stage.COMPARE, attempts=0, result=result, **fetched, **claims.RELEASED)


def _why_missing(line: Line, titles: dict[int, str]) -> str:
    if line.pk in titles:
        return ""
    if line.entry_lang == WIKIDATA and not wikidata():
        return "This installation has no Wikidata to look the item up in."
    return "It links to no article on the target wiki."
