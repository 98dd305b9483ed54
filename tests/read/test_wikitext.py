import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.infobox import Role
from pipeline.page import Page
from pipeline.read.find import find_infobox, may_hide_infobox
from pipeline.read.markup import MAX_PAGE_CHARACTERS, Unreadable
from pipeline.read.shown import shown
from pipeline.read.wikitext import read_wikitext

WEATHER = "{{Sää\n" + "".join(f"| m{month} = {month}.5\n" for month in range(30)) + "}}\n"
CITATION = "{{cite book |title=A |author=B |publisher=C |pages=3 |isbn=4 |url=http://a.example}}\n"
TOWN = "{{Kaupunki2\n| nimi = Arvo\n| väkiluku = 5120\n| pinta-ala = 12,5\n}}\n"


def box(wikitext, lang="en"):
    return read_wikitext(Page(lang, "Title", wikitext))


def values(wikitext, lang="en"):
    return {row.parameter: row.value for row in box(wikitext, lang).rows}


@pytest.mark.parametrize("page", [WEATHER + TOWN, TOWN + WEATHER, CITATION + TOWN, "{{hyvä}}" + TOWN])
def test_the_infobox_is_found_whatever_it_is_called(page):
    assert box(page + "'''Arvo''' on kaupunki.", "fi").template == "Kaupunki2"


@pytest.mark.parametrize(
    "page",
    [
        "Only prose.",
        WEATHER + CITATION,
        "<!-- {{Infobox town|a=1}} --><nowiki>{{Infobox town|a=1}}</nowiki>",
        "Prose.\n== Soundtrack ==\n{{Infobox album|name=Other}}",
        "{{Infobox town\n| name = never closed",
    ],
)
def test_other_things_are_no_infobox(page):
    assert box(page) is None


def test_only_an_unknown_template_above_the_prose_is_worth_rendering():
    assert may_hide_infobox("{{Comune}}\n'''Arvo''' è un comune.", "it")
    assert not may_hide_infobox("{{Short description|A town}}\n'''Arvo''' ({{IPA|arvo}}) is a town.", "en")


def test_a_call_without_parameters_is_a_box_without_rows():
    assert box("{{Infobox Biographie2}}\nTexte.", "fr").rows == ()


def test_comments_duplicates_and_stray_pipes_are_read_as_mediawiki_reads_them():
    page = """{{Infobox town <!-- a | b -->
<!-- before -->| na<!-- in -->me = Arvo
| mayor = <!-- none | yet -->
| region = first
| region = North{{!}}West<ref>a|b}}</ref>
| county = <div>Open
| district = Shut</div>
|
}}"""
    assert values(page) == {
        "name": "Arvo",
        "mayor": "",
        "region": "North|West",
        "county": "Open",
        "district": "Shut",
    }


def test_an_embedded_infobox_adds_its_rows():
    page = "{{Infobox person\n| name = A\n| module = {{Infobox writer|embed=yes\n| genre = [[Essay]]\n}}\n}}"
    row = box(page).rows[-1]
    assert (row.parameter, row.label, row.links) == ("module//genre", "genre", ("Essay",))


def test_a_hand_made_table_is_read_cell_by_cell():
    page = """{| class="wikitable"
|-
! colspan="2" | Arvo
|-
| [[Einwohner|Einwohnerzahl]]: || style="color:red" | 5.120
|-
! Fläche
| {{nowrap|12,5 km²}}
|-
| Höhe || 40 m
|}
'''Arvo''' ist ein Ort."""
    assert values(page, "de") == {"Einwohnerzahl": "5.120", "Fläche": "12,5 km²", "Höhe": "40 m"}


@pytest.mark.parametrize(
    ("lang", "figure", "date", "reference"),
    [
        ("en", "population_total", "population_as_of", "population_footnotes"),
        ("es", "población", "población_año", "población_post"),
        ("it", "Abitanti", "Aggiornamento abitanti", "Note abitanti"),
        ("ru", "население", "год переписи", "население-ref"),
        ("en", "population", "pop_date", "pop_ref"),
    ],
)
def test_a_figure_its_date_and_its_reference_are_one_row(lang, figure, date, reference):
    (row,) = box(f"{{{{Infobox\n|{figure}=5120\n|{date}=2020\n|{reference}=<ref>x</ref>\n}}}}", lang).rows
    assert [row.field(role).name for role in (Role.VALUE, Role.AS_OF, Role.REFERENCE)] == [
        figure,
        date,
        reference,
    ]


def test_a_birth_date_does_not_date_the_birth_place():
    assert set(values("{{Infobox\n|birth_date=1971\n|birth_place=Arvo\n}}")) == {"birth_date", "birth_place"}


def test_a_parameter_can_be_the_label_of_another():
    (row,) = box(
        "{{Infobox\n|leader_title=[[Mayor]]\n|leader_name=A\n|leader_title1=\n|leader_name1=\n}}"
    ).rows
    assert (row.label, row.value) == ("Mayor", "A")


def test_a_blank_in_other_units_is_no_missing_row():
    assert values("{{Infobox\n|area_total_sq_mi=\n|area_total_km2=12\n}}") == {"area_total_km2": "12"}


@pytest.mark.parametrize(
    ("wikitext", "text", "computed"),
    [
        ("{{start date and age|2022|5|6|df=y}}", "2022-05-06", False),
        ("{{date|6|5|2022}}", "2022-05-06", False),
        ("{{lang|de|Haus}}", "Haus", False),
        ("{{flagicon|DEU}} [[Germany|FRG]]", "FRG", False),
        ("{{plainlist|\n* a\n* b\n}}", "a | b", False),
        ("{{convert|5|ft|11|in|m}}", "5 ft 11 in", False),
        ("12&nbsp;km<sup>2</sup>{{efn|note}}", "12 km²", False),
        ("{{BDCL|1971|5|3}}", "", True),
        ("{{ROU}}", "", True),
        ("{{EUR}}", "EUR", True),
        ("{{formatnum:{{#expr:1+1}}}}", "", True),
        ("auto", "", True),
    ],
)
def test_known_templates_are_unwrapped_and_others_flagged(wikitext, text, computed):
    assert (shown(wikitext, "en").text, shown(wikitext, "en").computed) == (text, computed)


@pytest.mark.parametrize(
    "page",
    [
        "x" * (MAX_PAGE_CHARACTERS + 1),
        "{{a|" * 100 + "}}" * 100,
        "{{Infobox" + "|a=1" * 3000 + "}}",
        "{{Infobox|a=" + "[[a|" * 200 + "]]" * 200 + "}}",
    ],
    ids=["size", "nesting", "parameters", "links"],
)
def test_input_past_a_limit_is_refused(page):
    with pytest.raises(Unreadable):
        find_infobox(page, "en")


PIECES = ["{{", "}}", "|", "=", "[[", "]]", "<ref>", "</ref>", "<!--", "-->", "\n", " ", "a", "date", "{|", "|}",
          "<br>", "'''", "12", "{{convert|", "{{URL|", "{{coord|", "{{date|", "<nowiki>", "人口", "&#0;"]  # fmt: skip


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_reads_and_every_field_is_where_it_says(inside):
    page = f"{{{{Infobox x\n| a = {inside}\n| b = 1\n}}}}{inside}"
    found = box(page)
    for field in (field for row in (found.rows if found else ()) for field in row.fields):
        assert page[field.start : field.end] == field.wikitext
