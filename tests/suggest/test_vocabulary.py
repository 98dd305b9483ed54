"""Words, names and links, written as the two wikis' other articles show."""

import pytest

from pipeline.policy import Policies
from pipeline.suggestion import RowCounts
from tests.suggest.helpers import checks, compare, left_out, linked, only, page

FORMS = [("Republic", "Republik")] * 3 + [("Monarchy", "Monarchie")] * 2
WORDING = {"rare-wording", "same-spelling", "wikidata-label", "translated", "no-value"}


def articles(values, source="genre", target="Genre", template="Infobox thing"):
    """One subject for each pair of values."""
    for number, (english, german) in enumerate(values):
        title = f"{template} {source} {number}"
        yield page("en", f"{source} = {english}", title=title, template=template, langlinks={"de": title})
        yield page("de", f"{target} = {german}", title=title, template=template)


def offer(value, values, *more, current="", **options):
    library = [*articles(values), *more]
    return only(page("de", f"Genre = {current}"), page("en", f"genre = {value}"), library=library, **options)


def written(value, values, *more, **options):
    return offer(value, values, *more, **options).changes[0].new


class Eavesdropper:
    def __init__(self):
        self.heard = []

    def translate(self, texts, source, target):
        self.heard += texts
        return [text.upper() for text in texts]


def test_a_word_that_keeps_standing_opposite_another_is_written_by_rule():
    translator = Eavesdropper()
    suggestion = offer("republic", FORMS, translator=translator)
    assert (suggestion.changes[0].new, suggestion.translated, translator.heard) == ("Republik", False, [])
    assert not checks(suggestion) & WORDING
    assert "“republic” stands opposite “Republik” in 3 other articles." in map(str, suggestion.notes)


@pytest.mark.parametrize(
    "values",
    [
        [("Republic", "Republik")] * 2 + [("Monarchy", "Monarchie")],
        [("Republic", "Republik")] * 3 + [("Republic", "Staat"), ("Monarchy", "Monarchie")],
        [("Republic", "Republik")] * 5,
    ],
    ids=["few", "contradicted", "no contrast"],
)
def test_an_entry_in_doubt_is_offered_with_a_warning(values):
    suggestion = offer("Republic", values)
    assert suggestion.changes[0].new == "Republik" and "rare-wording" in checks(suggestion)


@pytest.mark.parametrize(
    ("word", "values"),
    [
        ("Republic", [("Republic", "Republik"), ("Monarchy", "Monarchie")]),
        ("Republic", [("Republic", "Republik")] * 3 + [("Republic", "Staat")] * 2),
        ("Hamlet", [("Hamlet", "Stadt")] * 3 + [("City", "Stadt")] * 8),
        ("Drama", [("Drama, Comedy", "Schauspiel, Komödie")] * 4),
        ("Unitary", [("Unitary, Republic", "Republik")] * 3 + [("Republic", "Republik")]),
        ("Tier 1", [("Tier 1", "Liga 2")] * 3 + [("Cup", "Pokal")]),
    ],
    ids=["seen once", "contradicted", "default", "always together", "companion", "other figure"],
)
def test_what_merely_occurs_together_is_no_entry(word, values):
    assert offer(word, values).proposed == ""


def test_two_holders_of_one_office_are_no_translation():
    people = [*linked("en", "de", "Ann Old", "Bob New")]
    assert offer("Ann Old", [("Ann Old", "Bob New")] * 4, *people).proposed != "Bob New"


def test_a_list_is_worded_item_by_item_in_the_usual_form():
    values = [
        ("Drama, Comedy", "[[Schauspiel]]<br />[[Komödie]]"),
        ("Comedy, Crime", "[[Komödie]]<br />[[Krimi]]"),
        ("Crime, Drama", "[[Krimi]]<br />[[Schauspiel]]"),
    ]
    assert written("Crime, Comedy", values) == "[[Krimi]]<br />[[Komödie]]"
    assert written("Drama, Crime", values, current="[[Schauspiel]]") == "[[Schauspiel]]<br />[[Krimi]]"


def test_each_parameter_keeps_its_own_translation_and_only_an_undisputed_one_is_lent():
    def other(name, word):
        values = [("Light", word)] * 3 + [(f"Name{letter}",) * 2 for letter in "abcd"]
        return [*articles(values, name, name, template=f"Infobox {name}")]

    own = [("Light", "Leicht")] * 3 + [("Heavy", "Schwer")]
    assert written("Light", own, *other("colour", "Hell")) == "Leicht"
    lent = offer("Light", FORMS, *other("colour", "Hell"))
    assert lent.proposed == "Hell" and "rare-wording" in checks(lent)
    assert offer("Light", FORMS, *other("colour", "Hell"), *other("weight", "Leicht")).proposed == ""


def test_a_word_is_not_taken_from_its_namesake():
    values = [("[[Georgia (country)|Georgia]]", "Georgien")] * 3 + [("[[Peru]]", "Peru")]
    assert written("[[Georgia (country)|Georgia]]", values) == "Georgien"
    source = page("en", "genre = [[Georgia (state)|Georgia]]")
    assert left_out(page("de", "Genre ="), source, library=[*articles(values)]) == {"no-article"}


def test_two_texts_that_the_vocabulary_knows_agree():
    def rows(german, values):
        target = page("de", f"Genre = {german}", langlinks={"en": "Arvo"})
        source = page("en", "genre = Monarchy")
        comparison = compare(target, source, library=[*articles(values), target, source])
        return comparison.rows, [row.check for row in comparison.left_out]

    assert rows("Monarchie", FORMS) == (RowCounts(agree=1), [])
    assert rows("Republik", FORMS) == (RowCounts(not_compared=1), ["not-comparable"])
    # The article itself is not the second witness.
    assert rows("Monarchie", FORMS[:4])[0] == RowCounts(not_compared=1)


def test_a_policy_without_free_text_takes_no_words():
    policies = Policies({"de": {"free_text": False}})
    pair = page("de", "Genre ="), page("en", "genre = Republic")
    assert left_out(*pair, library=[*articles(FORMS)], policies=policies) == {"free-text"}


COUNTRIES = [*linked("en", "de", ("Spain", "Spanien"), ("Greek language", "Griechische Sprache"))]


def shown_as(*examples):
    return [(f"[[Other {chr(65 + number)}]]", text) for number, text in enumerate(examples)]


@pytest.mark.parametrize(
    ("value", "values", "expected"),
    [
        ("[[Spain]]", shown_as("[[Peru]]", "Chile", "Mali"), "[[Spanien]]"),
        ("[[Spain]]", shown_as("Peru", "Chile", "Mali", "Togo", "Oman", "Kuba", "[[Irak]]"), "Spanien"),
        ("[[Spain]]", shown_as("''[[Peru]]''", "''[[Chile]]''"), "''[[Spanien]]''"),
        ("[[Spain]]", shown_as("[[peru]]", "[[chile]]", "[[mali]]"), "[[spanien]]"),
        ("[[Spain]]", shown_as(*["{{flagicon|ESP}} [[Spanien]]"] * 2), "{{flagicon|ESP}} [[Spanien]]"),
        ("[[Spain]]", shown_as("{{flagicon|ESP|1939}} [[Spanien]]"), "[[Spanien]]"),
        ("[[Spain]]", [("[[Spain]]", "{{ESP}}")] * 3 + [("[[Peru]]", "{{PER}}")], "{{ESP}}"),
        ("[[Spain]]", [("[[Spain]]", "ES")] * 3 + [("[[Peru]]", "PE")], "ES"),
        ("[[Spain]] (€)", shown_as("[[Peru]]"), "[[Spanien]]"),
        ("[[Spain]] (€)", shown_as("[[Peru]] ($)"), "[[Spanien]] (€)"),
        ("[[Spain]] (1990–1995)", shown_as("[[Peru]]"), "[[Spanien]] (1990–1995)"),
        ("[[Spain]] (disputed)", shown_as("[[Peru]]"), ""),
        (
            "[[Greek language|Greekish]]",
            shown_as(*["[[Griechische Sprache|Griechisch]]"] * 2),
            "[[Griechische Sprache|Griechisch]]",
        ),
        (
            "[[Greek language]]",
            shown_as("[[Dänische Sprache|Dänische]]", "[[Finnische Sprache]]", "[[Irische Sprache]]"),
            "[[Griechische Sprache]]",
        ),
        (
            "[[Greek language|Hellenic]]",
            [("[[Greek language|Hellenic]]", "[[Griechische Sprache]]")] * 2,
            "[[Griechische Sprache]]",
        ),
    ],
)
def test_a_link_takes_the_prevailing_shape(value, values, expected):
    assert written(value, values, *COUNTRIES) == expected


def test_a_plain_name_is_linked_as_the_source_page_links_it():
    source = page("en", "genre = Spain", body="It is in [[Spain]].")
    suggestion = only(page("de", "Genre ="), source, library=[*articles(shown_as("[[Peru]]")), *COUNTRIES])
    assert suggestion.changes[0].new == "[[Spanien]]"
    assert written("Spain", shown_as("[[Peru]]"), *COUNTRIES) == ""


NAMES = [(name, name) for name in ("Ann Berg", "Bo Lind", "Cy Holm", "Di Dahl", "Ed Falk")]


def test_names_that_both_wikis_write_alike_are_not_translated():
    translator = Eavesdropper()
    sure = offer("Fay Strand", NAMES, translator=translator)
    assert sure.proposed == "Fay Strand" and not checks(sure) & WORDING
    assert "same-spelling" in checks(offer("Fay Strand", NAMES[:3], translator=translator))
    assert not translator.heard
    assert offer("Fay Strand", FORMS, translator=translator).translated


def test_a_name_stays_without_shared_subjects_if_its_parameter_seldom_repeats_a_value():
    def others(values):
        return [page("en", f"genre = {value}", title=f"Town {at}") for at, value in enumerate(values)]

    assert "same-spelling" in checks(offer("Fay Strand", [], *others(name for name, _ in NAMES)))
    assert offer("Lord Provost", [], *others(["Mayor"] * 5)).proposed == ""


def test_a_subject_without_an_article_is_translated_unless_it_is_a_name():
    translator = Eavesdropper()
    assert offer("[[Sea shanty]]", [], translator=translator).translated
    pair = page("de", "Genre ="), page("en", "genre = [[Fay Strand]]")
    assert (left_out(*pair, translator=translator), translator.heard) == ({"no-article"}, ["Sea shanty"])


@pytest.mark.parametrize("value", ["250px", "#ffcc00", "—", "ABC", "map_2"])
def test_sizes_codes_and_markup_reach_no_translator_and_give_no_empty_box(value):
    translator = Eavesdropper()
    pair = page("de", "Genre ="), page("en", f"genre = {value}")
    assert left_out(*pair, library=[*articles(FORMS)], translator=translator) <= {"no-words"}
    assert not translator.heard


def test_a_native_name_is_not_translated_with_the_words_beside_it():
    translator = Eavesdropper()
    assert written("Ελευθερία<br />Freedom", FORMS, translator=translator) == "Ελευθερία<br />FREEDOM"
    pair = page("de", "Genre ="), page("en", "genre = Ελευθερία")
    assert left_out(*pair, translator=translator) == {"no-words"}
    assert translator.heard == ["Freedom"]


def test_a_parameter_that_holds_its_articles_title_gets_this_wikis_title():
    library = [page("de", f"Genre = {title}", title=title) for title in ("Peru", "Chile", "Mali")]
    pair = page("de", "Genre =", title="Spanien (Staat)"), page("en", "genre = Spain", title="Spain")
    assert only(*pair, library=library).proposed == "Spanien"


def test_a_sensitive_row_reaches_no_translator():
    translator = Eavesdropper()
    pair = page("de", "Religion ="), page("en", "religion = Old belief")
    assert (left_out(*pair, translator=translator), translator.heard) == ({"sensitive"}, [])
