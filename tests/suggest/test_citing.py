"""Lacking a reference is a finding only where one is expected."""

import pytest

from pipeline.checks import under_rulings
from pipeline.policy import Policies
from tests.suggest.helpers import NEW, as_released, checks, only, page


def others(lang, *lines):
    return [page(lang, *lines, title=f"Other {number}") for number in range(3)]


def founded(library):
    return only(page("de", "gründung = "), page("en", "founded = 1950"), library=library)


def test_a_stable_fact_that_the_wiki_does_not_cite_is_ready():
    assert founded(others("de", "gründung = 1900") + others("en", f"founded = 1900{NEW}")).tier == "ready"


@pytest.mark.parametrize(
    "lines", [[f"gründung = 1900{NEW}"], ["gründung = 1900", "gründung_ref = [https://example.org A]"]]
)
def test_a_fact_that_the_wiki_cites_wants_a_reference(lines):
    assert checks(founded(others("de", *lines))) == {"no-reference"}


def test_the_source_wiki_decides_where_the_target_has_too_few_articles():
    assert checks(founded(others("en", "founded = 1900"))) == set()
    assert checks(founded(others("en", f"founded = 1900{NEW}"))) == {"no-reference"}


def test_with_no_articles_only_a_code_an_address_or_a_file_needs_none():
    assert checks(founded([])) == {"no-reference"}
    assert checks(only(page("de", "vorwahl = "), page("en", "calling_code = +49"))) == set()


def test_a_changing_figure_wants_a_reference_whatever_the_wiki_does():
    library = others("de", "einwohner = 1200")
    suggestion = only(page("de", "einwohner = "), page("en", "population = 1500 (2020)"), library=library)
    assert "no-reference" in checks(suggestion)


def test_a_fact_about_a_living_person_stays_blocked():
    library = others("de", "geburtsdatum = 3. Mai 1900")
    source = page("en", "birth_date = 4 June 1980", body="[[Category:Living people]]")
    assert only(page("de", "geburtsdatum = "), source, library=library).blocked


def test_policy_can_require_a_reference_later_and_drop_it_again():
    suggestion = founded(others("de", "gründung = 1900"))
    strict = under_rulings(suggestion, Policies({"de": {"reference_required": "always"}})["de"], None)
    assert strict.blocked
    assert under_rulings(strict, Policies()["de"], None).tier == "ready"


def test_a_suggestion_that_the_first_release_stored_keeps_its_finding():
    stored = as_released(founded(others("de", "gründung = 1900")))
    assert checks(under_rulings(stored, Policies()["de"], None)) == {"no-reference"}
