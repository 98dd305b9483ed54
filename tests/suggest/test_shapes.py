"""Values are read and written as their parameters' other articles show, on a wiki that no list knows."""

import pytest

from pipeline.align.methods import load_aligner
from pipeline.learn.gather import gather
from pipeline.learn.given import GivenPages
from pipeline.learn.specimens import Titles
from pipeline.page import Page
from pipeline.read.find import find_infobox
from pipeline.scan import Scanner, Subject
from tests.suggest.helpers import checks, compare, left_out, linked, only, page

WIKI = "zzz"  # with no word list and no locale
FLAG = "Flag of Arvo.svg"


def carry(value, rows, name="zork", source="en", target=WIKI, source_name=None, more=()):
    """Offers `value` for a blank. Each of `rows` is another subject's value in the source and the target."""
    names = {source: source_name or name, target: name}

    def article(lang, title, text):
        return page(lang, f"name = {title}", f"{names[lang]} = {text}", title=title)

    own = [article(target, "Arvo", ""), article(source, "Arvo", value)]
    others = [
        article(lang, f"Other {number}", text)
        for number, row in enumerate(rows)
        for lang, text in zip((source, target), row, strict=True)
    ]
    subjects = [Titles(dict.fromkeys(names, one.title)) for one in own + others]
    library = GivenPages([*own, *others, *more], subjects, [FLAG])
    (comparison,) = Scanner(load_aligner(), library=library).compare([Subject(own[0], (own[1],))])
    assert not comparison.error
    return comparison


def offered(*arguments, **options):
    (suggestion,) = carry(*arguments, **options).suggestions
    return suggestion


def written(*arguments, **options):
    """The wikitext, about which nothing but the match and the reference may be in doubt."""
    suggestion = offered(*arguments, **options)
    assert checks(suggestion) <= {"uncertain-link", "no-reference", "undated", "unusual"}
    return suggestion.changes[0].new


def refusals(*arguments, **options):
    comparison = carry(*arguments, **options)
    assert not comparison.suggestions
    return {row.check for row in comparison.left_out}


def rows_of(values, source_form, target_form):
    return [(source_form.format(value), target_form.format(value)) for value in values]


@pytest.mark.parametrize("source_form", ["{}", "File:{}", "[[File:{}|90px|The [[flag]] of it]]"])
@pytest.mark.parametrize(
    ("target_form", "expected"),
    [
        ("{}", FLAG),
        ("Bild:{}", f"Bild:{FLAG}"),
        ("[[Bild:{0}|border|125px|A caption of {0}]]", f"[[Bild:{FLAG}|125px|border]]"),
    ],
)
def test_a_file_takes_the_prevailing_form(source_form, target_form, expected):
    odd = ("Odd.png", "[[Image:Odd.png|30px]]")
    rows = [odd, *rows_of(["A.svg", "B.svg", "C.svg"], source_form, target_form)]
    assert written(source_form.format(FLAG), rows) == expected


def test_a_map_is_a_row_though_its_size_is_not():
    rows = rows_of(["A.svg", "B.svg", "C.svg"], "{}", "{}")
    assert written(FLAG, rows, name="image_map") == FLAG
    assert not carry("250px", rows_of(["200px", "220px"], "{}", "{}"), name="map_size").suggestions


def test_text_under_a_file_is_its_caption_and_is_not_carried():
    suggestion = offered(
        f"[[File:{FLAG}|90px]]<br>Until 1990", rows_of(["A.svg", "B.svg", "C.svg"], "{}", "{}")
    )
    assert suggestion.changes[0].new == FLAG and "qualifier" in checks(suggestion)


@pytest.mark.parametrize(
    "source",
    [
        "[[File:{{{image}}}|200px]]",
        '<templatedata>{"params": {"image": {"type": "wiki-file-name"}}}</templatedata>',
    ],
)
def test_the_template_shows_that_it_takes_a_bare_name_where_no_article_does(source):
    assert refusals(FLAG, [], name="image") == {"no-example"}
    assert written(FLAG, [], name="image", more=[Page(WIKI, "Template:Infobox thing", source)]) == FLAG


@pytest.mark.parametrize(
    ("value", "others", "source_form", "target_form", "expected"),
    [
        ("+49", [33, 44, 380], "+{}", "{}", "49"),
        ("+49", [33, 44, 380], "+{}", "00{}", "0049"),
        ("49", [33, 44, 380], "{}", "+{}", "+49"),
        ("+7", [33, 44, 380], "+{}", "+{}", "+7"),
        (".de", ["fr", "uk", "ua"], ".{}", "[[.{}]]", "[[.de]]"),
        ("[[.de]]", ["fr", "uk", "ua"], "[[.{}]]", ".{}", ".de"),
        ("BWP", ["EUR", "USD", "UAH"], "{}", "{}", "BWP"),
        ("[[Botswana pula|BWP]]", ["EUR", "USD", "UAH"], "{}", "{}", "BWP"),
        ("-5", [1, 2, 3], "+{}", "+{}", "-5"),
    ],
)
def test_a_code_takes_the_prevailing_form(value, others, source_form, target_form, expected):
    assert written(value, rows_of(others, source_form, target_form)) == expected


def test_a_bare_code_gains_no_plus_unless_its_like_have_one_elsewhere():
    suggestion = offered("495", [("", "+33"), ("", "+44")], name="calling_code")
    assert suggestion.changes[0].new == "495" and "code-style" in checks(suggestion)


def test_a_number_plate_is_no_domain():
    rows = [("", ".fr"), ("", ".uk"), ("", ".ua")]
    assert refusals("AFG", rows, name="iso_code") == {"unlike-examples"}


@pytest.mark.parametrize(
    ("examples", "expected"),
    [(["UTC+1", "UTC+2"], "UTC+5:30"), (["[[UTC+01:00]]", "[[UTC+02:00]]"], "[[UTC+05:30]]")],
)
def test_an_offset_is_carried_though_a_time_zones_name_is_not(examples, expected):
    rows = list(zip(["+1", "+2"], examples, strict=True))
    assert written("+5:30", rows, name="time_zone") == expected
    assert refusals("[[India Standard Time]]", rows, name="time_zone") == {"local"}
    assert refusals("+5:30", [("", "CET"), ("", "EET")], name="time_zone") == {"no-example"}


DATES = [
    ("13 March 1901", "13 kevad 1901 ar"),
    ("14 March 1902", "14 kevad 1902 ar"),
    ("15 July 1903", "15 suvi 1903 ar"),
    ("16 July 1904", "16 suvi 1904 ar"),
    ("17 October 1905", "17 oktobar 1905 ar"),
    ("18 December 1906", "18 talv 1906 ar"),
]


@pytest.mark.parametrize(
    ("english", "own"), [("2 July 1960", "2 suvi 1960 ar"), ("21 October 1960", "21 oktobar 1960 ar")]
)
def test_months_and_idle_words_are_learned_from_dates_that_agree(english, own):
    assert written(english, DATES) == own
    assert written(own, [row[::-1] for row in DATES], source=WIKI, target="en") == english


def test_one_date_does_not_teach_an_unfamiliar_month():
    assert refusals("2 December 1960", DATES) == {"no-date-style"}
    assert refusals("2 talv 1960 ar", [row[::-1] for row in DATES], source=WIKI, target="en") == {
        "unreadable"
    }


def test_a_months_name_of_several_words_is_swapped_whole():
    rows = [(f"{day} March 1901", f"[[{day} de març]] de 1901") for day in (13, 14, 15)]
    assert written("2 August 1960", rows, target="ca") == "[[2 d’agost]] de 1960"


def test_a_line_that_the_parameter_usually_has_beside_its_date_is_shown_and_not_carried():
    rows = [(f"from [[Spain]]<br>{english}", own) for english, own in DATES]
    suggestion = offered("from [[France]]<br>2 July 1960", rows)
    assert suggestion.changes[0].new == "2 suvi 1960 ar" and "qualifier" in checks(suggestion)
    assert refusals("claimed by [[France]]<br>2 July 1960", rows) == {"unreadable"}


AREAS = [28748, 652864, 83871, 30528]


def grouped(figure, sign):
    return f"{figure:,}".replace(",", sign)


def test_a_bare_figures_unit_is_learned_from_figures_that_agree():
    rows = [(f"{area:,} km²", grouped(area, " ")) for area in AREAS]
    assert written("176,215 km²", rows) == "176 215"
    assert written("1,200,000 ha", rows) == "12 000"
    assert written("176 215", [row[::-1] for row in rows], source=WIKI, target="en") == "176,215 km²"


def test_the_parameters_other_figures_settle_a_point_before_three_digits():
    rows = [(grouped(area, "."), f"{area} km²") for area in AREAS]
    assert written("176.215", rows, source=WIKI, target="en") == "176215 km²"
    both_ways = [*rows, ("1.234", "1.2340 km²")]
    assert refusals("176.215", both_ways, source=WIKI, target="en") == {"ambiguous"}


@pytest.mark.parametrize(
    ("value", "word", "expected"),
    [
        ("$79,130,000,000", "billion", "$79.13 billion"),
        ("$1.75 trillion", "[[billion]]", "$1.75 [[trillion]]"),
        ("$2,582,527 million", "billion", "$2582.527 billion"),
        ("$40 billion", "gazil", "$40 gazil"),
    ],
)
def test_a_large_sum_keeps_the_wikis_scale_word(value, word, expected):
    rows = rows_of(["12.5", "34.7", "56.9"], "${} billion", "${} " + word)
    assert written(value, rows, name="revenue") == expected


def test_a_scale_word_is_read_once_it_is_learned():
    rows = rows_of(["12.5", "34.7", "56.9"], "${} gazil", "${} billion")
    assert written("$40 gazil", rows, name="revenue", source=WIKI, target="en") == "$40 billion"


def test_an_exact_sum_is_not_rounded_to_fit_and_the_editor_is_told():
    rows = rows_of(["12.5", "34.7", "56.9"], "${} billion", "${} billion")
    assert "number-style" in checks(offered("$79,131,234,567", rows, name="revenue"))


def test_a_parameter_goes_by_the_alias_that_articles_use():
    calls = [find_infobox(page("en", "name = A", "pop = 120", "area = 5").wikitext, "en")]
    documented = {"params": {"population": {"aliases": ["people", "pop"]}, "mayor": {"aliases": ["head"]}}}
    schema = gather(calls, "en", templatedata=documented)
    assert set(schema.parameters) == {"name", "pop", "area", "mayor"}
    assert schema.canonical("population") == schema.canonical("people") == "pop"


def test_a_file_that_the_box_shows_elsewhere_is_not_offered_again():
    library = [page("de", "bild = A.svg", title="Other")]
    target = page("de", "bild = ", f"karte = [[Datei:{FLAG}|200px]]")
    assert "already-there" in left_out(target, page("en", f"image = {FLAG}"), library=library)


@pytest.mark.parametrize(("miles", "is_stale"), [("11,787", False), ("10,000", True)])
def test_a_figure_that_articles_give_in_two_units_is_offered_beside_its_twin(miles, is_stale):
    library = [
        page("en", f"area_km2 = {n}590", f"area_sq_mi = {n}000", title=f"Other {n}") for n in (2, 3, 4)
    ]
    target = page("en", "area_km2 = ", f"area_sq_mi = {miles}")
    suggestions = compare(target, page("simple", "area_km2 = 30,528"), library=library).suggestions
    (suggestion,) = (one for one in suggestions if one.changes[0].parameter == "area_km2")
    assert ("stale-dependent" in checks(suggestion)) == is_stale


def test_a_parameter_that_is_documented_to_take_a_title_gets_no_link():
    documented = '<templatedata>{"params": {"hauptstadt": {"type": "wiki-page-name"}}}</templatedata>'
    library = [*linked("en", "de", ("Vienna", "Wien")), Page("de", "Template:Infobox thing", documented)]
    suggestion = only(page("de", "hauptstadt = "), page("en", "capital = [[Vienna]]"), library=library)
    assert suggestion.changes[0].new == "Wien"
