import pytest

from benchmarks.proxy import Fault
from editassist.accounts import credentials
from editassist.batches import work
from editassist.scanning.fetching import fetch_some
from pipeline.page import Page
from pipeline.wiki.client import Wikis
from pipeline.wiki.listings import Cursor, Kind, Listing, Step, wiki_step
from tests.standin import standin

MANY = {f"Lijst {number}" for number in range(520)}


@pytest.fixture(scope="module", autouse=True)
def dutch_wiki(farm):
    farm.load(
        [
            Page("li", "Category:Top", "[[Category:Diep]]"),
            Page("li", "Category:Midden", "[[Category:Top]]"),
            Page("li", "Category:Diep", "[[Category:Midden]]"),
            Page("li", "Een", "{{Doos}} zeldzaamwoord [[Category:Top]]"),
            Page("li", "Twee", "[[Category:Midden]] [[Category:Top]]"),
            Page("li", "Drie", "{{doos|a}} [[Category:Diep]]"),
            Page("li", "Template:Doos", "[[Category:Top]]"),
            *(Page("li", title, "[[Category:Groot]]") for title in MANY),
        ]
    )


def listed(editor, *listing):
    batch = work.start_batch(editor, "li", ["en"], listing=Listing(*listing))
    while batch.growing and batch.state == "running":
        work.resume(batch)
        fetch_some()
        batch.refresh_from_db()
    return batch.problem or {article.entry for article in batch.lines.all()}


@pytest.mark.parametrize(
    ("listing", "titles"),
    [
        ((Kind.CATEGORY, "Top"), {"Een", "Twee"}),
        ((Kind.CATEGORY, "Categorie:Top", 5), {"Een", "Twee", "Drie"}),
        ((Kind.CATEGORY, "Nergens"), set()),
        ((Kind.TEMPLATE, "doos"), {"Een", "Drie"}),
        ((Kind.SEARCH, "zeldzaamwoord"), {"Een"}),
    ],
)
def test_lists_from_the_wiki(editor, listing, titles):
    assert listed(editor, *listing) == titles


def test_links_here(farm, editor):
    farm.edit("li", "Vier", "[[Twee]]")
    assert listed(editor, Kind.LINKS_HERE, "Twee") == {"Vier"}


def test_a_long_list_is_continued_and_survives_a_fault(proxy, editor):
    proxy.on_answer = lambda params: (
        params.get("list") and not params.get("apcontinue") and proxy.fail_next(Fault.SILENCE)
    )
    assert listed(editor, Kind.WHOLE_WIKI) >= MANY


def test_a_watchlist_needs_credentials(farm, editor):
    assert "credentials" in listed(editor, Kind.WATCHLIST)
    credentials.store(editor, "li", farm.bot_password())
    farm.act("li", "edit", "Editor", title="Twee", appendtext=" ", watchlist="watch")
    assert listed(editor, Kind.WATCHLIST) == {"Twee"}


def test_tools_are_asked_by_id_and_name_their_wiki(editor, monkeypatch):
    def answer(path, query, body):
        if query.get("psid") == "7":
            return {
                "wiki": "liwiki",
                "status": "OK",
                "pages": [{"page_namespace": 0, "page_title": "Een_twee"}],
            }
        return (
            {"wiki": "nlwiki", "pages": ["Den_Haag"]} if query.get("id") == "8" else {"error": "No such list"}
        )

    with standin(answer) as url:
        monkeypatch.setenv("EDITASSIST_PETSCAN_URL", url)
        monkeypatch.setenv("EDITASSIST_PAGEPILE_URL", url)
        assert listed(editor, Kind.PETSCAN, "7") == {"Een twee"}
        assert listed(editor, Kind.PAGEPILE, "8") == {"Den Haag"}
        assert "no list" in listed(editor, Kind.PAGEPILE, "9")


def test_a_search_ends_where_wikipedia_stops_answering():
    def answer(path, query, body):
        if "sroffset" in query:
            return {"error": {"code": "cirrussearch-offset-too-large"}}
        return {"query": {"search": [{"title": "Een"}]}, "continue": {"sroffset": 10_000}}

    with standin(answer) as url:
        wiki, search = Wikis(url + "/{lang}/api.php")["li"], Listing(Kind.SEARCH, "een")
        assert wiki_step(wiki, search, wiki_step(wiki, search, Cursor()).cursor) == Step([], None)
