"""Whether what the wikis rendered for a comparison still holds. Both may raise WikiError."""

from collections.abc import Iterable, Sequence

from django.core.cache import cache

from editassist.batches.models import Batch
from editassist.review import snapshots
from editassist.review.models import Article, Decision, Found, Pair
from editassist.wikis import wikis
from pipeline.learn.answers import Answer, calls_in, fields_of
from pipeline.learn.lookups import changed_answers
from pipeline.page import Page
from pipeline.suggestion import Origin


def outdated_titles(batch: Batch, targets: Iterable[Page]) -> set[str]:
    """Of the articles that one of the batch's languages was compared with through an outdated rendering."""
    titles = {snapshots.article_key(batch.realm, page): page.title for page in targets}
    pairs = Pair.objects.filter(article__key__in=titles, source_lang__in=batch.source_langs)
    used = [(titles[pair.article.key], pair.found.answers) for pair in pairs.select_related("article")]
    changed = changed_answers(wikis(), cache, [answer for _, answers in used for answer in answers])
    return {title for title, answers in used if not changed.isdisjoint(answers)}


def outdated_decisions(article: Article, decisions: Sequence[Decision]) -> list[Decision]:
    """Those whose value was rendered, and which their source no longer shows."""
    found = {pair.source_lang: pair.found for pair in article.pairs.all()}
    origins = {decision: decision.proposal.origin for decision in decisions}
    used = {made: _behind(origin, found.get(origin.lang, Found())) for made, origin in origins.items()}
    changed = changed_answers(wikis(), cache, [answer for answers in used.values() for answer in answers])
    return [
        decision
        for decision, answers in used.items()
        if answers and (not changed.isdisjoint(answers) or _is_overtaken(decision))
    ]


def _behind(origin: Origin, found: Found) -> list[Answer]:
    fields = fields_of([found.source, *(boxes.source for boxes in found.further)])
    own = (field for field in fields if f"| {field.name} = {field.wikitext}" in origin.wikitext)
    # A row without wikitext is from a box that was rendered whole, which is asked about with no call.
    calls = calls_in(own, origin.lang) if origin.wikitext else [""]
    return [
        (question, answer)
        for question, answer in found.answers
        if question.lang == origin.lang and question.call in calls
    ]


def _is_overtaken(decision: Decision) -> bool:
    """The stored answers are the latest scan's, so they do not vouch for a value that it did not find."""
    latest = decision.suggestion
    return not latest.found or latest.proposal.origin.value != decision.proposal.origin.value
