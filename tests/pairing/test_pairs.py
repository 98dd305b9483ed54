"""Which boxes are compared. The pages are invented."""

import pytest

from tests.pairing.pages import article, box, offered
from tests.suggest.helpers import NEW, compare

ILA = box("Infobox person", "name = Ila Example", "birth_date = 4 March 1851", "death_date = 2 May 1920")
TAVO = box("Infobox person", "name = Tavo Example", "birth_date = 4 March 1851", "death_date = 1 July 1902")
BOOK = box(
    "Infobox book", "name = Signal", "author = [[Tavo Example]]", "published = 4 March 1971", "pages = 312"
)
FILM = box("Infobox film", "name = Signal", "director = [[Ila Sample]]", "released = 2 May 1999")
SITE = box(
    "Infobox UNESCO World Heritage Site", "child = yes", "area = 56 ha", "website = https://site.example/"
)


@pytest.mark.parametrize(
    ("title", "source", "lang", "target"),
    [
        ("Signal", BOOK, "fr", box("Infobox Cinéma (film)", "titre = Signal", "sortie = ")),
        ("Signal", BOOK, "ru", box("Фильм", "Название = Сигнал", "Режиссёр = [[Ила]]", "Год = ", "Время = ")),
        ("Signal", BOOK, "tr", box("Film bilgi kutusu", "ad = Signal", "çıkış tarihi = ")),
        ("Signal", FILM, "de", box("Infobox Musikalbum", "Titel = Signal", "Veröffentlichung = ")),
        ("Signal", FILM, "pl", box("Książka infobox", "tytuł = Signal", "data wydania = ")),
        ("Signal", FILM, "it", box("Videogioco", "nome = Signal", "sviluppo = X", "anno = ", "genere = ")),
        (
            "Norvane",
            box("Infobox mobile phone", "name = Norvane", "manufacturer = [[Norvane]]", "released = 2004"),
            "nl",
            box("Infobox bedrijf", "naam = Norvane", "oprichting = "),
        ),
        (
            "Tavo Example",
            box(
                "Infobox musical artist",
                "name = Tavo Example",
                "past_members = [[Ila]]",
                "years_active = 1970–1975",
            ),
            "es",
            box("Ficha de persona", "nombre = Tavo Example", "años activo = "),
        ),
        (
            "Tavo Example",
            box("Infobox event", "title = Death of Tavo Example", "date = 1 July 1902", "location = Arvo"),
            "pt",
            box("Info/Biografia", "nome = Tavo Example", "nascimento_data = "),
        ),
        (
            "Signal",
            FILM.replace("Signal", "Signal II"),
            "de",
            box("Infobox Film", "Titel = Signal", "Erscheinungsjahr = "),
        ),
        (
            "Signal",
            FILM,
            "de",
            box("Infobox Film", "Erscheinungsjahr = 1931", "Regie = [[Tavo Muster]]", "Länge = "),
        ),
        (
            "Arvo",
            box("Infobox mountain", "elevation_m = 2412"),
            "de",
            box("Infobox Ort in Polen", "Einwohner = 41", "Höhe = "),
        ),
        (
            "Arvo",
            box("Infobox university", "established = 1921"),
            "de",
            box("Infobox Fußballklub", "gegründet = "),
        ),
        ("Tavo Example", ILA, "de", box("Infobox Person", "Geburtsdatum = 4. März 1851", "Sterbedatum = ")),
        (
            "Ila and Tavo Example",
            ILA,
            "es",
            box("Ficha de persona", "nombre = Tavo Example", "fecha de fallecimiento = "),
        ),
        (
            "Arvo",
            box(
                "Infobox settlement", "name = Arvo", "settlement_type = District", "population_total = 91,000"
            ),
            "de",
            box("Infobox Gemeinde in Deutschland", "Name = Arvo", "Einwohner = "),
        ),
        (
            "Arvo",
            box(
                "Infobox settlement", "population_total = 91,000", "area_total_km2 = 950", "elevation_m = 12"
            ),
            "es",
            box("Ficha de entidad subnacional", "población = 4100", "superficie = 31", "altitud = "),
        ),
        (
            "Arvo",
            box("Infobox settlement", "name = Belvo", "elevation_m = 12"),
            "es",
            box("Ficha de entidad subnacional", "nombre = Arvo", "altitud = "),
        ),
        (
            "Norvane",
            box("Infobox company", "name = Tessel Holding", "founded = 1921"),
            "de",
            box("Infobox Unternehmen", "Name = Norvane AG", "Gründungsdatum = "),
        ),
    ],
)
def test_boxes_about_different_things_are_not_compared(title, source, lang, target):
    comparison = compare(article(lang, title, target), article("en", title, source))
    assert (comparison.result, comparison.suggestions) == ("no_counterpart", ())
    assert [row.check for row in comparison.left_out] == ["other-box"]


@pytest.mark.parametrize(
    ("lang", "title", "target", "expected"),
    [
        (
            "ru",
            "Таво Экзампл",
            box("Персона", "имя = Таво Экзампл", "дата смерти = ", "род деятельности = "),
            "1902",
        ),
        (
            "ru",
            "Братья",
            box("Персона", "имя = Таво Экзампл", "дата смерти = ", "род деятельности = "),
            "1902",
        ),
        ("de", "Tavo Example", box("Infobox Person", "Sterbedatum = "), "1902"),
        ("fr", "Ila Example", box("Infobox Biographie", "nom = Ila J. Example", "date de décès = "), "1920"),
    ],
)
def test_the_box_with_the_right_name_is_taken(lang, title, target, expected):
    source_title = title if title.isascii() else "Example twins"
    changes, checks = offered(article(lang, title, target), article("en", source_title, ILA, TAVO))
    assert [expected in new for new in changes.values()] == [True]
    assert "other-box" in checks


def test_the_right_kind_is_taken_from_below_a_heading():
    target = article("es", "Señal", box("Ficha de película", "título = Señal", "estreno = "))
    changes, _ = offered(target, article("en", "Signal", BOOK, "Text.\n== Film ==\n", FILM))
    assert changes == {"estreno": "2 de mayo de 1999"}


def test_twins_that_nothing_tells_apart_give_nothing():
    unnamed = (text.replace("| name = ", "| x = ") for text in (ILA, TAVO))
    target = box("Ficha de persona", "fecha de nacimiento = 4 de marzo de 1851", "fecha de fallecimiento = ")
    found = offered(article("es", "Gemelos", target), article("en", "Twins", *unnamed))
    assert found == ({}, {"unclear-box"})


@pytest.mark.parametrize(
    "source",
    [
        box("Infobox country", "native_name = République d'Arvonie", "calling_code = +41"),
        box("Infobox country", "name = Commonwealth of the North", "calling_code = +41"),
    ],
)
def test_a_place_may_go_by_another_name(source):
    target = article("de", "Arwonien", box("Infobox Staat", "Telefonvorwahl = "))
    assert offered(target, article("en", "Arvonia", source))[0] == {"Telefonvorwahl": "+41"}


def test_an_embedded_box_gives_nothing_to_the_town_and_takes_nothing_from_it():
    town = box("Ficha de entidad subnacional", "nombre = Arvo", "superficie = ", "página web = ")
    with_site = box("Infobox settlement", "name = Arvo", f"module = {SITE}")
    changes, checks = offered(article("es", "Arvo", town), article("en", "Arvo", with_site))
    assert not changes and "embedded-box" in checks
    blank = with_site.replace("56 ha", "").replace("https://site.example/", "")
    filled = box("Ficha de entidad subnacional", "superficie = 31 km²", "página web = https://arvo.example/")
    assert offered(article("en", "Arvo", blank), article("es", "Arvo", filled))[0] == {}


def test_an_embedded_box_goes_to_its_like():
    site = box("Infobox Patrimoine mondial", "embed = yes", "site web = ")
    target = box("Infobox Ville", "nom = Arvo", f"module = {site}")
    source = box("Infobox settlement", "website = https://arvo.example/", f"embedded = {SITE}")
    changes, _ = offered(article("fr", "Arvo", target), article("en", "Arvo", source))
    assert changes == {"module//site web": "https://site.example/"}


def test_a_career_is_the_person_s_but_its_years_are_not():
    career = box(
        "Infobox musical artist",
        "embed = yes",
        "years_active = 1870–1875",
        f"website = https://tavo.example/{NEW}",
    )
    source = TAVO.replace("}}", f"| module = {career}}}}}")
    target = box(
        "Ficha de persona", "fecha de fallecimiento = 1 de julio de 1902", "años activo = ", "página web = "
    )
    changes, _ = offered(article("es", "Tavo Example", target), article("en", "Tavo Example", source))
    assert list(changes) == ["página web"]
