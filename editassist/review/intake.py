"""Stores what a scan found. A scan speaks only for the languages that it compared."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.utils import timezone

from editassist import row_counts
from editassist.batches.models import Batch
from editassist.review import mappings, refresh, snapshots
from editassist.review.models import Article, Found, Mapping, Pair, Snapshot, Suggestion
from editassist.review.ranking import Weights
from editassist.review.standing import fits
from editassist.review.titles import fold
from editassist.review.vocabulary import Flow, tier_of
from editassist.storage import digest, dump, pack
from pipeline import suggestion as proposals
from pipeline.align.matches import RowPair
from pipeline.checks import still_states
from pipeline.learn.answers import Question, answers_about
from pipeline.page import Page
from pipeline.suggestion import Comparison, Result

_NOTHING_COMPARED = (Result.PROTECTED, Result.OPTED_OUT)


@transaction.atomic
def record(
    batch: Batch,
    target: Page,
    sources: Sequence[Page],
    comparison: Comparison,
    signatures: dict[str, str] | None = None,
    answers: dict[Question, str] | None = None,
) -> None:
    """Recording twice changes nothing. `signatures` stand for what was compared, by language."""
    if comparison.result == Result.FAILED:
        return
    article = _locked_article(batch.realm, target)
    article.batches.add(batch)
    snapshot = Snapshot.objects.get_or_create(article=article)[0]
    by_lang = {source.lang: source for source in sources}
    stored = {pair.source_lang: pair for pair in article.pairs.all()}
    languages = [
        lang
        for lang in (() if comparison.result in _NOTHING_COMPARED else batch.source_langs)
        if _is_news(batch, snapshot, lang, stored.get(lang), target, by_lang.get(lang))
    ]
    signed = {} if batch.offline else signatures or {}
    snapshot.signatures |= {lang: signed.get(lang, "") for lang in languages}
    _record_page(batch, snapshot, target, comparison)
    replaced = {lang: stored.get(lang) for lang in languages}
    _record_findings(article, target, by_lang, replaced, comparison, answers or {})
    refresh.refresh(article.pk)


def release(batch: Batch, article_ids: Iterable[int]) -> None:
    """Takes articles out of a batch. Their suggestions stay open only in languages that another batch has."""
    ids = list(article_ids)
    batch.reviewed_articles.remove(*ids)
    refresh.outdate(ids)


def _locked_article(realm: str, page: Page) -> Article:
    names = {"realm": realm, "lang": page.lang, "title": page.title, "folded_title": fold(page.title)}
    return Article.objects.select_for_update().get_or_create(names, key=snapshots.article_key(realm, page))[0]


def _record_page(batch: Batch, snapshot: Snapshot, page: Page, comparison: Comparison) -> None:
    article = snapshot.article
    revision = page.revision or 0
    # A dump does not show that a revision's page has since been protected or deleted.
    adds_nothing = (
        batch.offline and revision == snapshot.revision and bool(snapshot.text_key) and not snapshot.from_dump
    )
    is_overtaken = revision < snapshot.revision or adds_nothing
    stored = Snapshot.objects.filter(pk=article.pk)
    stored.update(signatures=snapshot.signatures)
    if not is_overtaken:
        snapshots.keep(snapshot, page)
        stored.update(seen=timezone.now(), from_dump=batch.offline and article.is_on_wiki)
    earlier_box = snapshot.last_scan.target if snapshot.packed_comparison else None
    if not (is_overtaken and earlier_box):
        box = earlier_box if comparison.result in _NOTHING_COMPARED else comparison.target
        # The suggestions are written anew, so they have to be rendered anew.
        stored.update(
            packed_comparison=pack(Comparison(comparison.result, box)), compared=timezone.now(), previewed=""
        )


def _record_findings(
    article: Article,
    target: Page,
    sources: dict[str, Page],
    languages: dict[str, Pair | None],
    comparison: Comparison,
    answers: dict[Question, str],
) -> None:
    """`languages` are those that the scan speaks for, each with the pair that it replaces."""
    old = list(filter(None, languages.values()))
    new = [
        _pair(article, target, sources[lang], comparison, answers)
        for lang in languages
        if lang in comparison.sources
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
    _record_suggestions(article, target, {lang: sources.get(lang) for lang in languages}, offers, known)


def _is_news(
    batch: Batch, snapshot: Snapshot, lang: str, stored: Pair | None, target: Page, source: Page | None
) -> bool:
    """Whether the scan speaks for a language. A slow scan or a dump can be behind what is stored."""
    known = (stored.target_revision, stored.source_revision) if stored else (snapshot.revision, 0)
    is_same_source = stored and source and source.title == stored.source_title
    scanned = (target.revision or 0, source.revision or 0 if source and is_same_source else known[1])
    if stored and (scanned[0] < known[0] or scanned[1] < known[1]):
        return False
    if not batch.offline:
        return True
    # Files may simply lack a counterpart, and they show less of the same revisions than the wiki did.
    return source is not None and (
        not snapshot.signatures.get(lang) or (scanned != known and scanned[0] >= known[0])
    )


def _pair(
    article: Article, target: Page, source: Page, comparison: Comparison, answers: dict[Question, str]
) -> Pair:
    lang, target_rows = source.lang, comparison.target.rows if comparison.target else ()
    further = tuple(boxes for boxes in comparison.further if boxes.source.lang == lang)
    found = Found(
        comparison.sources[lang],
        comparison.matches.get(lang, ()),
        tuple(row.key for row in target_rows),
        tuple(row for row in comparison.left_out if row.lang == lang),
        tuple(seen for seen in comparison.observations if lang in (row.lang for row in seen[0])),
        further,
        (
            *answers_about(target, [comparison.target, *(boxes.target for boxes in further)], answers),
            *answers_about(source, [comparison.sources[lang], *(boxes.source for boxes in further)], answers),
        ),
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
        **row_counts.as_columns(comparison.rows_by_source.get(lang)),
    )
    pair.found = found
    return pair


def _record_suggestions(
    article: Article,
    target: Page,
    sources: dict[str, Page | None],
    offers: Sequence[proposals.Suggestion],
    known: dict[RowPair, Mapping],
) -> None:
    """A suggestion that is found again, for the same old text, keeps its id."""
    earlier = {_identity(row): row for row in article.suggestions.filter(source_lang__in=sources)}
    text_key, weights = snapshots.text_key(target), Weights([article.lang])
    rows: dict[object, Suggestion] = {}
    # Of one language's two rows with the same value for one field, the one that can be offered counts.
    for proposal in sorted(offers, key=lambda offer: offer.withheld):
        row = _row(article, text_key, proposal, known[proposal.mapping])
        row.rank = row.score * weights.of(row)
        row.proposal = proposal
        rows.setdefault(_identity(row), row)
    for key, old in earlier.items():
        if key in rows:
            rows[key].pk = old.pk
            rows[key].save(force_update=True)
        elif old.found and not _is_only_overtaken(old, target, sources):
            Suggestion.objects.filter(pk=old.pk).update(found=False)
    Suggestion.objects.bulk_create(row for key, row in rows.items() if key not in earlier)


def _identity(row: Suggestion) -> object:
    return row.source_lang, row.fingerprint, row.proposal.changes[0].old or ""


def _is_only_overtaken(row: Suggestion, target: Page, sources: dict[str, Page | None]) -> bool:
    """If its field has changed and its source has not, it holds again when that change is undone."""
    source = sources[row.source_lang]
    return bool(source and not fits(row.proposal, target) and still_states(source, row.proposal.origin))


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
        tier=tier_of(proposal),
        conflict=proposal.conflict,
        label=proposal.label[:200],
        score=proposal.score,
        proposal_json=dump(proposal),
    )
