"""What a dump or a library can teach of value templates and namespaces."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.learn.given import GivenPages
from pipeline.namespaces import Namespace, split_title
from pipeline.page import Page
from pipeline.read.shown import shown
from pipeline.wiki.dumps import DumpIndex
from pipeline.wiki.exports import read_export
from tests.suggest.helpers import NEW, checks, example, only, page

TEMPLATES = {
    "Fett": "<includeonly>'''{{{1|{{{Wert|0}}}}}}'''</includeonly><noinclude>{{Doku}}</noinclude>\n",
    "Dick": "#REDIRECT [[Template:Fett]]",
    "Qkm": "Doku <onlyinclude>{{Dick|{{formatnum:{{{1}}}}}}} km²</onlyinclude>",
    "Weiche": "{{#if:{{{2|}}}|etwa}} {{{1}}}",
    "Seite": "{{PAGENAME}}",
    "Schleife": "{{Schleife|{{{1}}}{{{1}}}}}",
    "Einwohner Arvo": "53400",
}
PAGES = [Page("de", f"Template:{name}", source) for name, source in TEMPLATES.items()]
DUMP = """<mediawiki xml:lang="vep"><siteinfo><namespaces><namespace key="0" />
<namespace key="10">Šablon</namespace><namespace key="14">Kategorii</namespace></namespaces></siteinfo>
<page><title>Arvo</title><ns>0</ns><revision><text>{{Box|a={{Lidn|5}}}}</text></revision></page>
<page><title>Šablon:Lidn</title><ns>10</ns><revision><text>#REDIRECT [[Šablon:Km]]</text></revision></page>
<page><title>Šablon:Km</title><ns>10</ns><revision><text>{{{1}}} km[[Kategorii:A]]</text></revision></page>
</mediawiki>"""


def text_of(call, pages=PAGES, lang="de"):
    rendering = GivenPages(pages).renderings(lang, [call]).get(call)
    return rendering and shown(rendering.wikitext, lang).text


@pytest.mark.parametrize(
    ("call", "text"),
    [
        ("{{Fett|12}}", "12"),
        ("{{dick|Wert=[[Ulm]]}}", "Ulm"),
        ("{{Qkm|12.5}}", "12.5 km²"),
        ("{{Fett|{{Qkm|3}}}}", "3 km²"),
        ("{{Qkm}}", None),
        ("{{Weiche|12}}", None),
        ("{{Seite}}", None),
        ("{{Schleife|1}}", None),
        ("{{Fehlt|12}}", None),
    ],
)
def test_only_plain_substitution_is_learned_from_a_source(call, text):
    assert text_of(call) == text


def test_a_scan_uses_it_and_tells_a_data_page_from_formatting():
    target = page("en", "population =", "area_km2 = 12")
    formatted, fed = (
        only(target, page("de", f"Einwohner = {value}{NEW}"), library=PAGES)
        for value in ("{{Fett|53400}}", "{{Einwohner Arvo}}")
    )
    assert formatted.proposed == fed.proposed == "53,400"
    assert checks(fed) - checks(formatted) == {"from-data"}


def test_a_unit_that_the_replaced_template_showed_is_written_out():
    library = [*PAGES, *example("de", "Fläche = 17")]
    target, source = page("de", "Fläche = {{Qkm|12.5}} (2010)"), page("en", "area = 15.2 km2 (2024)")
    assert only(target, source, library=library).changes[0].new == "{{formatnum:15.2}} km² (2024)"


def test_a_dump_s_header_gives_its_namespaces(tmp_path):
    (path := tmp_path / "vep.xml").write_text(DUMP, encoding="utf-8")
    articles = list(read_export(path))
    with DumpIndex() as index:
        assert list(index.add_export(path)) == articles
        library = index.library(articles[:1])
    assert text_of("{{Lidn|5}}", library, "vep") == "5 km"
    assert split_title("kategorii: A", "vep") == (Namespace.CATEGORY, "A")


PIECES = st.lists(
    st.sampled_from([*"{}|=<>[]\n 1a", "{{", "}}", "{{{1}}}", "{{T|", "<sup>", "[[File:a.svg"]), max_size=14
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(PIECES, PIECES)
def test_any_source_and_any_argument_give_a_whole_text_or_nothing(source, argument):
    text = text_of("{{T|" + "".join(argument) + "}}", [Page("de", "Template:T", "".join(source))])
    assert text is None or "\x00" not in text
