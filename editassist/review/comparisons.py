"""An article's stored pairs, put together as one comparison of the pages as they were last seen."""

from dataclasses import replace

from editassist.review import mappings
from editassist.review.models import Article, Found, Snapshot
from pipeline import suggestion as proposals
from pipeline.align.matches import Match
from pipeline.checks import Context, reread
from pipeline.infobox import Infobox
from pipeline.page import Page
from pipeline.policy import Policies
from pipeline.suggestion import Comparison


def merged(article: Article) -> Comparison:
    """It has the languages of the batches that hold the article or, if none does, all that were compared."""
    snapshot = article.snapshot
    held = {lang for langs in article.batches.values_list("source_langs", flat=True) for lang in langs}
    pairs = [
        pair
        for pair in article.pairs.order_by("pk")
        if pair.found.source and (not held or pair.source_lang in held)
    ]
    target = snapshot.last_scan.target
    if target and any(pair.target_revision != snapshot.revision for pair in pairs):
        target = reread(target, snapshot.page)
    later = Snapshot.objects.by_title(pair.source_title for pair in pairs)[article.realm]
    sources = {}
    for pair in pairs:
        box, seen = pair.found.source, later.get((pair.source_lang, pair.source_title))
        if box:
            sources[pair.source_lang] = (
                reread(box, seen.page) if seen and seen.revision > pair.source_revision else box
            )
    return Comparison(
        snapshot.last_scan.result,
        target,
        sources,
        {pair.source_lang: _matches_into(target, pair.found) for pair in pairs},
        left_out=tuple(row for pair in pairs for row in pair.found.left_out),
    )


def _matches_into(target: Infobox | None, found: Found) -> tuple[Match, ...]:
    """The target's rows may have been added to or reordered since this language was compared."""
    keys = tuple(row.key for row in target.rows) if target else ()
    if keys[: len(found.target_keys)] == found.target_keys:
        return found.matches
    places = {key: index for index, key in enumerate(keys)}
    moved = ((match, places.get(found.target_keys[match.b])) for match in found.matches)
    return tuple(replace(match, b=index) for match, index in moved if index is not None)


def context_for(article: Article, page: Page, proposal: proposals.Suggestion, policies: Policies) -> Context:
    """What the checks need to judge an edited or accepted suggestion against `page`."""
    pair = article.pairs.filter(source_lang=proposal.origin.lang).first()
    return Context(
        page,
        article.snapshot.last_scan.target or Infobox(article.lang, ()),
        pair.found.source if pair else None,
        policies[article.lang],
        mappings.verdict_on(article.realm, proposal.mapping),
    )
