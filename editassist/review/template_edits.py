"""Blocks waiting suggestions whose template has been edited since their scan. All may raise WikiError."""

from collections.abc import Sequence

from django.core.cache import cache
from django.db import transaction
from django.db.models import Q

from editassist.review import refresh
from editassist.review.models import Mapping, Snapshot, Suggestion
from editassist.storage import dump
from editassist.wikis import wikis
from pipeline import suggestion as proposals
from pipeline.checks.template_edits import is_overtaken, under_template_edits
from pipeline.learn.specimens import Template
from pipeline.learn.store import distrust
from pipeline.wiki.client import chunks

_WAITING = (Suggestion.State.OPEN, Suggestion.State.WITHHELD)


def judged(lang: str, offered: Sequence[proposals.Suggestion]) -> list[proposals.Suggestion]:
    """The next scan is made to learn the edited templates anew, however lately it checked them."""
    now = under_template_edits(wikis()[lang], offered)
    for template in {proposal.box.template for proposal in now if is_overtaken(proposal)}:
        distrust(wikis()[lang], template, cache, "schema")
    return now


def block_in_article(article_id: int, lang: str) -> None:
    _block(lang, list(Suggestion.objects.filter(article=article_id, state__in=_WAITING)))


def block_everywhere(realm: str, template: Template) -> None:
    """For a template that a scan has found edited."""
    lang, name = template
    using = Mapping.objects.filter(
        Q(a_lang=lang, a_template=name) | Q(b_lang=lang, b_template=name), realm=realm
    )
    waiting = Suggestion.objects.filter(mapping__in=using, target_lang=lang, state__in=_WAITING)
    for ids in chunks(list(waiting.values_list("pk", flat=True)), refresh.WHILE_WAITING):
        _block(lang, list(Suggestion.objects.filter(pk__in=ids)))


def _block(lang: str, rows: Sequence[Suggestion]) -> None:
    for row, proposal in zip(rows, judged(lang, [row.proposal for row in rows]), strict=True):
        if is_overtaken(proposal) and not is_overtaken(row.proposal):
            with transaction.atomic():
                refresh.lock(row.article_id)
                # A rescan during the requests has replaced it.
                same = Suggestion.objects.filter(pk=row.pk, proposal_json=row.proposal_json)
                if same.update(proposal_json=dump(proposal)):
                    Snapshot.objects.filter(pk=row.article_id).update(signatures={})  # so no scan skips it
                    refresh.refresh(row.article_id)
