"""What policy and editors' marks make of a stored suggestion, with no new scan."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.align.matches import Experience, RowKey, row_pair
from pipeline.checks import are_rivals, best_of, merit, under_rulings
from pipeline.jsonlines import BadInput
from pipeline.page import Page
from pipeline.policy import Policies, load_policies
from pipeline.suggestion import Result, Tier
from tests.suggest.helpers import NEW, as_released, checks, left_out, only, page, scan

TOWN = page("es", "población = 9100", "población_año = 2011")
SOURCE = page("de", f"Einwohner = 8.740{NEW}", "Stand = 2023")
DEFAULT = Policies()["es"]


def policy(**settings):
    return Policies({"default": settings})["es"]


def marked(verdict, source_key, target_key):
    keys = RowKey("de", "Infobox thing", source_key), RowKey("es", "Infobox thing", target_key)
    return {"recall": lambda _: {row_pair(*keys): Experience(verdict=verdict)}}


@pytest.fixture(scope="module")
def stored():
    found = [
        only(TOWN, SOURCE),
        only(TOWN, page("de", "Einwohner = 8.740", "Stand = 2023")),
        only(page("es", "género ="), page("de", "Genre = Roman")),
    ]
    return [*found, *map(as_released, found)]


RULINGS = st.tuples(
    st.builds(
        policy,
        never_change=st.sampled_from([[], ["población_año"], ["género"]]),
        sensitive=st.sampled_from([[], ["population"]]),
        reference_required=st.sampled_from(["living", "always"]),
        free_text=st.booleans(),
    ),
    st.sampled_from([None, True, False]),
)


@settings(derandomize=True, deadline=None)
@given(history=st.lists(RULINGS, max_size=3), last=RULINGS)
def test_only_the_present_rulings_count(stored, history, last):
    for suggestion in stored:
        ruled = suggestion
        for ruling in history:
            ruled = under_rulings(ruled, *ruling)
        assert under_rulings(ruled, *last) == under_rulings(suggestion, *last)
        assert under_rulings(ruled, DEFAULT, None) == suggestion


@pytest.mark.parametrize("stored_by", [lambda suggestion: suggestion, as_released])
@pytest.mark.parametrize(
    ("settings", "verdict", "check"),
    [
        ({"never_change": ["población"]}, None, "policy"),
        ({"never_change": ["población_año"]}, True, "policy"),
        ({"sensitive": ["population"]}, None, "sensitive"),
        ({}, False, "not-same-field"),
    ],
)
def test_a_new_ruling_withholds(stored_by, settings, verdict, check):
    ruled = under_rulings(stored_by(only(TOWN, SOURCE)), policy(**settings), verdict)
    assert ruled.withheld and ruled.blocked and checks(ruled) == {check}


def test_policy_can_withdraw_free_text_and_require_a_reference(stored):
    unsourced, text = stored[1:3]
    assert (
        not unsourced.blocked and under_rulings(unsourced, policy(reference_required="always"), None).blocked
    )
    assert not under_rulings(unsourced, policy(free_text=False), None).withheld
    assert "free-text" in checks(under_rulings(text, policy(free_text=False), None))


def test_what_policy_withheld_at_the_scan_returns_when_it_is_relaxed():
    strict = Policies({"es": {"never_change": ["población"], "reference_required": "always"}})
    source = page("de", "Einwohner = 8.740", "Stand = 2023")
    comparison = scan(TOWN, source, policies=strict)
    assert comparison.result == Result.IN_SYNC
    assert under_rulings(comparison.suggestions[0], DEFAULT, None) == only(TOWN, source)


@pytest.mark.parametrize("name", ["población", "habitantes"])
def test_never_change_holds_for_a_parameter_s_aliases(name):
    described = '{"params": {"habitantes": {"aliases": ["población"]}, "población_año": {}}}'
    library = [Page("es", "Template:Infobox thing", f"<templatedata>{described}</templatedata>")]
    policies = Policies({"es": {"never_change": [name]}})
    assert left_out(TOWN, SOURCE, library=library, policies=policies) == {"policy"}


def test_an_overruled_match_is_drafted_and_counts_for_nothing_else():
    other = page("fr", "population = 8 740 (2023)")
    comparison = scan(TOWN, SOURCE, other, **marked(False, "Einwohner", "población"))
    offered, overruled = comparison.suggestions
    assert overruled.withheld and not comparison.matches["de"]
    assert {key.lang for pair, _ in comparison.observations for key in pair} == {"es", "fr"}
    assert (offered.origin.lang, offered.withheld) == ("fr", False)
    assert "de" not in [witness.name for witness in offered.witnesses]
    assert under_rulings(overruled, DEFAULT, None) == scan(TOWN, SOURCE, other).suggestions[0]


def test_a_match_that_only_a_mark_made_goes_with_the_mark():
    target, source = page("es", "empleados ="), page("de", f"Seiten = 312 (2023){NEW}")
    suggestion = only(target, source, **marked(True, "Seiten", "empleados"))
    assert suggestion.tier == Tier.READY and suggestion.score > 0.5
    assert "weak-link" in checks(under_rulings(suggestion, DEFAULT, None))


def test_a_mark_settles_an_uncertain_match(stored):
    uncertain = under_rulings(
        replace(stored[0], match=replace(stored[0].match, probability=0.9)), DEFAULT, None
    )
    confirmed = under_rulings(uncertain, DEFAULT, True)
    assert (checks(uncertain), checks(confirmed)) == ({"uncertain-link"}, set())
    assert confirmed.score > uncertain.score and confirmed.match.probability == 0.9


@pytest.mark.parametrize("stored_by", [lambda suggestion: suggestion, as_released])
def test_every_source_s_suggestion_is_kept_and_the_newest_wins(stored_by):
    found = scan(TOWN, page("en", f"population = 9,400 (2019){NEW}"), page("fr", "population = 8 740 (2023)"))
    old, new = sorted(map(stored_by, found.suggestions), key=lambda suggestion: suggestion.origin.lang)
    assert are_rivals(old, new) and merit(new) > merit(old)
    assert best_of([old, new])[0] == [new]
    assert best_of([old, under_rulings(new, DEFAULT, False)])[0] == [old]


def test_an_impossible_date_loses_to_a_possible_one():
    target = page("en", "birth_date = 3 May 1871", "death_date =")
    sources = page("de", f"Sterbedatum = 9. Juni 1825{NEW}"), page("nl", "sterfdatum = 9 juni 1925")
    assert only(target, *sources).origin.lang == "nl"


def test_one_row_fills_two_parameters_only_if_it_is_split(stored):
    one = stored[0]
    other = replace(one, changes=(replace(one.changes[0], parameter="habitantes"),), score=0.1)
    assert [row.check for row in best_of([one, other])[1]] == ["two-parameters"]
    assert not are_rivals(replace(one, split=True), replace(other, split=True))
    assert not are_rivals(one, replace(other, origin=replace(one.origin, row=5)))


@pytest.mark.parametrize(
    ("table", "lang"),
    [
        ("enwiki", "en"), ("en.wikipedia.org", "en"), ('"EN.wikipedia.org"', "en"), ("nb", "no"),
        ("zh_min_nanwiki", "zh-min-nan"), ("simplewiki", "simple"),
    ],
)  # fmt: skip
def test_a_table_may_name_its_wiki_in_any_usual_way(tmp_path, table, lang):
    (tmp_path / "policy.toml").write_text(f"[{table}]\nrecent_days = 3")
    policies = load_policies(tmp_path / "policy.toml")
    assert (policies[lang].recent_days, policies["fr"]) == (3, DEFAULT)
    assert Policies(policies.overrides) == policies != Policies()


@pytest.mark.parametrize("table", ["english", "defaults", "commonswiki", "en.wikibooks.org", "xx", "wiki"])
def test_a_table_that_names_no_wiki_is_an_error(tmp_path, table):
    (tmp_path / "policy.toml").write_text(f"[{table}]\nrecent_days = 3")
    with pytest.raises(BadInput, match=rf"\[{table}\] names no wiki"):
        load_policies(tmp_path / "policy.toml")


def test_two_tables_of_one_wiki_add_up_and_the_plain_code_wins(tmp_path):
    path = tmp_path / "policy.toml"
    path.write_text("[en]\nrecent_days = 3\n[enwiki]\nrecent_days = 4\nfree_text = false")
    assert load_policies(path)["en"] == policy(recent_days=3, free_text=False)
    path.write_text("[en]\nrecent_days = 5")
    assert load_policies(path)["en"] == policy(recent_days=5)
