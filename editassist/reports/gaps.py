"""Which languages lack which infoboxes and rows, after Tables 1 and 11 of InfoSync (Khincha et al. 2023)."""

from collections import Counter, defaultdict

from django.db.models import Count, F, Q, Sum
from django.db.models.functions import Greatest

from editassist import row_counts
from editassist.review import refresh
from editassist.review.models import Article, Pair, Suggestion
from pipeline.suggestion import EditType

LISTED = 50

Record = dict[str, object]


def by_language(realm: str, target_lang: str = "") -> list[Record]:
    """A line for each target wiki or, given one, for each of its sources."""
    column = "source_lang" if target_lang else "target_lang"
    sums: dict[str, Counter[str]] = defaultdict(Counter)
    could_give: Counter[str] = Counter()
    for pair in _pair_sums(realm, target_lang):
        sums[pair[column]].update({name: total for name, total in pair.items() if isinstance(total, int)})
        could_give[pair["source_lang"]] += pair["compared"] - pair["both"]
    languages = sums.keys() | {lang for lang, count in could_give.items() if count}
    return [_line(lang, sums[lang], could_give[lang]) for lang in sorted(languages)]


def _pair_sums(realm: str, target_lang: str) -> list[dict]:
    """A source whose infobox is about something else has no rows, and is no pair."""
    coverage = Pair.objects.filter(
        realm=realm, source_rows__gt=0, **({"target_lang": target_lang} if target_lang else {})
    )
    boxed = Q(target_rows__gt=0)
    sums = coverage.values("target_lang", "source_lang").annotate(
        compared=Count("*"),
        both=Count("target_rows", filter=boxed),
        filled=Sum("target_rows"),
        # |a − b|, with no negative step: MariaDB refuses one in unsigned columns.
        difference=Sum(
            2 * Greatest("target_rows", "source_rows") - F("target_rows") - F("source_rows"), filter=boxed
        ),
        unmatched=Sum("missing_rows", filter=boxed),
        not_counted=Count("target_rows", filter=boxed & Q(rows_agree=None)),
        counted=Count("rows_agree"),
        in_sync=Count(
            "target_rows", filter=Q(rows_agree__gt=0, rows_differ=0, rows_missing=0, rows_not_compared=0)
        ),
        **row_counts.sums(),
    )
    return [dict(pair) for pair in sums]


def _line(lang: str, sums: Counter[str], could_give: int) -> Record:
    def mean(name: str) -> float | None:
        return round(sums[name] / sums["both"], 2) if sums["both"] else None

    without = sums["compared"] - sums["both"]
    return {
        "language": lang,
        "pairs_compared": sums["compared"],
        "infobox_missing": without,
        "infobox_missing_percent": round(100 * without / sums["compared"], 2) if sums["compared"] else None,
        "infoboxes_to_give": could_give,
        "mean_rows": mean("filled"),
        "mean_row_difference": mean("difference"),
        "mean_rows_missing": mean("unmatched"),
        **row_counts.as_columns(row_counts.from_sums(sums) if sums["counted"] else None),
        "pairs_in_sync": sums["in_sync"] if sums["counted"] else None,
        "pairs_not_counted": sums["not_counted"],
    }


def missing_rows(realm: str, target_lang: str) -> list[Record]:
    refresh.catch_up()
    waiting = Suggestion.objects.filter(
        realm=realm, target_lang=target_lang, state=Suggestion.State.OPEN, edit_type=EditType.ROW_TRANSFER
    )
    counts = (
        waiting.values_list("label")
        .annotate(count=Count("article", distinct=True))
        .order_by("-count", "label")
    )
    return [{"row": label, "suggestions_waiting": count} for label, count in counts[:LISTED]]


def without_infobox(realm: str, target_lang: str) -> list[Article]:
    lacking = Pair.objects.filter(realm=realm, target_lang=target_lang, target_rows=0)
    return list(Article.objects.filter(pk__in=lacking.values("article")).order_by("title")[:LISTED])
