import re

from pipeline.suggestion import Tier
from pipeline.translate.mint import Mint
from pipeline.translate.seq2seq import Seq2Seq
from pipeline.wiki.client import Wiki
from pipeline.wiki.transport import Transport
from pipeline.wiki.wikidata import Wikidata
from tests.standin import standin
from tests.suggest.helpers import NEW, checks, compare, only, page
from tests.suggest.test_suggestions import LINKED

BOOK = page("af", "bladsye = 298", item="Q7")


def test_one_suggestion_per_fact_comes_from_the_newest_source():
    target = page("nl", "inwoners = 9.100 (2011)")
    sources = [
        page("en", f"population = 9,400 (2019){NEW}"),
        page("de", f"Einwohner = 8.740 (2023){NEW}"),
        page("fr", "population = 8 740 (2023)"),
        page("sv", "folkmängd = 9 100 (2011)"),
    ]
    comparison = compare(target, *sources)
    (suggestion,) = comparison.suggestions
    assert suggestion.origin.lang == "de"
    assert {witness.name: witness.supports for witness in suggestion.witnesses} == {
        "en": "neither",
        "fr": "proposed",
        "sv": "current",
    }
    assert [(row.lang, row.check) for row in comparison.left_out] == [("en", "better-source")]


def test_a_reference_and_agreeing_languages_lift_a_conflict():
    sourced, plain, other = (
        page("en", f"pages = 312{NEW}"),
        page("en", "pages = 312"),
        page("de", "Seiten = 312"),
    )
    assert only(BOOK, sourced).tier == Tier.CONFLICT
    assert only(BOOK, plain, other).tier == Tier.CONFLICT
    assert only(BOOK, sourced, other).tier == Tier.CHECK


def test_languages_that_disagree_are_a_warning():
    suggestion = only(page("af", "bladsye = "), page("en", f"pages = 312{NEW}"), page("de", "Seiten = 298"))
    assert "disputed" in checks(suggestion)


def wikidata_says(reference_property):
    value = {"type": "quantity", "value": {"amount": "+312", "unit": "1"}}
    snak = {"snaktype": "value", "property": "P1104", "datavalue": value}
    source = {"snaktype": "value", "datavalue": {"type": "string", "value": "https://example.org/a"}}
    claim = {"mainsnak": snak, "rank": "normal", "references": [{"snaks": {reference_property: [source]}}]}
    with standin(lambda *_: {"entities": {"Q7": {"id": "Q7", "claims": {"P1104": [claim]}}}}) as url:
        wikidata = Wikidata(Wiki("wikidata", f"{url}/w/api.php", Transport("EditAssist tests")))
        return only(BOOK, page("en", f"pages = 312{NEW}"), wikidata=wikidata)


def test_wikidata_counts_unless_it_was_imported_from_a_wikipedia():
    assert wikidata_says("P854").tier == Tier.CHECK
    assert wikidata_says("P143").tier == Tier.CONFLICT


def test_the_target_s_prose_supports_or_contradicts():
    source = page("de", f"Gründung = 4. Mai 1998{NEW}")
    assert only(page("en", "founded = ", body="Founded on May 4, 1998."), source).notes
    assert "prose" in checks(only(page("en", "founded = ", body="Founded on [[9 June]] [[1998]]."), source))


def test_sourced_suggestions_rank_first():
    target = page("en", "founded = ", "pages = ", "genre = ")
    found = compare(target, page("de", "Genre = Roman", "Gründung = 1921", f"Seiten = 312{NEW}")).suggestions
    assert [suggestion.label for suggestion in found] == ["pages", "founded", "genre"]


def test_links_numbers_and_references_survive_a_real_translation():
    source = page("en", f"products = more than 12,400 records of [[Blues]]{NEW}")
    suggestion = only(
        page("fr", "produits = "), source, library=LINKED, translator=Seq2Seq("google-t5/t5-small")
    )
    assert re.fullmatch(
        rf"plus de 12 400 .+ \[\[Blues \(musique\)\|Blues\]\]{re.escape(NEW)}",
        suggestion.changes[0].new,
        re.I,
    )
    assert (suggestion.translated, suggestion.tier, suggestion.blocked) == (True, Tier.CHECK, False)


def translated_as(text):
    with standin(lambda *_: {"translation": text}) as url:
        translator = Mint(Transport("EditAssist tests"), url)
        return only(
            page("fr", "produits = "), page("en", "products = 12 kinds of lamps"), translator=translator
        )


def test_a_translation_that_loses_a_number_is_dropped():
    assert translated_as("des lampes").proposed == ""


def test_a_translation_stays_text():
    assert translated_as("7301 {{lampes}}").changes[0].new == "12 &#123;&#123;lampes&#125;&#125;"
