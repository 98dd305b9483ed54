import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.jsonlines import BadInput
from pipeline.wiki.worklists import MAX_BYTES, decode, read_work_list

HEROES = 'nl:"Heroes" (album)'
ENTITY = "http://www.wikidata.org/entity/Q64"


def read(text):
    return [f"{entry.lang}:{entry.title}" for entry in read_work_list(text, "nl").entries]


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Den_Haag ", "nl:Den Haag"),
        ("Washington, D.C.", "nl:Washington, D.C."),
        ('"Heroes"', 'nl:"Heroes"'),
        ('"Washington, D.C."', "nl:Washington, D.C."),
        ("CSI: Miami", "nl:CSI: Miami"),
        ("100% NL", "nl:100% NL"),
        ("Talk:Gouda#Kaas", "nl:Gouda"),
        (":de:Köln\u200e", "de:Köln"),
        ("Q64", "wikidata:Q64"),
        (f"<{ENTITY}>", "wikidata:Q64"),
        ("https://de.m.wikipedia.org/wiki/K%C3%B6ln#Lage", "de:Köln"),
        ("en.wikipedia.org/wiki/AC/DC?wprov=sfla1", "en:AC/DC"),
        ("https://en.wikipedia.org/wiki/C++", "en:C++"),
        ("https://fr.wikipedia.org/w/index.php?title=Paris&oldid=1", "fr:Paris"),
        ("https://zh.wikipedia.org/zh-cn/北京", "zh:北京"),
        ("# [[:Den Haag|de stad]]", "nl:Den Haag"),
    ],
)
def test_one_line(line, entry):
    assert read(f"\ufeff{line}\r\n\r\n") == [entry]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("[[:A]], [[:B]]", ["nl:A", "nl:B"]),
        ('title,note\nA,"two\nlines"\nB,', ["nl:A", "nl:B"]),
        ("number,title", []),
        ('```json\n["A"]\n```', ["nl:A"]),
        ("Title\nArticle", ["nl:Title", "nl:Article"]),
        (
            '"number","title","pageid","namespace"\n"1","\\"Heroes\\"_(album)","9",""\n"2","X","8","Sjabloon"',
            [HEROES],
        ),
        ('number\ttitle\tnamespace\n1\t"Heroes"_(album)\t', [HEROES]),
        ('My list;;\r\n;;\r\nnumber;Title;note\r\n1;"""Heroes"" (album)";x', [HEROES]),
        ('{| class="wikitable"\n!Title!!Id\n|-\n| [[:Den Haag|]] || 1\n|}', ["nl:Den Haag"]),
        (
            '{"*":[{"a":{"*":[{"title":"Den_Haag","namespace":0,"q":"Q1"},{"title":"X","namespace":14}]}}]}',
            ["nl:Den Haag"],
        ),
        ('{"wiki":"dewiki","pages":[{"page_namespace":0,"page_title":"Köln"}]}', ["de:Köln"]),
        ('{"wiki":"wikidatawiki","pages":["Q64"]}', ["wikidata:Q64"]),
        ('{"title":"A","namespace":0}\n{"title":"B","namespace":0}\n', ["nl:A", "nl:B"]),
        (f"city,cityLabel\n{ENTITY},Berlin", ["wikidata:Q64"]),
        (f"city\n{ENTITY}", ["wikidata:Q64"]),
        (f'?label\t?x\n"Berlin"@en\t<{ENTITY}>', ["wikidata:Q64"]),
        (json.dumps([{"x": ENTITY, "y": "https://de.wikipedia.org/wiki/Berlin"}]), ["de:Berlin"]),
        (json.dumps({"results": {"bindings": [{"x": {"type": "uri", "value": ENTITY}}]}}), ["wikidata:Q64"]),
    ],
)
def test_exports_of_other_tools(text, entries):
    assert read(text) == entries


def test_each_dropped_line_has_its_number_and_reason():
    lines = ["A", "", "A", "Category:B", "a{b", "https://example.org/wiki/C", "é" * 200]
    dropped = read_work_list("\n".join(lines), "nl").dropped
    assert [(line.line, str(line.reason)) for line in dropped] == [
        (3, "It repeats line 1."),
        (4, "It is not an article."),
        (5, "A title cannot hold the character '{'."),
        (6, "It is no address of a Wikipedia article."),
        (7, "It is longer than any title."),
    ]


def test_addresses_of_the_configured_wikis():
    text = "http://127.0.0.1:1/de/index.php?title=K%C3%B6ln"
    [entry] = read_work_list(text, "nl", "http://127.0.0.1:1/{lang}/api.php").entries
    assert (entry.lang, entry.title) == ("de", "Köln")


@pytest.mark.parametrize(
    "text",
    [
        '{"pages": [',
        '{"a": 1}',
        '{"wiki":"commonswiki","pages":[]}',
        '{"a":' * 50_000,
        "A\0",
        "x" * (MAX_BYTES + 1),
    ],
    ids=lambda text: text[:12].replace("\0", ""),
)
def test_an_unusable_list_is_refused_whole(text):
    with pytest.raises(BadInput):
        read(text)


def test_another_encoding_is_not_guessed():
    with pytest.raises(BadInput, match="not UTF-8"):
        decode("Köln".encode("cp1252"))


@settings(derandomize=True, max_examples=300)
@given(
    st.lists(
        st.sampled_from([*'[]{}"|,;:\t\n\\#a1 ', "[[", "]]", "title", "de:", "//", ENTITY])
        | st.text(max_size=3)
    )
)
def test_any_text_gives_legal_titles_or_a_plain_refusal(parts):
    try:
        entries = read_work_list("".join(parts), "nl").entries
    except BadInput:
        entries = []
    assert all(entry.title and not set(entry.title) & set("[]{}|<>#\n") for entry in entries)


@pytest.mark.parametrize("text", ['"title"\t"namespace"\n"Köln"\t"0"', "title,namespace\nKöln,0.0"])
def test_tables_as_a_script_writes_them(text):
    assert [entry.title for entry in read_work_list(text, "de").entries] == ["Köln"]
