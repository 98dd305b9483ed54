import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from editassist.accounts.models import Profile
from editassist.batches.models import Batch
from editassist.realms import Realm
from editassist.review import counts, queue
from editassist.review.models import Article
from editassist.review.preview import sanitise
from pipeline.message import say
from pipeline.suggestion import Finding, Reference, Witness
from tests.review.scans import FOUNDING, MAYOR, POPULATION, accept, new_batch, proposal, row, scan


def shown(client, query=""):
    response = client.get(f"/review/?{query}")
    assert response.status_code == 200
    return [card.suggestion.label for card in response.context.get("cards") or ()]


def title(client, query=""):
    article = client.get(f"/review/?{query}").context.get("article")
    return article and article.title


def test_the_queue_shows_the_best_article_with_nothing_ticked(signed_in):
    scan("Second", [MAYOR])
    best = scan("First")
    html = signed_in.get("/review/").text
    assert re.findall(r'data-suggestion="(\d+)"', html) == [
        str(row(best, it).pk) for it in ("Población", "Alcalde")
    ]
    assert " checked" not in html


def test_empty_boxes_wait_behind_a_filter_and_are_not_counted(signed_in):
    batch, empty_box = new_batch(), proposal(1, proposed="", free_text=True)
    article = scan(proposals=[POPULATION, empty_box], batch=batch)
    assert shown(signed_in) == ["Población"] and signed_in.get("/review/").context["waiting"] == 1
    assert counts.in_batch(batch).total == counts.by_article(batch, [article.pk])[article.pk].total == 1
    assert shown(signed_in, "tier=blank") == ["Alcalde"]


def test_an_empty_queue_points_to_the_empty_boxes(signed_in):
    scan(proposals=[proposal(1, proposed="", free_text=True)])
    html = signed_in.get("/review/").text
    assert "Only texts to translate are left" in html and "?tier=blank" in html


@pytest.mark.parametrize(
    ("query", "labels"),
    [
        ("tier=conflict", ["Fundación"]),
        ("rule=R1", ["Alcalde"]),
        ("edit_type=value_substitution", ["Población"]),
        ("flow=en-x&tier=ready", ["Población"]),
        ("flow=x-en", []),
        ("source_lang=EN&target_lang=es", ["Población", "Alcalde"]),
        ("q=ÁVILA_del", ["Población", "Alcalde"]),
        ("q=avila", ["Población", "Alcalde"]),
        ("q=%25", []),
    ],
)
def test_filters_live_in_the_url(signed_in, query, labels):
    scan("Ávila del Mar")
    assert shown(signed_in, query) == labels


@pytest.mark.parametrize("query", ["batch=x", "batch=" + "9" * 30, "rule=R99", "q=%00", "source_lang=<b>"])
def test_a_bad_filter_is_pointed_out(signed_in, query):
    scan()
    assert "errorlist" in signed_in.get(f"/review/?{query}").text


@pytest.mark.parametrize("few", [1, 2000])
def test_an_article_is_in_the_queue_of_every_batch_that_scanned_it(signed_in, monkeypatch, few):
    monkeypatch.setattr(queue, "FEW_ARTICLES", few)
    first, second, third = new_batch(), new_batch(), new_batch()
    scan(batch=first), scan(batch=second)
    assert [title(signed_in, f"batch={it.pk}") for it in (first, second, third)] == ["Villanueva"] * 2 + [
        None
    ]


def test_the_queue_keeps_to_the_editors_languages(signed_in, editor):
    scan(proposals=[POPULATION, proposal(1, source_lang="de")])
    Profile.objects.create(user=editor, target_lang="es", source_langs=["de"])
    assert shown(signed_in) == ["Alcalde"]
    assert shown(signed_in, "languages=all") == ["Población", "Alcalde"]


def test_the_sample_comes_last_and_says_what_it_is(signed_in):
    sample = scan("Sample town", batch=new_batch(Realm.SAMPLE))
    scan("Real town", [MAYOR])
    assert title(signed_in) == "Real town"
    html = signed_in.get(sample.get_absolute_url()).text
    assert "cannot be saved" in html
    assert "cannot be rendered" in html


def test_two_editors_get_different_articles_until_a_claim_expires(signed_in, other_client):
    article = scan()
    assert (title(signed_in), title(other_client)) == ("Villanueva", None)
    assert "Another editor" in other_client.get(article.get_absolute_url()).text
    Article.objects.update(claimed_until=timezone.now())
    assert (title(other_client), title(signed_in)) == ("Villanueva", None)


@pytest.mark.django_db(transaction=True)
def test_of_editors_who_ask_at_once_one_gets_the_article(django_user_model):
    article = scan()
    editors = [django_user_model.objects.create_user(f"editor{number}") for number in range(8)]

    def ask(editor):
        try:
            return queue.claim(article.pk, editor)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(editors)) as pool:
        assert sum(pool.map(ask, editors)) == 1


def test_a_skipped_article_goes_to_others_and_can_be_brought_back(signed_in, other_client):
    article = scan()
    title(signed_in)
    assert signed_in.post(f"/review/article/{article.pk}/leave/?flow=en-x").url == "/review/?flow=en-x"
    assert (title(signed_in), title(other_client)) == (None, "Villanueva")
    other_client.post(f"/review/article/{article.pk}/leave/")
    assert shown(signed_in, "tier=conflict") == ["Fundación"]
    signed_in.post("/review/unskip/")
    assert title(signed_in) == "Villanueva"


def test_an_article_with_unsaved_acceptances_stays_in_front(signed_in):
    accept(signed_in, row(scan("Begun", [MAYOR]), "Alcalde"))
    scan("Better", [POPULATION])
    assert title(signed_in) == "Begun"
    assert "Begun" in signed_in.get("/review/edits/").text


def test_queries_do_not_grow_with_the_data(signed_in):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            signed_in.get("/review/")
        return len(captured)

    scan("Small", [MAYOR]), scan("Next", [proposal(2)])
    few = queries()
    Article.objects.update(claim="", claimed_until=None)
    for number in range(10):
        large = scan(f"Large {number}", [proposal(0, str(value)) for value in range(10)])
    assert queries() == few
    signed_in.get(large.get_absolute_url())
    accept(signed_in, large.suggestions.first())
    with_one = queries()
    for suggestion in large.suggestions.all()[:5]:
        accept(signed_in, suggestion)
    assert queries() == with_one


def test_text_from_wikis_stays_text(signed_in):
    text = '<b id="injected">%(x)s'
    offer = proposal(
        0,
        text,
        Reference(text, "javascript:void(0)", text),
        label=text,
        witnesses=(Witness("de", text, "proposed"),),
        findings=(Finding("odd", say("Odd: %(value)s", value=text)),),
    )
    article = scan(text, [offer], new_batch(name=text))
    accept(signed_in, row(scan("Other", [offer]), text))
    for url in (article.get_absolute_url(), f"/review/article/{article.pk}/across/", "/review/"):
        html = signed_in.get(url).text
        assert "&lt;b id=" in html
        assert '<b id="injected"' not in html
        assert "javascript:" not in html


def test_wiki_html_keeps_its_text_and_nothing_active():
    html = (
        '<style>b{}</style><table class="card" style="background:url(//x.invalid/)"><tr><td id="save-bar" '
        'hx-post="/x" colspan="2"><img src="//x.invalid/a.png"><a href="/wiki/A">A</a><script>1</script>'
    )
    assert sanitise(html) == '<table><tbody><tr><td colspan="2"><a>A</a></td></tr></tbody></table>'


def test_a_quick_check_compares_one_url_with_the_editors_languages(signed_in):
    form = {
        "title": "https://de.m.wikipedia.org/wiki/K%C3%B6ln",
        "target_lang": "es",
        "source_langs": "en de",
    }
    waiting = signed_in.post("/review/check/", form).url
    batch = Batch.objects.get()
    assert (batch.urgent, batch.target_lang, batch.source_langs) == (True, "es", ["en", "de"])
    assert list(batch.lines.values_list("entry_lang", "entry")) == [("de", "Köln")]
    assert "Comparing" in signed_in.get(waiting).text
    scan(batch=batch)
    result = signed_in.get(waiting, follow=True)
    assert [cell[0].value for cell in result.context["lines"][0].cells] == ["1200", "1350"]


def test_a_quick_check_refuses_an_address_that_is_no_article(signed_in):
    form = {"title": "http://127.0.0.1:9/x", "target_lang": "es", "source_langs": "en"}
    assert "no address of a Wikipedia article" in signed_in.post("/review/check/", form).text
    assert not Batch.objects.exists()


def test_an_empty_queue_points_to_its_conflicts(signed_in):
    scan(proposals=[FOUNDING])
    assert "Only conflicts are left" in signed_in.get("/review/").text
    assert "Nothing to review" in signed_in.get("/review/?q=elsewhere").text
