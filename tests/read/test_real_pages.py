from pipeline.facts import facts_of
from pipeline.page import Page
from pipeline.read.html import read_html
from pipeline.read.wikitext import read_wikitext
from tests.research import records


def test_every_real_article_reads():
    articles = records("wikitext/articles.jsonl.gz")
    boxes = [read_wikitext(Page(it["lang"], it["title"], it["wikitext"])) for it in articles]
    assert sum(map(bool, boxes)) > 0.98 * len(articles)
    assert all(fact.value for box in boxes if box for fact in facts_of(box))


def test_every_rendered_infobox_reads():
    pages = records("infosync/rendered.jsonl.gz")
    boxes = [read_html(it["html"], it["lang"]) for it in pages]
    assert sum(bool(box and box.rows) for box in boxes) > 0.98 * len(pages)
