import pytest

from benchmarks.proxy import Fault
from editassist import config
from editassist.wikis import page_url, wikis
from pipeline.page import Page
from pipeline.wiki.client import Wiki, Wikis
from pipeline.wiki.errors import ApiError, RetryLater, UnknownWiki, Unreachable, WikiError
from tests.standin import standin

MANY = [f"Client page {number}" for number in range(120)]
LINKS = dict.fromkeys(["de", "fr", "es", "it", "nl", "pl", "pt", "ru", "sv", "tr", "uk", "zh"], "Ziel")


@pytest.fixture(scope="module")
def wiki(farm):
    farm.load(
        [
            *(Page("en", title, title * 100, langlinks=LINKS) for title in MANY),
            Page("en", "Client café", "[[de:Café]] [[fr:Liste#Café]]", item="Q7", protected=True),
            Page("en", "Client hop", "#REDIRECT [[Client café]]"),
            Page("en", "Client section", "#REDIRECT [[Client café#History]]"),
            Page("en", "Client loop", "#REDIRECT [[Client loop]]"),
            Page("en", "Template:Client box", "{{#invoke:Client|show}}[[Category:Client boxes]]"),
            Page(
                "en", "Module:Client", "return {show = function() return mw.title.getCurrentTitle().text end}"
            ),
        ]
    )
    return farm.wikis["en"]


def test_fifty_pages_come_in_one_request(farm, wiki):
    before = farm.requests
    pages = wiki.pages(MANY, languages=["de"])
    assert farm.requests - before == 3
    assert [(page.title, page.langlinks) for page in pages.values()] == [(t, {"de": "Ziel"}) for t in MANY]


def test_language_links_are_merged_over_continued_replies(wiki):
    assert all(page.langlinks == LINKS and page.wikitext for page in wiki.pages(MANY).values())


def test_text_is_merged_over_continued_replies(farm, wiki):
    with farm.configured(wgAPIMaxResultSize=30_000):
        before = farm.requests
        pages = wiki.pages(MANY[:50], languages=())
    assert farm.requests - before > 1
    assert [page.wikitext for page in pages.values()] == [title * 100 for title in MANY[:50]]


@pytest.mark.parametrize("title", ["client_café", "Client cafe\u0301", " Client  café ", "Client hop"])
def test_titles_are_followed_through_normalisation_and_redirects(wiki, title):
    page = wiki.pages([title])[title]
    assert (page.title, page.item, page.protected) == ("Client café", "Q7", True)
    assert page.langlinks == {"de": "Café"}


def test_titles_that_name_no_page_give_none_and_spoil_no_other(wiki):
    bad = ["Client nothing", "a|b", "a[b", "", "de:Ziel", "Special:Random", "\x1fa", "x" * 300, "Client loop"]
    pages = wiki.pages([*bad, MANY[0]])
    assert [title for title, page in pages.items() if page] == [MANY[0]]


def test_a_redirect_to_a_section_says_so(wiki):
    assert wiki.query_pages(["Client section"])["Client section"]["tofragment"] == "History"


def test_semi_protection_does_not_count(farm, wiki):
    farm.protect("en", MANY[-1], "autoconfirmed")
    assert not farm.page("en", MANY[-1]).protected


def test_pages_by_id(farm, wiki):
    page = farm.page("en", MANY[0])
    found = wiki.pages_by_id([page.page_id, 99_999_999])
    assert (found[page.page_id].revision, found[99_999_999]) == (page.revision, None)


def test_a_page_that_is_no_longer_an_article_is_not_found_by_its_id(farm, wiki):
    titles = ["Client moved", "Client merged", "Client drafted"]
    farm.load(Page("en", title, "Text") for title in titles)
    moved, merged, drafted = (farm.page("en", title).page_id for title in titles)
    farm.act("en", "move", **{"from": "Client moved", "to": "Client arrived"})
    farm.edit("en", "Client merged", "#REDIRECT [[Client café]]")
    farm.act("en", "move", **{"from": "Client drafted", "to": "User:Other/Client drafted"})
    found = wiki.pages_by_id([moved, merged, drafted])
    assert (found[moved].title, found[merged], found[drafted]) == ("Client arrived", None, None)


def test_parse_renders_as_the_page(wiki):
    rendering = wiki.parse("{{Client box|a=1|a=2}}", "Some title")
    assert "Some title" in rendering.html
    assert "Client_boxes" in rendering.categories
    assert set(rendering.templates) == {"Template:Client box", "Module:Client"}
    assert len(rendering.warnings) == 1


def test_a_refusal_keeps_its_code(wiki):
    with pytest.raises(ApiError) as refusal:
        wiki.call("parse", page="Client nothing")
    assert refusal.value.code == "missingtitle"


def test_lag_asks_for_a_wait(wiki):
    with pytest.raises(RetryLater) as wait:
        Wiki("en", wiki.api_url, wiki.transport, max_lag=-2).call("query")
    assert wait.value.seconds == 5


def test_requests_name_the_operator_and_send_maxlag(proxy, monkeypatch):
    monkeypatch.setenv("EDITASSIST_CONTACT", "ops@example.org")
    wikis()["en"].pages(["A"])
    [(params, headers)] = proxy.seen
    assert params["maxlag"] == "5"
    assert headers["User-Agent"].startswith(f"EditAssist/{config.VERSION} (ops@example.org)")
    assert "gzip" in headers["Accept-Encoding"]


@pytest.mark.parametrize("fault", Fault)
def test_a_fault_is_reported_at_once_and_not_retried(proxy, fault):
    proxy.retry_after = 17
    proxy.fail_next(fault)
    with pytest.raises(RetryLater) as wait:
        wikis()["en"].pages(["A"])
    assert len(proxy.seen) == 1
    assert wait.value.seconds == (17 if fault in (Fault.TOO_MANY, Fault.UNAVAILABLE) else 5)
    assert isinstance(wait.value, Unreachable) == (fault is not Fault.TOO_MANY)


def test_an_http_redirect_is_not_followed():
    paths = []

    def answer(path, query, body):
        paths.append(path)
        return 302, {"Location": "/elsewhere"}, {}

    with standin(answer) as url, pytest.raises(WikiError, match="302"):
        Wikis(url + "/{lang}/api.php")["en"].call("query")
    assert paths == ["/en/api.php"]


@pytest.mark.parametrize("lang", ["", "EN", "en.example/", "en\n", "a@b", "../en", "en:80", "de"])
def test_only_allowed_language_codes_give_a_wiki(lang):
    with pytest.raises(UnknownWiki):
        Wikis("http://127.0.0.1/{lang}/api.php", languages=["de"] if lang != "de" else ["en"])[lang]
    assert (lang in Wikis("http://127.0.0.1/{lang}/api.php")) == (lang == "de")


def test_a_title_stays_text_in_its_address():
    assert page_url("en", "A&B? #1").endswith("/en/index.php?title=A%26B%3F_%231")


def test_a_link_is_found_whichever_code_the_wiki_gives_it(farm, wiki):
    farm.load(
        [Page("en", "Client fjord", "A", langlinks={"no": "Fjord", "be-x-old": "Фіёрд", "de": "Förde"})]
    )
    with farm.configured(wgInterlanguageLinkCodeMap={"no": "nb"}):
        for lang, title in (("no", "Fjord"), ("be-tarask", "Фіёрд")):
            assert wiki.pages(["Client fjord"], [lang])["Client fjord"].langlinks[lang] == title
