"""Values that are carried faithfully, and would still mislead where they land."""

import pytest

from tests.suggest.helpers import NEW, checks, compare, example, left_out, linked, only, page
from tests.suggest.test_vocabulary import articles, offer, written

CODES = [(code, code) for code in ("de", "fr", "kk", "ru", "tr")]


def reason(value, values):
    return left_out(page("de", "Genre ="), page("en", f"genre = {value}"), library=list(articles(values)))


@pytest.mark.parametrize(
    ("lang", "lines", "revenue", "is_doubted"),
    [
        ("pap", [], "215.639", True),
        ("pap", [], "215.6", False),
        ("simple", ["area = 8.514.877"], "215.639", True),
        ("simple", ["area = 8,514,877"], "215.639", False),
    ],
)
def test_three_decimals_after_a_sign_that_also_groups_are_doubted(lang, lines, revenue, is_doubted):
    source = page("en", f"revenue = US${revenue} billion (2015){NEW}")
    suggestion = only(
        page(lang, "revenue =", *lines), source, library=example(lang, "revenue = US$2.5 billion")
    )
    assert revenue in suggestion.changes[0].new
    assert ("number-style" in checks(suggestion)) == is_doubted


def test_grouped_thousands_are_not_taken_for_decimals():
    suggestion = only(
        page("de", "Fläche ="),
        page("en", "area = 215,639 km2"),
        library=example("de", "Fläche = 8.514.877 km²"),
    )
    assert suggestion.changes[0].new == "215.639 km²" and "number-style" not in checks(suggestion)


@pytest.mark.parametrize("value", ["yoq", "csb", "Yok"])
def test_a_word_of_another_shape_is_not_copied_among_codes(value):
    assert reason(value, CODES) == {"unlike-examples"}
    assert written("nl", CODES) == "nl" and not checks(offer("nl", CODES))


@pytest.mark.parametrize(("value", "values"), [("yoq", CODES[:3]), ("no", CODES)])
def test_a_code_that_may_stand_for_none_is_doubted(value, values):
    assert "placeholder" in checks(offer(value, values))


def test_a_code_that_the_source_gives_to_many_subjects_is_doubted():
    assert "placeholder" in checks(offer("xx", [*CODES, ("xx", ""), ("xx", "")]))


def test_no_among_codes_is_a_row_and_among_switches_it_is_not():
    def rows(values):
        source, target = page("en", "zu = no", "area = 5 km2"), page("de", "wub =", "Fläche = 5 km²")
        return compare(target, source, library=list(articles(values, "zu", "wub"))).rows

    codes, switches = rows([(a.upper(), b.upper()) for a, b in CODES]), rows([("yes", "ja")] * 5)
    assert (codes.agree, codes.missing + codes.not_compared) == (1, 1)
    assert (switches.agree, switches.missing + switches.not_compared) == (1, 0)


def picture(name, *lines):
    library = example("en", "image_skyline = Other.jpg")
    return compare(page("en", *lines), page("de", f"Bild = {name}"), library=library, commons=[name])


@pytest.mark.parametrize(
    "name",
    [
        "No image.svg",
        "Sin escudo.svg",
        "Replace this image female.svg",
        "Flag placeholder.svg",
        "Blank300.png",
    ],
)
def test_a_stand_in_picture_is_left_out(name):
    assert [row.check for row in picture(name, "image_skyline =").left_out] == ["placeholder"]


@pytest.mark.parametrize("name", ["Carpinone.jpg", "No Doubt in 2002.jpg", "Blank map of Europe.svg"])
def test_a_picture_with_a_like_name_is_no_stand_in(name):
    assert [checks(one) for one in picture(name, "image_skyline =").suggestions] == [set()]


def test_a_picture_that_the_source_gives_to_many_subjects_is_doubted():
    values = [*((f"{n}.jpg", f"{n}.jpg") for n in "ABCDE"), *[("Leer.svg", "")] * 2]
    options = {"library": list(articles(values, "image", "Bild")), "commons": ["Leer.svg"]}
    assert "placeholder" in checks(only(page("de", "Bild ="), page("en", "image = Leer.svg"), **options))


@pytest.mark.parametrize(
    ("lines", "is_stale"),
    [
        (["image_skyline =", "imagesize = 250px", "image_caption = The old bridge"], True),
        (["caption = The old bridge"], True),
        (["image_skyline =", "image_skyline_text = The old bridge"], True),
        (["image_skyline =", "image_caption ="], False),
        (["image_skyline =", "image_link = [[Skyline of Arvo]]"], False),
        (["image_skyline =", "image_map = Map.svg", "map_caption = Where it lies"], False),
        (["image_skyline =", "image_flag = Flag.svg", "caption = The old flag"], False),
    ],
)
def test_a_new_picture_over_an_old_caption_is_not_ready(lines, is_stale):
    (suggestion,) = picture("Harbour.jpg", *lines).suggestions
    assert ("stale-dependent" in checks(suggestion)) == is_stale


@pytest.mark.parametrize(
    "lines",
    [
        ["latd = 34.22", "longd = 73.28"],
        ["lat_deg = 50", "lon_deg = 10"],
        ["wub = 33", "wubm = 50", "ukka = 73", "ukkam = 51"],
        ["location = {{coord|34|N|73|E|display=inline,title}}"],
    ],
)
def test_a_position_is_not_given_twice(lines):
    source = page("de", "Koordinaten = {{coord|33|50|N|73|51|E}}")
    library = example("en", "coordinates = {{coord|1|2|N|3|4|E}}")
    assert only(page("en", "coordinates =", "latd =", "wards = 33"), source, library=library)
    assert "already-there" in left_out(page("en", "coordinates =", *lines), source, library=library)


@pytest.mark.parametrize(("times", "expected"), [(2, "[[Rubel]]"), (3, "[[Rubel|Geld]]")])
def test_a_label_with_words_of_its_own_needs_three_articles(times, expected):
    values = [("[[Ruble]]", "[[Rubel|Geld]]")] * times
    assert written("[[Ruble]]", values, *linked("en", "de", ("Ruble", "Rubel"))) == expected


def founded(examples):
    library = [page("de", f"Gründung = {text}", title=f"Other {n}") for n, text in enumerate(examples)]
    return only(page("de", "Gründung ="), page("en", "founded = 4 July 1776"), library=library)


def test_a_date_is_not_cut_where_an_example_is_full_though_unreadable():
    assert founded(["2 Herbstmond 1945", *range(1900, 1909)]).changes[0].new == "4. Juli 1776"


def test_a_date_that_is_cut_to_its_year_is_not_ready():
    suggestion = founded(range(1900, 1909))
    assert suggestion.changes[0].new == "1776" and "date-style" in checks(suggestion)


@pytest.mark.parametrize(("then", "is_doubted"), [(2005, True), (1970, False)])
def test_a_count_that_doubles_in_a_few_years_is_doubted(then, is_doubted):
    target = page("simple", "population_total = 8,720,916", f"population_as_of = {then}")
    source = page("en", f"population_total = 19,720,916{NEW}", "population_as_of = 2009")
    assert ("magnitude" in checks(only(target, source))) == is_doubted
