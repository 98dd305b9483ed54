"""Real articles and templates, from a list of titles to a saved edit."""

from collections import defaultdict

import msgspec
from pytest import MonkeyPatch

from editassist.accounts import credentials
from editassist.batches import work
from editassist.practice import articles
from editassist.review.models import Article, Edit
from editassist.scanning.progress import progress
from tests.batches.steps import drain
from tests.research import records

LANGUAGES, SUBJECTS = ("pap", "en"), 25


def test_a_batch_of_real_pages_ends_in_a_saved_edit(farm, ana):
    by_subject = defaultdict(list)
    for page in records("wikis/pages.jsonl.gz"):
        if page["lang"] in LANGUAGES:
            by_subject[page["entity"]].append(page)
    pages = [
        page for pair in [pair for pair in by_subject.values() if len(pair) == 2][:SUBJECTS] for page in pair
    ]
    templates = [page for page in records("wikis/templates.jsonl.gz") if page["lang"] in LANGUAGES]
    with type(farm)() as own, MonkeyPatch.context() as patch:
        patch.setenv("EDITASSIST_WIKI_API", own.api_pattern)
        own.load(articles.template_pages(msgspec.convert(templates, list[articles.TemplateRecord])))
        own.load(articles.article_pages(msgspec.convert(pages, list[articles.ArticleRecord])))
        credentials.store(ana.user, "pap", own.bot_password())
        batch = work.start_batch(
            ana.user, "pap", ["en"], [page["title"] for page in pages if page["lang"] == "pap"]
        )
        drain()
        before = progress(batch)
        assert (before.done, before.results.get("failed")) == (SUBJECTS, None)

        article, card = _first_saveable(ana, batch)
        ana.decide(card, f"batch={batch.pk}", action="accept", supported="on")
        old = own.page("pap", article.title).wikitext
        assert ana.client.post(f"/review/article/{article.pk}/save/").status_code == 302
        assert card.proposal.changes[0].new in own.page("pap", article.title).wikitext
        assert progress(batch).suggestions == before.suggestions - 1
        assert ana.undo_on_the_wiki(Edit.objects.get())
        assert own.page("pap", article.title).wikitext == old.rstrip()
        assert progress(batch).suggestions == before.suggestions


def _first_saveable(person, batch):
    for article in Article.objects.filter(suggestions__state="open").distinct().order_by("pk"):
        person.client.post(f"/review/article/{article.pk}/render/?all=1")
        for card in person.client.get(f"{article.get_absolute_url()}?all=1").context["cards"]:
            if card.proposal.rendered and not card.proposal.blocked:
                return article, card
    raise AssertionError("Nothing can be saved.")
