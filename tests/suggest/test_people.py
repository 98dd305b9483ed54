import pytest

from pipeline import namespaces
from pipeline.checks import recheck, revise
from pipeline.read.categories import categories_of
from tests.suggest.helpers import only, page, review

HEIGHT = page("de", "Körpergröße = 181 cm")
LIVING = "[[Category:Living people]]"


def is_blocked(lang, *lines, body="", template="Infobox person"):
    return only(page(lang, *lines, "height =", body=body, template=template), HEIGHT).blocked


@pytest.mark.parametrize(
    ("lang", "body"),
    [
        ("en", f"See [[List of unusual deaths]].\n{LIVING}"),
        ("en", "See [[List of unusual deaths]] and [[2020 deaths]]."),
        ("en", "See [[:Category:2020 deaths]]. <!-- [[Category:2020 deaths]] -->"),
        ("en", "[[Category:People acquitted of causing deaths]]"),
        ("en", f"[[Category:2020 deaths]]{LIVING}"),
        ("en", f"[[Category:1850 births]]{LIVING}"),
        ("en", "[[Category:1950 births]][[Category:1952 births]][[Category:2020 deaths]]"),
        ("fr", "[[en:2020 deaths]] Son père :décès en 2020."),
        ("es", "{{NF|1971||Lee, Ann}}"),
        ("fa", "[[رده:زادگان ۱۳۵۰]]"),
    ],
)
def test_nothing_but_a_category_of_the_dead_lifts_the_need_for_a_reference(lang, body):
    assert is_blocked(lang, body=body)


@pytest.mark.parametrize(
    ("lang", "body"),
    [
        ("en", "[[ category : 2020_deaths |Lee]]" + "Text. " * 2_000),
        ("en", f"[[Category:2020 deaths]]<!-- {LIVING} -->"),
        ("en", "[[Category:1850 births]]"),
        ("fr", "[[Catégorie:Décès en mai 2020]]"),
        ("ja", "[[Category:2020年没]]"),
        ("fa", "[[رده:درگذشتگان ۱۳۹۹]]"),
        ("es", "{{NF|1971|2020|Lee, Ann}}"),
        ("it", "{{Bio|Nome=Ann|AnnoNascita=1971|AnnoMorte=2020}}"),
    ],
)
def test_the_dead_need_no_reference(lang, body):
    assert not is_blocked(lang, body=body)


def test_a_category_does_not_say_which_twin_has_died():
    dead = "[[Category:1971 births]][[Category:2020 deaths]]"
    twin = "{{Infobox person\n| name = Bo\n| birth_date = 1971\n| death_date = 2020\n}}\n"
    assert is_blocked("en", "name = Arvo", "birth_date = 1971", body=twin + dead)
    assert not is_blocked("en", "name = Arvo", "birth_date = 1971", body=dead)


def test_a_sign_of_life_outranks_the_signs_of_death():
    assert is_blocked("en", "death_date = 3 May 2020", body=LIVING)
    assert is_blocked("en", "birth_date = {{birth date and age|1971|5|3}}", body="[[Category:2020 deaths]]")
    assert is_blocked("en", "birth_date = 1971", body="[[Category:1940 births]][[Category:2020 deaths]]")


@pytest.mark.parametrize(
    ("lang", "template", "line", "body", "blocked"),
    [
        ("en", "Infobox musical artist", "years_active = 1990–", "", True),
        ("en", "Infobox musical artist", "current_members = Ann Lee", "", False),
        ("en", "Infobox musical artist", "birth_date =", "[[Category:Irish musical duos]]", False),
        ("en", "Infobox musical artist", "current_members = Ann Lee", LIVING, True),
        ("en", "Infobox racehorse", "birth_date = 3 May 2015", "[[Category:2015 racehorse births]]", False),
        ("en", "Infobox ship", "nationality = Irish", "", False),
        ("en", "Infobox team player", "name = Arvo Lee", "", True),
        ("fr", "Infobox Cheval", "date de naissance = 3 mai 2015", "", False),
        ("cs", "Infobox - hokejista", "jméno = Ann Lee", "[[Kategorie:Žijící lidé]]", True),
    ],
)
def test_groups_and_animals_are_not_persons(lang, template, line, body, blocked):
    assert is_blocked(lang, line, body=body, template=template) == blocked


def test_an_official_website_is_its_own_source_and_a_text_in_its_place_is_not():
    context, suggestion = review(
        page("en", "website =", body=LIVING), page("de", "Website = https://a.example")
    )
    assert not suggestion.blocked and not recheck(context, suggestion).blocked
    assert revise(context, suggestion, {"website": "Shut down by the police"}).blocked


def test_a_wiki_s_own_word_for_category_replaces_the_guess(monkeypatch):
    monkeypatch.setattr(namespaces, "_taught", {})
    text = "[[Luokka:A]] [[Teemasivu:B]] [[sv:C]] [[File:D.jpg|E]]"
    assert categories_of(text, "fi") == ("A", "B")
    namespaces.teach_namespaces("fi", {14: ["Luokka"]})
    assert categories_of(text, "fi") == ("A",)
