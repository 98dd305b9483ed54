"""Comparing one article right away, ahead of any batch."""

from collections.abc import Sequence

from django.contrib.auth.models import User

from editassist.batches.models import Batch
from editassist.batches.work import start_batch
from editassist.review import comparisons, decisions, saving
from editassist.review.models import Article
from editassist.review.sending import NotSaved
from pipeline.message import say
from pipeline.wiki.titles import Entry


def quick_check(editor: User, entry: Entry, target_lang: str, source_langs: Sequence[str]) -> Batch:
    return start_batch(editor, target_lang, source_langs, [entry], name=entry.title, urgent=True)


def compare_again(article: Article, editor: User) -> Batch:
    """Takes back the editor's unsaved acceptances, which were of an article that has since changed."""
    sources = list(comparisons.merged(article).sources)
    if not (article.is_on_wiki and sources):
        raise NotSaved(say("This article cannot be compared again from here. Start a batch with it."))
    for decision in saving.accepted(article, editor):
        decisions.undo(decision.suggestion, editor)
    return quick_check(editor, Entry(article.lang, article.title), article.lang, sources)
