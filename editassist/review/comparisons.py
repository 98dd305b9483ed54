"""An article's stored pairs, put together as one comparison of the pages as they were last seen."""

from dataclasses import replace

from django.core.cache import cache

from editassist.review import mappings
from editassist.review.models import Article, Found, Pair, Snapshot
from editassist.wikis import wikis
from pipeline import suggestion as proposals
from pipeline.align.matches import Match
from pipeline.checks import Context, reread
from pipeline.infobox import Infobox
from pipeline.learn.sites import recall_site
from pipeline.page import Page
from pipeline.policy import Policies
from pipeline.suggestion import BoxPair, Comparison


def merged(article: Article) -> Comparison:
    """It has the languages of the batches that hold the article or, if none does, all that were compared."""
    snapshot = article.snapshot
    held = {lang for langs in article.batches.values_list("source_langs", flat=True) for lang in langs}
    pairs = [
        pair
        for pair in article.pairs.order_by("pk")
        if pair.found.source and (not held or pair.source_lang in held)
    ]
    is_outdated = any(pair.target_revision != snapshot.revision for pair in pairs)
    later = Snapshot.objects.by_title(pair.source_title for pair in pairs)[article.realm]

    def target_now(box: Infobox) -> Infobox:
        return reread(box, snapshot.page) if is_outdated else box

    def source_now(box: Infobox, pair: Pair) -> Infobox:
        seen = later.get((pair.source_lang, pair.source_title))
        return reread(box, seen.page) if box.rows and seen and seen.revision > pair.source_revision else box

    target = snapshot.last_scan.target and target_now(snapshot.last_scan.target)
    further: list[BoxPair] = []
    for pair in pairs:
        for boxes in pair.found.further:
            same = (known.target for known in further if known.target.which.is_same(boxes.target.which))
            box = next(same, None) or target_now(boxes.target)
            matches = _matches_into(box, boxes.matches, tuple(row.key for row in boxes.target.rows))
            further.append(BoxPair(box, source_now(boxes.source, pair), matches))
    return Comparison(
        snapshot.last_scan.result,
        target,
        {pair.source_lang: source_now(pair.found.source, pair) for pair in pairs if pair.found.source},
        {
            pair.source_lang: _matches_into(target, pair.found.matches, pair.found.target_keys)
            for pair in pairs
        },
        left_out=tuple(row for pair in pairs for row in pair.found.left_out),
        further=tuple(further),
        rows_by_source={pair.source_lang: rows for pair in pairs if (rows := pair.rows)},
    )


def _matches_into(
    target: Infobox | None, matches: tuple[Match, ...], keys_then: tuple[str, ...]
) -> tuple[Match, ...]:
    """The target's rows may have been added to or reordered since this language was compared."""
    keys = tuple(row.key for row in target.rows) if target else ()
    if keys[: len(keys_then)] == keys_then:
        return matches
    places = {key: index for index, key in enumerate(keys)}
    moved = ((match, places.get(keys_then[match.b])) for match in matches)
    return tuple(replace(match, b=index) for match, index in moved if index is not None)


def context_for(article: Article, page: Page, proposal: proposals.Suggestion, policies: Policies) -> Context:
    """What the checks need to judge an edited or accepted suggestion against `page`."""
    for lang in (article.lang, proposal.origin.lang):
        if article.is_on_wiki and lang in wikis():
            recall_site(wikis()[lang], cache)  # the month names and namespaces that a worker has learned
    pair = article.pairs.filter(source_lang=proposal.origin.lang).first()
    found, first = pair.found if pair else Found(), article.snapshot.last_scan.target
    compared = [(first, found.source), *((boxes.target, boxes.source) for boxes in found.further)]
    own = ((target, source) for target, source in compared if target and target.which.is_same(proposal.box))
    target, source = next(own, (Infobox(article.lang, ()), None))
    verdict = mappings.verdict_on(article.realm, proposal.mapping)
    return Context(page, target, source, policies[article.lang], verdict)
