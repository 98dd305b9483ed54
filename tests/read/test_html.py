from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.read.html import read_html


def rows(html):
    return [(row.header, row.label, row.value) for row in read_html(html, "en").rows]


def test_rows_have_their_header_and_lose_footnotes_and_hidden_text():
    html = """<table class="navbox"><tr><td>a</td><td>b</td></tr></table><table class="infobox">
    <tr><th colspan="2">Area</th></tr>
    <tr><th>• Total:</th><td>12 km<sup>2</sup><sup class="reference">[1]</sup>
        <span style="display: none">12</span><style>a{}</style></td></tr>
    <tr><td>Rivers</td><td><ul><li>One</li><li>Two</li></ul></td></tr></table>"""
    assert rows(html) == [("Area", "Total", "12 km²"), ("Area", "Rivers", "One | Two")]


def test_a_box_of_several_tables_is_one_box():
    table = "<table><caption>{0}</caption><tr><th>{1}</th><td>1</td></tr></table>"
    html = f'<div class="infobox_v3">{table.format("A", "x")}{table.format("B", "y")}</div>'
    assert rows(html) == [("A", "x", "1"), ("B", "y", "1")]


def test_links_are_read_from_both_parsers():
    links = '<a href="/wiki/New_Arvo">a</a> <a rel="mw:WikiLink" href="./%C3%89tang">b</a>'
    links += ' <a class="new" href="/w/index.php?title=Red_link&amp;redlink=1">c</a>'
    (row,) = read_html(f'<table class="infobox"><tr><th>L</th><td>{links}</td></tr></table>', "en").rows
    assert row.links == ("New Arvo", "Étang", "Red link")


def test_a_page_without_a_box_gives_none():
    assert read_html("<p>Prose</p>", "en") is None
    assert read_html("", "en") is None


TAGS = [
    "<table class='infobox'>",
    "</table>",
    "<tr>",
    "<td>",
    "<th>",
    "</td>",
    "<!--",
    "-->",
    "<a href='?'>",
    "x",
    "•",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(TAGS), max_size=25).map("".join))
def test_any_markup_reads_to_labelled_rows(html):
    box = read_html(html, "en")
    assert box is None or all(row.label and row.value for row in box.rows)
