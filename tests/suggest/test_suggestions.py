"""What is offered, what is left out, and why."""

import pytest

from pipeline.align.matches import Experience
from pipeline.align.methods import load_aligner
from pipeline.jsonlines import BadInput
from pipeline.page import Page
from pipeline.policy import Policies, load_policies, opts_out
from pipeline.scan import Scanner, Subject
from pipeline.suggestion import EditType, Result, Rule, Tier
from tests.suggest.helpers import NEW, OLD, checks, compare, left_out, only, page, patched

OLD_TOWN = page("es", "población = 9100", "población_año = 2011", f"población_post = {OLD}")
NEW_TOWN = page("de", f"Einwohner = 8.740{NEW}", "Stand = 31. Dezember 2023")


def test_a_figure_its_year_and_its_reference_move_together():
    suggestion = only(OLD_TOWN, NEW_TOWN)
    assert [change.new for change in suggestion.changes] == ["8740", "2023", NEW]
    assert (suggestion.rule, suggestion.tier, suggestion.proposed) == (Rule.TIME, Tier.READY, "8740 (2023)")


def test_an_old_reference_never_stays_on_a_new_value():
    assert OLD not in patched(OLD_TOWN, page("de", "Einwohner = 8.740", "Stand = 2023"))


def test_rows_that_cannot_be_carried_say_why():
    source = page("en", "name = Arvo", "capacity = 5,000", "population = {{Latest census}}")
    assert left_out(page("nl", "naam = Arvo", "inwoners = 12"), source) == {"no-parameter", "computed"}


@pytest.mark.parametrize("value", ["{{Population Arvo}}", "auto", "{{#property:P1082}}"])
def test_a_computed_value_is_left_alone(value):
    assert left_out(page("en", f"population = {value}"), NEW_TOWN) == {"computed"}


def test_a_call_that_leaves_all_to_wikidata_is_left_alone():
    library = [page("fr", "population = 5", title="Other")]
    assert left_out(Page("fr", "Arvo", "{{Infobox thing}}"), NEW_TOWN, library=library) == {"computed"}


def test_a_doubted_or_ambiguous_source_is_not_carried():
    blank = page("nl", "inwoners = ")
    assert left_out(blank, page("en", "population = 16,814{{citation needed}}")) == {"doubted"}
    assert left_out(blank, page("en", "population = 16.814")) == {"ambiguous"}


def test_a_value_never_lands_in_the_opposite_parameter():
    target = page("fr", "date de naissance = 3 mai 1901", "lieu de décès = ")
    assert left_out(target, page("en", "birth_date = 3 May 1901", "birth_place = [[Arvo]]")) == {
        "no-parameter"
    }


@pytest.mark.parametrize(
    ("source", "target"), [("religion", "religie"), ("net_worth", "vermogen"), ("caste", "kaste")]
)
def test_sensitive_fields_are_not_offered(source, target):
    assert left_out(page("nl", f"{target} = "), page("en", f"{source} = US$5 million{NEW}")) == {"sensitive"}


def test_an_operator_changes_policy_for_one_wiki(tmp_path):
    (tmp_path / "policy.toml").write_text('[NL]\nsensitive = []\n[es]\nnever_change = ["población"]')
    policies = load_policies(tmp_path / "policy.toml")
    assert only(page("nl", "vermogen = "), page("en", "net_worth = US$5 million"), policies=policies).proposed
    assert left_out(OLD_TOWN, NEW_TOWN, policies=policies) == {"policy"}
    assert policies["fr"] == Policies()["fr"]


@pytest.mark.parametrize(
    "text", ["[es]\nsensitve = []", "[es]\nsensitive = ['faith']", "recent_days = 3", "[es"]
)
def test_a_mistake_in_the_policy_is_named(tmp_path, text):
    (tmp_path / "policy.toml").write_text(text)
    with pytest.raises(BadInput, match=r"policy\.toml"):
        load_policies(tmp_path / "policy.toml")


@pytest.mark.parametrize(
    ("text", "refuses"),
    [
        ("{{nobots}}", True), ("{{Bots|deny=all}}", True), ("{{bots|deny=OtherBot, EditAssist}}", True),
        ("{{bots|allow=OtherBot}}", True), ("{{bots|allow=none}}", True), ("{{bots}}", False),
        ("{{bots|deny=OtherBot}}", False), ("{{bots|allow=all}}", False), ("<!-- {{nobots}} -->", False),
    ],
)  # fmt: skip
def test_opting_out(text, refuses):
    assert opts_out(text) == refuses


def test_pages_that_cannot_be_compared_say_so():
    assert compare(page("es", "a = 1", protected=True), NEW_TOWN).result == Result.PROTECTED
    assert compare(page("es", "a = 1", body="{{nobots}}"), NEW_TOWN).result == Result.OPTED_OUT
    assert compare(Page("es", "Arvo", "Texto."), NEW_TOWN).result == Result.NO_INFOBOX
    assert list(compare(Page("es", "Arvo", "Texto."), NEW_TOWN).sources) == ["de"]
    assert compare(OLD_TOWN, Page("de", "Arvo", "Text.")).result == Result.NO_COUNTERPART


@pytest.mark.parametrize(("born", "blocked"), [("3 May 1971", True), ("3 May 1871", False)])
def test_a_person_who_may_be_alive_needs_a_reference(born, blocked):
    suggestion = only(page("en", f"birth_date = {born}", "height = "), page("de", "Größe = 1,80 m"))
    assert suggestion.blocked == blocked
    assert "no-reference" in checks(suggestion)


def test_dependent_values_left_stale_are_named():
    town = page("en", "population = 9,100 (2011)", "population_density_km2 = 91")
    assert "stale-dependent" in checks(only(town, NEW_TOWN))
    person = page("en", "birth_date = {{birth date and age|1971|5|3}}", "death_date = ")
    assert "stale-dependent" in checks(only(person, page("nl", f"sterfdatum = 9 juni 2025{NEW}")))


def test_a_figure_a_thousand_times_off_is_flagged():
    assert "magnitude" in checks(only(page("en", "population = 8,740,000 (2011)"), NEW_TOWN))


def test_arrows_stay_in_the_target_and_do_not_travel():
    target = page("en", "revenue = {{decrease}} €3 million (2011)<!-- audited only -->")
    suggestion = only(target, page("fr", "chiffre d'affaires = {{augmentation}} 4 millions € (2023)"))
    assert suggestion.changes[0].new == "{{decrease}} €4 million (2023)<!-- audited only -->"
    assert "hidden-comment" in checks(suggestion)


def test_a_missing_row_goes_to_its_usual_place_in_the_usual_style():
    other = page("it", "nome = B", "fondazione = [[2 giugno]] [[1950]]", "sito = b.example", title="B")
    target = page("it", "nome = Arvo", "sito = a.example")
    assert (
        patched(target, page("en", "founded = 4 May 1998"), library=[other])
        == page("it", "nome = Arvo", "fondazione = [[4 maggio]] [[1998]]", "sito = a.example").wikitext
    )


LINKED = [
    Page("en", "Jazz", "", langlinks={"fr": "Jazz"}),
    Page("en", "Blues", "", langlinks={"fr": "Blues (musique)"}),
    Page("en", "Soul", "", langlinks={"fr": "Soul"}),
    Page("en", "Ska", "", langlinks={"fr": "Ska"}),
    Page("fr", "Jazz", ""),
    Page("fr", "Musique jazz", "#REDIRECT [[Jazz]]"),
    Page("fr", "Blues (musique)", ""),
    Page("fr", "Soul", "__DISAMBIG__"),
]


def test_appending_adds_only_what_is_really_missing():
    target = page("fr", "genre = [[Musique jazz|swing]]")
    suggestion = only(target, page("en", "genre = [[Jazz]], [[Blues]]"), library=LINKED)
    assert suggestion.edit_type == EditType.APPEND
    assert suggestion.changes[0].new == "[[Musique jazz|swing]], [[Blues (musique)|Blues]]"


@pytest.mark.parametrize("link", ["[[Soul]]", "[[Ska]]", "[[Funk]]"])
def test_links_go_only_to_articles_that_exist(link):
    assert left_out(page("fr", "genre = "), page("en", f"genre = {link}"), library=LINKED) == {"no-article"}


def test_a_plain_word_is_not_made_a_link_and_the_editor_gets_an_empty_box():
    suggestion = only(page("fr", "genre = "), page("en", "genre = Jazz"), library=LINKED)
    assert (suggestion.proposed, suggestion.origin.value, suggestion.blocked) == ("", "Jazz", True)


def test_a_file_not_known_to_be_on_commons_stays():
    assert left_out(page("fr", "logo = "), page("en", "logo = Arvo.svg")) == {"not-on-commons"}


def test_an_editor_s_verdict_outranks_the_glossary():
    mapping = only(OLD_TOWN, NEW_TOWN).mapping
    marks = {mapping: Experience(verdict=False)}
    assert "not-same-field" in left_out(OLD_TOWN, NEW_TOWN, recall=lambda _: marks)


def test_one_page_that_breaks_the_reader_fails_alone():
    broken = Page("es", "Deep", "{{Infobox|a=" + "{{b|" * 99 + "}}" * 100)
    found = Scanner(load_aligner()).compare([Subject(broken, (NEW_TOWN,)), Subject(OLD_TOWN, (NEW_TOWN,))])
    assert [comparison.result for comparison in found] == [Result.FAILED, Result.SUGGESTIONS]
    assert "nested" in found[0].error


def test_of_two_like_parameters_the_one_that_similar_articles_use_is_filled():
    source, target = page("en", "number of students = 26,402"), page("ru", "ректор = А", "город = Б")
    school = page("ru", "директор = В", "студентов = 300", title="Школа")
    university = page("ru", "ректор = Д", "город = Е", "число студентов = 5000", title="Вуз")
    unlike = page("ru", "декан = Г", "число студентов = 900", title="Колледж")
    assert left_out(target, source, library=[school, unlike]) == {"two-parameters"}
    assert only(target, source, library=[school, university]).changes[0].parameter == "число студентов"
