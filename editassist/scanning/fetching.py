"""The network stage: from a work list's entry to a target page and its counterparts."""

from collections import defaultdict

from django.db import transaction
from django.db.models import QuerySet

from editassist import claims
from editassist.batches import listing, scheduling
from editassist.batches.models import Batch, Line
from editassist.review import intake
from editassist.storage import digest, pack
from editassist.wikis import wikidata, wikis
from editassist.workers.heartbeat import timed
from pipeline.page import Page
from pipeline.wiki.client import PER_REQUEST, link_parameters, links_of, page_parameters
from pipeline.wiki.languages import is_counterpart
from pipeline.wiki.titles import WIKIDATA

AHEAD = 150  # articles of a batch that may wait for a model; more would only go stale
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
        return scheduling.work_on(batch, Line.Stage.FETCH, PER_REQUEST, _fetch) or listed


def _fetch(batch: Batch, ours: QuerySet[Line]) -> None:
    articles = list(ours.order_by("id").defer("pages"))
    titles = _target_titles(batch.target_lang, articles)
    targets = _targets(batch, set(titles.values()))
    counterparts = _counterparts(batch, [page for page in targets.values() if page])
    with transaction.atomic():
        for article in articles:
            row = ours.filter(pk=article.pk)
            if target := targets.get(titles.get(article.pk, "")):
                _store(batch, article, row, [target, *counterparts[target.title]])
            else:
                scheduling.finish(row, Line.Result.MISSING, _why_missing(article, titles), signature="")
                if article.page_id:
                    intake.retire_deleted(batch, article.page_id)


def _target_titles(target_lang: str, articles: list[Line]) -> dict[int, str]:
    """By article id. Entries of other wikis and of Wikidata are followed to the target wiki."""
    entries = defaultdict(list)
    for article in articles:
        entries[article.entry_lang].append(article.entry)
    found = {lang: _follow(lang, titles, target_lang) for lang, titles in entries.items()}
    return {one.pk: title for one in articles if (title := found[one.entry_lang].get(one.entry))}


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


def _store(batch: Batch, article: Line, row: QuerySet[Line], pages: list[Page]) -> None:
    target = pages[0]
    signature = digest(target.title, target.protected, [(page.lang, page.revision) for page in pages])
    others = batch.lines.filter(page_id=target.page_id).exclude(pk=article.pk)
    if other := others.values_list("entry", flat=True)[:1]:
        scheduling.finish(row, Line.Result.DUPLICATE, f"Listed as “{other[0]}” too.", title=target.title)
    elif signature == article.signature and article.result:
        scheduling.finish(row, article.result, article.detail, suggestions=article.suggestions)
    else:
        known = {"title": target.title, "page_id": target.page_id, "signature": signature, "result": ""}
        row.update(stage=Line.Stage.COMPARE, attempts=0, pages=pack(pages), **known, **claims.RELEASED)


def _why_missing(article: Line, titles: dict[int, str]) -> str:
    if article.pk in titles:
        return ""
    if article.entry_lang == WIKIDATA and not wikidata():
        return "This installation has no Wikidata to look the item up in."
    return "It links to no article on the target wiki."
