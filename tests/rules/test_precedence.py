"""Wikidata, other languages and the fields' histories, as evidence of which value is the newer."""

from dataclasses import replace
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from pipeline.align.methods import load_aligner
from pipeline.checks import best_of
from pipeline.learn.given import GivenPages
from pipeline.page import Page
from pipeline.scan import Scanner, Subject
from pipeline.suggestion import Rule, Tier
from pipeline.wiki.wikidata import read_statements
from tests.suggest.helpers import NEW, checks, compare, page

ITEMS = {"Ann Lee": 1, "Bob Stone": 2, "Carl Diaz": 3}
TITLES = {"en": dict(zip(ITEMS, ITEMS, strict=True)), "de": {name: f"{name} (Politik)" for name in ITEMS}}


class Wikis(GivenPages):
    def __init__(self, pasts):
        super().__init__(
            Page(lang, TITLES[lang][name], "Text.", langlinks={other: TITLES[other][name]})
            for lang, other in (("en", "de"), ("de", "en"))
            for name in ITEMS
        )
        self.pasts, self.asked = pasts, []

    def articles(self, lang, titles, other_lang=""):
        found = super().articles(lang, titles, other_lang)
        return {title: replace(one, item=f"Q{ITEMS[title.split(' (')[0]]}") for title, one in found.items()}

    def histories(self, lang, pages):
        self.asked += pages
        return {one: self.pasts.get(lang, []) for one in pages}


def mayor(lang, name, year=2025):
    parameter = {"en": "mayor", "de": "Bürgermeister"}[lang]
    return revision(lang, f"{parameter} = [[{TITLES[lang][name]}]]", year)


def revision(lang, line, year=2025):
    return page(lang, line, item="Q7", timestamp=datetime(year, 6, 1, tzinfo=UTC))


def outcome(target, source, claims=(), asked=None, **pasts):
    """How the row is offered, or the check that leaves it out. `asked` is how many histories it may cost."""
    statements = read_statements({"claims": {"any": claims}})
    wikidata = SimpleNamespace(statements=lambda items: dict.fromkeys(items, statements))
    scanner = Scanner(load_aligner(), library=Wikis(pasts), wikidata=wikidata)
    (comparison,) = scanner.compare([Subject(target, (source,))])
    assert not comparison.error
    assert asked is None or len(scanner.library.asked) == asked
    if not (offered := best_of(comparison.suggestions)[0]):
        return comparison.left_out[0].check
    return (
        "conflict" if offered[0].conflict else "by-history" if "by-history" in checks(offered[0]) else "newer"
    )


def claim(value, rank="normal", name="P6", **times):
    def snak(kind, content):
        return {"snaktype": "value", "property": name, "datavalue": {"type": kind, "value": content}}

    if value in ITEMS:
        main = snak("wikibase-entityid", {"entity-type": "item", "numeric-id": ITEMS[value]})
    else:
        main = (
            snak("string", value)
            if isinstance(value, str)
            else snak("quantity", {"amount": value, "unit": "1"})
        )
    dates = {key: [snak("time", {"time": f"+{year}-00-00T", "precision": 9})] for key, year in times.items()}
    return {"mainsnak": main, "rank": rank, "qualifiers": dates}


ANN, BOB = mayor("en", "Ann Lee"), mayor("de", "Bob Stone")


@pytest.mark.parametrize(
    "claims",
    [
        [claim("Ann Lee"), claim("Bob Stone", P582=2021)],
        [claim("Ann Lee", P580=2021, P582=2099), claim("Bob Stone", P580=2015)],
        [claim("Ann Lee", "preferred"), claim("Bob Stone")],
        [claim("Ann Lee", P580=2005, P582=2010), claim("Bob Stone", P580=2010, P582=2021), claim("Ann Lee")],
    ],
)
def test_wikidata_says_who_holds_the_office_and_no_history_is_read(claims):
    assert outcome(BOB, ANN, claims, asked=0) == "newer"
    assert outcome(ANN, BOB, claims) == "older-value"


def test_one_former_holder_is_not_offered_for_another():
    claims = [claim("Bob Stone", P582=2015), claim("Ann Lee", P580=2015, P582=2021), claim("Carl Diaz")]
    assert outcome(BOB, ANN, claims) == "older-value"


def test_holders_of_two_offices_are_not_put_in_order():
    assert (
        outcome(BOB, ANN, [claim("Ann Lee", name="P35", P580=2021), claim("Bob Stone", P580=2015)])
        == "conflict"
    )


@pytest.mark.parametrize(
    ("new", "old", "claims"),
    [
        (
            "website = https://new.example",
            "Website = https://old.example",
            [claim("https://new.example/", name="P856"), claim("http://old.example", name="P856", P582=2019)],
        ),
        (
            "population = 8740",
            "Einwohner = 9100",
            [claim(8740, name="P1082", P585=2023), claim(9100, name="P1082", P585=2011)],
        ),
    ],
)
def test_wikidata_dates_addresses_and_figures(new, old, claims):
    source, target = revision("en", new), revision("de", old)
    assert (outcome(target, source, claims), outcome(source, target, claims)) == ("newer", "older-value")


@pytest.mark.parametrize(
    "pasts",
    [
        {"en": [mayor("en", "Ann Lee", 2022), mayor("en", "Bob Stone", 2018)]},
        {"en": [mayor("en", "Carl Diaz", 2020)], "de": [mayor("de", "Bob Stone", 2012)]},
    ],
)
def test_the_histories_say_which_holder_came_later(pasts):
    assert (outcome(BOB, ANN, **pasts), outcome(ANN, BOB, **pasts)) == ("by-history", "older-value")


@pytest.mark.parametrize(
    "pasts",
    [
        {},
        {"en": [mayor("en", "Bob Stone", 2018)], "de": [mayor("de", "Ann Lee", 2019)]},
        {"en": [revision("en", "mayor = ", 2020)], "de": [mayor("de", "Bob Stone", 2012)]},
        {"en": [replace(ANN, wikitext="{{" * 200)]},
    ],
)
def test_histories_that_show_no_order_leave_the_conflict(pasts):
    assert outcome(BOB, ANN, **pasts) == outcome(ANN, BOB, **pasts) == "conflict"


def test_a_holder_who_stood_in_the_box_before_the_others_term_began_is_the_former():
    source = revision("en", "mayor = [[Ann Lee]] (since 2021)")
    assert outcome(BOB, source, de=[mayor("de", "Bob Stone", 2022)]) == "conflict"
    assert outcome(BOB, source, de=[mayor("de", "Bob Stone", 2019)]) == "by-history"


def test_a_lasting_fact_is_settled_only_by_a_correction_of_that_very_value():
    source, target = revision("en", "pages = 312"), revision("de", "Seiten = 298", 2010)
    assert outcome(target, source, en=[revision("en", "pages = 305", 2020)]) == "conflict"
    assert outcome(target, source, en=[revision("en", "pages = 298", 2020)]) == "by-history"


def test_rows_that_are_dated_need_no_history():
    target, source = revision("de", "Einwohner = 9100 (2011)"), revision("en", "population = 8740 (2023)")
    assert outcome(target, source, asked=0) == "newer"


def test_another_language_dates_an_undated_figure():
    target, twin = page("nl", "inwoners = 9100"), page("sv", "folkmängd = 9 100 (2011)")
    (newer,) = compare(target, page("en", f"population = 8,740 (2023){NEW}"), twin).suggestions
    assert (newer.rule, newer.tier) == (Rule.TIME, Tier.READY)
    older = compare(target, page("en", "population = 9,400 (2001)"), twin)
    assert not older.suggestions and [row.check for row in older.left_out] == ["older-value"]


def test_a_real_wikis_history_settles_a_succession_in_both_directions(farm):
    def town(lang, name, title="Succession town"):
        return replace(mayor(lang, name), title=title, langlinks={other[lang]: title})

    other, titles = {"en": "de", "de": "en"}, ["Succession town", *(f"Town of {name}" for name in ITEMS)]
    for lang in other:
        for name, title in TITLES[lang].items():
            farm.load([Page(lang, title, "Text.", langlinks={other[lang]: TITLES[other[lang]][name]})])
        farm.load([town(lang, "Bob Stone"), *(town(lang, name, f"Town of {name}") for name in ITEMS)])
    farm.load([town("en", "Ann Lee")])
    pairs = list(zip(*(farm.wikis[lang].pages(titles).values() for lang in other), strict=True))
    subjects = [
        Subject(pairs[0][0], (pairs[0][1],)),
        *(Subject(german, (english,)) for english, german in pairs),
    ]
    back, forward, *_ = Scanner(load_aligner(), farm.wikis).compare(subjects)
    (suggestion,) = forward.suggestions
    assert suggestion.changes[0].new.startswith("[[Ann Lee (Politik)")
    assert not suggestion.conflict and "by-history" in checks(suggestion)
    assert not back.suggestions and [row.check for row in back.left_out] == ["older-value"]
