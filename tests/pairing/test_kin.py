"""Relatives and sequels whose names all fit the title. The pages are invented."""

import pytest

from tests.pairing.pages import article, box, offered

BORN = "4 March 1851", "4 de marzo de 1851"
PAIRED = {"fecha de fallecimiento": "2 de mayo de 1920"}


def english(name, born=BORN[0], template="Infobox person"):
    return box(template, f"name = {name}", f"birth_date = {born}", "death_date = 2 May 1920")


def spanish(name, born=BORN[1], died=""):
    rows = f"nombre = {name}", f"fecha de nacimiento = {born}", f"fecha de fallecimiento = {died}"
    return box("Ficha de persona", *rows, "sitio web = ")


def under(title, source, target):
    return offered(article("es", title, target), article("en", title, source))


@pytest.mark.parametrize(
    ("title", "one", "other"),
    [
        ("Norvane", "Ana Norvane", "Eva Norvane"),
        ("Norvane", "Ana Norvane", "Ева Норвейн"),
        ("Norvane", "Norvane Ana", "Eva Norvane"),
        ("Norvane", "Ana María Norvane", "Eva María Norvane"),
        ("Norvane", "Dr. Ana Norvane", "Dr. Eva Norvane"),
        ("Tessel Norvane", "Ana Tessel Norvane", "Eva Tessel Norvane"),
        ("Tavo Norvane", "Tavo Luis Norvane", "Tavo Pedro Norvane"),
        ("Tavo Norvane", "Tavo Norvane Sr.", "Tavo Norvane Jr."),
        ("Tavo Norvane", "Tavo Norvane, Sr.", "Tavo Norvane (hijo)"),
        ("Tavo Norvane", "Tavo Norvane the Elder", "Tavo Norvane el Joven"),
        ("Tavo Norvane", "Tavo Norvane I", "Tavo Norvane V"),
        ("Tavo Norvane, Jr.", "Tavo Norvane Sr.", "Tavo Norvane"),
    ],
)
def test_relatives_are_not_compared(title, one, other):
    assert under(title, english(one), spanish(other)) == ({}, {"other-box"})
    assert under(title, english(other), spanish(one, born="")) == ({}, {"other-box"})


def test_one_title_may_be_the_family_s_and_the_other_a_member_s():
    target = article("es", "Eva Norvane", spanish("Eva Norvane"))
    assert offered(target, article("en", "Norvane", english("Ana Norvane"))) == ({}, {"other-box"})


@pytest.mark.parametrize(
    ("title", "one", "other"),
    [
        ("Norvane", "Ana Norvane", "Ana María Norvane"),
        ("Norvane", "Ana Norvane", "Анна Норвейн"),
        ("Norvane", "Saint Norvane", "San Norvane"),
        ("Norvane", "Lady Norvane", "Ana Norvane"),
        ("Tavo", "Tavo the Great", "Tavo el Grande"),
        ("Tavo Norvane", "Sir Tavo Norvane OBE", "Don Tavo Norvane Tessel"),
        ("Tavo Norvane", "Tavo Ernesto Norvane", "Tavo Norvane Tessel"),
        ("Tavo Norvane", 'Tavo "Tiger" Norvane', "Tavo Ernesto Norvane"),
        ("Tavo Norvane", "Tavo E. Norvane", "Таво Эрнесто Норвейн"),
        ("Tavo Norvane", "Tavo Norvane Jr.", "Tavo Norvane"),
        ("Tavo Norvane", "Tavo Norvane Jr.", "Tavo Norvane (hijo)"),
        ("Tavo Norvane", "Tavo Norvane Jr.", "Tavo Norvane Filho"),
    ],
)
def test_one_person_may_add_other_words_in_each_language(title, one, other):
    assert under(title, english(one), spanish(other))[0] == PAIRED


def test_titles_may_number_one_monarch_differently():
    target = article("es", "Tavo I", spanish("Tavo I"))
    assert offered(target, article("en", "Tavo V", english("Tavo V")))[0] == PAIRED


def test_one_birth_and_death_outweigh_a_translated_given_name():
    target = spanish("Juan Norvane", died="2 de mayo de 1920")
    assert "other-box" not in under("Norvane", english("John Norvane"), target)[1]


@pytest.mark.parametrize(
    ("born", "died", "is_refused"),
    [
        ("9 de junio de 1820", "", True),
        ("1880", "", True),
        ("9 de junio de 1849", "", False),
        ("4 de marzo de 1815", "", False),
        ("9 de junio de 1820", "2 de mayo de 1920", False),
    ],
)
def test_births_a_generation_apart_are_two_people_s_unless_one_is_a_slip(born, died, is_refused):
    _, checks = under("Tavo Norvane", english("Tavo Norvane"), spanish("Tavo Norvane", born, died))
    assert ("other-box" in checks) == is_refused


def test_a_father_s_and_a_son_s_boxes_are_not_two_careers_of_one_man():
    source = english("Tavo Norvane Sr.", "", "Infobox officeholder") + english("Tavo Norvane Jr.", "")
    assert under("Tavo Norvane", source, spanish("Tavo Norvane", born=""))[0] == {}


@pytest.mark.parametrize("name", ["Norvane II", "Norvane 2", "Norvane 3: The Return"])
def test_a_sequel_is_not_compared_though_its_makers_agree(name):
    makers = "[[Tavo Example]]", "[[Ila Sample]]", "[[Arvo Tessel]]"
    rows = map("{} = {}".format, ("director", "producer", "music"), makers)
    source = box("Infobox film", f"name = {name}", *rows, "runtime = 131 minutes")
    rows = map("{} = {}".format, ("dirección", "producción", "música"), makers)
    target = box("Ficha de película", "título = Norvane", *rows, "duración = ")
    assert under("Norvane", source, target) == ({}, {"other-box"})


def test_a_town_may_add_other_words_in_each_language():
    source = box("Infobox settlement", "name = City of Arvo", "elevation_m = 12")
    target = box("Ficha de entidad subnacional", "nombre = Ciudad de Arvo", "altitud = ")
    assert list(under("Arvo", source, target)[0]) == ["altitud"]
