import gzip
import tracemalloc

import pytest

from pipeline.jsonlines import BadInput
from pipeline.wiki.dumps import DumpIndex
from pipeline.wiki.exports import read_export


def export(path, lang, pages):
    entries = (
        f"<page><title>{title}</title><ns>{10 if ':' in title else 0}</ns><id>{number}</id>"
        "<revision><id>1</id><text>old</text></revision>"
        f"<revision><id>2</id><text>{text}</text></revision></page>"
        for number, (title, text) in enumerate(pages.items(), 1)
    )
    path.write_text(
        f'<mediawiki xml:lang="en"><siteinfo><dbname>{lang}wiki</dbname></siteinfo>{"".join(entries)}</mediawiki>'
    )
    return path


@pytest.fixture
def index(tmp_path):
    german = {
        "Köln": "{{Ort|[[Rhein]]}}",
        "Bonn": "{{Ort}}",
        "Ulm": "{{Ort}}",
        "Rhein": "Fluss [[en:Rhine]]",
        "Vorlage:Ort": "x",
    }
    english = {
        "Cologne": "{{City}} [[de:Köln]]",
        "O'Bonn": "{{City}}",
        "Ulm": "{{City}}",
        "Rhine": "River",
        "List": "{{List}}",
        "Ulm city": "#REDIRECT [[List]]",
    }
    with DumpIndex() as index:
        for lang, pages in (("de", german), ("en", english)):
            list(index.add_export(export(tmp_path / f"{lang}.xml", lang, pages)))
        yield index


def pairs(index):
    return {
        target.title: [page.title for page in sources] for target, *sources in index.subjects("de", ["en"])
    }


def test_links_in_either_pages_text_pair_them(index):
    assert pairs(index) == {"Köln": ["Cologne"], "Bonn": [], "Ulm": []}


def test_a_langlinks_dump_pairs_them_but_not_through_a_redirect_to_a_list(index, tmp_path):
    sql = r"INSERT INTO `langlinks` VALUES (2,'en','O\'Bonn'),(2,'fr','Bonn'),(3,'en','Ulm city');"
    (tmp_path / "links.sql.gz").write_bytes(gzip.compress(sql.encode()))
    index.add_langlinks(tmp_path / "links.sql.gz", "de")
    assert pairs(index) == {"Köln": ["Cologne"], "Bonn": ["O'Bonn"], "Ulm": []}


def test_a_title_list_chooses_and_pairs_them(index, tmp_path):
    (tmp_path / "titles.txt").write_text("\ufeffbonn\ten:O'Bonn\r\n\r\nUlm\r\n")
    index.choose(tmp_path / "titles.txt", "de")
    assert pairs(index) == {"Bonn": ["O'Bonn"], "Ulm": ["Ulm"]}


def test_the_library_holds_templates_and_link_targets_in_each_language(index):
    cologne = next(pages for pages in index.subjects("de", ["en"]) if pages[0].title == "Köln")
    assert {page.title: page.langlinks for page in index.library(cologne)} == {
        "Template:Ort": {},
        "Rhein": {"en": "Rhine"},
        "Rhine": {"de": "Rhein"},
    }


def test_a_real_export_is_read(farm, tmp_path):
    revision = farm.edit("simple", "Exported", "A &amp; B <b> [[de:Ziel]] <!-- [[fr:Non]] -->")
    xml = farm.wikis["simple"].call("query", titles="Exported", export=True)["query"]["export"]
    (tmp_path / "export.xml").write_text(xml)
    [page] = read_export(tmp_path / "export.xml")
    assert (page.lang, page.revision, page.langlinks) == ("simple", revision, {"de": "Ziel"})
    assert page.wikitext == farm.page("simple", "Exported").wikitext


def test_memory_does_not_grow_with_the_dump(tmp_path):
    path = export(tmp_path / "big.xml", "de", {f"P{number}": "{{x}} " * 1000 for number in range(2000)})
    tracemalloc.start()
    with DumpIndex() as index:
        count = sum(1 for _ in index.add_export(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 2000 and peak < path.stat().st_size / 10


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"<html></html>",
        b"<mediawiki><page>",
        b'<!DOCTYPE mediawiki [<!ENTITY a "b">]><mediawiki/>',
        gzip.compress(b"<mediawiki/>", mtime=0)[:15],
    ],
)
def test_what_is_no_export_is_refused(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(BadInput):
        list(read_export(tmp_path / "file"))


def test_a_template_s_users_come_from_the_whole_dump_and_from_its_redirects(tmp_path):
    calls = ["{{Ort\n|a=1\n|b=2}}", "{{Hinweis|seit=2020}}{{template:stadt &lt;!-- x -->|a={{F|1}}|b=2}}"]
    german = {f"P{number}": calls[number % 2] + f"[[en:P{number}]]" for number in range(3000)}
    german |= {"Vorlage:Ort": "x", "Vorlage:Stadt": "#WEITERLEITUNG [[Vorlage:ort]]"}
    english = {f"P{number}": "x" for number in range(0, 3000, 3)}
    with DumpIndex() as index:
        for lang, pages in (("de", german), ("en", english)):
            list(index.add_export(export(tmp_path / f"{lang}.xml", lang, pages)))
        assert index.with_redirects("de", "Stadt") == index.with_redirects("de", "Ort") == ["Ort", "Stadt"]
        users = index.articles_using("de", ["Ort", "Stadt"], "en")
        assert not index.articles_using("de", ["Hinweis"], "en")
    paired = [int(title[1:]) for title in users.values() if title]
    assert len(paired) == 500 and {number % 6 for number in paired} == {0, 3}
    assert {number // 300 for number in paired} == set(range(10))
