"""Converts what format 1 stored. It works on plain JSON, so that later changes to the types cannot break it."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from typing import Any

from django.db import migrations
from django.db.models import F, Value
from django.db.models.functions import Replace
from django.utils import timezone

AT_ONCE = 500
# Inside a JSON string every quotation mark is escaped, so these can match only keys.
RENAMED = {
    '"link":{"a":': '"match":{"a":',
    '"blocking":true': '"severity":"blocks"',
    '"blocking":false': '"severity":"warns"',
}


def _unpack(data: bytes) -> Any:
    return json.loads(zlib.decompress(data))


def _pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(), 1)


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=16).hexdigest()


def _in_pages(rows: Any) -> Iterator[list[Any]]:
    last = 0
    while page := list(rows.filter(pk__gt=last).order_by("pk")[:AT_ONCE]):
        yield page
        last = page[-1].pk


def convert_proposals(apps: Any, schema_editor: Any) -> None:
    converted: Any = F("proposal_json")
    for old, new in RENAMED.items():
        converted = Replace(converted, Value(old), Value(new))
    for model in ("Suggestion", "Decision"):
        apps.get_model("review", model).objects.update(proposal_json=converted)
    retired = apps.get_model("review", "Suggestion").objects.filter(state="retired")
    retired.update(found=False, cause="not_found", retired=timezone.now())


def convert_snapshots(apps: Any, schema_editor: Any) -> None:
    """One comparison an article becomes one pair a language. Every state is then derived anew."""
    Snapshot, Pair, Suggestion, Outdated = (
        apps.get_model("review", name) for name in ("Snapshot", "Pair", "Suggestion", "Outdated")
    )
    Pair.objects.update(packed_found=_pack({}))  # a language that a later scan left out keeps only its counts
    for snapshots in _in_pages(Snapshot.objects.defer("before_html", "after_html")):
        origins: dict[int, dict[str, Any]] = defaultdict(dict)
        offers = Suggestion.objects.filter(article__in=[snapshot.pk for snapshot in snapshots])
        for article_id, text in offers.order_by("found", "pk").values_list("article", "proposal_json"):
            origin = json.loads(text)["origin"]
            origins[article_id][origin["lang"]] = origin
        for snapshot in snapshots:
            page, comparison = _unpack(snapshot.packed_page), _unpack(snapshot.packed_comparison)
            text_key, revision = _digest(page["wikitext"]), page["revision"] or 0
            Snapshot.objects.filter(pk=snapshot.pk).update(
                packed_comparison=_pack({"result": comparison["result"], "target": comparison["target"]}),
                revision=revision,
                text_key=text_key,
                obstacle=comparison["result"] if comparison["result"] in ("protected", "opted_out") else "",
                seen=snapshot.compared,
            )
            # A decided suggestion may be from an earlier text than the snapshot's.
            Suggestion.objects.filter(article=snapshot.pk, state__in=["open", "withheld"]).update(
                text_key=text_key
            )
            for lang in comparison["sources"]:
                origin = origins[snapshot.pk].get(lang, {})
                Pair.objects.filter(article=snapshot.pk, source_lang=lang).update(
                    packed_found=_pack(_found(comparison, lang)),
                    source_title=origin.get("title") or page["langlinks"].get(lang, ""),
                    target_revision=revision,
                    source_revision=origin.get("revision") or 0,
                )
        Outdated.objects.bulk_create(Outdated(article_id=snapshot.pk) for snapshot in snapshots)


def _found(comparison: dict[str, Any], lang: str) -> dict[str, Any]:
    target_rows = comparison["target"]["rows"] if comparison["target"] else ()
    return {
        "source": comparison["sources"][lang],
        "matches": comparison["links"].get(lang, []),
        "target_keys": [row["parameter"] or row["label"] for row in target_rows],
        "left_out": [row for row in comparison["left_out"] if row["lang"] == lang],
        "observations": [seen for seen in comparison["observations"] if lang in (row[0] for row in seen[0])],
    }


def give_dumped_lines_their_page_ids(apps: Any, schema_editor: Any) -> None:
    Snapshot, Line = apps.get_model("review", "Snapshot"), apps.get_model("batches", "Line")
    for batch in apps.get_model("batches", "Batch").objects.filter(offline=True):
        for snapshots in _in_pages(Snapshot.objects.filter(article__batches=batch).only("packed_page")):
            for page in (_unpack(snapshot.packed_page) for snapshot in snapshots):
                line = Line.objects.filter(batch=batch, key=_digest(page["lang"], page["title"]))
                line.update(page_id=page["page_id"])


def convert_marks(apps: Any, schema_editor: Any) -> None:
    Mark, Decision = apps.get_model("review", "Mark"), apps.get_model("review", "Decision")
    for mapping in apps.get_model("review", "Mapping").objects.exclude(verdict=None):
        rejections = Decision.objects.filter(
            suggestion__mapping=mapping, reason="not_same_field", editor=mapping.verdict_by_id
        )
        Mark.objects.create(
            mapping=mapping,
            verdict=mapping.verdict,
            editor_id=mapping.verdict_by_id,
            rejection=None if mapping.verdict else rejections.order_by("pk").last(),
        )


def convert_claims(apps: Any, schema_editor: Any) -> None:
    for claim in apps.get_model("review", "Claim").objects.all():
        article = apps.get_model("review", "Article").objects.filter(pk=claim.pk)
        article.update(claim=f"editor:{claim.editor_id}", claimed_until=claim.until)


def convert_skips(apps: Any, schema_editor: Any) -> None:
    Suggestion, SuggestionSkip = (
        apps.get_model("review", "Suggestion"),
        apps.get_model("review", "SuggestionSkip"),
    )
    for skip in apps.get_model("review", "Skip").objects.all():
        left = Suggestion.objects.filter(article=skip.article_id, conflict=skip.conflicts, state="open")
        SuggestionSkip.objects.bulk_create(
            SuggestionSkip(suggestion=suggestion, editor_id=skip.editor_id, until=skip.until)
            for suggestion in left
        )


class Migration(migrations.Migration):
    dependencies = [("review", "0002_found_and_decided")]

    operations = [
        migrations.RunPython(step)
        for step in (
            convert_proposals,
            convert_snapshots,
            give_dumped_lines_their_page_ids,
            convert_marks,
            convert_claims,
            convert_skips,
        )
    ]
