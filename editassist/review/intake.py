"""Stores what a scan found, keeping what editors have already decided."""

from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from editassist.batches.models import Batch
from editassist.review import mappings
from editassist.review.models import Article, Coverage, Mapping, Snapshot, Suggestion
from editassist.review.ranking import Weights
from editassist.review.titles import fold
from editassist.review.vocabulary import Flow
from editassist.storage import digest, dump, pack
from pipeline import suggestion as proposals
from pipeline.align.matches import RowPair
from pipeline.page import Page
from pipeline.suggestion import Comparison, Result

State = Suggestion.State


def article_key(realm: str, page: Page) -> str:
    """By page id where there is one, so that rejections follow an article that is moved."""
    return digest(realm, page.lang, page.page_id or page.title)


def retire_deleted(batch: Batch, page_id: int) -> None:
    key = article_key(batch.realm, Page(batch.target_lang, "", "", page_id))
    offered = Suggestion.objects.filter(article__key=key).exclude(state=State.DECIDED)
    offered.update(state=State.RETIRED)


@transaction.atomic
def record(batch: Batch, page: Page, comparison: Comparison) -> int:
    """Returns how many of the comparison's suggestions are open. Recording twice changes nothing."""
    if comparison.result == Result.FAILED:
        return 0
    article, _ = Article.objects.update_or_create(
        key=article_key(batch.realm, page),
        defaults={
            "realm": batch.realm,
            "lang": page.lang,
            "title": page.title,
            "folded_title": fold(page.title),
        },
    )
    article.batches.add(batch)
    last = Snapshot.objects.filter(article=article).first()
    if last and (last.page.revision or 0) > (page.revision or 0):
        return article.suggestions.filter(state=State.OPEN).count()
    earlier = last.comparison.observations if last else ()
    pairs = [pair for pair, _ in (*earlier, *comparison.observations)]
    known = mappings.ensure(batch.realm, pairs + [proposal.mapping for proposal in comparison.suggestions])
    mappings.recount(known, earlier, comparison.observations)
    Snapshot(
        article=article,
        packed_page=pack(page),
        packed_comparison=pack(replace(comparison, suggestions=())),
        taken=timezone.now(),
        from_dump=batch.offline and article.is_on_wiki,
    ).save()
    _record_coverage(article, comparison)
    return _record_suggestions(batch, article, comparison, known)


def _record_suggestions(
    batch: Batch, article: Article, comparison: Comparison, known: dict[RowPair, Mapping]
) -> int:
    stored = {row.fingerprint: row for row in article.suggestions.select_for_update().defer("proposal_json")}
    weights = Weights(article.realm, article.lang)
    offered: dict[str, Suggestion] = {}
    for proposal in comparison.suggestions:
        row = _row(batch, article, proposal, known[proposal.mapping])
        row.rank = weights.rank(row)
        offered.setdefault(row.fingerprint, row)
    Suggestion.objects.bulk_create([row for key, row in offered.items() if key not in stored])
    for key in offered.keys() & stored.keys():
        offered[key].pk = stored[key].pk
        if stored[key].state == State.DECIDED:
            offered[key].state = State.DECIDED
        offered[key].save(force_update=True)
    gone = [row.pk for key, row in stored.items() if key not in offered and row.state != State.DECIDED]
    Suggestion.objects.filter(pk__in=gone).update(state=State.RETIRED)
    return sum(row.state == State.OPEN for row in offered.values())


def _row(batch: Batch, article: Article, proposal: proposals.Suggestion, mapping: Mapping) -> Suggestion:
    return Suggestion(
        article=article,
        batch=batch,
        realm=article.realm,
        fingerprint=digest(proposal.fingerprint),
        mapping=mapping,
        state=State.WITHHELD if mapping.verdict is False else State.OPEN,
        source_lang=proposal.origin.lang,
        target_lang=article.lang,
        flow=Flow.between(proposal.origin.lang, article.lang),
        edit_type=proposal.edit_type.value,
        rule=proposal.rule.value,
        tier=proposal.tier.value,
        conflict=proposal.conflict,
        label=proposal.label[:200],
        score=proposal.score,
        proposal_json=dump(proposal),
    )


def _record_coverage(article: Article, comparison: Comparison) -> None:
    if comparison.target is None and comparison.result != Result.NO_INFOBOX:
        return
    filled = {i for i, row in enumerate(comparison.target.rows if comparison.target else ()) if row.value}
    Coverage.objects.filter(article=article, source_lang__in=comparison.sources).delete()
    coverage = []
    for lang, box in comparison.sources.items():
        source_rows = {i for i, row in enumerate(box.rows) if row.value}
        matched = {link.a for link in comparison.matches.get(lang, ()) if link.b in filled}
        coverage.append(
            Coverage(
                article=article,
                realm=article.realm,
                target_lang=article.lang,
                source_lang=lang,
                target_rows=len(filled),
                source_rows=len(source_rows),
                missing_rows=len(source_rows - matched),
            )
        )
    Coverage.objects.bulk_create(coverage)
