"""What the first scan of a pair of templates fetches from a real MediaWiki, and what later scans do not."""

import time
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest

from benchmarks.proxy import Fault
from pipeline.align.methods import load_aligner
from pipeline.learn import patience
from pipeline.learn.corpora import Corpora
from pipeline.learn.corpus import tally
from pipeline.learn.gists import Outcome, gist_of, outcome
from pipeline.learn.items import ITEM_TEMPLATE, item_specimen
from pipeline.learn.kept import Family, MemorySpecimens
from pipeline.learn.lookups import WikiLibrary
from pipeline.learn.mappings import supports
from pipeline.learn.sampling import ITEMS
from pipeline.learn.specimens import WIKIDATA, Template
from pipeline.learn.store import KEEP_SECONDS, MemoryStore
from pipeline.page import Page
from pipeline.scan import Scanner, Subject
from pipeline.wiki import templates
from pipeline.wiki.client import Wiki, Wikis
from pipeline.wiki.errors import ApiError, RetryLater
from pipeline.wiki.transport import Transport
from pipeline.wiki.wikidata import Item, Quantity, Statement, Time, Wikidata
from tests.learn.worlds import NAMES, SOURCE, TARGET, THIRD, World
from tests.standin import standin
from tests.wiki.test_wikidata import snak

SAMPLE_REQUESTS = 6  # two templates' redirects, a list, articles, counterparts and links


@pytest.fixture(scope="module")
def world(farm):
    """Sixty towns on both wikis, and thirty on the target's only."""
    made = World.new()
    farm.load([*made.furniture(), *made.towns(range(60)), *made.towns(range(60, 90), [TARGET])])
    return made


@pytest.fixture
def library(proxy):
    return WikiLibrary(Wikis(proxy.api_pattern), MemoryStore())


def studied(library, subject):
    library.study([subject], [])
    return library.corpus([subject])


def columns(corpus, world, kind):
    return [
        corpus.column(corpus.template(lang, world.template(lang)), NAMES[lang][kind])
        for lang in (TARGET, SOURCE)
    ]


def shared(corpus, world):
    return corpus.shared(*(corpus.template(lang, world.template(lang)) for lang in (TARGET, SOURCE)))


def fetched(proxy):
    leads = (params["titles"].split("|") for params, _ in proxy.seen if params.get("rvsection") == "0")
    return Counter(title for titles in leads for title in titles)


def test_one_subject_brings_a_sample_in_a_handful_of_requests(library, proxy, world):
    corpus = studied(library, world.subject(0))
    assert len(proxy.seen) == SAMPLE_REQUESTS
    assert shared(corpus, world) == len(corpus.specimens) / 2 >= 50
    # The two wikis' rivers have different titles.
    assert {tally(*columns(corpus, world, kind)).agreed for kind in NAMES[TARGET]} == {shared(corpus, world)}


def test_schemas_take_their_examples_from_the_sample(library, proxy, world):
    subject = world.subject(0)
    library.study([subject], [])
    for page, call in subject:
        assert len(library.schemas(page.lang, {call.template: [call]})[call.template].usages) == 50
    assert set(fetched(proxy).values()) == {1} and world.title(TARGET, 0) not in fetched(proxy)


def test_a_later_scan_asks_nothing_and_has_the_same_corpus(library, proxy, world):
    first = studied(library, world.subject(0))
    proxy.seen.clear()
    later = WikiLibrary(library.wikis, library.store, library.studies.corpora)
    assert studied(later, world.subject(100)) is first and not proxy.seen
    many = [world.subject(town) for town in range(101, 120)]
    later.study(many, [])
    assert shared(later.corpus(many), world) == shared(first, world) + 20


def test_an_old_sample_is_fetched_again(library, proxy, world, monkeypatch):
    studied(library, world.subject(0))
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + KEEP_SECONDS + 1)
    studied(library, world.subject(0))
    assert set(fetched(proxy).values()) == {2}


def test_redirects_are_one_template(farm, library):
    world = World.new()
    aliases = [f"Infobox {world.title(TARGET, name)}" for name in "ab"]
    farm.load([*world.furniture(), *(world.town(SOURCE, town) for town in range(24))])
    farm.load(world.town(TARGET, town, template=aliases[town % 2]) for town in range(24))
    farm.load(
        Page(TARGET, f"Template:{name}", f"#REDIRECT [[Template:{world.template(TARGET)}]]")
        for name in aliases
    )
    corpus = studied(library, world.subject(0, template=aliases[0]))
    assert shared(corpus, world) == 24
    assert corpus.template(TARGET, aliases[1]) == Template(TARGET, world.template(TARGET))


def test_a_large_wiki_s_articles_are_found_from_the_small_one_s(farm, library, monkeypatch):
    world = World.new()
    monkeypatch.setattr(templates, "LISTED_ARTICLES", 30)
    farm.load([*world.furniture(), *world.towns(range(100, 140), [TARGET]), *world.towns(range(25))])
    assert shared(studied(library, world.subject(0)), world) == 25


def test_a_language_link_to_a_wider_article_makes_no_counterpart(farm, library):
    world = World.new()
    merged = replace(world.town(SOURCE, 1), wikitext=f"#REDIRECT [[{world.title(SOURCE, 2)}]]")
    farm.load([*world.furniture(), *world.towns(range(3)), merged])
    corpus = studied(library, world.subject(0))
    assert (shared(corpus, world), tally(*columns(corpus, world, "figure")).differed) == (2, 0)


def apart(farm, third=(), items=False):
    """The two wikis have only one town in common."""
    world = World.new()
    sides = [
        *world.towns(range(1, 13), [TARGET, *third], items),
        *world.towns(range(13, 25), [SOURCE, *third], items),
    ]
    farm.load([*world.furniture((TARGET, SOURCE, *third), items), *sides])
    return world


def best_indirectly(corpus, world, kind):
    found = supports(corpus, columns(corpus, world, kind)[1], Template(TARGET, world.template(TARGET)))
    name = max(found, key=lambda name: found[name].indirect)
    return name if found[name].indirect > 0.3 else None


def test_a_third_language_is_one_more_request_where_few_subjects_are_shared(farm, library, proxy):
    world = apart(farm, [THIRD])
    corpus = studied(library, world.subject(0))
    assert sum(world.title(THIRD, 1) in params.get("titles", "") for params, _ in proxy.seen) == 1
    assert len(corpus.articles[THIRD, world.template(THIRD)]) == 24
    for kind in ("file", "code", "date", "figure"):
        assert best_indirectly(corpus, world, kind) == NAMES[TARGET][kind]


def with_wikidata(library, url):
    items = Wikidata(Wiki(WIKIDATA, url + "/api.php", Transport()))
    return WikiLibrary(library.wikis, library.store, Corpora(MemorySpecimens()), items)


def test_wikidata_is_a_witness_only_where_few_subjects_are_shared(farm, library, world):
    thin, asked = apart(farm, items=True), []

    def entity(item):
        town = int(item[-4:])
        values = thin.values(THIRD, town)
        river = {"entity-type": "item", "numeric-id": int(thin.item(9000 + town % 10)[1:])}
        snaks = [
            snak("P206", "wikibase-entityid", river),
            snak("P41", "string", values["file"]),
            snak("P1082", "quantity", {"amount": "+" + values["figure"], "unit": "1"}),
        ]
        return {"claims": {one["property"]: [{"mainsnak": one}] for one in snaks}}

    def answer(path, query, body):
        asked.append(query["ids"].split("|"))
        return {"entities": {item: entity(item) for item in asked[-1]}}

    with standin(answer) as url:
        library = with_wikidata(library, url)
        studied(library, [(replace(page, item=world.item(0)), call) for page, call in world.subject(0)])
        assert not asked
        corpus = studied(library, thin.subject(0))
    assert list(map(len, asked)) == [ITEMS] == [len(corpus.articles[WIKIDATA, ITEM_TEMPLATE])]
    for kind in ("link", "file", "figure"):
        assert best_indirectly(corpus, thin, kind) == NAMES[TARGET][kind]


def test_a_wikidata_that_is_down_holds_up_no_scan_and_is_not_pressed(farm, library):
    world, asked = apart(farm, items=True), []
    with standin(lambda *request: asked.append(request) or (500, {}, {})) as url:
        library = with_wikidata(library, url)
        assert [len(studied(library, world.subject(0)).specimens) for _ in range(3)] == [26] * 3
    assert len(asked) == 1


@pytest.mark.parametrize(
    ("value", "wikitext", "expected"),
    [
        (Time(1921, 5, 4, 11), "4 mei 1921", Outcome.AGREE),
        (Time(1921, 5, 4, 11), "5 mei 1921", Outcome.DIFFER),
        (Time(1921, None, None, 9), "[[1921]]", Outcome.AGREE),
        (Quantity(Decimal("1.2E+6"), None), "1.200.000", Outcome.AGREE),
        (Quantity(Decimal("12.345"), None), "12,4", Outcome.NEAR),
        ("https://www.example.org/a", "{{URL|example.org}}", Outcome.AGREE),
        (Item("Q64"), "DE", Outcome.UNKNOWN),
    ],
)
def test_statements_are_written_as_gists_read_them(value, wikitext, expected):
    specimen = item_specimen("Q1", [Statement("P1", value, None, "normal", False)])
    assert outcome(gist_of(specimen.values["P1"]), gist_of(wikitext)) == expected


def test_an_item_shows_its_preferred_or_latest_statement():
    def said(name, text, year, rank="normal"):
        return Statement(name, text, Time(year, None, None, 9), rank, False)

    statements = [
        *(said("P1", "old", 1990), said("P1", "new", 2020), said("P1", "wrong", 2024, "deprecated")),
        *(said("P2", "new", 2020), said("P2", "best", 2010, "preferred")),
    ]
    assert item_specimen("Q1", statements).values == {"P1": "new", "P2": "best"}


def attempts_until_studied(library, subject):
    for attempt in range(1, 20):
        try:
            library.study([subject], [])
        except RetryLater:
            continue
        return attempt
    pytest.fail("Sampling never ends.")


@pytest.mark.parametrize("fault", [Fault.TOO_MANY, Fault.HALF_REPLY])
@pytest.mark.parametrize("answered", range(1, SAMPLE_REQUESTS))
def test_an_interrupted_sample_repeats_only_the_request_that_failed(library, proxy, world, fault, answered):
    proxy.on_answer = lambda params: len(proxy.seen) == answered and proxy.fail_next(fault)
    assert attempts_until_studied(library, world.subject(0)) == 2
    assert len(proxy.seen) == SAMPLE_REQUESTS + 1
    assert tally(*columns(library.corpus([world.subject(0)]), world, "link")).agreed >= 50


def test_a_wiki_that_allows_one_request_at_a_time_still_gives_the_whole_sample(library, proxy, world):
    proxy.on_answer = lambda params: proxy.fail_next(Fault.TOO_MANY)
    assert attempts_until_studied(library, world.subject(0)) == SAMPLE_REQUESTS
    assert shared(library.corpus([world.subject(0)]), world) >= 50


@pytest.mark.parametrize(
    ("fault", "attempts"), [(Fault.SILENCE, patience.MAX_SILENCES), (Fault.TOO_MANY, patience.MAX_WAITS)]
)
def test_a_request_that_always_fails_is_given_up_for_a_while(library, proxy, world, fault, attempts):
    def fail_after_the_articles(params):
        if params.get("rvsection"):
            proxy.planned.extend([(fault, None)] * attempts)

    proxy.on_answer = fail_after_the_articles
    subject, store = world.subject(0), library.studies.store
    assert attempts_until_studied(library, subject) == attempts
    assert store.count(Family(TARGET, world.template(TARGET))) >= 50
    proxy.on_answer = lambda params: None
    proxy.seen.clear()
    assert shared(studied(library, subject), world) == 1 and not proxy.seen
    for key in [key for key, text in store.notes.items() if text == "true" or "silences" in text]:
        del store.notes[key]  # as the rest ends
    assert shared(studied(library, subject), world) >= 50 and len(proxy.seen) == 2


def test_a_schema_learned_without_a_sample_is_learned_again_with_one(library, world, monkeypatch):
    def refuse(*arguments):
        raise ApiError("wiki", {"code": "badvalue"})

    def examples():
        (page, call), _ = subject = world.subject(0)
        library.study([subject], [])
        return len(library.schemas(page.lang, {call.template: [call]})[call.template].usages)

    with monkeypatch.context() as patch:
        patch.setattr(templates, "articles_using", refuse)
        assert examples() == 1
    library.studies.store.notes.clear()
    assert examples() == 50


def test_a_renamed_parameter_is_written_by_its_new_name(farm):
    world, store, specimens = World.new(), MemoryStore(), MemorySpecimens()
    farm.load([*world.furniture(), *world.towns(range(30))])
    corpora = Corpora(specimens)

    def written():
        for key in [key for key in store if key.startswith("trusted")]:
            del store[key]  # as after some minutes
        target, source = world.town(TARGET, 50, blank=["code"]), world.town(SOURCE, 50)
        scanner = Scanner(load_aligner(), library=WikiLibrary(farm.wikis, store, corpora))
        (found,) = scanner.compare([Subject(target, (source,))])
        return [change.parameter for one in found.suggestions for change in one.changes]

    assert written() == ["zolt"]
    # These will not be sampled again, and keep the old name.
    WikiLibrary(farm.wikis, store, corpora).study([world.subject(town) for town in range(100, 160)], [])
    renamed = NAMES[TARGET] | {"code": "qnew"}
    template = world.template_page(TARGET, renamed)
    farm.edit(TARGET, template.title, template.wikitext)
    farm.load(world.town(TARGET, town, names=renamed) for town in range(30))
    assert written() == ["qnew"]
