import pytest

from pipeline.checks import revise, search_links
from pipeline.suggestion import Tier
from pipeline.write.patch import build_patch
from tests.suggest.helpers import NEW, OLD, checks, compare, only, page, patched, review

CITE = "<ref>{{Internetquelle |url=https://example.org/new |titel=Zahlen {{!}} 2023 |hrsg=[[Amt]] |datum=3. Mai 2024}}</ref>"


def town(reference="", body="Text."):
    return page("en", f"population = 9,100 (2011){reference}", body=body)


def source(reference=NEW, body="Text."):
    return page("de", f"Einwohner = 8.740{reference}", "Stand = 2023", body=body)


def test_a_citation_is_converted_whole_or_not_at_all():
    with_template = only(town(body="A.<ref>{{cite web|url=http://a.example|title=A}}</ref>"), source(CITE))
    assert with_template.reference.wikitext == (
        "<ref>{{cite web |url=https://example.org/new |title=Zahlen &#124; 2023 |publisher=Amt |date=2024-05-03}}</ref>"
    )
    plain = only(town(), source(CITE)).reference.wikitext
    assert plain == "<ref>[https://example.org/new Zahlen &#124; 2023], Amt, 2024-05-03</ref>"


@pytest.mark.parametrize(
    "use", ["<ref name=amt/>", "<ref name='amt' />", '<REF NAME="amt"></REF>', "{{r|amt}}"]
)
def test_a_named_reference_is_found_anywhere_in_the_source(use):
    body = '<references>\n<ref name="amt">[https://example.org/new New]</ref>\n</references>'
    assert only(town(), source(use, body)).reference.wikitext == NEW


def test_a_name_that_the_target_uses_does_not_clash():
    target = town(body='A.<ref name="amt">[https://example.org/other Other]</ref>')
    assert patched(target, source(NEW.replace("<ref>", '<ref name="amt">'))).count("amt") == 1


def test_an_equal_reference_is_reused():
    target = town(body='A.<ref name="count">{{cite web|url=http://www.example.org/new/|title=N}}</ref>')
    assert only(target, source()).reference.wikitext == '<ref name="count" />'


def test_one_source_behind_two_values_is_written_once():
    target = page("en", "founded = ", "pages = ")
    text = patched(target, page("de", f"Gründung = 1921{NEW}", f"Seiten = 312{NEW}"))
    assert (text.count("example.org/new"), text.count("<ref name=")) == (1, 2)


@pytest.mark.parametrize(
    "url",
    [
        "https://de.wikipedia.org/wiki/Arvo",
        "https://www.wikidata.org/wiki/Q1",
        "https://web.archive.org/web/2020/https://en.m.wikipedia.org./wiki/Arvo",
        "https://arvo.fandom.com/wiki/Arvo",
    ],
)
def test_a_wiki_is_never_cited(url):
    context, suggestion = review(town(), source(f"<ref>[{url} Arvo]</ref>"))
    assert suggestion.reference is None and url not in suggestion.changes[0].new
    assert "bad-reference" in checks(revise(context, suggestion, reference=url))


@pytest.mark.parametrize("use", ['<ref name="old" />', "{{r|old}}"])
def test_a_reference_that_the_body_reuses_moves_there(use):
    defined = OLD.replace("<ref>", '<ref name="old">')
    assert patched(town(defined, f"One.{use} Two.{use}"), source()).endswith(f"One.{defined} Two.{use}")


def test_a_listed_reference_goes_with_its_last_use():
    body = 'A.<ref name="b" />\n{{Reflist|refs=\n<ref name="old">Old</ref>\n<ref name="b">B</ref>\n}}'
    text = patched(town('<ref name="old" />', body), source())
    assert text.endswith('{{Reflist|refs=\n<ref name="b">B</ref>\n}}')


@pytest.mark.parametrize(
    ("given", "written"),
    [
        (" https://example.org/a|b ", "[https://example.org/a%7Cb example.org]"),
        ("doi:10.1000/xyz", "[https://doi.org/10.1000/xyz doi:10.1000/xyz]"),
        ("isbn 978 3 16 148410 0", "ISBN 978-3-16-148410-0"),
    ],
)
def test_an_editor_supplies_the_missing_reference(given, written):
    revised = revise(*review(town(), source("")), reference=given)
    assert revised.tier == Tier.READY
    assert revised.changes[0].new == f"8,740 (2023)<ref>{written}</ref>"


def test_an_editor_s_reference_replaces_the_carried_one_in_its_own_parameter():
    target = page("en", "population = 9,100 (2011)", "population_footnotes = ")
    for carried in (NEW, ""):
        revised = revise(*review(target, source(carried)), reference="https://example.org/mine")
        text = build_patch(target, [revised]).apply(target.wikitext)
        assert "population_footnotes = <ref>[https://example.org/mine" in text and "/new" not in text


@pytest.mark.parametrize("given", ["my own memory", "javascript:alert(1)", "978-3-16-148410-1"])
def test_what_is_no_reference_blocks_saving(given):
    assert revise(*review(town(), source("")), reference=given).blocked


def test_an_edited_value_goes_through_the_same_checks():
    context, suggestion = review(town(), source())
    assert checks(revise(context, suggestion, {"population": "8,741 (2023)"})) == {
        "no-reference",
        "not-the-source",
    }
    assert checks(revise(context, suggestion, {"population": f"many (2023){NEW}"})) == {"other-kind"}
    assert revise(context, suggestion, {"population": "8,741}}"}).blocked
    assert revise(context, suggestion, {"population": "8,741<ref name=none/>"}).blocked
    assert revise(context, suggestion, {"population": NEW}).blocked
    assert revise(context, suggestion, {"other": "x"}).changes == suggestion.changes


def test_search_links_hold_the_subject_as_text():
    target = page("en", "population = 9,100 (2011)", title="A&B")
    links = search_links(target, compare(target, source("")).suggestions[0])
    assert links and all("A%26B" in url and url.startswith("https://") for _, url in links)
