"""Whatever a reader is given, it answers with sound values or with BadInput."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.jsonlines import BadInput
from pipeline.message import Message
from pipeline.wiki.dumps import DumpIndex
from pipeline.wiki.languages import is_code, language_links
from pipeline.wiki.titles import MAX_TITLE_BYTES, read_entry
from pipeline.wiki.worklists import read_work_list

seeded = settings(derandomize=True, deadline=None, max_examples=100)


def mixture(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=12).map("".join)


ADDRESSES = mixture(
    *(
        "https://",
        "//",
        "de.wikipedia.org",
        "nb.m.wikipedia.org",
        "www.wikidata.org",
        "/wiki/",
        "?title=",
        "[::",
    ),
    *("%", "%C3", "%0A", "%ED%A0%80", "Q1", "nl:", "wikidata:", "Talk:", "#", "_", ":", "\ud800", "ä" * 130),
)
WIKITEXT = mixture("[[", "]]", "en:", "de:", "nb:", "A", "B", "#REDIRECT ", "{{", "}}", "&amp;#0;", "|", "\n")
NUMBERS = st.sampled_from(["0", "1", "2", "10", "", "-1", "x", "9" * 30])
TIMES = st.sampled_from(["2024-01-02T03:04:05Z", "", "2024-01-02", "0001-01-01T00:00:00+23:00", "soon"])
PAGES = st.builds(
    "<page><title>{}</title><ns>{}</ns><id>{}</id><revision><id>{}</id>"
    "<timestamp>{}</timestamp><text>{}</text></revision></page>".format,
    st.sampled_from(["A", "B", "a", "_", "Template:A", "ß", "A" * 400]),
    st.sampled_from(["0", "10"]),
    st.just("1") | NUMBERS,
    st.just("1") | NUMBERS,
    TIMES,
    WIKITEXT,
)
ROWS = mixture("(1,'en','A')", "(", "1", "9" * 30, ",'en','", "B", "\\", "'", "')", "\n")
RECORDS = st.recursive(
    st.none()
    | st.integers()
    | ADDRESSES
    | st.sampled_from(["nlwiki", "wikidatawiki", "language=x-&project=wikipedia"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["pages", "wiki", "title", "*", "a", "query", "ns", "value"]), inner
        )
    ),
    max_leaves=8,
)


def assert_sound(entry):
    assert is_code(entry.lang) or entry.lang == "wikidata"
    assert 0 < len(entry.title.encode()) <= MAX_TITLE_BYTES and not set(entry.title) & set("[]{}|<>#\n")


@seeded
@given(ADDRESSES)
def test_titles(text):
    if not isinstance(entry := read_entry(text, "nl"), Message):
        assert_sound(entry)


@seeded
@given(RECORDS)
def test_json_lists(value):
    with suppress(BadInput):
        found = read_work_list(json.dumps(value), "nl")
        for entry in found.entries:
            assert_sound(entry)
        assert all(line.text.encode() is not None for line in found.dropped)  # a page can show it


@seeded
@given(WIKITEXT)
def test_language_links(text):
    assert all(is_code(lang) and title.strip() for lang, title in language_links(text).items())


@seeded
@given(st.lists(PAGES, max_size=3), st.lists(PAGES, max_size=3), ROWS)
def test_dumps(tmp_path_factory, german, english, rows):
    path = tmp_path_factory.getbasetemp() / "any-dump"
    with suppress(BadInput), DumpIndex() as index:
        for lang, pages in (("de", german), ("en", english)):
            path.write_text(f'<mediawiki xml:lang="{lang}">{"".join(pages)}</mediawiki>', encoding="utf-8")
            for page in index.add_export(path):
                assert len(page.title) <= 300
                assert page.timestamp is None or page.timestamp.tzinfo
        path.write_text("(0,'fr','')" + rows, encoding="utf-8")
        index.add_langlinks(path, "de")
        for target, *sources in index.subjects("de", ["en"]):
            assert [page.lang for page in (target, *sources)] in (["de"], ["de", "en"])
            assert all(page.title for page in index.library([target, *sources]))
