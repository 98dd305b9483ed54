"""The quick ways through common input give what the full ways do."""

import mwparserfromhell
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.read.find import find_infobox, find_infoboxes
from pipeline.read.shown import _Reader

VALUE_PIECES = ["[[", "]]", "|", "[[Arvo]]", "[[Arvo|town]]", "[[File:A.png|90px]]", "[[Category:B|c]]"]
VALUE_PIECES += [
    "<br>",
    "<br />",
    "&nbsp;",
    "&",
    ":",
    "*",
    "#",
    "=",
    "-",
    "//",
    "http:",
    " ",
    "\n",
    "a",
    "12",
]
PAGE_PIECES = ["{{Infobox town\n|name=A\n|area=3\n", "{{Town\n|name=B\n|area=4\n|population=5\n", "}}", "{{"]
PAGE_PIECES += ["\n== Heading ==\n", "\n", "<!--", "-->", "{{stack|", "'''Arvo''' is a town."]


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=8).map("".join)


@settings(derandomize=True, max_examples=1_000, deadline=None)
@given(texts(VALUE_PIECES))
def test_a_simple_value_reads_as_the_parser_reads_it(wikitext):
    quick, full = _Reader("en", {}), _Reader("en", {})
    assert quick.parse(wikitext) == full.read(mwparserfromhell.parse(wikitext, skip_style_tags=True))
    assert quick == full


@settings(derandomize=True, max_examples=500, deadline=None)
@given(texts(PAGE_PIECES))
def test_the_own_box_is_the_first_of_all_unless_that_is_under_a_heading(wikitext):
    first = [call for call in find_infoboxes(wikitext, "en")[:1] if not call.heading]
    assert find_infobox(wikitext, "en") == next(iter(first), None)


def test_a_box_may_hold_the_first_heading():
    call = find_infobox("{{Infobox town\n| name = Arvo\n| notes =\n== Old ==\n| area = 3\n}}", "en")
    assert list(call.fields) == ["name", "notes", "area"]
