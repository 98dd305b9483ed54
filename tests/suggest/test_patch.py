from dataclasses import replace
from functools import cache

import mwparserfromhell
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.infobox import BoxMark
from pipeline.page import Page
from pipeline.read.find import find_infobox
from pipeline.read.locate import field_values
from pipeline.suggestion import Change
from pipeline.write.patch import CannotPatch, FieldChanged, build_patch, require_patchable, reverse_patch
from tests.suggest.helpers import only, page


@cache
def any_suggestion():
    return only(page("nl", "paginas = "), page("en", "pages = 312"))


def setting(*changes, template="Infobox"):
    return [replace(any_suggestion(), changes=changes, mark=BoxMark(template))]


def apply(wikitext, *changes):
    call = find_infobox(wikitext, "en")
    suggestions = setting(*changes, template=call.template if call else "")
    return build_patch(Page("en", "T", wikitext), suggestions).apply(wikitext)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{{Infobox|a=1|z=2}}", "{{Infobox|a=1|new=V|z=2}}"),
        ("{{Infobox | a = 1 | z = 2 }}", "{{Infobox | a = 1 | new = V | z = 2 }}"),
        (
            "{{Infobox\n| a      = 1\n| longer = 2\n}}",
            "{{Infobox\n| a      = 1\n| new    = V\n| longer = 2\n}}",
        ),
        ("{{Infobox\r\n |a=1\r\n |z=2\r\n}}", "{{Infobox\r\n |a=1\r\n |new=V\r\n |z=2\r\n}}"),
        ("{{Infobox\n|a = \n<!-- Next -->\n|z = 2}}", "{{Infobox\n|a = \n|new = V\n<!-- Next -->\n|z = 2}}"),
        ("{{Infobox\n|a=1 |b=2\n|y=3\n|z=4\n}}", "{{Infobox\n|a=1 |b=2\n|new=V\n|y=3\n|z=4\n}}"),
        ("{{Infobox|\n a = 1|\n z = 2|\n}}", "{{Infobox|\n a = 1|\n new = V|\n z = 2|\n}}"),
    ],
)
def test_a_new_parameter_copies_its_neighbours_spacing(before, after):
    assert apply(before, Change("new", None, "V", after="a")) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{{Infobox\n| a =\n| z = 2\n}}", "{{Infobox\n| a = V\n| z = 2\n}}"),
        ("{{Infobox\n| a = \n<!-- Next -->\n| z = 2\n}}", "{{Infobox\n| a = V\n<!-- Next -->\n| z = 2\n}}"),
        ("{{Infobox | a = | y = 1 | z = 2 }}", "{{Infobox | a = V | y = 1 | z = 2 }}"),
        ("{{Infobox|a=old|a=}}", "{{Infobox|a=old|a=V}}"),
    ],
)
def test_a_blank_is_filled_in_place(before, after):
    assert apply(before, Change("a", "", "V")) == after


def test_a_cell_of_a_hand_made_table_changes_alone():
    table = "{|\n|-\n| Population || 5\n|-\n| Area || 6\n|-\n| Elevation || 7\n|}"
    assert apply(table, Change("Area", "6", "8")) == table.replace("6", "8")


def test_a_patch_applies_to_a_later_revision_only_if_its_fields_are_untouched():
    change = Change("a", "1", "V")
    assert apply("New lead. {{Infobox|z=9|a=1}}", change) == "New lead. {{Infobox|z=9|a=V}}"
    for later in ("{{Infobox|a=5}}", "{{Infobox|z=1}}", "No box."):
        with pytest.raises(FieldChanged):
            apply(later, change)


@pytest.mark.parametrize(
    "value",
    ["a}}", "a|b=c", "~~~~", "{{subst:x}}", "{{ safesubst:x}}", "<ref>a", "<small>a", "</div>", "a<!--", "[[a", "{{a",
     "a\n== B ==", "[[A (b)|]]", "<nowiki>", "<ref", "__NOINDEX__", "a\x00"],
)  # fmt: skip
def test_a_value_that_would_escape_its_parameter_is_refused(value):
    with pytest.raises(CannotPatch):
        apply("{{Infobox|a=1|z=2}} <ref>x</ref>", Change("a", "1", value))


def test_an_edit_is_undone_on_a_later_revision():
    before = Page("en", "T", '{{Infobox\n|a=1<ref name="n">N</ref>\n|z=2\n}}\nOne.<ref name="n"/>\n\nTwo.')
    suggestions = setting(Change("a", '1<ref name="n">N</ref>', "V"), Change("new", None, "W", "a"))
    later = replace(
        before, wikitext="Hatnote\n" + build_patch(before, suggestions).apply(before.wikitext) + " More."
    )
    assert (
        reverse_patch(later, before, suggestions).apply(later.wikitext) == f"Hatnote\n{before.wikitext} More."
    )
    with pytest.raises(FieldChanged):
        reverse_patch(replace(later, wikitext=later.wikitext.replace("=V", "=X")), before, suggestions)


SPACE = st.sampled_from(["", " ", "\n", "\n ", "  "])
OLD_VALUES = st.sampled_from(["", "1", "[[a|b]]", "{{c|d=e}}", "x<ref>f|g</ref>", "<!-- h|i -->", "人口"])
PIECES = ["}}", "{{", "|", "=", "~~~~", "subst:", "<ref>", "</ref>", "<b>", "</b>", "<!--", "-->", "[[", "]]", "\n", "a",
          "{", "}", "[", "]", "<", ">", "{{x|y}}", "<br>", "''"]  # fmt: skip


@settings(derandomize=True, max_examples=600, deadline=None)
@given(
    st.lists(st.tuples(SPACE, SPACE, OLD_VALUES, SPACE), min_size=1, max_size=4),
    st.integers(0, 4),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map(lambda pieces: "".join(pieces).strip()),
)
def test_whatever_the_value_nothing_else_changes(fields, index, value):
    call = "".join(f"|{a}p{n}{b.strip(chr(10))}= {old}{c}" for n, (a, b, old, c) in enumerate(fields))
    before = Page(
        "en", "T", f"{{{{Hatnote}}}}\n{{{{Infobox{call}}}}}\nText<ref>r</ref> {{{{end|1}}}}<!-- c -->"
    )
    old, name = field_values(before, BoxMark("Infobox")), f"p{index}"
    try:
        patch = build_patch(before, setting(Change(name, old.get(name), value, after="p0")))
    except CannotPatch:
        return
    text = patch.apply(before.wikitext)
    for start, end, new in patch.spans:
        assert text == before.wikitext[:start] + new + before.wikitext[end:]
    assert patch.inverse(before.wikitext).apply(text) == before.wikitext
    assert "~~~" not in text and "subst:" not in text
    assert field_values(replace(before, wikitext=text), BoxMark("Infobox")) == old | (
        {name: value} if value or name in old else {}
    )
    # A second opinion, from a parser that sees the tags too.
    hatnote, box, end = mwparserfromhell.parse(text, skip_style_tags=True).filter_templates(recursive=False)
    assert (str(hatnote), str(end)) == ("{{Hatnote}}", "{{end|1}}")
    assert {str(parameter.name).strip() for parameter in box.params} == {*old, *([name] if value else [])}


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.tuples(SPACE, st.sampled_from(["", "old"]), SPACE), min_size=1, max_size=3),
    st.permutations(["p0", "p1", "p2", "new", "newer"]),
    st.lists(st.sampled_from(["p0", "p1", "p2", ""]), min_size=5, max_size=5),
)
def test_changes_that_are_saved_together_each_reach_their_own_parameter(fields, names, anchors):
    call = "".join(f"|{lead}p{n}={old}{tail}" for n, (lead, old, tail) in enumerate(fields))
    before = Page("en", "T", f"{{{{Infobox{call}}}}}")
    old = field_values(before, BoxMark("Infobox"))
    changes = [
        Change(name, old.get(name), f"for {name}", after) for name, after in zip(names, anchors, strict=True)
    ]
    text = build_patch(before, setting(*changes)).apply(before.wikitext)
    assert field_values(replace(before, wikitext=text), BoxMark("Infobox")) == {
        name: f"for {name}" for name in names
    }


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(["{{Infobox|a=|z=2}}", "{{Infobox|1|a=[[x}}", "{{Infobox\n|a={{x}}\n|z=2\n}} ]] </ref>"]),
    st.sampled_from(["a", "1", "new", "b=c", "b|c", "module//d"]),
    st.lists(
        st.sampled_from(["V", "=", "|", "[[", "]]", "{{Infobox x|y=1}}", "<ref>", "</ref>"]), max_size=3
    ),
)
def test_a_candidate_is_refused_just_where_its_patch_would_be(wikitext, parameter, pieces):
    target = Page("en", "T", wikitext)
    old = field_values(target, BoxMark("Infobox")).get(parameter)
    (edit,) = setting(Change(parameter, old, "".join(pieces), after="a"))

    def refusal(function, argument):
        try:
            function(target, argument)
        except CannotPatch as error:
            return error.message

    assert refusal(require_patchable, edit) == refusal(build_patch, [edit])
