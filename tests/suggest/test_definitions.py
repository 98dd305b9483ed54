from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.infobox import BoxMark
from pipeline.read.references import definitions_for, find_refs
from pipeline.suggestion import Change, Reference
from pipeline.write.patch import CannotPatch, build_patch
from pipeline.write.writer import Writing
from tests.suggest.helpers import NEW, left_out, only, page, patched

NEWER = page("de", f"Einwohner = 8.740{NEW}", "Stand = 2023")
NOTE = "[https://example.org/note Note]"


def town(reference, body, lang="en"):
    return page(lang, f"population = 9,100 (2011){reference}", body=body)


@pytest.mark.parametrize(
    "note",
    [
        f'<ref group="n" name="a">{NOTE}</ref>',
        f"{{{{efn|name=a|{NOTE}}}}}",
        f"{{{{#tag:ref|{NOTE}|name=a|group=n}}}}",
        f'<references group="n"><ref name="a">{NOTE}</ref></references>',
        f'\n{{{{reflist|group=n|refs=\n<ref name="a">{NOTE}</ref>\n}}}}',
        f'\n{{{{notelist|refs=<ref name="a">{NOTE}</ref>}}}}',
        f'<nowiki><ref name="a">{NOTE}</ref></nowiki>',
    ],
)
@pytest.mark.parametrize("defined", ['<ref name="a">{}</ref>', "{{{{refn|name=a|{}}}}}", "{{{{r|a|r={}}}}}"])
def test_a_name_is_looked_up_in_its_own_group(note, defined):
    body = note + "\nA." + defined.format("[https://example.org/new New]")
    source = page("en", 'employees = 500 (2023)<ref name="a" />', body=body)
    assert only(page("de", "Mitarbeiterzahl ="), source).reference.wikitext == NEW


def test_a_wiki_s_own_footnote_template_is_a_reference():
    body = "A.{{הערה|שם=a|1=[https://example.org/new New]}}"
    source = page("he", "employees = 500 (2023){{הערה|שם=a}}", body=body)
    suggestion = only(page("de", "Mitarbeiterzahl ="), source)
    assert suggestion.reference.wikitext == NEW


@pytest.mark.parametrize(
    ("defined", "use"),
    [
        ("{{refn|name=c|Census}}", '<ref name="c" />'),
        ('<ref name="c">Census</ref>', "{{#tag:ref||name=c}}"),
    ],
)
def test_a_definition_moves_past_other_groups_to_its_own_use(defined, use):
    note = '<ref group="n" name="c">A note</ref><ref group="n" name="c" />'
    assert patched(town(defined, note + use), NEWER).endswith(note + defined)


def test_a_use_in_a_gallery_counts():
    defined = '<ref name="c">Census</ref>'
    assert defined in patched(town(defined, '<gallery>A.jpg|A<ref name="c" /></gallery>'), NEWER)


def test_an_unknown_template_may_use_a_name_but_a_comment_does_not():
    defined = '<ref name="c">Census</ref>'
    assert left_out(town(defined, "{{source|c}}"), NEWER) == {"markup"}
    assert "Census" not in patched(town(defined, '<!-- <ref name="c" /> {{source|c}} -->'), NEWER)


def test_a_box_renders_alone_with_the_definitions_of_each_group():
    box = '{{Infobox|a=1<ref name="a" /><ref name="a" group="n" />{{efn|name=b}}}}'
    notes = '{{efn|name=b|B<ref name="c" />}}<ref name="c">C</ref><ref name="a">A</ref><ref name="d">D</ref>'
    text = f'{box}\n{notes}\n<references group="n"><ref name="a">N</ref></references>'
    assert definitions_for(box, text, "en") == (
        '<ref name="a">A</ref>{{efn|name=b|B<ref name="c" />}}'
        '<ref name="a" group="n">N</ref><ref name="c">C</ref>'
    )


@pytest.mark.parametrize("piece", ["<ref ", "<ref name=a ", "{{efn|", "{{r|a|", "<references>", "<ref>{{r|"])
def test_tags_and_calls_that_are_never_closed_are_no_references(piece):
    assert find_refs(piece * (19_500 // len(piece)), "en") == []


# Each form of a footnote is written so that counting substrings tells its group, name and role.
KEYS = [(group, name) for group in ("", "n") for name in "abc"]
USES = [
    '<ref name="{name}" group="{group}" />',
    "{{{{r|{name}|group={group}}}}}",
    "{{{{r|{name}|group={group}|p=4}}}}",
    "{{{{#tag:ref||name={name}|group={group}}}}}",
]
DEFINITIONS = [
    '<ref name="{name}" group="{group}">Text of {group}/{name}</ref>',
    "{{{{refn|Text of {group}/{name}|name={name}|group={group}}}}}",
]
PLACES = ("one", "two", "three", "body")


@st.composite
def articles(draw):
    """A page whose references are all in order, and for each of its parameters the references in it."""
    texts, listed = dict.fromkeys(PLACES, ""), {"": "", "n": ""}
    for group, name in draw(st.lists(st.sampled_from(KEYS), unique=True, min_size=1)):
        is_listed = draw(st.booleans())
        forms = draw(st.lists(st.sampled_from(USES), min_size=is_listed, max_size=3))
        if is_listed:
            listed[group] += f'<ref name="{name}">Text of {group}/{name}</ref>\n'
        else:
            forms.append(draw(st.sampled_from(DEFINITIONS)))
        for form in draw(st.permutations(forms)):
            texts[draw(st.sampled_from(PLACES))] += form.format(group=group, name=name)
    frames = ['<references group="{}">\n{}</references>', "{{{{reflist|group={}|refs=\n{}}}}}"]
    lists = [draw(st.sampled_from(frames)).format(*entry) for entry in listed.items()]
    body = "\n".join([texts.pop("body"), '<!-- <ref name="a">Gone</ref> -->', *lists])
    return page("en", *(f"{name} = 1{text}" for name, text in texts.items()), body=body), texts


@settings(derandomize=True, max_examples=300, deadline=None)
@given(articles(), st.dictionaries(st.sampled_from(PLACES[:3]), st.booleans(), min_size=1))
def test_no_patch_leaves_a_reference_without_its_definition_or_with_two(article, keeps_references):
    target, texts = article
    edits = [
        Writing(
            (Change(name, f"1{texts[name]}", f"2{texts[name] * keeps}{NEW}"),),
            "2",
            Reference(NEW, "", ""),
            box=BoxMark("Infobox thing"),
        )
        for name, keeps in keeps_references.items()
    ]
    try:
        text = build_patch(target, edits).apply(target.wikitext)
    except CannotPatch:
        assert "|p=4" in target.wikitext  # the only use that cannot take a definition
        return
    assert text.count("example.org/new") == 1 and "Gone" in text
    for group, name in KEYS:
        counts = Counter({form: text.count(form.format(group=group, name=name)) for form in USES})
        in_place = sum(text.count(form.format(group=group, name=name)) for form in DEFINITIONS)
        assert text.count(f"Text of {group}/{name}") == bool(counts.total() + in_place)
