"""Learning templates, and trying edits out, on a real MediaWiki."""

import re
from dataclasses import replace

import pytest

from editassist.practice import articles
from pipeline.checks import verify
from pipeline.infobox import Role
from pipeline.jsonlines import read_records
from pipeline.learn.lookups import WikiLibrary
from pipeline.learn.store import MemoryStore
from pipeline.page import Page
from pipeline.suggestion import Change, Tier
from tests.research import research_file
from tests.suggest.helpers import NEW, checks, compare, only, page

BOX = "Infobox Prüfort"
MODULE = """
local p = {}
function p.main(frame)
  local args, box = {}, mw.html.create('table'):addClass('infobox')
  for name, value in pairs(frame:getParent().args) do if value ~= '' then args[name] = value end end
  local lang = mw.getContentLanguage()
  local function row(label, value) box:tag('tr'):tag('th'):wikitext(label):done():tag('td'):wikitext(value) end
  local people = args.qa or args.qalt
  if people then
    if not tonumber(people) then return '<strong class="error">Keine Zahl</strong>' end
    row('Einwohner' .. (args.qb and ' (' .. args.qb .. ')' or ''), lang:formatNum(tonumber(people)) .. (args.qc or ''))
  end
  if args.qd then row('Fläche', lang:formatNum(tonumber(args.qd) or 0) .. ' km²') end
  if people and tonumber(args.qd) then row('Bevölkerungsdichte', math.floor(people / args.qd)) end
  if args.qe then row('Gründung', frame:callParserFunction('#time', 'j. F Y', args.qe)) end
  if args.qf then row('Seiten', args.qf) elseif mw.title.getCurrentTitle().text == 'Gefüllt' then row('Seiten', 7) end
  return tostring(box) .. (args.qf == '666' and '[[Category:Prüfen]]' or args.qf == '667' and '[[Category:Wartung]]' or '')
end
return p"""
TEMPLATE = """{{#invoke:Prüfort|main}}<noinclude><templatedata>
{"params": {"qa": {"aliases": ["qalt"]}, "qb": {}, "qc": {}, "qd": {}, "qe": {}, "qf": {}, "qghost": {}}}
</templatedata></noinclude>"""


def town(*lines, title="Prüfstadt", **details):
    return page("de", *lines, template=BOX, title=title, **details)


@pytest.fixture(scope="module")
def store(farm):
    other = town(
        "qa = 51200", "qb = 2019", "qc = <ref>Amt</ref>", "qd = 12.5", "qe = 1921-05-04", "Tippfehler = 1"
    )
    farm.load([Page("de", "Module:Prüfort", MODULE), Page("de", f"Template:{BOX}", TEMPLATE)])
    farm.load([Page("de", "Category:Wartung", "__HIDDENCAT__")])
    farm.load([replace(other, title="Prüfdorf")])
    return MemoryStore()


@pytest.fixture
def wiki_options(farm, store):
    return {"wikis": farm.wikis, "store": store}


def test_a_lua_template_with_opaque_names_is_learned_by_rendering(farm, store):
    schema = WikiLibrary(farm.wikis, store).schemas("de", {BOX: []})[BOX]
    labels = {name: parameter.label for name, parameter in schema.parameters.items() if parameter.label}
    assert labels == {"qa": "Einwohner", "qd": "Fläche", "qe": "Gründung", "qf": "Seiten"}
    assert [(schema.get(name).role, schema.get(name).serves) for name in ("qb", "qc")] == [
        (Role.AS_OF, "qa"),
        (Role.REFERENCE, "qa"),
    ]
    assert (schema.get("qd").unit, schema.get("qalt").formats_numbers) == ("km2", True)
    assert not schema.shows("qghost") and not schema.shows("Tippfehler")


def test_a_schema_is_kept_until_a_module_that_it_uses_changes(farm):
    template = Page("de", "Template:Infobox Wandel", "{{#invoke:Wandel|main}}<noinclude>{{{x}}}</noinclude>")
    farm.load(
        [
            template,
            Page("de", "Module:Wandel", MODULE),
            page("de", "qf = 5", template="Infobox Wandel", title="W"),
        ]
    )
    library = WikiLibrary(farm.wikis, store := MemoryStore())

    def label(hours_later=False):
        for key in [key for key in store if key.startswith("trusted") and hours_later]:
            del store[key]
        return library.schemas("de", {"Infobox Wandel": []})["Infobox Wandel"].get("qf").label

    assert label() == "Seiten"
    requests = farm.requests
    assert (label(), label(hours_later=True), farm.requests - requests) == ("Seiten", "Seiten", 1)
    farm.edit("de", "Module:Wandel", MODULE.replace("'Seiten'", "'Umfang'"))
    assert label(hours_later=True) == "Umfang"


def test_missing_rows_reach_their_parameters_and_render_as_intended(farm, wiki_options):
    target = town("qe = 1921-05-04")
    source = page("en", f"population = 8,740 (2023){NEW}", "area_total_sq_mi = 38.6", "capacity = 900")
    found = verify(farm.wikis["de"], target, compare(target, source, **wiki_options).suggestions)
    written = {change.parameter: change.new for one in found.suggestions for change in one.changes}
    # Whether the wiki has a citation template depends on what other tests have loaded.
    assert re.fullmatch(r"<ref>.*https://example.org/new .*New.*</ref>", written.pop("qc"))
    assert written == {"qa": "8740", "qb": "2023", "qd": "100.0"}
    assert all(suggestion.rendered and "render" not in checks(suggestion) for suggestion in found.suggestions)
    assert "8.740" in found.after_html and "8.740" not in found.before_html


def test_a_filled_alias_is_updated_and_its_main_name_not_added(wiki_options):
    suggestion = only(
        town("qalt = 9100", "qb = 2011"), page("en", "population = 8,740 (2023)"), **wiki_options
    )
    assert [change.parameter for change in suggestion.changes] == ["qalt", "qb"]


@pytest.mark.parametrize(
    ("title", "change", "words", "blocked"),
    [
        ("Prüfstadt", Change("qghost", None, "312"), "does not show", True),
        ("Prüfstadt", Change("qa", None, "3.677.472"), "breaks", True),
        ("Prüfstadt", Change("qd", None, "12,5"), "instead", True),
        ("Prüfstadt", Change("qe", None, "irgendwann"), "error", True),
        ("Prüfstadt", Change("qf", None, "666"), "Prüfen", False),
        ("Prüfstadt", Change("qf", None, "667"), "Wartung", True),
        ("Gefüllt", Change("qf", None, "312"), "already fills", True),
    ],
)
def test_rendering_catches_what_wikitext_cannot_show(farm, wiki_options, title, change, words, blocked):
    target = town("qb = 2020", title=title)
    suggestion = replace(only(target, page("en", f"pages = 312{NEW}"), **wiki_options), changes=(change,))
    (verified,) = verify(farm.wikis["de"], target, [suggestion]).suggestions
    assert words in str(verified.findings[0].message)
    assert verified.blocked == blocked


def test_a_reference_defined_in_the_body_is_no_error(farm, wiki_options):
    target = town("qe = 1921-05-04", body='A.<ref name="n">[https://example.org/new N]</ref>')
    suggestion = only(target, page("en", f"pages = 312{NEW}"), **wiki_options)
    assert verify(farm.wikis["de"], target, [suggestion]).suggestions[0].tier == Tier.READY


def test_a_suggestion_that_could_not_be_rendered_says_so(farm):
    target = page("de", "Seiten = ", template="Infobox Fehlt")
    (verified,) = verify(farm.wikis["de"], target, [only(target, page("en", "pages = 312"))]).suggestions
    assert not verified.rendered and "could not be tried" in str(verified.notes[-1])


def test_a_source_without_a_readable_call_is_read_as_rendered(farm, wiki_options):
    fixed = '<table class="infobox"><tr><th>Pages</th><td>312</td></tr></table>'
    farm.load([Page("en", "Template:Infobox fixed", fixed), Page("en", "Fixed book", "{{Infobox fixed}}")])
    assert only(town("qb = 2020"), farm.page("en", "Fixed book"), **wiki_options).proposed == "312"


def test_a_value_that_is_only_days_old_is_flagged(farm, wiki_options):
    farm.load([page("en", "pages = 300", title="Fresh book")])
    farm.edit("en", "Fresh book", page("en", "pages = 312").wikitext)
    assert "recent-source" in checks(only(town("qb = 2020"), farm.page("en", "Fresh book"), **wiki_options))


def test_links_are_looked_up_through_redirects_and_language_links(farm, store):
    pages = [
        Page("en", "Lookup a", "A", langlinks={"de": "Suche A"}),
        Page("en", "Lookup b", "#REDIRECT [[Lookup a]]"),
    ]
    farm.load(
        [
            *pages,
            Page("en", "Lookup c", "__DISAMBIG__"),
            Page("en", "Lookup d", "#REDIRECT [[Lookup a#Part]]"),
        ]
    )
    library = WikiLibrary(farm.wikis, store)
    found = library.articles("en", ["Lookup b", "Lookup c", "Lookup d", "Lookup none"], "de")
    assert {title: (article.counterpart, article.disambiguation) for title, article in found.items()} == {
        "Lookup b": ("Suche A", False),
        "Lookup c": ("", True),
    }
    assert library.on_commons("en", ["Nowhere.svg"]) == set()


def test_a_real_latgalian_template_takes_a_converted_length(farm, wiki_options):
    pages = articles.template_pages(
        read_records(research_file("wikitext/templates.jsonl.gz"), articles.TemplateRecord)
    )
    pages += articles.article_pages(
        read_records(research_file("wikitext/articles.jsonl.gz"), articles.ArticleRecord)
    )
    farm.load(page for page in pages if page.lang == "ltg")
    kira = farm.page("ltg", "Kira")
    target = replace(kira, wikitext=kira.wikitext.replace("| garums                     = 59\n", ""))
    suggestion = only(target, page("en", "length = {{convert|36.7|mi}}"), **wiki_options)
    (verified,) = verify(farm.wikis["ltg"], target, [suggestion]).suggestions
    assert verified.changes == (Change("garums", None, "59,1", after="tek_car"),)
    assert verified.rendered and checks(verified) == {"no-reference"}


def test_a_title_is_vacant_only_if_no_page_or_redirect_has_it(farm, wiki_options):
    farm.load([Page("de", "Seemannslied", "#REDIRECT [[Lied#See]]"), Page("de", "Arbeitslied", "Text.")])
    library = WikiLibrary(wiki_options["wikis"], MemoryStore())
    assert library.vacant("de", ["Seemannslied", "arbeitslied", "Wiegenlied"]) == {"Wiegenlied"}


def test_a_row_whose_label_is_another_parameter_is_read(farm, wiki_options):
    row = '<table class="infobox"><tr><th>{{{qx|}}}</th><td>{{{qy|}}}</td></tr></table>'
    source = page("en", "qx = Pages", f"qy = 312{NEW}", template="Infobox labelled")
    farm.load([Page("en", "Template:Infobox labelled", row)])
    assert only(town("qb = 2020"), source, **wiki_options).changes[0].parameter == "qf"
