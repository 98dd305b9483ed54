"""Learning what unlisted value templates show, on a real MediaWiki."""

from dataclasses import replace

import pytest

from pipeline.learn.lessons import Lessons
from pipeline.learn.sites import learn_site
from pipeline.learn.store import MemoryStore
from pipeline.page import Page
from pipeline.read.shown import shown
from pipeline.suggestion import Tier
from pipeline.wiki.client import Wiki
from pipeline.wiki.errors import ApiError
from pipeline.wiki.expanding import expand
from tests.suggest.helpers import NEW, OLD, checks, compare, left_out, only, page, patched

TEMPLATES = {
    "Fett": "<b>{{{1}}}</b><noinclude>Doku {{PAGENAME}}</noinclude>",
    "Zahl gruppiert": "{{formatnum:{{{1}}}}}",
    "Qkm": "{{formatnum:{{{1}}}}}&nbsp;km²",
    "Gelinkt": "[[{{{1}}}|{{{2|{{{1}}}}}}]]",
    "Sortiert": '<span style="display:none">{{padleft:{{{1}}}|12}}</span>{{{1}}}',
    "Verdreht": "{{{3}}}. {{{2}}} {{{1}}}",
    "Tagesdatum": "{{#time:j. F Y|{{{1}}}-{{{2}}}-{{{3}}}}}",
    "Mit Alter": '{{{1}}} <span class="noprint">({{#expr:2020-{{{1}}}}} Jahre)</span>',
    "Doppelt": "{{#expr:2*{{{1}}}}}",
    "Betrag": "{{{1}}} {{#switch:{{{2}}}|m=Millionen|{{{2}}}}}",
    "Jahr alt": "{{{1}}}{{#ifexpr:{{{1}}}>1200 and {{{1}}}<1300|&#32;v. Chr.}}",
    "Ungefähr so": "etwa {{{1}}}",
    "Lua fett": "{{#invoke:Werte|bold}}",
    "Fähnchen": "[[Datei:Flag of {{{1}}}.svg|20px]]",
    "Sternchen": "[[Bild:Gold star.svg|12px]]",
    "Verlustpfeil": "[[Datei:Decrease2.svg|11px]]",
    "Arvoland": "[[Datei:Flag of Arvoland.svg|20px]] [[Arvoland]]",
    "Belegwunsch": "<sup>[[Project:Belege|Quelle?]]</sup>[[Kategorie:Ohne Beleg|{{PAGENAME}}]]",
    "Still gewartet": "[[Kategorie:Wartung]]",
    "Seitenwartung": "{{#if:{{PAGENAME}}|<sup class=noprint>[toter Link]</sup>}}",
    "Zahl zum Schlüssel": "{{#switch:{{{1}}}|A1=53400|B2=1200}}",
    "Zahl mit Stand": "{{{1}}} (2024)",
    "Zahl oder Wartung": "{{#switch:{{PAGENAME}}|Arvo=53400[[Bild:Pencil.svg|9px]]|[[Kategorie:Leer]]}}",
    "Zahl der Seite": "{{#invoke:Seite|people}}",
    "Stand der Seite": "{{#switch:{{SEITENNAME}}|Arvo=2024}}",
    "Zahl oder Seite": "{{#switch:{{PAGENAME}}|Arvo=53400|{{{1}}}}}",
    "Land der Seite": "{{#switch:{{PAGENAME}}|Arvo=[[Arvoland]]}}",
    "Kaputt": "{{#invoke:Werte|fail}}",
    "Offen": "<table><tr><td><div>{{{1}}}",
    "Teuer": "".join(f"{{{{#ifexist:Seite {number}|a|b}}}}" for number in range(120)),
}
MODULE = """return {
  bold = function(frame) return '<b>' .. frame:getParent().args[1] .. '</b>' end,
  fail = function() error('down') end,
}"""
PAGE_MODULE = "return {people = function() return ({Arvo = 53400})[mw.title.getCurrentTitle().text] end}"


@pytest.fixture(scope="module", autouse=True)
def templates(farm):
    pages = [Page("de", f"Template:{name}", source) for name, source in TEMPLATES.items()]
    pages += [Page("de", "Module:Werte", MODULE), Page("de", "Module:Seite", PAGE_MODULE)]
    pages += [Page("de", "Arvoland", "Text.", langlinks={"en": "Arvia"})]
    farm.load([*pages, Page("en", "Arvia", "Text.", langlinks={"de": "Arvoland"})])


@pytest.fixture
def store(farm):
    learn_site(farm.wikis["de"], store := MemoryStore())
    return store


@pytest.fixture
def options(farm, store):
    return {"wikis": farm.wikis, "store": store}


@pytest.fixture
def requests(monkeypatch):
    """Each request's action, and the title of a parse."""
    sent, call = [], Wiki.call

    def counted(wiki, action, **parameters):
        sent.append((action, parameters.get("title")))
        return call(wiki, action, **parameters)

    monkeypatch.setattr(Wiki, "call", counted)
    return sent


@pytest.fixture
def texts(farm, store):
    def texts_of(*calls):
        renderings = Lessons(farm.wikis["de"], store).renderings(calls)
        return [shown(renderings[call].wikitext, "de").text if call in renderings else None for call in calls]

    return texts_of


def source(value, *lines):
    return page("de", f"Einwohner = {value}{NEW}", *lines)


BLANK = page("en", "population =", "area_km2 = 12")


def test_many_shapes_are_learned_at_once_and_later_calls_cost_nothing(store, requests, texts):
    first = texts("{{Fett|Ulm}}", "{{Qkm|1234.5}}", "{{Verdreht|1971|Mai|3}}", "{{Lua fett|Ulm}}")
    assert first == ["Ulm", "1234.5 km²", "3. Mai 1971", "Ulm"]
    assert [action for action, _ in requests] == ["parse", "query"]
    later = texts("{{fett|[[Bonn]] und so}}", "{{Qkm|7}}", "{{Verdreht|1802|Juni|30}}", "{{Lua fett|Bonn}}")
    assert later == ["Bonn und so", "7 km²", "30. Juni 1802", "Bonn"] and len(requests) == 2


@pytest.mark.parametrize(
    ("first", "later", "text"),
    [
        ("{{Doppelt|0}}", "{{Doppelt|21}}", "42"),
        ("{{Betrag|5|Euro}}", "{{Betrag|5|m}}", "5 Millionen"),
        ("{{Jahr alt|1971}}", "{{Jahr alt|1250}}", "1250 v. Chr."),
        ("{{Tagesdatum|1971|5|3}}", "{{Tagesdatum|1971|3|5}}", "5. März 1971"),
        ("{{Mit Alter|1971}}", "{{Mit Alter|1980}}", "1980 (40 Jahre)"),
        ("{{Sortiert|12}}", "{{Sortiert|345}}", "345"),
        ("{{Gelinkt|Ulm}}", "{{Gelinkt|Ulm|die Stadt}}", "die Stadt"),
    ],
)
def test_one_call_never_makes_a_later_one_misread(requests, texts, first, later, text):
    texts(first)
    assert texts(later) == [text]
    requests.clear()
    assert texts(later) == [text] and not requests


def test_a_lesson_lasts_until_a_page_that_it_uses_changes(farm, store, texts):
    inner = Page("de", "Template:Innen", "{{{1}}} m")
    farm.load([inner, Page("de", "Template:Außen", "{{Innen|{{{1}}}}}")])
    assert texts("{{Außen|5}}", "{{Kommt noch|5}}") == ["5 m", None]
    farm.edit("de", inner.title, "{{{1}}} km")
    farm.load([Page("de", "Template:Kommt noch", "{{{1}}}")])
    assert texts("{{Außen|6}}", "{{Kommt noch|6}}") == ["6 m", None]
    for key in [key for key in store if key.startswith("trusted")]:
        del store[key]
    assert texts("{{Außen|6}}", "{{Kommt noch|6}}") == ["6 km", "6"]


@pytest.mark.parametrize(
    "value",
    ["{{Zahl gruppiert|53400}}", "{{Sortiert|53400}}", "{{Fähnchen|Peru}} 53400", "53400 {{Sternchen}}"],
)
def test_formatting_and_decoration_do_not_cost_the_value(options, value):
    plain, found = only(BLANK, source("53400"), **options), only(BLANK, source(value), **options)
    assert (found.changes, checks(found)) == (plain.changes, checks(plain))


@pytest.mark.parametrize(
    ("value", "check"),
    [
        ("53400{{Belegwunsch}}", "doubted"),
        ("53400{{Still gewartet}}", "doubted"),
        ("53400{{Seitenwartung}}", "doubted"),
        ("{{Verlustpfeil}} 53400", "computed"),
        ("{{Fähnchen|Peru}}", "computed"),
        ("{{Gibt es nicht|53400}}", "computed"),
        ("{{Kaputt|53400}}", "computed"),
        ("{{#property:P1082}}", "computed"),
        ("{{Zahl zum Schlüssel|C3}}", "computed"),
    ],
)
def test_what_is_no_decoration_stops_the_value(options, value, check):
    assert left_out(BLANK, source(value), **options) == {check}


@pytest.mark.parametrize("tag", ["{{Belegwunsch}}", "{{Seitenwartung}}"])
def test_a_tag_in_the_footnote_parameter_stops_the_value_too(options, tag):
    tagged = page("de", "population = 53400", f"population_footnotes = {tag}")
    assert left_out(BLANK, tagged, **options) == {"doubted"}


def test_a_qualifier_that_a_template_adds_counts_as_if_it_were_typed(options):
    typed, learned = (compare(BLANK, source(text), **options) for text in ("etwa 500", "{{Ungefähr so|500}}"))
    assert [one.changes for one in learned.suggestions] == [one.changes for one in typed.suggestions]
    assert learned.left_out == typed.left_out
    assert all(one.tier != Tier.READY for one in learned.suggestions)


@pytest.mark.parametrize(
    "value",
    [
        "{{Zahl zum Schlüssel|A1}}",
        "{{Zahl mit Stand|53400}}",
        "{{Zahl oder Wartung}}",
        "{{Zahl der Seite}}",
        "{{#invoke:Seite|people}}",
        "{{formatnum:{{Zahl der Seite}}}}",
        "{{Fett|{{Zahl der Seite}}}}",
        "{{Zahl oder Seite|17}}",
    ],
)
def test_a_value_from_data_is_used_and_says_so(options, value):
    found = only(BLANK, source(value), **options)
    assert found.proposed.startswith("53,400") and "from-data" in checks(found) and found.tier != Tier.READY


def test_a_template_that_looks_at_its_page_and_shows_its_argument_gives_no_warning(options):
    found = only(BLANK, replace(source("{{Zahl oder Seite|17000}}"), title="Anderswo"), **options)
    assert found.proposed == "17,000" and "from-data" not in checks(found)


def test_a_date_and_a_link_from_data_are_used_too(options):
    target = page("en", "population = 41,000", "population_as_of = 2015", "country =")
    lines = "Einwohner = {{Zahl der Seite}}", "Stand = {{Stand der Seite}}", "Staat = {{Land der Seite}}"
    text = patched(target, page("de", *lines), **options)
    assert "53,400" in text and "= 2024" in text and "[[Arvia]]" in text


def test_a_page_is_rendered_once_and_only_for_a_row_that_could_be_offered(options, requests):
    compare(page("en", "area_km2 = 12"), source("{{Zahl der Seite}}"), **options)
    compare(page("en", "population = {{#property:P1082}}"), source("{{Zahl der Seite}}"), **options)
    assert ("parse", "Arvo") not in requests
    compare(BLANK, source("{{Zahl der Seite}}", "Stand = {{Stand der Seite}}"), **options)
    assert requests.count(("parse", "Arvo")) == 1


NEWER = page("en", f"population = 60,100{NEW}", "population_as_of = 2024")


def old_target(value):
    return page("de", f"Einwohner = {value}{OLD}", "Stand = 2015")


def test_a_target_s_template_that_only_formats_is_replaced(options):
    found = only(old_target("{{Fett|53400}}"), NEWER, **options)
    assert "Fett" not in found.changes[0].new and "template-dropped" not in checks(found)
    assert "template-dropped" in checks(only(old_target("53400 {{Sternchen}}"), NEWER, **options))


@pytest.mark.parametrize(
    "value", ["{{Zahl zum Schlüssel|A1}}", "{{Zahl der Seite}}", "{{Zahl oder Seite|17}}"]
)
def test_a_target_s_template_that_data_feeds_is_left_alone(options, value):
    assert left_out(old_target(value), NEWER, **options) == {"computed"}


def test_a_box_of_very_many_calls_costs_few_requests(options, requests):
    compare(BLANK, source("1", *(f"Zahl{n} = {{{{Doppelt|{n}}}}}" for n in range(500))), **options)
    assert sum(action == "parse" for action, _ in requests) == 2


def test_an_error_or_a_rendering_cut_short_is_not_kept_and_spares_the_others(store, texts):
    before = set(store)
    assert texts("{{Kaputt|1}}", "{{Teuer}}") == [None, None] and set(store) == before
    assert texts("{{Teuer}}", "{{Offen|x}}", "{{Fett|Ulm}}", "{{Qkm|7}}")[2:] == ["Ulm", "7 km²"]


@pytest.mark.parametrize("refused", ["parse", "query"])
def test_a_refusal_teaches_nothing(store, texts, monkeypatch, refused):
    before, call = set(store), Wiki.call

    def refusing(wiki, action, **parameters):
        if action == refused:
            raise ApiError(wiki.host, {"code": "readapidenied"})
        return call(wiki, action, **parameters)

    with monkeypatch.context() as patch:
        patch.setattr(Wiki, "call", refusing)
        assert texts("{{Fett|Ulm}}") == [None] and set(store) == before
    assert texts("{{Fett|Ulm}}") == ["Ulm"]


@pytest.mark.parametrize(
    "argument",
    [
        "<!--",
        "<ref>",
        "<nowiki>",
        "</nowiki>",
        "[[",
        "}}{{",
        "}}}}",
        "{{",
        "-{",
        "\n== a",
        "<div>",
        "<noinclude>",
        "]]",
    ],
)
def test_an_argument_cannot_reach_the_next_call(farm, argument):
    calls = [f"{{{{Fett|{argument}}}}}", "{{Fett|a}}", "{{Fett|--> </ref> b}}", "{{Fett|c}}"]
    expanded = expand(farm.wikis["de"], calls, "Probe").texts
    assert (expanded[calls[1]], expanded[calls[3]]) == ("<b>a</b>", "<b>c</b>")
    assert expanded.get(calls[0]) in (None, f"<b>{argument}</b>")
