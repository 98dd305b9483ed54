"""Stores what a scan found. A scan speaks only for the languages that it compared."""

from collections.abc import Collection, Iterable, Sequence

from django.db import transaction
from django.utils import timezone

from editassist.batches.models import Batch
from editassist.review import mappings, refresh, snapshots
from editassist.review.models import Article, Found, Mapping, Pair, Snapshot, Suggestion
from editassist.review.ranking import Weights
from editassist.review.titles import fold
from editassist.review.vocabulary import Flow
from editassist.storage import digest, dump, pack
from pipeline import suggestion as proposals
from pipeline.align.matches import RowPair
from pipeline.page import Page
from pipeline.suggestion import Comparison, Result

_NOTHING_COMPARED = (Result.PROTECTED, Result.OPTED_OUT)


@transaction.atomic
def record(batch: Batch, target: Page, sources: Sequence[Page], comparison: Comparison) -> None:
    """Recording twice changes nothing."""
    if comparison.result == Result.FAILED:
        return
    article = _locked_article(batch.realm, target)
    article.batches.add(batch)
    _record_page(batch, article, target, comparison)
    if comparison.result not in _NOTHING_COMPARED:
        # Files may simply lack a counterpart. A wiki that gives none says that there is none.
        languages = [source.lang for source in sources] if batch.offline else batch.source_langs
        _record_findings(article, target, {source.lang: source for source in sources}, languages, comparison)
    refresh.refresh(article.pk)


def release(batch: Batch, article_ids: Iterable[int]) -> None:
    """Takes articles out of a batch. Their suggestions stay open only in languages that another batch has."""
    ids = list(article_ids)
    batch.reviewed_articles.remove(*ids)
    refresh.outdate(ids)


def _locked_article(realm: str, page: Page) -> Article:
    names = {"realm": realm, "lang": page.lang, "title": page.title, "folded_title": fold(page.title)}
    return Article.objects.select_for_update().get_or_create(names, key=snapshots.article_key(realm, page))[0]


def _record_page(batch: Batch, article: Article, page: Page, comparison: Comparison) -> None:
    snapshot = Snapshot.objects.filter(article=article).first() or Snapshot.objects.create(article=article)
    is_overtaken = (page.revision or 0) < snapshot.revision
    snapshots.keep(snapshot, page)
    stored = Snapshot.objects.filter(pk=article.pk)
    if not is_overtaken:
        stored.update(seen=timezone.now(), from_dump=batch.offline and article.is_on_wiki)
    earlier_box = snapshot.last_scan.target if snapshot.packed_comparison else None
    if not (is_overtaken and earlier_box):
        box = earlier_box if comparison.result in _NOTHING_COMPARED else comparison.target
        # The suggestions are written anew, so they have to be rendered anew.
        stored.update(
            packed_comparison=pack(Comparison(comparison.result, box)), compared=timezone.now(), previewed=""
        )


def _record_findings(
    article: Article, target: Page, sources: dict[str, Page], asked: Collection[str], comparison: Comparison
) -> None:
    stored = {pair.source_lang: pair for pair in article.pairs.filter(source_lang__in=asked)}
    languages = [lang for lang in asked if not _is_later(stored.get(lang), target, sources.get(lang))]
    old = [stored[lang] for lang in languages if lang in stored]
    new = [
        _pair(article, target, sources[lang], comparison) for lang in languages if lang in comparison.sources
    ]
    offers = [proposal for proposal in comparison.suggestions if proposal.origin.lang in languages]
    observed, observes = (
        [seen for pair in pairs for seen in pair.found.observations] for pairs in (old, new)
    )
    row_pairs = [*(rows for rows, _ in observed + observes), *(proposal.mapping for proposal in offers)]
    known = mappings.ensure(article.realm, row_pairs)
    mappings.recount(known, observed, observes)
    Pair.objects.filter(pk__in=[pair.pk for pair in old]).delete()
    Pair.objects.bulk_create(new)
    _record_suggestions(article, snapshots.text_key(target), languages, offers, known)


def _is_later(stored: Pair | None, target: Page, source: Page | None) -> bool:
    """Whether what is stored comes from later revisions than a slow scan's, or a dump's."""
    if stored is None:
        return False
    is_same_source = source is not None and source.title == stored.source_title
    return stored.target_revision > (target.revision or 0) or bool(
        source and is_same_source and stored.source_revision > (source.revision or 0)
    )


def _pair(article: Article, target: Page, source: Page, comparison: Comparison) -> Pair:
    lang, target_rows = source.lang, comparison.target.rows if comparison.target else ()
    found = Found(
        comparison.sources[lang],
        comparison.matches.get(lang, ()),
        tuple(row.key for row in target_rows),
        tuple(row for row in comparison.left_out if row.lang == lang),
        tuple(seen for seen in comparison.observations if lang in (row.lang for row in seen[0])),
        tuple(boxes for boxes in comparison.further if boxes.source.lang == lang),
    )
    filled = {index for index, row in enumerate(target_rows) if row.value}
    source_rows = {index for index, row in enumerate(comparison.sources[lang].rows) if row.value}
    pair = Pair(
        article=article,
        realm=article.realm,
        target_lang=article.lang,
        source_lang=lang,
        source_title=source.title,
        target_revision=target.revision or 0,
        source_revision=source.revision or 0,
        target_rows=len(filled),
        source_rows=len(source_rows),
        missing_rows=len(source_rows - {match.a for match in found.matches if match.b in filled}),
        packed_found=pack(found),
    )
    pair.found = found
    return pair


def _record_suggestions(
    article: Article,
    text_key: str,
    languages: Collection[str],
    offers: Sequence[proposals.Suggestion],
    known: dict[RowPair, Mapping],
) -> None:
    """A suggestion that is found again keeps its id, and with it its decisions."""
    earlier = article.suggestions.filter(source_lang__in=languages)
    ids = {(lang, value): pk for pk, lang, value in earlier.values_list("pk", "source_lang", "fingerprint")}
    weights = Weights([article.lang])
    rows: dict[tuple[str, str], Suggestion] = {}
    # Of one language's two rows with the same value for one field, the one that can be offered counts.
    for proposal in sorted(offers, key=lambda offer: offer.withheld):
        row = _row(article, text_key, proposal, known[proposal.mapping])
        key = row.source_lang, row.fingerprint
        row.pk, row.rank = ids.get(key), row.score * weights.of(row)
        rows.setdefault(key, row)
    earlier.exclude(pk__in=[row.pk for row in rows.values() if row.pk]).update(found=False)
    for key in rows.keys() & ids.keys():
        rows[key].save(force_update=True)
    Suggestion.objects.bulk_create(row for row in rows.values() if not row.pk)


def _row(article: Article, text_key: str, proposal: proposals.Suggestion, mapping: Mapping) -> Suggestion:
    return Suggestion(
        article=article,
        realm=article.realm,
        fingerprint=digest(proposal.fingerprint),
        mapping=mapping,
        text_key=text_key,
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
