"""A wiki's own names for namespaces and months, on a real MediaWiki."""

import pytest

from pipeline import namespaces
from pipeline.learn.sites import learn_site, recall_site
from pipeline.learn.store import MemoryStore
from pipeline.namespaces import Namespace, split_title
from pipeline.values import locales
from tests.suggest.helpers import NEW, compare, only, page


@pytest.fixture(autouse=True)
def nothing_taught(monkeypatch):
    monkeypatch.setattr(namespaces, "_taught", {})
    monkeypatch.setattr(locales, "_taught_months", {})


def test_namespaces_and_aliases_reach_another_process_through_the_store(farm, monkeypatch):
    wiki, store = farm.wikis.connect("de"), MemoryStore()
    assert recall_site(wiki, store) is None and split_title("Bild:A", "de") == (Namespace.ARTICLE, "Bild:A")
    site = learn_site(wiki, store)
    namespaces._taught.clear()
    monkeypatch.delattr(wiki, "_site")  # so that a request would fail
    assert learn_site(wiki, store) == site
    found = [split_title(title, "de")[0] for title in ("Bild:A", "vorlage:A", "Kategorie :A", "Alien: A")]
    assert found == [Namespace.FILE, Namespace.TEMPLATE, Namespace.CATEGORY, Namespace.ARTICLE]
    assert not locales._taught_months  # CLDR has German


def test_months_that_cldr_lacks_are_read(farm):
    target, source = page("en", "founded =", "area_km2 = 12"), page("ht", f"founded = 14 jiyè 1902{NEW}")
    assert not compare(target, source).suggestions
    assert only(target, source, wikis=farm.wikis).proposed in ("14 July 1902", "July 14, 1902")


def test_months_that_cldr_lacks_are_written(farm):
    target = page("ht", "birth_date = 3 fevriye 1850", "death_date =")
    found = only(
        target,
        page("en", "birth_date = 3 February 1850", f"death_date = 14 July 1902{NEW}"),
        wikis=farm.wikis,
    )
    assert found.proposed == "14 jiyè 1902"
