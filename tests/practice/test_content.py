from html import unescape

import pytest
from lxml import html

from editassist import sample
from editassist.practice import articles
from editassist.practice.tables import Table, table_pages
from pipeline.learn.lookups import WikiLibrary
from pipeline.learn.specimens import Titles
from pipeline.learn.store import MemoryStore

ROWS = [
    ("Name", "a | b|c"),
    ("Name", "* {{x}} [[y]] <i> &amp; ''z'' ~~~~"),
    ("1", "x = 1"),
    ("A|B=", "__TOC__"),
]


@pytest.mark.parametrize("opaque", [False, True])
def test_a_table_renders_as_it_was_given(farm, opaque):
    table = Table(f"Odd {opaque}", "odd/thing", "ltg", ROWS)
    farm.load(table_pages([table, Table(table.category, table.entity, "lv", ROWS)], opaque))
    page = farm.page("ltg", table.title)
    box = html.fromstring(farm.wikis["ltg"].parse(page.wikitext, page.title).html)
    assert [(row[0].text_content(), " | ".join(row[1].itertext())) for row in box.iter("tr")] == ROWS
    assert page.langlinks == {"lv": table.title}
    assert ("name" in page.wikitext) != opaque


def test_real_articles_are_linked_by_entity_and_templates_keep_their_data(farm):
    records = [articles.ArticleRecord(lang, f"Real {lang}", "x", "Real") for lang in ("ltg", "lv")]
    data = {"title": "Taiss:Real", "params": {"a": {"label": {"en": "A"}, "example": None, "required": ""}}}
    farm.load(
        articles.article_pages(records)
        + articles.template_pages([articles.TemplateRecord("ltg", "Taiss:Real", None, data)])
    )
    assert farm.page("ltg", "Real ltg").langlinks == {"lv": "Real lv"}
    [template] = farm.wikis["ltg"].call("templatedata", titles="Template:Real")["pages"].values()
    assert template["params"]["a"]["required"]


@pytest.mark.parametrize("lang", sample.EXPORTS)
def test_the_sample_renders_without_errors_or_red_links(farm, lang):
    assert farm.load([page for page in sample.pages() if page.lang == lang], keep_existing=True) == []
    for page in sample.subjects(lang):
        shown = unescape(farm.wikis[lang].parse(page.wikitext, page.title).html)
        assert 'class="infobox' in shown
        assert not any(mark in shown for mark in ("error", 'class="new"', "{{")), page.title


def test_linked_subjects_become_stubs_and_named_files_are_on_commons(farm):
    records = [
        articles.ArticleRecord(lang, "Linking", "{{Box|flag=Linked_flag.svg}}") for lang in ("ltg", "lv")
    ]
    subject = Titles({"ltg": "Linked upe", "lv": "Linked upīte", "fr": "Lié"}, {"ltg": ["Linked alias"]})
    pages = articles.article_pages(records, [subject])
    farm.load(pages)
    farm.share_files(articles.files_in(pages))
    library = WikiLibrary(farm.wikis, MemoryStore())
    assert {page.lang for page in pages} == {"ltg", "lv"}
    assert library.articles("ltg", ["Linked alias"], "lv")["Linked alias"].counterpart == "Linked upīte"
    assert library.on_commons("lv", ["Linked flag.svg", "Other flag.svg"]) == {"Linked flag.svg"}
