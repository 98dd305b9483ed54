"""Wikidata's labels for linked subjects without an article, against a loopback stand-in."""

from contextlib import contextmanager
from urllib.parse import parse_qsl

import pytest

from pipeline.align.methods import load_aligner
from pipeline.learn.given import GivenPages
from pipeline.page import Page
from pipeline.scan import Scanner, Subject
from pipeline.wiki.client import Wiki
from pipeline.wiki.errors import RetryLater
from pipeline.wiki.transport import Transport
from pipeline.wiki.wikidata import Wikidata
from tests.standin import standin
from tests.suggest.helpers import checks, page

LINKED, PLAIN = ["[[Jazz]]", "[[Blues]]"], ["Jazz", "[[Blues]]"]


class WholeWiki(GivenPages):
    def vacant(self, lang, titles):
        return {title for title in titles if (lang, title) not in self.pages}


def labelled(text, language="de", sites=("enwiki",)):
    def answer(query):
        entities = {
            f"Q{number}": {
                "labels": {query["languages"]: {"language": language, "value": text}},
                "sitelinks": {site: {"title": title} for site in sites},
            }
            for number, title in enumerate(query["titles"].split("|"))
        }
        return {"entities": entities | {"-1": {"missing": ""}}}

    return answer


@contextmanager
def wikidata_at(answer, asked=None):
    def reply(path, query, body):
        query |= dict(parse_qsl(body.decode()))
        (asked if asked is not None else []).append(query)
        return answer(query)

    with standin(reply) as url:
        yield Wikidata(Wiki("wikidata", f"{url}/w/api.php", Transport("EditAssist tests")))


def scan(wikidata, examples=LINKED, values=("[[Sea shanty]]",)):
    pages = [Page("en", "Sea shanty", "Text."), Page("en", "Work song", "Text."), Page("de", "Bank", "Geld.")]
    pages += [page("de", f"Genre = {text}", title=f"Other {text.strip('[]')}") for text in examples]
    subjects = [Subject(page("de", "Genre ="), (page("en", f"genre = {value}"),)) for value in values]
    return Scanner(load_aligner(), wikidata=wikidata, library=WholeWiki(pages)).compare(subjects)


@pytest.mark.parametrize(
    ("label", "examples", "expected"),
    [
        ("Seemannslied", LINKED, "[[Seemannslied]]"),
        ("Seemannslied", PLAIN, "Seemannslied"),
        ("Seemannslied", [], "Seemannslied"),
        ("Bank", LINKED, "Bank"),
        ("Kategorie:Lied", LINKED, "Kategorie:Lied"),
        ("a}}<b>", LINKED, "a&#125;&#125;&#60;b&#62;"),
    ],
)
def test_a_label_is_plain_text_or_a_red_link(label, examples, expected):
    with wikidata_at(labelled(label)) as wikidata:
        [[suggestion]] = (comparison.suggestions for comparison in scan(wikidata, examples))
    assert suggestion.changes[0].new == expected and "wikidata-label" in checks(suggestion)


@pytest.mark.parametrize(
    "answer",
    [
        labelled("sea shanty", language="en"),
        labelled("Seemannslied", sites=("enwiki", "dewiki")),
        labelled("see https://example.org"),
        labelled("Lied\u202e"),
        lambda query: {"error": {"code": "permissiondenied"}},
        lambda query: (403, {}, {}),
        lambda query: (500, {}, {}),
    ],
    ids=["fallback", "has a page", "address", "control", "refusal", "forbidden", "fault"],
)
def test_without_a_usable_label_the_row_is_left_out(answer):
    with wikidata_at(answer) as wikidata:
        [comparison] = scan(wikidata)
    assert [row.check for row in comparison.left_out] == ["no-article"]


def test_a_silent_wikidata_does_not_stop_the_scan():
    with wikidata_at(labelled("Seemannslied")) as wikidata:
        pass
    [comparison] = scan(wikidata)
    assert [row.check for row in comparison.left_out] == ["no-article"]


def test_one_articles_misleading_link_costs_another_nothing():
    with wikidata_at(labelled("Seemannslied")) as wikidata:
        comparisons = scan(wikidata, values=["[[Sea shanty|Opera]]", "[[Sea shanty]]"])
    assert [len(comparison.suggestions) for comparison in comparisons] == [0, 1]


def test_a_request_to_wait_puts_the_scan_off():
    with wikidata_at(lambda query: (429, {"Retry-After": "7"}, {})) as wikidata, pytest.raises(RetryLater):
        scan(wikidata)


def test_all_articles_are_asked_about_at_once_and_a_misleading_link_not_at_all():
    asked = []
    with wikidata_at(labelled("Lied"), asked) as wikidata:
        scan(wikidata, values=["[[Sea shanty]]", "[[Work song]]", "[[Sea shanty]], [[Work song]]"])
        [misled] = scan(wikidata, values=["[[Sea shanty|Opera]]"])
    assert [query["titles"] for query in asked] == ["Sea shanty|Work song"]
    assert not misled.suggestions
