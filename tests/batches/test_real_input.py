"""The main job on the research data, on a farm of its own."""

from collections import Counter

import pytest

from editassist.batches import work
from editassist.practice import articles, tables
from editassist.practice.farm import Farm
from editassist.review.models import Suggestion
from pipeline.jsonlines import read_records
from tests.batches.steps import drain, results
from tests.research import research_file


@pytest.fixture
def own_farm(farm, monkeypatch):
    with Farm() as own:
        monkeypatch.setenv("EDITASSIST_WIKI_API", own.api_pattern)
        yield own


def test_berlins_newer_and_lower_population_reaches_spanish(own_farm, editor):
    records = read_records(research_file("wikitext/articles.jsonl.gz"), articles.ArticleRecord)
    own_farm.load(
        articles.article_pages(it for it in records if it.entity == "Berlin" and it.lang in ("tr", "es"))
    )
    work.start_batch(editor, "es", ["tr"], ["Berlín"])
    drain()
    [changes] = [
        it.proposal.changes
        for it in Suggestion.objects.filter(conflict=False)
        if "3677472" in it.proposal_json and "poblaci" in it.proposal.changes[0].parameter
    ]
    written = " ".join(change.new for change in changes)
    assert "3677472" in written and "2021" in written and "<ref" in written


def test_two_hundred_entities_in_four_languages(own_farm, editor):
    languages = ["es", "en", "ru", "hi"]
    found = [
        it
        for it in read_records(research_file("infosync/tables.jsonl.gz"), tables.Table)
        if it.lang in languages
    ]
    counts = Counter(it.title for it in found)
    titles = [title for title, count in counts.items() if count == len(languages)][:200]
    own_farm.load(tables.table_pages(it for it in found if it.title in titles))
    batch = work.start_batch(editor, "es", languages[1:], titles)
    drain()
    outcomes = Counter(results(batch).values())
    assert outcomes.total() == 200 and not outcomes["failed"]
    assert set(Suggestion.objects.values_list("source_lang", flat=True)) == set(languages[1:])
