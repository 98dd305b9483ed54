import pytest

from pipeline.page import Page
from pipeline.read.find import MAX_BOXES, find_infobox, find_infoboxes
from pipeline.tablemodel.audit import read_boxes
from tests.pairing.pages import box

TOWN = box("Infobox settlement", "name = Arvo", "population = 410")


def templates(text, lang="en"):
    return [call.template for call in find_infoboxes(text, lang)]


@pytest.mark.parametrize(
    ("lang", "banner"),
    [
        ("en", "{{Infobox requested}}"),
        ("en", "{{Infobox requested|date=May 2020}}"),
        ("en", "{{Cleanup infobox\n| date = May 2020\n| reason = Old\n}}"),
        ("es", "{{Falta ficha|t=20200501}}"),
        ("fr", "{{Infobox à recycler|date=mai 2020}}"),
        ("hu", "{{Nincs infobox|település}}"),
        ("pl", "{{Dodaj infobox|typ=wieś|data=2020-05}}"),
    ],
)
def test_a_banner_does_not_hide_the_box(lang, banner):
    assert templates(f"{banner}\n{TOWN}", lang) == ["Infobox settlement"]
    unnamed = box("Ort", "name = Arvo", "population = 410", "area = 3", "mayor = Ila")
    assert templates(f"{banner}\n{unnamed}", lang) == ["Ort"]


def test_a_banner_is_no_box_but_a_bare_call_may_be():
    assert templates("{{Infobox requested}}\nText.") == templates("{{Infobox please|date=2020}}") == []
    assert templates("{{Infobox Biographie2}}\nTexte.", "fr") == ["Infobox Biographie2"]


def test_boxes_are_found_in_wrappers_and_below_headings():
    album = box("Infobox album", "name = Songs", "released = 1999")
    unnamed = box("Ort", "name = Belvo", "population = 41", "area = 3", "mayor = Ila")
    text = f"{{{{stack|{TOWN}{TOWN}}}}}\nText.\n== Music ==\n{album}== Nearby ==\n{unnamed}"
    assert [(call.template, call.heading) for call in find_infoboxes(text, "en")] == [
        ("Infobox settlement", ""),
        ("Infobox settlement", ""),
        ("Infobox album", "Music"),
        ("Ort", "Nearby"),
    ]
    assert find_infobox(f"Text.\n== Music ==\n{album}", "en") is None


def test_citations_and_the_weather_are_no_boxes():
    cited = box("Source", "title = Arvo", "author = Ila", "publisher = Norvane", "pages = 12")
    weather = box("Infobox weather", *(f"m{month} = {month}.5" for month in range(24)))
    assert templates(f"{TOWN}Text.\n== Notes ==\n{cited}{weather}") == ["Infobox settlement"]


def test_a_long_list_of_boxes_is_cut_short():
    assert len(templates(TOWN * 500)) == MAX_BOXES


def test_an_audit_reads_every_box_and_an_embedded_one_by_itself():
    site = box("Designation list", "embed = yes", "area = 2 ha")
    text = box("Infobox settlement", "area = 9 km2", f"module = {site}") + "== A ==\n" + TOWN
    assert [(found.template, found.values) for found in read_boxes(Page("en", "Arvo", text))] == [
        ("Infobox settlement", {"area": "9 km2"}),
        ("Designation list", {"area": "2 ha"}),
        ("Infobox settlement", {"name": "Arvo", "population": "410"}),
    ]
