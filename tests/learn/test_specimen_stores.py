"""One suite for the specimen store in memory and the one in the database."""

import subprocess
import sys
import time
from contextlib import nullcontext
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.installation import environment
from benchmarks.servers import MariaDB, PostgreSQL
from editassist.learning import models
from editassist.learning import store as stored
from editassist.learning.store import Scope, StoredSpecimens
from editassist.realms import Realm
from pipeline.learn import collecting, kept
from pipeline.learn.collecting import add_linked, keep_pages, take_in
from pipeline.learn.corpora import MAX_WITNESSES, Corpora, load_corpus
from pipeline.learn.kept import MAX_AGE_SECONDS, Family, MemorySpecimens, note, noted
from pipeline.learn.specimens import Template, Titles, own_box
from pipeline.page import Page
from tests.batches.steps import server_or_skip
from tests.learn.worlds import NAMES, SOURCE, TARGET, THIRD, World

WORLD = World(0)
OURS, THEIRS, OTHERS = (Family(lang, WORLD.template(lang)) for lang in (TARGET, SOURCE, THIRD))


@pytest.fixture(params=["memory", "database"])
def store(request):
    if request.param == "memory":
        return MemorySpecimens()
    request.getfixturevalue("db")
    return StoredSpecimens(Scope(Realm.REAL))


def boxed(*pages):
    return [(page, own_box(page)) for page in pages]


def subjects(numbers):
    return [WORLD.subject(town) for town in numbers]


def test_a_page_replaces_its_older_specimen_but_not_a_newer_one(store):
    def scan(revision, blank):
        take_in(
            store,
            [boxed(replace(WORLD.town(TARGET, 1, blank=blank), revision=revision), WORLD.town(SOURCE, 1))],
            [],
        )
        (one,) = store.of(OURS, 10, beside=THEIRS)
        return one.specimen.values["zolt"]

    assert [bool(scan(5, [])), scan(7, ["code"]), scan(6, [])] == [True, "", ""]


def test_a_page_that_lost_its_box_or_changed_template_is_not_counted_under_the_old_one(store):
    take_in(store, subjects(range(4)), [])
    corpora = Corpora(store)
    assert corpora.corpus(subjects([3])).shared(OURS.template, THEIRS.template) == 4
    lost, changed = (
        replace(WORLD.town(TARGET, 0), wikitext="Text."),
        WORLD.town(TARGET, 1, template="Infobox new"),
    )
    take_in(store, [WORLD.subject(2, template="Infobox new")], [lost, changed, WORLD.town(TARGET, 99)])
    assert corpora.corpus(subjects([3])).shared(OURS.template, THEIRS.template) == store.count(OURS) == 1
    assert store.count(Family(TARGET, "Infobox new"), beside=THEIRS) == 2


def test_an_unchanged_page_is_not_written_and_keeps_what_is_known_of_its_links(store):
    (_, (source, _)) = WORLD.subject(1)
    take_in(store, subjects([1]), [])
    river = Titles({lang: WORLD.river(lang, 1) for lang in (SOURCE, TARGET)})
    add_linked(store, [(SOURCE, source.title)], {river.titles[SOURCE]: river})
    assert take_in(store, subjects([1]), []) == []
    assert store.of(THEIRS, 1)[0].specimen.linked == (river,)


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 2, 0), (2, 0, 1)])
def test_a_corpus_holds_what_other_scans_brought_of_the_same_subjects(store, order):
    french = Page("fr", "Ville", WORLD.town(THIRD, 1).wikitext)
    scans = [
        boxed(WORLD.town(TARGET, 1), WORLD.town(THIRD, 1)),
        boxed(WORLD.town(SOURCE, 1), french),
        boxed(french, WORLD.town(THIRD, 1)),
    ]
    for index in order:
        take_in(store, [scans[index]], [])
    keep_pages(store, [WORLD.town(THIRD, 2)], ())
    corpus = load_corpus(store, OURS, [THEIRS])
    assert corpus.shared(OURS.template, THEIRS.template) == corpus.shared(OURS.template, OTHERS.template) == 1
    assert len(corpus.specimens) == 4


def test_a_pair_with_enough_subjects_takes_only_those_that_show_something_new(store):
    corpora = Corpora(store)
    take_in(store, subjects(range(collecting.ENOUGH_SHARED)), [])
    corpora.corpus(subjects([0]))
    rare = WORLD.subject(501, names=NAMES[TARGET] | {"code": "qrare"})
    taken = take_in(store, [WORLD.subject(500), rare], [], corpora.is_novel)
    assert {one.specimen.title for one in taken} == {page.title for page, _ in rare}
    take_in(store, subjects(range(600, 900)), [])
    assert store.count(OURS) == collecting.MAX_SHARED


def test_a_template_loses_its_oldest_specimens(store, monkeypatch):
    for module in (kept, stored):
        monkeypatch.setattr(module, "MAX_PER_TEMPLATE", 3)
    keep_pages(store, [WORLD.town(SOURCE, 0)], ())
    store.put([replace(store.of(THEIRS, 1)[0], seen=time.time() - MAX_AGE_SECONDS - 60)])
    for town in range(1, 6):
        keep_pages(store, [WORLD.town(TARGET, town), WORLD.town(SOURCE, 1)], ())
    assert [one.specimen.title for one in store.of(OURS, 10)] == [WORLD.title(TARGET, n) for n in (5, 4, 3)]
    assert store.count(THEIRS) == 1


def test_a_corpus_costs_the_same_however_much_is_stored(db):
    store = StoredSpecimens(Scope(Realm.REAL))

    def cost(towns):
        for lang in ("fr", "de", "it"):
            others = [replace(WORLD.town(THIRD, town, [TARGET]), lang=lang) for town in towns]
            keep_pages(store, [*WORLD.towns(towns), *others], (TARGET, SOURCE))
        with CaptureQueriesContext(connection) as queries:
            return len(load_corpus(store, OURS, [THEIRS]).specimens), len(queries)

    assert cost(range(250)) == cost(range(250, 700)) == (2 * collecting.MAX_SHARED + MAX_WITNESSES, 10)


def test_realms_do_not_teach_each_other(db):
    real, practice = (StoredSpecimens(Scope(realm)) for realm in (Realm.REAL, Realm.PRACTICE))
    take_in(practice, subjects([1]), [])
    note(practice, "key", 1)
    assert (real.count(OURS), real.find([(TARGET, WORLD.title(TARGET, 1))]), noted(real, "key", int)) == (
        0,
        [],
        None,
    )
    assert (practice.count(OURS), noted(practice, "key", int)) == (1, 1)


def test_notes_expire_and_are_swept_away(db):
    store = StoredSpecimens(Scope(Realm.REAL))
    note(store, Template("en", "past"), 1, seconds=-1)
    note(store, Template("en", "present"), 2)
    assert noted(StoredSpecimens(store.scope), Template("en", "past"), int) is None
    stored.drop_expired_notes()
    assert models.Note.objects.get().text == "2"


WORKERS = """
import django, random
django.setup()
from concurrent.futures import ThreadPoolExecutor
from django.core.management import call_command
from tests.learn.test_specimen_stores import *

call_command("migrate", verbosity=0)
store = StoredSpecimens(Scope(Realm.REAL))
TITLES = ["Pão", "Pao", "PAO", "😀", *map(str, range(36))]  # the first three are one to a careless collation

def work(worker):
    chance = random.Random(worker)
    for revision in range(1, 9):
        towns = chance.sample(range(len(TITLES)), len(TITLES))
        pairs = ([replace(page, title=TITLES[n], revision=revision) for page, _ in WORLD.subject(n)] for n in towns)
        take_in(store, [boxed(*pages) for pages in pairs], [])
        note(store, "shared", revision)
        assert load_corpus(store, OURS, [THEIRS]).shared(OURS.template, THEIRS.template) == len(TITLES)

with ThreadPoolExecutor(4) as pool:
    list(pool.map(work, range(4)))
assert models.Specimen.objects.count() == 2 * len(TITLES) and noted(StoredSpecimens(store.scope), "shared", int) == 8
"""


@pytest.mark.parametrize("database", [None, PostgreSQL, MariaDB], ids=["SQLite", "PostgreSQL", "MariaDB"])
def test_workers_store_the_same_articles_at_once(database, tmp_path):
    with server_or_skip(database) if database else nullcontext() as server:
        settings = environment(
            tmp_path, DATABASE_URL=server.url if server else "", WIKI_API="http://127.0.0.1:9/{lang}/api.php"
        )
        settings["DJANGO_SETTINGS_MODULE"] = "editassist.settings"
        done = subprocess.run([sys.executable, "-c", WORKERS], env=settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
