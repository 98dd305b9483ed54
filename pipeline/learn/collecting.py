"""Articles into the specimen store: those that a sample brings, and a scan's own."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from pipeline.learn.answers import checksum
from pipeline.learn.families import family_of
from pipeline.learn.gists import gist_of
from pipeline.learn.kept import Family, Kept, Place, SpecimenStore
from pipeline.learn.specimens import WIKIDATA, Specimen, Template, Titles, own_box
from pipeline.page import Page
from pipeline.read.call import Call, read_call
from pipeline.read.embedding import with_embedded
from pipeline.read.markup import mask
from pipeline.wiki.wikidata import ITEM_ID

EXAMPLES = 50
ENOUGH_SHARED = 100  # subjects of a pair of templates; past this, a new one has to show something new
MAX_SHARED = 200
MAX_BOX_CHARACTERS = 50_000
CONFIRM_SECONDS = 24 * 3600  # an unchanged specimen is written again, as freshly seen, only after this
MAX_STORED_ABOUT = 5_000
_NO_ITEM = "~"  # begins the name of a subject that has none, and sorts after those that do

Boxed = Sequence[tuple[Page, Call]]  # one subject's articles with their own boxes, the target's first


def template_of(page: Page, call: Call) -> Template:
    return Template(page.lang, call.template)


def as_kept(page: Page, call: Call, languages: Collection[str]) -> Kept:
    """Of its language links, which can be hundreds, those to `languages` are kept."""
    links = {lang: title for lang, title in page.langlinks.items() if lang in languages}
    box = page.wikitext[call.start : call.end] if call.end - call.start <= MAX_BOX_CHARACTERS else ""
    return Kept(Specimen.of(replace(page, langlinks=links), call), "", time.time(), page.revision, box)


def keep_pages(store: SpecimenStore, pages: Iterable[Page], languages: Collection[str]) -> None:
    """A page without a box takes its specimen away."""
    calls = [(page, own_box(page)) for page in pages]
    store.forget([(page.lang, page.title) for page, call in calls if not call])
    keep(store, [as_kept(page, call, languages) for page, call in calls if call])


def keep(store: SpecimenStore, arrivals: Sequence[Kept]) -> list[Kept]:
    """Each replaces its article's older specimen and joins its counterparts. Gives those that changed."""
    stored = {one.place: one for one in store.find({place for one in arrivals for place in _places(one)})}
    known = dict(stored)
    merged: dict[str, str] = {}
    for new in arrivals:
        old = known.get(new.place)
        if old and (old.revision or 0) > (new.revision or 0) > 0:  # its page waited in a long queue
            continue
        relatives = [_final(known[place].subject, merged) for place in _places(new) if place in known]
        subject = _item(new) or min(relatives, default=_NO_ITEM + checksum(new.place))
        # Two groups that meet become one, unless Wikidata's items tell them apart.
        merged |= {other: subject for other in relatives if other != subject and other.startswith(_NO_ITEM)}
        known[new.place] = replace(_in_place_of(old, new) if old else new, subject=subject)
    if merged:
        known = {one.place: one for one in store.about(merged, MAX_STORED_ABOUT)} | known
    joined = (replace(one, subject=_final(one.subject, merged)) for one in known.values())
    changed = [one for one in joined if not _repeats(one, stored.get(one.place))]
    store.put(changed)
    return changed


def _item(kept: Kept) -> str:
    item = dict(_places(kept)).get(WIKIDATA, "")
    return item if ITEM_ID.fullmatch(item) else ""


def _places(kept: Kept) -> list[Place]:
    return [kept.place, *kept.specimen.counterparts.items()]


def _final(subject: str, merged: Mapping[str, str]) -> str:
    while subject in merged:
        subject = merged[subject]
    return subject


def _in_place_of(old: Kept, new: Kept) -> Kept:
    """What other scans have looked up still holds."""
    links = links_in(new.specimen)
    linked = tuple(one for one in old.specimen.linked if not links.isdisjoint(_names(one, new.specimen.lang)))
    counterparts = old.specimen.counterparts | new.specimen.counterparts
    return replace(new, specimen=replace(new.specimen, counterparts=counterparts, linked=linked))


def _repeats(new: Kept, old: Kept | None) -> bool:
    def content(kept: Kept) -> str:
        return checksum(replace(kept, seen=0))

    return old is not None and new.seen - old.seen < CONFIRM_SECONDS and content(new) == content(old)


def links_in(specimen: Specimen) -> set[str]:
    return {link for text in specimen.values.values() if (link := gist_of(text).link)}


def _names(subject: Titles, lang: str) -> list[str]:
    return [subject.titles.get(lang, ""), *subject.redirects.get(lang, ())]


def add_linked(store: SpecimenStore, places: Collection[Place], found: Mapping[str, Titles]) -> None:
    """Tells specimens of one wiki where their links lead. `found` is by the link's title."""
    changed = []
    for one in store.find(places):
        lang = one.specimen.lang
        linked = {subject.titles[lang]: subject for subject in one.specimen.linked}
        for link in sorted(links_in(one.specimen) & found.keys()):
            new = found[link]
            old = linked.get(new.titles[lang], new)
            redirects = sorted({link, *old.redirects.get(lang, ())} - {new.titles[lang]})
            linked[new.titles[lang]] = Titles(old.titles | new.titles, {lang: redirects} if redirects else {})
        if (subjects := tuple(linked.values())) != one.specimen.linked:
            changed.append(replace(one, specimen=replace(one.specimen, linked=subjects)))
    store.put(changed)


def take_in(
    store: SpecimenStore,
    subjects: Sequence[Boxed],
    pages: Iterable[Page],
    is_novel: Callable[[Boxed], bool] = lambda boxes: True,
) -> list[Kept]:
    """A scan's subjects, while their templates have room. Its other `pages` only bring up to date."""
    boxed = {(page.lang, page.title) for boxes in subjects for page, _ in boxes}
    others = {(page.lang, page.title): page for page in pages if (page.lang, page.title) not in boxed}
    stored = {one.place for one in store.find(boxed | others.keys())}
    keep_pages(store, [page for place, page in others.items() if place in stored], ())
    shared: dict[tuple[Template, Template], int] = {}
    arrivals = []
    for boxes in subjects:
        target, *sources = (template_of(page, call) for page, call in boxes)
        pairs = [(target, source) for source in sources]
        for pair in (pair for pair in pairs if pair not in shared):
            shared[pair] = store.count(family_of(store, target), family_of(store, pair[1]))
        fewest = min(shared[pair] for pair in pairs)
        is_wanted = fewest < ENOUGH_SHARED or (fewest < MAX_SHARED and is_novel(boxes))
        shared |= {pair: shared[pair] + is_wanted for pair in pairs}
        titles = {page.lang: page.title for page, _ in boxes}
        for page, call in boxes:
            if is_wanted or (page.lang, page.title) in stored:
                links = {lang: title for lang, title in titles.items() if lang != page.lang}
                arrivals.append(as_kept(replace(page, langlinks=links), call, links))
    return keep(store, arrivals)


def examples(store: SpecimenStore, family: Family, at_hand: Sequence[Call]) -> list[Call]:
    """The calls at hand, and then those of other articles."""
    calls = {_content(call): call for call in at_hand}
    for kept in store.of(family, EXAMPLES):
        if len(calls) >= EXAMPLES:
            break
        masked = mask(kept.box)
        if kept.box and (call := read_call(kept.box, masked, 0, len(masked))):
            call = with_embedded(call, kept.box, masked, family.lang)
            calls.setdefault(_content(call), call)
    return list(calls.values())


def _content(call: Call) -> tuple[tuple[str, str], ...]:
    return tuple((name, field.wikitext) for name, field in call.fields.items())
