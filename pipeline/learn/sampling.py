"""Fetching a sample of two templates' articles, the first time that they meet.

Each step is one request, and is stored and noted before the next. So an interrupted scan takes up where it
stopped, and two workers that sample at once only repeat a request.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest
from typing import TypeVar

from pipeline.learn.answers import checksum
from pipeline.learn.collecting import MAX_SHARED, add_linked, as_kept, keep, keep_pages
from pipeline.learn.gists import gist_of
from pipeline.learn.items import item_specimen
from pipeline.learn.kept import Family, Kept, SpecimenStore, note, noted
from pipeline.learn.patience import REST_SECONDS, Unavailable, asking
from pipeline.learn.specimens import WIKIDATA, own_box
from pipeline.learn.store import KEEP_SECONDS
from pipeline.learn.suppliers import Supplier
from pipeline.page import Page
from pipeline.wiki.client import PER_REQUEST, chunks
from pipeline.wiki.languages import is_counterpart
from pipeline.wiki.wikidata import Wikidata

THIN = 20  # subjects that two templates share; with fewer, other witnesses are fetched
ITEMS = 16  # few, because a country's statements come to a megabyte

Thing = TypeVar("Thing")


class Sampler:
    def __init__(self, supplier: Supplier, store: SpecimenStore, wikidata: Wikidata | None = None) -> None:
        self.supplier, self.store, self.wikidata = supplier, store, wikidata

    def sample(self, target: Family, source: Family) -> None:
        pair = ("pair", target.template, source.template)
        self._try(pair, _fresh_since(target, source), partial(self._pair, target, source))

    def sample_alone(self, family: Family) -> None:
        """Examples of a template that no pair has brought."""
        since = _fresh_since(family)
        was_sampled = (noted(self.store, ("sampled", family.template), float) or 0.0) >= since
        if not was_sampled and self.store.count(family, since=since) < THIN:
            self._try(("alone", family.template), since, partial(self._articles, family, "", since))

    def _once(self, key: object, since: float, step: Callable[[], None]) -> float:
        """Takes the step unless that was done after `since`, and says when it was."""
        if (done := noted(self.store, key, float) or 0.0) < since:
            step()
            note(self.store, key, done := max(time.time(), since))
        return done

    def _try(self, key: object, since: float, step: Callable[[], None]) -> bool:
        if not noted(self.store, ("resting", key), bool):
            with suppress(Unavailable):
                return bool(self._once(key, since, step))
            note(self.store, ("resting", key), True, REST_SECONDS)
        return False

    def _pair(self, target: Family, source: Family) -> None:
        since, pair = _fresh_since(target, source), (target.template, source.template)
        shared = partial(self.store.count, target, source, since)
        if min(shared(), self.store.count(source, target, since)) < self.supplier.sample_size:
            self._articles(target, source.lang, since)
        # Few of a large wiki's articles have a counterpart on a small one, but most of the small one's do.
        if shared() < THIN:
            self._articles(source, target.lang, since)
        is_thin = shared() < THIN
        self._links(target, source, since, is_thin)
        witnesses = {"third language": self._third_language, "items": self._items} if is_thin else {}
        heard = [
            self._try((name, pair), since, partial(ask, target, source)) for name, ask in witnesses.items()
        ]
        if not all(heard):
            raise Unavailable

    def _articles(self, family: Family, other_lang: str, since: float) -> None:
        """Some of a template's articles, and their counterparts with whichever template those have."""
        lang, third, key = family.lang, self._third(family.lang, other_lang), (family.template, other_lang)

        def choose() -> None:
            with asking(self.store, lang):
                users = self.supplier.users(family, other_lang)
            # By checksum, since neighbours in a wiki's list were often written by one bot.
            titles = sorted(users, key=lambda title: (not users[title], checksum(title)))
            note(
                self.store, ("choice", key), {one: users[one] for one in titles[: self.supplier.sample_size]}
            )

        def fetch_articles() -> None:
            with asking(self.store, lang):
                pages = self.supplier.leads(lang, self._lacking(lang, chosen, _fresh_since(family)), third)
            there = {title: page for title, page in pages.items() if page and page.title == title}
            self.store.forget([(lang, title) for title in pages.keys() - there.keys()])
            keep_pages(self.store, there.values(), [third])
            note(self.store, ("sampled", family.template), time.time())

        def fetch_counterparts() -> None:
            ours = self.store.find([(lang, title) for title in chosen if chosen[title]])
            wanted = {chosen[one.specimen.title]: one for one in ours if one.template in family.members}
            with asking(self.store, other_lang):
                self._counterparts(wanted, other_lang, since, third)

        done = self._once(("chosen", key), since, choose)
        chosen = noted(self.store, ("choice", key), dict[str, str]) or {}
        done = self._once(("articles", key), done, fetch_articles)
        if other_lang:
            self._once(("counterparts", key), done, fetch_counterparts)

    def _counterparts(self, wanted: dict[str, Kept], lang: str, since: float, third: str = "") -> None:
        """`wanted` has titles on the wiki of `lang`, each with the specimen that links to it."""
        lacking = self._lacking(lang, wanted, since)
        arrivals = self.store.find([(lang, title) for title in wanted.keys() - set(lacking)])
        linking = [wanted[one.specimen.title] for one in arrivals]
        gone = []
        for title, page in self.supplier.leads(lang, lacking, third).items():
            if page and _is_about(wanted[title], title, page) and (call := own_box(page)):
                arrivals.append(as_kept(page, call, [third]))
                linking.append(wanted[title])
            else:
                gone.append((lang, title))
        self.store.forget(gone)
        keep(self.store, list(map(_linked_to, arrivals, linking)))

    def _lacking(self, lang: str, titles: Collection[str], since: float) -> list[str]:
        stored = self.store.find([(lang, title) for title in titles])
        return sorted(set(titles) - {one.specimen.title for one in stored if one.seen >= since})

    def _links(self, target: Family, source: Family, since: float, is_thin: bool) -> None:
        """One wiki's language links make two links agree. Other witnesses need both wikis' items."""
        sides = [
            (one, other, self.store.of(one, MAX_SHARED, None if is_thin else other))
            for one, other in ((target, source), (source, target))
        ]
        # The wiki with fewer links is the smaller, whose articles mostly have counterparts.
        sides.sort(key=lambda side: len(_link_titles(side[2])))
        for (one, other, kept), most in zip(sides, (self.supplier.link_lookups, is_thin), strict=True):
            for number, titles in enumerate(list(chunks(_link_titles(kept)))[:most]):
                look_up = partial(self._look_up, one.lang, titles, other.lang, kept)
                self._once(("links", one.template, other.template, number), since, look_up)

    def _look_up(self, lang: str, titles: Sequence[str], other_lang: str, kept: Sequence[Kept]) -> None:
        with asking(self.store, lang):
            found = self.supplier.subjects(lang, titles, other_lang)
        add_linked(self.store, [one.place for one in kept], found)

    def _third(self, *pair: str) -> str:
        return next((lang for lang in self.supplier.languages if lang not in pair), "")

    def _third_language(self, target: Family, source: Family) -> None:
        third = self._third(target.lang, source.lang)
        wanted = self._linking_to(third, target, source, PER_REQUEST)
        if wanted:
            with asking(self.store, third, is_worth_a_wait=False):
                self._counterparts(wanted, third, _fresh_since())

    def _items(self, target: Family, source: Family) -> None:
        if self.wikidata:
            wanted = self._linking_to(WIKIDATA, target, source, ITEMS)
            with asking(self.store, WIKIDATA, is_worth_a_wait=False):
                found = self.wikidata.statements(self._lacking(WIKIDATA, wanted, _fresh_since()))
            keep(self.store, [Kept(item_specimen(*said), "", time.time()) for said in found.items()])

    def _linking_to(self, lang: str, target: Family, source: Family, most: int) -> dict[str, Kept]:
        """Titles there, as many for one template as for the other, from the fullest boxes."""

        def linking(family: Family) -> list[Kept]:
            kept = (one for one in self.store.of(family, MAX_SHARED) if lang in one.specimen.counterparts)
            return sorted(kept, key=lambda one: (-len(one.specimen.values), one.place))

        titles = {one.specimen.counterparts[lang]: one for one in _in_turns(map(linking, (target, source)))}
        return dict(list(titles.items())[:most])


def _fresh_since(*families: Family) -> float:
    return max([time.time() - KEEP_SECONDS, *(family.changed for family in families)])


def _is_about(linking: Kept, title: str, page: Page) -> bool:
    item = linking.specimen.counterparts.get(WIKIDATA)
    return is_counterpart(Page(*linking.place, "", langlinks={page.lang: title}, item=item), page)


def _linked_to(kept: Kept, other: Kept) -> Kept:
    counterparts = kept.specimen.counterparts | dict([other.place])
    return replace(kept, specimen=replace(kept.specimen, counterparts=counterparts))


def _link_titles(kept: Iterable[Kept]) -> list[str]:
    """Parameters take turns, so that each has a few links looked up."""
    by_parameter = defaultdict(list)
    for one in sorted(kept, key=lambda one: one.place):
        for name, text in one.specimen.values.items():
            if link := gist_of(text).link:
                by_parameter[name].append(link)
    most_used = sorted(by_parameter.values(), key=len, reverse=True)
    return list(dict.fromkeys(_in_turns(list(dict.fromkeys(links)) for links in most_used)))


def _in_turns(groups: Iterable[Sequence[Thing]]) -> list[Thing]:
    return [thing for thing in chain.from_iterable(zip_longest(*groups)) if thing is not None]
